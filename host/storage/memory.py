"""What the host remembers from one night to the next."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from host.storage.disk import Disk

FILE = "memory.json"


@dataclass
class Memory:
    last_table: list[str] = field(default_factory=list)
    pace: int = 0
    volume: int = 0
    wordiness: int = 0
    # For each phase, the names of those who have heard it explained.
    explained: dict[str, list[str]] = field(default_factory=dict)
    # Where the truths and dares have got to, so that the next night does not repeat them.
    dare_seed: int = 0
    drawn: dict[str, int] = field(default_factory=dict)
    # Saved games that cannot be opened, and have been named once.
    unusable: list[str] = field(default_factory=list)


class MemoryFile:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        shape = {name: type(value) for name, value in vars(Memory()).items()}
        self.memory = Memory(**disk.load(FILE, shape) or {})
        self._saved: dict[str, Any] = deepcopy(vars(self.memory))

    def save(self) -> None:
        if vars(self.memory) != self._saved and self._disk.save(FILE, vars(self.memory)):
            self._saved = deepcopy(vars(self.memory))
