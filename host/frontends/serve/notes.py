"""What a table would lose by being closed, because it is no part of a game's journal."""

import time
from dataclasses import dataclass, field

from host.game.night import Night
from host.storage.care import LAPSES_AFTER
from host.storage.disk import Disk

FILE = "table.json"
SHAPE = {"written_at": int, "night": str, "paused": bool, "listening": str, "detours": list}


@dataclass(frozen=True)
class Notes:
    night: str = ""  # as JSON: a lobby, or the moment that the detours belong to
    paused: bool = False
    listening: str = "open"
    # What was said since, and changed the question but not the game: "pause", or "quit" with its
    # "End the night now?". Saying it all again leads back there.
    detours: list[str] = field(default_factory=list)

    @property
    def lobby(self) -> Night | None:
        try:
            night = Night.from_json(self.night)
        except (ValueError, TypeError, KeyError):
            return None
        return night if night.state == "lobby" else None


class NotesFile:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        stored = disk.load(FILE, SHAPE)
        self._saved = Notes()
        self.found = Notes()
        if stored:
            age = time.time() - stored.pop("written_at")
            self._saved = Notes(**stored)
            # Nobody remembers last week's lobby, nor wants its "dealer mode".
            self.found = self._saved if age < LAPSES_AFTER else Notes()

    def keep(self, notes: Notes) -> None:
        stored = {"written_at": int(time.time())} | vars(notes)
        if notes != self._saved and self._disk.save(FILE, stored):
            self._saved = notes
