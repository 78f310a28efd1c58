"""The error for anything that a user can mend."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """A wrong flag, name or file. The message is one line that names the cause."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about a misspelt word: the nearest known one, if any is near."""
    nearest = get_close_matches(word, list(known), n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""
