"""Everything that a conversation knows between two turns."""

from dataclasses import dataclass, field

from msgspec import Struct

from host.acts.kinds import AnyAct, Start
from host.care.wishes import Request
from host.game.night import Night
from host.narration.story import Story
from host.storage.codec import Cause
from host.storage.memory import Memory

# What a prompt can be about, besides a plain yes or no.
NAMING = ("newcomer", "nickname", "who")
LIFTING = ("back_on_drinks", "table_on_drinks", "looser_limit")


class Origin(Struct, frozen=True, omit_defaults=True):
    """How an act came to the host."""

    spoken: bool = False
    sender: str | None = None  # the player whose phone it came from; empty if it has no seat
    asked: str | None = None  # the player whose question was open when it was made
    loose: bool = False  # It fitted no template.
    confirmed: bool = False
    rehearsal: bool = False  # Nothing outside the turn may change.
    named: bool = True  # False when "me" was taken to be the player being asked

    @property
    def me(self) -> str | None:
        return self.sender or self.asked

    @property
    def may_be_mistaken(self) -> bool:
        """Then what is hard to take back is confirmed first."""
        return not self.confirmed and (self.spoken or self.loose)


class Prompt(Struct, frozen=True):
    """An act that waits on one more word. It lapses when the table moves on."""

    about: str
    act: AnyAct
    origin: Origin
    player: str | None = None
    values: dict[str, str] = {}  # for its line


class AboutMe(Struct, frozen=True):
    """The last act, in which "me" was taken to be this player."""

    act: AnyAct
    player: str
    gave_care: bool = False  # to a player who had none


class Dialogue(Struct):
    """Where the talk stands, apart from the game. All of it can be saved."""

    offering: bool = False  # Then the night is a saved one, and nothing moves it.
    paused: bool = False
    prompt: Prompt | None = None
    shelved: list[Request] = []  # Play has gone on, so each waits for its player's next penalty.
    listening: str = "open"  # open, dealer or push
    last_said: list[str] = []  # for "repeat", without the question
    about_me: AboutMe | None = None
    # The lobby.
    name_failures: int = 0
    seated_by_ear: bool = False  # and so a name may still need correcting
    misheard: list[tuple[int, str]] = []  # dropped names with their seats, until they are replaced
    minutes: int = 0  # that the table has, until a game is fitted into them
    # Between games.
    wish: Start | None = None  # the game that was asked for in place of the last one
    leaving: bool = False


@dataclass
class State:
    game_id: str
    night: Night
    memory: Memory
    dialogue: Dialogue = field(default_factory=Dialogue)
    story: Story = field(default_factory=Story)
    cause: Cause = field(default_factory=Cause)  # of the night's being where it is
    doubts: list[Request] = field(default_factory=list)  # those of the evening that concern it
