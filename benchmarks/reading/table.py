"""A table of labelled phrasings, and what the reader makes of each.

Ana, Ben, Cy and Dev are playing. Ana is asked, and at a gift she has four to give.
"""

import csv
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from host.dialogue.conversation import Conversation
from host.dialogue.situation import situation_of
from host.understanding.reading import Reading
from host.understanding.scope import Scope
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
# Intents that the tables' labels do not tell apart.
LABELS = {
    **dict.fromkeys(("drunk", "standings"), "score"),
    **dict.fromkeys(("own_mode", "swap"), "mode"),
    **{"hands": "hand", "emergency": "cut_off", "newcomer": "join", "performed": "ready"},
    **{"again": "confirm", "guests": "start", "rules": "house_rules"},
}
REPORTS = (
    *("repeat", "help", "explain", "turn", "score", "hand", "last_card", "where", "odds", "board"),
    *("owed", "players", "heading", "games", "house_rules", "which_mode", "wake"),
)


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


def scope_of(conversation: Conversation) -> Scope:
    return situation_of(conversation.session.state, [conversation.question]).scope


def label_of(reading: Reading) -> tuple[str, str]:
    intent = LABELS.get(reading.intent, reading.intent)
    if intent == "give" and reading.shares:
        return intent, _gift(reading)
    if intent == "start" and reading.game and not reading.names:
        return "game", reading.game
    if intent == "count":
        return intent, str(reading.number)
    people = ",".join(PLAYERS[max(seat, 0)] for seat in reading.seats)
    return intent, ",".join(reading.names) or reading.value or people or reading.game or ""


def outcome(row: Row, reading: Reading | None) -> str:
    """right, wrong, asked or missed. For talk, to be missed is the right outcome."""
    if reading is None:
        return "missed"
    if not reading.sure:
        return "asked"
    intent, value = label_of(reading)
    if intent != row.intent:
        return "wrong"
    if intent in ("start", "new_game", *REPORTS) and not row.value:
        return "right"
    wanted, got = (set(each.lower().split(",")) for each in (row.value, value))
    return "right" if wanted == got or wanted | got == {"", PLAYERS[0].lower()} else "wrong"


def _gift(reading: Reading) -> str:
    amounts = {seat: 0 for seat, _ in reading.shares}
    for seat, amount in reading.shares:
        amounts[seat] += amount or 0
    sharing = [seat for seat, amount in reading.shares if amount is None]
    for at in range(GIFT - sum(amounts.values()) if sharing else 0):
        amounts[sharing[at % len(sharing)]] += 1
    return ",".join(f"{PLAYERS[seat]}:{amount}" for seat, amount in amounts.items())
