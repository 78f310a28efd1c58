"""Which names can sit at one table, and which are one person."""

import re
import unicodedata
from functools import lru_cache

from host.errors import InputError
from host.game.rules import FEWEST_PLAYERS, MOST_PLAYERS

LONGEST_NAME = 40
# Invisible, but part of joined emoji and of Persian spelling.
JOINERS = str.maketrans("", "", "\u200c\u200d")
STROKES = str.maketrans("øłđ\u0131", "oldi")  # accents that Unicode does not take apart


@lru_cache(maxsize=1024)
def person(name: str) -> str:
    """The same for names that differ only in case or accents."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(STROKES | JOINERS)
    return re.sub("[\u0300-\u036f]", "", letters)


def checked_name(name: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    if not name:
        raise InputError("a player's name is empty")
    if len(name) > LONGEST_NAME:
        raise InputError(f"the name {name[:12]!r}... is longer than {LONGEST_NAME} characters")
    if not name.translate(JOINERS).isprintable():
        raise InputError(f"the name {name!r} holds a control character")
    if not any(letter.isalnum() for letter in name):
        raise InputError(f"the name {name!r} has no letter or digit")
    return name


def checked_names(names: list[str]) -> tuple[str, ...]:
    """A list may begin or end with a comma. A gap inside it is more likely a lost name."""
    filled = [place for place, name in enumerate(names) if name.strip()] or [0]
    checked = [checked_name(name) for name in names[filled[0] : filled[-1] + 1]]
    if not FEWEST_PLAYERS <= len(checked) <= MOST_PLAYERS:
        raise InputError(f"{FEWEST_PLAYERS} to {MOST_PLAYERS} players can play, not {len(checked)}")
    people = [person(name) for name in checked]
    for name in checked:
        if people.count(person(name)) > 1:
            raise InputError(f"two players are called {name!r}")
    return tuple(checked)
