"""The page's address and which phone holds which seat, kept for the evening across restarts."""

import secrets
from collections.abc import Mapping
from typing import Annotated

import msgspec

from host.storage.clock import EVENING_GAP, age, has_jumped_since, stamp
from host.storage.disk import Disk
from host.storage.store import Store

RESTAMP_SECONDS = 60


class Kept(msgspec.Struct):
    token: Annotated[str, msgspec.Meta(pattern="^[A-Za-z0-9_-]{22,}$")]
    port: int = 0
    keys: dict[str, str] = {}  # By name, since seats shift in the lobby. The newest comes last.
    played_at: int = 0


class Seats:
    """A seat belongs to a browser's own secret key. The token is everyone's, and proves none."""

    def __init__(self, disk: Disk) -> None:
        self._store = Store(disk, "page.json", Kept, private=True)
        kept = self._store.load()
        if kept is None or age(kept.played_at) > EVENING_GAP:
            kept = Kept(secrets.token_urlsafe(16))
        self._kept = kept

    @property
    def token(self) -> str:
        return self._kept.token

    @property
    def port(self) -> int:
        """Where the pages that are still open look for the host; 0 on a new evening."""
        return self._kept.port

    def serve_at(self, port: int) -> None:
        self._kept.port = port
        self._save()

    def note_play(self) -> None:
        """A host that runs for days frees the seats of an evening that is over."""
        idle = age(self._kept.played_at)
        if idle > EVENING_GAP:
            self._kept.keys = {}
        if idle > RESTAMP_SECONDS or has_jumped_since(self._kept.played_at):
            self._save()

    def holder(self, name: str | None) -> str | None:
        return self._kept.keys.get(name or "")

    def held_by(self, key: str) -> list[str]:
        """The newest first. Two people may share a phone."""
        return [name for name, each in reversed(self._kept.keys.items()) if each == key]

    def give(self, name: str, key: str) -> None:
        self._kept.keys.pop(name, None)
        self._kept.keys[name] = key
        self._save()

    def free(self, name: str) -> None:
        del self._kept.keys[name]
        self._save()

    def rename(self, renamed: Mapping[str, str]) -> None:
        """Whoever once sat under a new name does not get the renamed player's seat."""
        self._kept.keys = {
            renamed.get(name, name): key
            for name, key in self._kept.keys.items()
            if name in renamed or name not in renamed.values()
        }
        self._save()

    def _save(self) -> None:
        self._kept.played_at = stamp()
        self._store.save(self._kept)
