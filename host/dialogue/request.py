"""A reading on its way to being acted on, and the refusal that it may meet."""

from dataclasses import dataclass, replace
from typing import Any

from host.understanding.reading import Reading


@dataclass(frozen=True)
class Request:
    reading: Reading
    spoken: bool = False
    sender: int | None = None  # the seat whose phone it came from
    asked: int | None = None  # the seat whose question was open when it was made
    confirmed: bool = False
    named: bool = True  # False when "me" was taken to be the player being asked

    @property
    def value(self) -> str:
        return self.reading.value or ""

    @property
    def may_be_mistaken(self) -> bool:
        """Overheard or loosely read, so that what is hard to take back is confirmed first."""
        return not self.confirmed and (self.spoken or self.reading.confidence < 1)

    def reading_as(self, **fields: Any) -> "Request":
        return replace(self, reading=replace(self.reading, **fields))


class Refused(Exception):
    """Understood, but not possible now. Holds the line that says why."""

    def __init__(self, line: str, **values: Any) -> None:
        super().__init__(line)
        self.line = line
        self.values = values
