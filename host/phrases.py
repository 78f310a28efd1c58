"""What may be said now: the dialogue writes it, and hearing reads it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum


class Stake(Enum):
    """What acting on a mishearing would cost, and so how much evidence a phrase needs."""

    SAFETY = "safety"  # a cut-off, which must always be easy
    ANSWER = "answer"  # an answer to the open question, or the wake phrase
    COMMAND = "command"  # harmless: repeat, help, stop, the score
    COSTLY = "costly"  # rare and disruptive: undo, leave, quit, a change of mode


@dataclass(frozen=True)
class Meaning:
    """One thing that a player can mean. Two phrasings of it compare equal."""

    intent: str
    value: str | None
    stake: Stake
    # Tells apart meanings with one intent and value, such as two and three to Ben.
    detail: str = ""
    # How sure the reading of the words is, given that they were heard rightly.
    confidence: float = field(default=1.0, compare=False)
    # False: the reader would only ask about these words, however clearly they were said.
    sure: bool = field(default=True, compare=False)


@dataclass(frozen=True, eq=False)
class Expectation:
    """The open question, as a recogniser needs it. One object serves while it stays valid."""

    question: str
    # The short, usual ways to say each meaning. Lower case, but for names.
    phrases: dict[str, Meaning]
    # Longer lower-case sentences too, for a recogniser that needs its vocabulary up front.
    sentences: Callable[[], Sequence[str]]
    # Matches a whole transcript, in any case and punctuation. None: not meant for the host.
    understand: Callable[[str], Meaning | None]
    names: tuple[str, ...] = ()
    # In the lobby new names may come, which no phrase list can hold.
    open_vocabulary: bool = False
    negations: Collection[str] = ()  # They void the answer that follows them.

    def meaning(self, text: str) -> Meaning | None:
        return (self.phrases.get(text) or self.understand(text)) if text else None

    def holds_negation(self, words: str) -> bool:
        """`words` are in lower case, without punctuation."""
        return any(f" {word} " in f" {words} " for word in self.negations)
