"""One game's append-only record, from which undo and resume both come.

After a header line, each line holds a whole night and a depth: the history is cut to that depth
and the night put on top. A move, an amendment and an undo are all this one operation. Each
line has its own checksum, so damage costs only the lines that it touches.
"""

import json
import os
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from host.storage.disk import Disk

# codec.py reads the records of every format, side by side, so only the header is rewritten.
FORMAT = 3
HEADERS = {n: b'{"journal":"party-host","format":%d}\n' % n for n in range(1, FORMAT + 1)}
HEADER = HEADERS[FORMAT]
OPENING, CLOSING = b'{"crc":"', b"}}"
RECORD_START = re.compile(re.escape(OPENING) + rb'([0-9a-f]{8})",("depth":(\d{1,9}),"night":)')
LINE_ENDS = (b"\n", b"\r\n")


class UnusableJournal(Exception):
    """The argument is file_damaged or file_newer."""


class Journal:
    def __init__(self, disk: Disk, path: Path) -> None:
        self.path = path
        self._disk = disk
        self._lock = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
        self.records: list[bytes] = []  # each a night, as codec.py writes it
        self._backlog = bytearray(HEADER)  # Records that are not on disk yet.
        self._length = 0  # Of the file's sound part; 0 if it is yet to be written whole.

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
        _refuse_newer(data.partition(b"\n")[0])
        records = list(_sound_records(data))
        if _is_whole(data, records):
            self.records, self._length = _history(data, records), len(data)
            self._backlog.clear()
        elif records:
            self._keep_damaged(data)
            for depth, night in enumerate(_history(data, records)):
                self.write(depth, night)
        else:
            raise UnusableJournal("file_damaged")

    def close(self) -> None:
        if self._lock.is_locked:
            self._lock.release()
            if not self.path.exists():
                with suppress(OSError):
                    Path(self._lock.lock_file).unlink()

    def _keep_damaged(self, data: bytes) -> None:
        """The next save replaces the file. Until then, every reading of it makes the same copy."""
        kept = self.path.with_name(f"{self.path.name}.damaged-{zlib.crc32(data):08x}")
        try:
            kept.write_bytes(data)
        except OSError:
            kept = self.path
        self._disk.warn("file_damaged", kept)

    def _flush(self) -> None:
        if not self._lock.is_locked:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        # A power cut while a damaged journal is being replaced must leave one or the other.
        replacing = not self._length and self.path.exists()
        path = self.path.with_suffix(".mended") if replacing else self.path
        with path.open("r+b" if self._length else "wb") as file:
            if self._length:
                file.write(HEADER.rstrip())
            file.truncate(self._length)  # Drops half of a failed write.
            file.seek(self._length)
            file.write(self._backlog)
            file.flush()
            os.fsync(file.fileno())
        if replacing:
            path.replace(self.path)
        if not self._length:
            _sync_folder(self.path.parent)
        self._length += len(self._backlog)
        self._backlog.clear()


class _Record(NamedTuple):
    start: int  # in the file
    end: int
    depth: int
    night: bytes


def _refuse_newer(header: bytes) -> None:
    with suppress(ValueError, TypeError, KeyError, RecursionError):
        if json.loads(header)["format"] > FORMAT:
            raise UnusableJournal("file_newer")


def _sound_records(data: bytes) -> Iterator[_Record]:
    """Found by their checksums, since the line ends between them may be damaged too."""
    starts = list(RECORD_START.finditer(data))
    limits = [*(each.start() for each in starts[1:]), len(data)]
    for start, end in zip(starts, limits, strict=False):
        # From the back, where a sound record ends.
        while (end := data.rfind(CLOSING, start.end(), end) + 1) > 0:
            if zlib.crc32(data[start.start(2) : end]) == int(start[1], 16):
                yield _Record(start.start(), end + 1, int(start[3]), data[start.end() : end])
                break


def _is_whole(data: bytes, records: list[_Record]) -> bool:
    """Whether it holds a header, these records with none missing, and nothing else."""
    starts, ends = [each.start for each in records], [each.end for each in records]
    header, *gaps = (data[a:b] for a, b in zip([0, *ends], [*starts, len(data)], strict=True))
    depths = [each.depth for each in records]
    return (
        header.replace(b"\r\n", b"\n") in HEADERS.values()
        and all(gap in LINE_ENDS for gap in gaps)
        and all(depth <= before + 1 for before, depth in pairwise([-1, *depths]))
    )


def _history(data: bytes, records: list[_Record]) -> list[bytes]:
    """The nights that are known to lead to the last record, and that one."""
    nights: dict[int, bytes] = {}  # by depth, in its order
    read = len(HEADER)
    for record in records:
        gap = data[read : record.start]
        lost = max(gap.count(OPENING), round(len(gap) / (record.end - record.start)))
        # A lost record may have been an undo. The history grows by one a record at most, so
        # whatever the lost ones took back lies within that many places of this one.
        while nights and next(reversed(nights)) >= record.depth - lost:
            nights.popitem()
        nights[record.depth], read = record.night, record.end
    return list(nights.values())


def _sync_folder(folder: Path) -> None:
    """So that a new file's name survives a power cut. Windows cannot, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
