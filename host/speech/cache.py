"""Rendered sentences on disk. Any trouble with it only means rendering again."""

import contextlib
import hashlib
import os
from pathlib import Path

from host.audio.samples import Samples, from_pcm, to_pcm

LIMIT = 64_000_000  # bytes: about 25 minutes of speech
VERSION = 2  # Raise it when a change to rendering makes cached speech wrong.
CHECK = 8  # leading bytes of a file that vouch for the rest, which a power cut may have torn


class SpeechCache:
    def __init__(self, folder: Path, limit: int = LIMIT) -> None:
        self._folder = folder
        self._limit = limit
        self._room = 0  # bytes that may be written before the folder is measured again

    def get(self, key: str) -> Samples | None:
        path = self._path(key)
        try:
            data = path.read_bytes()
        except OSError:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        return from_pcm(data[CHECK:]) if data[:CHECK] == _checksum(data[CHECK:]) else None

    def put(self, key: str, samples: Samples) -> None:
        pcm = to_pcm(samples)
        if not pcm:  # It may be a passing fault, which must not outlive its cause.
            return
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._path(key).write_bytes(_checksum(pcm) + pcm)
            self._room -= CHECK + len(pcm)
            if self._room < 0:
                self._drop_least_recent()

    def _drop_least_recent(self) -> None:
        files = [(path.stat(), path) for path in self._folder.glob("*.pcm")]
        kept = 0
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
            current = path.name.startswith(f"{VERSION}-")
            kept += status.st_size if current else 0
            if not current or kept > 0.8 * self._limit:
                path.unlink(missing_ok=True)
        self._room = self._limit // 5

    def _path(self, key: str) -> Path:
        return self._folder / f"{VERSION}-{hashlib.sha256(key.encode()).hexdigest()[:32]}.pcm"


def _checksum(pcm: bytes) -> bytes:
    return hashlib.blake2b(pcm, digest_size=CHECK).digest()
