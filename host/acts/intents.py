"""Every intent, by its name in events. A new one is an entry here, a handler, phrases and lines."""

from dataclasses import dataclass
from enum import Enum
from functools import partial

from host.acts.kinds import Act, Care, Naming
from host.game.guesses import QUESTIONS

ALWAYS = "always"  # the moment that always holds. dialogue/expectations.py has the others.


class Stake(Enum):
    """What acting on a mishearing would cost, and so how much evidence a phrase needs."""

    SAFETY = "safety"  # care, which must always be easy
    ANSWER = "answer"  # an answer to the open question, or the wake phrase
    COMMAND = "command"  # harmless: repeat, help, stop, the score
    COSTLY = "costly"  # rare and disruptive: undo, leave, quit, a change of rules


@dataclass(frozen=True)
class Intent:
    stake: Stake = Stake.ANSWER
    when: str = ""  # the moment at which it counts, besides the questions that it answers
    likely: str = ALWAYS  # the moment at which a recogniser listens for it
    about_people: bool = False  # It is about "me" unless someone is named.
    several: bool = False  # It can be about more than one.
    plays: bool = False  # It may deal a card, so the game has to be in play.
    free: bool = False  # By voice it never needs "dealer". Nor does care.
    help: str = ""  # the group of spoken help that teaches it
    taught: tuple[str | None, ...] = (None,)  # with the phrases of these values


answer = partial(Intent, plays=True)
harmless = partial(Intent, Stake.COMMAND, ALWAYS)
asking = partial(harmless, help="asking")
costly = partial(Intent, Stake.COSTLY, ALWAYS)
for_people = partial(costly, about_people=True, several=True)
VOICE_CHANGES = ("faster", "slower", "louder", "quieter", "longer", "shorter", "voice")

# Of two commands that fit the same words, the earlier wins.
INTENTS: dict[str, Intent] = {
    **dict.fromkeys((*QUESTIONS, "match", "give", "bet", "truth_or_dare"), answer()),
    **dict.fromkeys(("ready", "redraw"), answer()),
    "confirm": answer(several=True),
    **dict.fromkeys(("count", "game", "cancel"), Intent()),
    "name": Intent(several=True),
    # Commands that count at some moments only.
    "not_me": Intent(when="spoke_of_me", several=True, free=True),
    "same_table": Intent(when="offer"),
    "wrong_name": Intent(Stake.COSTLY, when="misheard"),
    "rename": Intent(when="seated", likely="seating"),
    "cut_off": for_people(help="care"),
    "own_limit": for_people(),
    # Commands that change nothing in the game.
    "pause": harmless(help="playing"),
    "repeat": harmless(help="playing"),
    "help": harmless(),
    "wake": harmless(likely="asleep"),
    "hand": asking(about_people=True, taught=(None, "everyone")),
    "score": asking(about_people=True, taught=(None, "drunk", "standings")),
    **dict.fromkeys(("turn", "last_card", "board", "where", "odds", "owed", "heading"), asking()),
    "time_left": asking(),
    "players": harmless(help="people"),
    **dict.fromkeys(("explain", "rules", "games", "house_rules"), harmless(help="playing")),
    **dict.fromkeys(("recap", "deck"), asking()),
    "invite": harmless(help="people"),
    **dict.fromkeys(("refused_rule", "unable"), harmless()),
    "speech": harmless(help="voice", taught=VOICE_CHANGES),
    "remarks": harmless(help="voice", taught=("off",)),
    # Commands that are hard to take back.
    "undo": costly(plays=True, help="playing"),
    "new_game": costly(help="playing"),
    "quit": costly(help="playing"),
    "mode": for_people(help="care", taught=("which", "soft", "dare", "own=soft", "own=dare")),
    "listening": costly(help="voice", taught=("dealer", "push", "open")),
    **dict.fromkeys(("away", "back", "leave"), for_people(plays=True, help="people")),
    **dict.fromkeys(("rule", "preset"), costly(likely="between_games")),
    "time_limit": costly(likely="between_games", help="playing", taught=("30",)),
    "first": costly(likely="between_games", about_people=True, help="people"),
    "join": costly("between_games", help="people", taught=("unnamed",)),
    "pronounce": costly(about_people=True),
    "start": costly(),
    "get_off": costly("riding", plays=True, help="care"),
}


def stake_of(act: Act) -> Stake:
    if isinstance(act, Care):
        return Stake.SAFETY
    only_asks = act.intent == "mode" and act.value is None
    return Stake.COMMAND if only_asks else INTENTS[act.intent].stake


def only_asks(act: Act) -> bool:
    """Then a mistake costs a moment, so it is answered even when it is in doubt."""
    return stake_of(act) is Stake.COMMAND and act.intent not in ("pause", "speech", "remarks")


def public_value(act: Act) -> str | None:
    """As `heard` gives it: the answer, mode, rule, game or player that the act names."""
    player = next(iter(act.who.names), None)
    if isinstance(act, Naming):
        return act.value or ", ".join(act.names) or (str(act.unnamed) if act.unnamed else None)
    if INTENTS[act.intent].about_people and act.intent not in ("mode", "own_limit"):
        return player
    return act.value or player
