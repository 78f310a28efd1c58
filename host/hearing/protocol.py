"""What a recogniser must do. Whether to trust it is decided elsewhere, for all engines alike."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from host.acts.meaning import Expectation
from host.audio.samples import Samples


@dataclass(frozen=True)
class Hypothesis:
    text: str  # Empty, from an engine that can tell: the sound held no words.
    probability: float  # that these were the words, and not other talk or noise
    by_sound: float = 0  # the same, with no favour to what is expected. Nought if it is not known.


def likeliest(guesses: list[Hypothesis]) -> str:
    return max(guesses, key=lambda guess: guess.probability).text if guesses else ""


class Decoding(Protocol):
    """One utterance, added as it is spoken."""

    def add(self, samples: Samples) -> None: ...

    def guesses(self) -> list[Hypothesis]:
        """What was said so far. If the talker goes on, more may be added afterwards."""


class Recogniser(Protocol):
    name: str

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        """Those of the words, or names of several words, that it can never hear."""

    def decode(self, expectation: Expectation) -> Decoding: ...
