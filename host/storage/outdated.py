"""Keeps a user's lines and phrases working when the host's own are renamed or removed."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from host.errors import FileMistake, suggestion
from host.storage.userfiles import Entry, shipped_entries, warn

MOST_WARNINGS = 100

Keys = tuple[str, ...]


class Misfit(NamedTuple):
    """Why an entry cannot be used. With a `name`, the nearest of `known` is suggested."""

    line: int
    cause: str
    name: str = ""
    known: Iterable[str] = ()


def read_renames(path: Path) -> dict[Keys, Keys]:
    """From a shipped file of lines such as `old.key: new.key`."""
    pairs = [(entry.keys[0], entry.text) for entry in shipped_entries(path)]
    return {tuple(old.split(".")): tuple(new.split(".")) for old, new in pairs}


def renamed(keys: Keys, renames: dict[Keys, Keys]) -> Keys:
    """What stands under a renamed key moves with it, and a key may be renamed several times."""
    unused = dict(renames)
    while old := next((keys[:n] for n in range(len(keys), 0, -1) if keys[:n] in unused), None):
        keys = unused.pop(old) + keys[len(old) :]
    return keys


def leave_out(entries: Iterable[Entry], misfit: Callable[[Entry], Misfit | None]) -> list[Entry]:
    """The entries that fit. An unknown key costs one warning, however many texts it has."""
    kept, misfits = [], {}
    for entry in entries:
        if found := misfit(entry):
            misfits[entry.path, found.line, found.cause] = found
        else:
            kept.append(entry)
    for count, ((path, line, cause), found) in enumerate(misfits.items()):
        if count == MOST_WARNINGS:
            warn(f"{path}: {len(misfits) - count:,} more are left out")
            break
        warn(
            str(FileMistake(path, line, f"left out: {cause}{suggestion(found.name, found.known)}"))
        )
    return kept
