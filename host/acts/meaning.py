"""What an utterance means, and what may be said now. Hearing passes both on unchanged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from host.acts.intents import Stake, public_value
from host.acts.kinds import Act


@dataclass(frozen=True)
class Meaning:
    """Two phrasings of the same acts compare equal. The first act speaks for the utterance."""

    acts: tuple[Act, ...]  # care first
    stake: Stake
    # How sure the reading is, given that the words were heard rightly. 1 only for a template.
    confidence: float = field(default=1.0, compare=False)
    unsure: frozenset[Act] = field(default=frozenset(), compare=False)  # to be asked about

    @property
    def intent(self) -> str:
        return self.acts[0].intent

    @property
    def value(self) -> str | None:
        return public_value(self.acts[0])

    @property
    def sure(self) -> bool:
        return self.acts[0] not in self.unsure

    def then(self, other: "Meaning") -> "Meaning":
        acts = tuple(dict.fromkeys(self.acts + other.acts))
        return replace(self, acts=acts, unsure=self.unsure | other.unsure)

    def doubted(self) -> "Meaning":
        return replace(self, unsure=frozenset(self.acts))


class Denials(NamedTuple):
    """How some words bear on those round them, for when a pause has come between."""

    anywhere: bool = False  # "I would not go for"
    at_start: bool = False  # "not red"
    at_end: bool = False  # "definitely not"
    retracts: bool = False  # "no, wait"


@dataclass(frozen=True, eq=False)
class Expectation:
    """The open question, as a recogniser needs it. One object serves while it stays valid."""

    question: str
    # The short, usual ways to say each meaning. Lower case, but for names.
    phrases: dict[str, Meaning]
    # Longer lower-case sentences too, for a recogniser that needs its vocabulary up front.
    sentences: Callable[[], Sequence[str]]
    # Reads a whole transcript, in any case and punctuation. None: not meant for the host.
    understand: Callable[[str], Meaning | None]
    names: tuple[str, ...] = ()
    # In the lobby new names may come, which no phrase list can hold.
    open_vocabulary: bool = False
    denials: Callable[[str], Denials] = lambda _: Denials()

    def meaning(self, text: str) -> Meaning | None:
        return (self.phrases.get(text) or self.understand(text)) if text else None
