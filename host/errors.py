"""The error for anything that a user can mend."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class InputError(Exception):
    """A wrong flag, name or file. The message is one line that names the cause."""


class FileMistake(InputError):
    """One in a file that the user wrote."""

    def __init__(self, path: Path, line: int | None, cause: str) -> None:
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")
        self.path, self.line = path, line


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about a misspelt word: the nearest known one, if any is near."""
    nearest = get_close_matches(word, list(known), n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""
