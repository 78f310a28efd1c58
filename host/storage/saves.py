"""The saved games in one folder: starting one, finding the last, and putting the rest away."""

import secrets
import time
from contextlib import closing, suppress
from pathlib import Path

from host.errors import InputError
from host.storage import clock, codec
from host.storage.disk import Disk
from host.storage.journal import HEADER, HEADERS, Journal, UnusableJournal

FINISHED, OLDER = "finished", "older"
KEPT = 10  # in each of those folders


def new_game_id() -> str:
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


def journal_of(disk: Disk, game_id: str) -> Journal:
    return Journal(disk, disk.folder / "games" / f"{game_id}.jsonl")


def last_unfinished(disk: Disk, named: list[str], however_old: bool = False) -> Journal | None:
    """The game played last that no other host has open. Those before it are put away.

    A file that cannot be opened is left as it is, warned of unless it is in `named`, and added.
    """
    games = disk.folder / "games"
    paths = _newest_first(games)
    for place, path in enumerate(paths):
        if journal := _opened(disk, path, named):
            _tidy(disk, paths[place + 1 :])
            return journal
    _tidy(disk, [])
    if however_old and (older := _newest_first(games / OLDER)):
        with suppress(OSError):
            return _opened(disk, older[0].rename(games / older[0].name), named)
    return None


def last_played(disk: Disk) -> tuple[str, codec.StoredNight] | None:
    """This evening's latest game that can be read, finished or not, with its id."""
    games = disk.folder / "games"
    for path in _newest_first(games, games / FINISHED):
        journal = Journal(Disk(disk.folder), path)  # Whoever resumes it is told of any damage.
        with closing(journal), suppress(UnusableJournal, OSError, ValueError, InputError):
            if clock.age(int(path.stat().st_mtime)) > clock.EVENING_GAP:
                return None
            journal.load()
            for record in journal.records[-1:]:
                codec.night_of(stored := codec.parse(record))
                return journal.game_id, stored
    return None


def put_away(journal: Journal) -> None:
    """Move a game that has ended, or was declined, to where it is no longer offered."""
    finished = journal.path.parent / FINISHED
    with suppress(OSError):
        if journal.path.exists():
            finished.mkdir(exist_ok=True)
            journal.path.rename(finished / journal.path.name).touch()
            for old in _newest_first(finished)[KEPT:]:
                old.unlink()
    journal.close()


def _opened(disk: Disk, path: Path, named: list[str]) -> Journal | None:
    journal = Journal(disk, path)
    try:
        journal.load()
        if journal.records and not codec.night_of(codec.parse(journal.records[-1])).in_lobby:
            return journal
        put_away(journal)  # It never got as far as a card.
    except (TimeoutError, FileNotFoundError):
        pass
    except (UnusableJournal, OSError, ValueError, InputError) as error:
        if path.name not in named:
            named.append(path.name)
            disk.warn(str(error) if isinstance(error, UnusableJournal) else "file_damaged", path)
    journal.close()
    return None


def _tidy(disk: Disk, superseded: list[Path]) -> None:
    games = disk.folder / "games"
    locks = (lock.with_suffix(".jsonl") for lock in games.glob("*.lock"))
    for path in [*superseded, *(path for path in locks if not path.exists())]:
        journal = Journal(disk, path)
        with suppress(OSError):  # Another host may have it.
            journal.claim()
            if _header(path) in HEADERS.values():
                (games / OLDER).mkdir(exist_ok=True)
                path.rename(games / OLDER / path.name)
        journal.close()
    if superseded:
        for path in _newest_first(games / OLDER)[KEPT:]:
            with suppress(OSError):
                # The first release promised to keep all of its own.
                if _header(path) in {*HEADERS.values()} - {HEADERS[1]}:
                    path.unlink()


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(len(HEADER))


def _newest_first(*folders: Path) -> list[Path]:
    times = {}
    for path in (path for folder in folders for path in folder.glob("*.jsonl")):
        with suppress(OSError):  # Another host may put its game away at this moment.
            times[path] = path.stat().st_mtime_ns
    return sorted(times, key=lambda path: (times[path], path), reverse=True)
