"""The one way in which small JSON files are kept: versioned, validated and written whole."""

import os
import secrets
import time
from contextlib import suppress
from typing import Generic, TypeVar

import msgspec

from host.storage.disk import Disk

T = TypeVar("T", bound=msgspec.Struct)
LONGEST_SAVE = 60  # seconds


def sweep_drafts(disk: Disk) -> None:
    """Remove what hosts that were killed while saving left behind."""
    for draft in disk.folder.glob(".*.json.[0-9]*"):
        with suppress(OSError):
            if abs(time.time() - draft.stat().st_mtime) > LONGEST_SAVE:
                draft.unlink()


class _Header(msgspec.Struct):
    format: int = 0
    version: int = 0  # what the first devices.json called it


class Store(Generic[T]):
    """A missing field takes its default. A file that is damaged or newer is kept and named."""

    def __init__(
        self, disk: Disk, name: str, kind: type[T], format: int = 1, private: bool = False
    ) -> None:
        self.path = disk.folder / name
        self.disk, self._kind, self._format = disk, kind, format
        self._permissions = 0o600 if private else 0o666
        self._protected = False
        self.was_damaged = False  # at the last load

    def load(self) -> T | None:
        self.was_damaged = False
        if self._protected:
            return None
        try:
            data = self.path.read_bytes()
            header = msgspec.json.decode(data, type=_Header)
            if max(header.format, header.version) <= self._format:
                return msgspec.json.decode(data, type=self._kind)
            self._protected = True
            self.disk.warn("file_newer", self.path)
        except OSError:
            pass
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            self.was_damaged = True
            self._set_aside()
            return self._salvage(data)
        return None

    def save(self, value: T) -> bool:
        """All or nothing, even if the power goes."""
        if self._protected:
            return False
        data = msgspec.json.encode({"format": self._format} | msgspec.to_builtins(value))
        draft = self.path.with_name(f".{self.path.name}.{secrets.randbits(32)}")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.touch(self._permissions)
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)
        except OSError as error:
            self.disk.failed(error)
            with suppress(OSError):
                draft.unlink()
            return False
        return True

    def _set_aside(self) -> None:
        kept = self.path.with_name(f"{self.path.name}.damaged-{secrets.token_hex(2)}")
        try:
            self.path.rename(kept)
        except OSError:
            self._protected, kept = True, self.path
        self.disk.warn("file_damaged", kept)

    def _salvage(self, data: bytes) -> T | None:
        """The fields that are sound: one bad count must not cost anyone their cut-off."""
        sound: dict[str, object] = {}
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            for name, field in msgspec.json.decode(data, type=dict[str, object]).items():
                with suppress(msgspec.ValidationError):
                    msgspec.convert({name: field}, self._kind)
                    sound[name] = field
            value = msgspec.convert(sound, self._kind)
            self.save(value)
            return value
        return None
