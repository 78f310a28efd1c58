"""The outcome of one check."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Finding:
    check: str
    status: Literal["ok", "warning", "fault"]  # with a fault the host cannot play by voice
    detail: str
    mend: str = ""
    figures: dict[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        line = f"{self.check}: {self.status}, {self.detail}."
        return f"{line} To mend it: {self.mend}." if self.mend else line
