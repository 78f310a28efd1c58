"""The folder that the host saves into. A failing disk gives one warning and never stops play."""

from pathlib import Path


class Disk:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._warnings: list[tuple[str, str]] = []
        self._has_failed = False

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
