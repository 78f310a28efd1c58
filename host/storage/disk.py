"""The folder that the host saves into. A failing disk gives one warning and never stops play."""

import json
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

FORMAT = 1


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._warnings: list[tuple[str, str]] = []
        self._has_failed = False
        self._protected: set[str] = set()

    def warn(self, problem: str, detail: object) -> None:
        """`problem` is disk_failed, file_damaged or file_newer."""
        self._warnings.append((problem, str(detail)))

    def take_warnings(self) -> list[tuple[str, str]]:
        warnings, self._warnings = self._warnings, []
        return warnings

    def failed(self, error: OSError) -> None:
        if not self._has_failed:
            self.warn("disk_failed", error.strerror or error)
        self._has_failed = True

    def load(self, name: str, shape: dict[str, type]) -> dict[str, Any] | None:
        """A small JSON file with these fields. One that cannot be used is kept and named."""
        path = self.folder / name
        if name in self._protected:
            return None
        try:
            stored: dict[str, Any] = json.loads(path.read_bytes())
            if stored["format"] > FORMAT:
                self._protected.add(name)
                self.warn("file_newer", path)
                return None
            if all(isinstance(stored[key], kind) for key, kind in shape.items()):
                return {key: stored[key] for key in shape}
        except OSError:
            return None
        except (ValueError, TypeError, KeyError, RecursionError):
            pass
        self._set_aside(path)
        return None

    def save(self, name: str, fields: dict[str, Any]) -> bool:
        """All or nothing, even if the power goes."""
        if name in self._protected:
            return False
        draft = self.folder / f".{name}.{os.getpid()}"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="utf-8") as file:
                file.write(json.dumps({"format": FORMAT} | fields))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.folder / name)
        except OSError as error:
            self.failed(error)
            with suppress(OSError):
                draft.unlink()
            return False
        return True

    def _set_aside(self, path: Path) -> None:
        try:
            path = path.rename(path.with_name(f"{path.name}.damaged-{secrets.token_hex(2)}"))
        except OSError:
            self._protected.add(path.name)
        self.warn("file_damaged", path)
