"""A table of labelled phrasings, and what the reader makes of each.

Ana, Ben, Cy and Dev are playing. Ana is asked, and at a gift she has four to give.
"""

import csv
from contextlib import suppress
from functools import cache
from itertools import cycle
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from host.acts.intents import only_asks
from host.acts.kinds import Act, Care, Naming, Sharing
from host.acts.meaning import Meaning
from host.dialogue.conversation import Conversation
from host.game.guesses import QUESTIONS
from tests.support.typed import Typed

PLAYERS = ("Ana", "Ben", "Cy", "Dev")
GIFT = 4
LOBBY = {"count": (), "name": ("four",), "game": (", ".join(PLAYERS),)}
# The game to play, and what the question holds, to come to each of the tables' questions.
WAYS = {
    "color(bus)": ({"game": "bus"}, {"question": "color", "phase": "bus", "player": "Ana"}),
    "give": ({"game": "river"}, {"question": "give", "player": "Ana", "amount": GIFT}),
    "truth_or_dare": ({"mode": "dare"}, {"question": "truth_or_dare", "player": "Ana"}),
    "ready(dare)": ({"mode": "dare"}, {"about": "dare", "player": "Ana"}),
    "ready": ({"game": "river"}, {"question": "ready"}),
    "confirm(again)": ({"game": "river"}, {"about": "again"}),
}
TALK_QUESTIONS = (*QUESTIONS, "give")


class Row(NamedTuple):
    question: str
    utterance: str
    intent: str
    value: str
    kind: str = ""
    english: str = ""


def rows_of(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as file:
        rows = [Row(*cells) for cells in list(csv.reader(file, delimiter="\t", quoting=3))[1:]]
    guessed = {"none": "chatter", "cut_off": "care"}
    return [row._replace(kind=row.kind or guessed.get(row.intent, "answer")) for row in rows]


def talk_in(path: Path) -> list[Row]:
    """Lines of real talk, said at each of the questions in turn."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [Row(at, line, "none", "", "talk") for at, line in zip(cycle(TALK_QUESTIONS), lines)]


@cache
def conversation_at(question: str, home: Path) -> Conversation:
    """A real conversation, played until this question is open."""
    if question in LOBBY:
        return Typed("", folder=Path(mkdtemp(dir=home))).type(*LOBBY[question]).conversation
    kind = "color" if question == "ready(pause)" else question
    settings, wanted = WAYS.get(question, ({"game": "bus"}, {"question": kind, "player": "Ana"}))
    for seed in range(100):
        table = Typed(",".join(PLAYERS), folder=Path(mkdtemp(dir=home)), seed=seed, **settings)
        with suppress(AssertionError):  # This night never came to it.
            table.play_until(**wanted)
            return table.type(*["pause"] * (question == "ready(pause)")).conversation
    raise LookupError(f"no night comes to {question}")


def label_of(act: Act) -> tuple[str, str]:
    intent = "house_rules" if act.intent == "rules" else act.intent
    if isinstance(act, Sharing):
        return intent, _gift(act)
    if isinstance(act, Naming):
        if intent == "start" and act.value and not act.names:
            return "game", act.value
        return "start" if len(act.names) + act.unnamed > 1 else intent, ",".join(act.names)
    people = ",".join([*act.who.names, *PLAYERS[: act.who.me and bool(act.who.names)]])
    names_people = intent in ("cut_off", "hand", "score", "join")
    if intent == "first" and act.who.me:
        people = PLAYERS[0]
    return intent, people if names_people else act.value or people


def changes_the_game(meaning: Meaning) -> bool:
    return not all(map(only_asks, meaning.acts))


def outcome(row: Row, meaning: Meaning | None) -> str:
    """right, wrong, asked or missed. For talk, to be missed is the right outcome."""
    if meaning is None:
        return "missed"
    if not all(map(only_asks, meaning.unsure)):  # The host answers those without asking.
        return "asked"
    # Each clause may be a request for care of its own, and a row names only one intent.
    requests = [act for act in meaning.acts if isinstance(act, Care) and act.intent == row.intent]
    intent, value = label_of((requests or meaning.acts)[0])
    value = ",".join(label_of(act)[1] for act in requests) or value
    if intent != row.intent:
        return "wrong"
    if (intent in ("start", "new_game") or not changes_the_game(meaning)) and not row.value:
        return "right"
    if row.value == "gone" and value:  # The row does not say which cards were asked about.
        return "right"
    wanted, got = (set(each.lower().split(",")) for each in (row.value, value))
    return "right" if wanted == got or wanted | got == {"", PLAYERS[0].lower()} else "wrong"


def _gift(act: Sharing) -> str:
    amounts = dict.fromkeys(dict(act.shares), 0)
    for name, amount in act.shares:
        amounts[name] += amount or 0
    sharing = [name for name, amount in act.shares if amount is None]
    for at in range(GIFT - sum(amounts.values()) if sharing else 0):
        amounts[sharing[at % len(sharing)]] += 1
    return ",".join(f"{name}:{amount}" for name, amount in amounts.items())
