"""Every device's table: which are in memory, which on disk, and one turn at a time for each."""

import asyncio
import hashlib
import shutil
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path
from weakref import WeakValueDictionary

from host.frontends.opening import load_lines
from host.frontends.serve.following import CareRegister
from host.frontends.serve.table import Answer, Asking, Table
from host.frontends.text import report
from host.storage.settings import Settings

MOST_OPEN = 200
CLOSED_AFTER = 30 * 60  # idle seconds
MOST_KEPT = 1000
KEPT_AT_LEAST = 24 * 3600  # idle seconds before a table may give way to a new one
IN_PLAY = 10 * 60  # idle seconds for which a table's question is listened for
MOST_IN_PLAY = 16


class Tables:
    """Lives on the event loop. Whatever touches the disk runs on a thread, one for each table."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self._settings, self._folder = settings, folder
        self._open: dict[str, Table] = {}  # Longest idle first. One in mid-turn is not here.
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._last_turns = _last_turns(folder)  # of every table, open or not
        self._register = CareRegister(folder)

    def in_play(self) -> list[Asking]:
        """What the tables that spoke last are waiting for, the latest first."""
        latest = (self._open[name] for name in reversed(self._open) if self._in_play(name))
        return list(islice(filter(None, (table.asking for table in latest)), MOST_IN_PLAY))

    async def take_turn(self, speaker: str, text: str, visit: str) -> Answer:
        name = hashlib.sha256(speaker.encode()).hexdigest()[:32]
        await self._close_idle()
        if name not in self._last_turns and not await self._admit(name):
            return Answer(load_lines().say("serve_full"), listen=False)
        self._last_turns[name] = time.time()
        async with self._lock(name):
            table = self._open.pop(name, None) or Table(
                self._settings, self._folder / name, self._register
            )
            try:
                answer = await asyncio.to_thread(table.take_turn, text, visit)
            except Exception as error:  # The next turn starts again from what is on disk.
                report(f"table {name} failed: {error!r}")
                await asyncio.to_thread(table.close)
                return Answer(load_lines().say("serve_went_wrong"), listen=False)
            self._open[name] = table
            return answer

    def _lock(self, name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())

    async def _close_idle(self) -> None:
        while name := next(iter(self._open), None):
            if len(self._open) < MOST_OPEN and self._idle_for(name) < CLOSED_AFTER:
                return
            async with self._lock(name):
                await self._close(name)

    async def _close(self, name: str) -> None:
        if table := self._open.pop(name, None):
            await asyncio.to_thread(table.close)

    async def _admit(self, name: str) -> bool:
        if len(self._last_turns) < MOST_KEPT:
            return True
        oldest = max(self._last_turns, key=self._idle_for)
        if self._idle_for(oldest) < KEPT_AT_LEAST:
            return False
        del self._last_turns[oldest]
        self._last_turns[name] = time.time()  # Before anything is awaited, or another could get in.
        async with self._lock(oldest):
            await self._close(oldest)
            await asyncio.to_thread(shutil.rmtree, self._folder / oldest, ignore_errors=True)
        return True

    def _in_play(self, name: str) -> bool:
        return self._idle_for(name) < IN_PLAY

    def _idle_for(self, name: str) -> float:
        return time.time() - self._last_turns.get(name, 0)


def _last_turns(folder: Path) -> dict[str, float]:
    """For each table on disk, when anything of it was last written."""
    times = {}
    for table in folder.glob("[0-9a-f]" * 32):
        with suppress(OSError):
            times[table.name] = max(path.stat().st_mtime for path in (table, *table.rglob("*")))
    return times
