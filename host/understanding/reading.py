"""What an utterance means."""

from dataclasses import dataclass
from typing import Any, NamedTuple

ME = -1  # among `seats`: whoever is speaking, as in "cut Ben and me off"


@dataclass(frozen=True)
class Reading:
    intent: str  # its name in the grammar
    value: str | None = None
    seats: tuple[int, ...] = ()  # the players whom it names. None named means "me".
    either: tuple[int, ...] = ()  # seats that one further name fits equally well
    number: int | None = None
    names: tuple[str, ...] = ()  # new names, tidied, in order
    written: str = ""  # the words that held them, as they were written
    unnamed: int = 0  # further people with no name: "me and three others" is four
    game: str | None = None
    mode: str | None = None
    # A gift: seats with their amounts. Those with None share what is left.
    shares: tuple[tuple[int, int | None], ...] = ()
    then: "Reading | None" = None  # a second step in the same breath
    addressed: bool = False  # it was said to the dealer by name
    own: bool = False  # it matched a phrase of the user's
    confidence: float = 1.0  # exactly 1 only when a template fits the whole
    sure: bool = True  # False: ask before acting
    words: str = ""  # how to say it back, as in "Was that red?"

    @property
    def seat(self) -> int | None:
        return next((seat for seat in self.seats if seat != ME), None)


class Match(NamedTuple):
    """A template that fits, with what fills its slots."""

    intent: str
    value: str | None
    slots: dict[str, Any]
    own: bool
