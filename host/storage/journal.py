"""One game's append-only record, from which undo and resume both come.

After a header line, each line holds a whole night and a depth: the history is cut to that depth
and the night put on top. A move, an amendment and an undo are all this one operation.
"""

import json
import os
import re
import zlib
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from host.storage.disk import Disk

# Format 2 adds fields to format 1's records (see codec.py), so only the header is rewritten.
FORMAT = 2
HEADERS = {n: b'{"journal":"party-host","format":%d}\n' % n for n in range(1, FORMAT + 1)}
HEADER = HEADERS[FORMAT]
RECORD = re.compile(rb'\{"crc":"([0-9a-f]{8})",("depth":(\d{1,9}),"night":(.*))\}')


class UnusableJournal(Exception):
    """The argument is file_damaged or file_newer."""


class Journal:
    def __init__(self, disk: Disk, path: Path) -> None:
        self.path = path
        self._disk = disk
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
        self.records: list[bytes] = []  # each a night, as codec.py writes it
        self._backlog = bytearray(HEADER)  # Records that are not on disk yet.
        self._length = 0  # Of the file's sound part.

    @property
    def game_id(self) -> str:
        return self.path.stem

    def write(self, depth: int, record: bytes) -> None:
        """In memory, until `save`."""
        self.records[depth:] = [record]
        body = b'"depth":%d,"night":%s' % (depth, record)
        self._backlog += b'{"crc":"%08x",%s}\n' % (zlib.crc32(body), body)

    def save(self, may_create: bool) -> None:
        if self._backlog and (self._length or (may_create and self.records)):
            try:
                self._flush()
            except OSError as error:
                self._disk.failed(error)

    def claim(self) -> None:
        """Raises filelock.Timeout when another host has the game."""
        try:
            self._lock.acquire()
        except TimeoutError:
            raise
        except OSError as error:  # A read-only disk, on which no other host can write either.
            self._disk.failed(error)

    def load(self) -> None:
        self.claim()
        data = self.path.read_bytes()
        if any(header.startswith(data) for header in HEADERS.values()):
            return
        header, *lines = data.split(b"\n")
        _check_header(header)
        self._backlog.clear()
        self._length = len(header) + 1
        # What follows the last line end is torn. With nothing there, the last line may be.
        may_be_torn = len(lines) - 2 if lines and not lines[-1] else None
        for number, line in enumerate(lines[:-1]):
            if self._replay(line):
                self._length += len(line) + 1
            elif number != may_be_torn:
                raise UnusableJournal("file_damaged")

    def close(self) -> None:
        if self._lock.is_locked:
            self._lock.release()
            if not self.path.exists():
                with suppress(OSError):
                    Path(self._lock.lock_file).unlink()

    def _replay(self, line: bytes) -> bool:
        record = RECORD.fullmatch(line.rstrip(b"\r"))
        if not record or int(record[1], 16) != zlib.crc32(record[2]):
            return False
        if int(record[3]) > len(self.records):
            raise UnusableJournal("file_damaged")
        self.records[int(record[3]) :] = [record[4]]
        return True

    def _flush(self) -> None:
        if not self._lock.is_locked:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        with self.path.open("r+b" if self._length else "wb") as file:
            if self._length:
                file.write(HEADER.rstrip())
            file.truncate(self._length)  # Drops a torn record, or half of a failed write.
            file.seek(self._length)
            file.write(self._backlog)
            file.flush()
            os.fsync(file.fileno())
        if not self._length:
            _sync_folder(self.path.parent)
        self._length += len(self._backlog)
        self._backlog.clear()


def _check_header(line: bytes) -> None:
    try:
        newer = json.loads(line)["format"] > FORMAT
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise UnusableJournal("file_damaged") from error
    if newer or line.rstrip() + b"\n" not in HEADERS.values():
        raise UnusableJournal("file_newer" if newer else "file_damaged")


def _sync_folder(folder: Path) -> None:
    """So that a new file's name survives a power cut. Windows cannot, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
