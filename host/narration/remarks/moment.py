"""What a remark can be made from."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from host.game.night import Night
from host.narration.story import Story


class Remark(NamedTuple):
    """Something true. Its line is `remark_KIND`, and the commentary words the values."""

    kind: str
    seats: tuple[int, ...]  # {name}
    values: dict[str, object]


Remarks = Iterator[Remark]


def remark(kind: str, *seats: int, **values: object) -> Remark:
    return Remark(kind, seats, values)


@dataclass(frozen=True)
class Moment:
    """`story` stands at the event. `night` is later, at the end of the move, and knows secrets.

    So a claim comes from the story. The night only tells the rules, the bets and who is here.
    """

    night: Night
    story: Story
    earlier: Sequence[Story]

    def here(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if self.night.players[seat].here]
