"""care.json: the evening, shared by every host that uses the folder."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress

from filelock import FileLock

from host.care.evening import Evening
from host.copying import copied
from host.game.night import Night
from host.storage import clock, codec
from host.storage.disk import Disk
from host.storage.saves import last_played
from host.storage.store import Store

Edit = Callable[[Evening], None]

REFRESH_AFTER = 60  # seconds
LOCK_SECONDS = 5


class CareFile:
    """Takes edits, not states: each is made to what the file holds then, so none undoes another."""

    def __init__(self, disk: Disk) -> None:
        self._store = Store(disk, "care.json", Evening, format=2)
        self._lock = FileLock(disk.folder / "care.lock", LOCK_SECONDS, thread_local=False)
        self._last = Evening()  # serves while the file is missing or cannot be read
        self._unsaved: list[Edit] = []
        self._uncounted: dict[str, Night] = {}

    def read(self) -> Evening:
        """The evening as it stands, for the caller to keep."""
        evening = self._stored()
        for edit in self._unsaved:
            edit(evening)
        for game, night in self._uncounted.items():
            evening.note_play(game, night)
        return evening

    def keep(self, edits: Sequence[Edit], played: dict[str, Night]) -> None:
        """Make these edits, count the drinks of these games, and keep the evening going."""
        self._unsaved += edits
        if self._unsaved or self._uncounted or not self._has_counted(played):
            self._uncounted |= played
            self._save(played=True)

    def recover(self) -> None:
        """Mend a lost or damaged file from this evening's last saved game, if there is one."""
        self._last = self._store.load() or self._last
        lost = self._store.was_damaged or not self._last.played_at
        if lost and (saved := last_played(self._store.disk)):
            game, stored = saved
            self.keep([lambda it: it.rebuild(game, codec.night_of(stored), stored.care)], {})

    def catch_up(self) -> None:
        """Retry what a full disk refused, and mend the time after the clock has jumped."""
        if self._unsaved or self._uncounted:
            self._save(played=True)
        elif self._last.played_at and clock.has_jumped_since(self._last.played_at):
            self._save(played=False)

    def _stored(self) -> Evening:
        loaded = self._store.load()
        if self._store.was_damaged and self._last.played_at:
            self._store.save(self._last)  # What this host last read is whole.
        else:
            self._last = loaded or self._last
        played_at = self._last.played_at
        if played_at and clock.age(played_at) > clock.EVENING_GAP:
            return Evening(played_at=played_at)
        return copied(self._last)

    def _save(self, played: bool) -> None:
        with ExitStack() as held:
            with suppress(OSError):  # Care is saved even if its lock cannot be had.
                held.enter_context(self._lock)
            evening = self.read()
            evening.played_at = clock.stamp(0 if played else clock.age(evening.played_at))
            if self._store.save(evening):
                self._last, self._unsaved, self._uncounted = evening, [], {}

    def _has_counted(self, played: dict[str, Night]) -> bool:
        """Whether the file, as it was just read, already says this and is fresh."""
        made, evening = self._last.played_at, copied(self._last)
        for game, night in played.items():
            evening.note_play(game, night)
        fresh = made and clock.age(made) < REFRESH_AFTER and not clock.has_jumped_since(made)
        return bool(fresh) and evening == self._last
