"""The saved games in one folder: starting one, finding the last, and putting one away."""

import secrets
import time
from contextlib import suppress
from pathlib import Path

from host.storage.disk import Disk
from host.storage.journal import Journal, UnusableJournal

FINISHED_KEPT = 10


def new_journal(disk: Disk) -> Journal:
    name = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}.jsonl"
    return Journal(disk, disk.folder / "games" / name)


def last_unfinished(disk: Disk, named: list[str]) -> Journal | None:
    """The game played last that no other host has open.

    A file that cannot be opened is left as it is, warned of unless it is in `named`, and added.
    """
    for path in _newest_first(disk.folder / "games"):
        journal = Journal(disk, path)
        try:
            journal.load()
            if len(journal) and journal[-1].phase != "lobby":
                return journal
        except (TimeoutError, FileNotFoundError):
            pass
        except (UnusableJournal, OSError, ValueError, TypeError, KeyError) as error:
            if path.name not in named:
                named.append(path.name)
                disk.warn(
                    str(error) if isinstance(error, UnusableJournal) else "file_damaged", path
                )
        journal.close()
    return None


def put_away(journal: Journal) -> None:
    """Move a game to `finished`, where it is no longer offered."""
    finished = journal.path.parent / "finished"
    with suppress(OSError):
        if journal.path.exists():
            finished.mkdir(exist_ok=True)
            journal.path.rename(finished / journal.path.name).touch()
            for old in _newest_first(finished)[FINISHED_KEPT:]:
                old.unlink()
    journal.close()


def _newest_first(folder: Path) -> list[Path]:
    times = {}
    for path in folder.glob("*.jsonl"):
        with suppress(OSError):  # Another host may put its game away at this moment.
            times[path] = path.stat().st_mtime_ns
    return sorted(times, key=lambda path: (times[path], path), reverse=True)
