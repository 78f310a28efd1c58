"""What a dealer knows besides the words: how long ago they asked, and what they half heard."""

from dataclasses import dataclass, field

from host.acts.meaning import Meaning

REMEMBERED = 8.0  # seconds for which a doubt counts


@dataclass(frozen=True)
class TurnSoFar:
    waited: float = 0  # seconds from the end of the question to the start of the words
    doubts: dict[Meaning, float] = field(default_factory=dict)  # the belief in each


JUST_ASKED = TurnSoFar()


class TurnMemory:
    """Times are in seconds of the stream."""

    def __init__(self) -> None:
        self.asked_at = 0.0
        self._doubts: dict[Meaning, tuple[float, float]] = {}

    def moment(self, began: float) -> TurnSoFar:
        self._doubts = {
            meaning: (belief, ended)
            for meaning, (belief, ended) in self._doubts.items()
            if began - ended <= REMEMBERED
        }
        beliefs = {meaning: belief for meaning, (belief, _) in self._doubts.items()}
        return TurnSoFar(began - self.asked_at, beliefs)

    def doubt(self, meaning: Meaning, belief: float, ended: float) -> None:
        self._doubts[meaning] = belief, ended

    def settle(self) -> None:
        """Something was acted on, so what was half heard before it is spent."""
        self._doubts.clear()
