"""What there is to know about an intent. intents.py has the table of them."""

from collections.abc import Callable
from dataclasses import dataclass

from host.dialogue.request import Request
from host.dialogue.state import State
from host.dialogue.turn import Turn
from host.game.night import Night
from host.phrases import Stake
from host.understanding.reading import Reading

# A handler may return what is to be done next.
Handler = Callable[[Turn, Request], Request | None]
Condition = Callable[[State], bool]
WhoIsMe = Callable[[Night, int | None], int | None]

GUESS = "guess"  # as a public name: that of the game's open question


def always(state: State) -> bool:
    return True


def never(state: State) -> bool:
    return False


def the_player_asked(night: Night, asked: int | None) -> int | None:
    return asked


def never_so(reading: Reading) -> bool:
    return False


@dataclass(frozen=True)
class Intent:
    handler: Handler | None = None  # None: only a prompt takes it
    stake: Stake = Stake.ANSWER  # COMMAND changes nothing, and leaves every prompt standing
    public: str = ""  # its name in events, if that is not the grammar's
    counts: Condition = never  # as a command. It always counts where it is an answer.
    likely: Condition = always  # enough for a recogniser to listen for it
    me: WhoIsMe | None = None  # For one that is about a player: who that is, if none is named.
    is_care: Callable[[Reading], bool] = never_so  # so it is easy to say, and is never lost
    at_once: Callable[[Turn], None] | None = None  # before any question of who is meant
    when_denied: Callable[[Turn], None] | None = None  # at a no to "was that...?"
    plays: bool = False  # It may deal a card or end a pause, so the game has to be in play.
    free: bool = False  # By voice it never needs "dealer" before it.
    help: str = ""  # the group of spoken help that teaches it
    taught: tuple[str | None, ...] = (None,)  # with these values

    def stake_of(self, reading: Reading) -> Stake:
        return Stake.SAFETY if self.is_care(reading) else self.stake
