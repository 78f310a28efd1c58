"""Which words are ordinary English, and which are first names."""

from functools import cache

from host.paths import shipped
from host.understanding.words import without_accents


def is_ordinary(word: str) -> bool:
    """In the dictionary without a capital, as "settings" and "river" are."""
    return word in _ordinary_words()


def is_first_name(word: str) -> bool:
    return without_accents(word) in usual_spellings()


def looks_like_name(word: str) -> bool:
    return is_first_name(word) or not (is_ordinary(word) or word.isdigit())


@cache
def usual_spellings() -> dict[str, str]:
    """Each first name, with the first of the spellings that are said like it."""
    twins = [entry.lower().split("=") for entry in _entries("first_names.txt")]
    return {name: names[0] for names in twins for name in names}


@cache
def _ordinary_words() -> frozenset[str]:
    return frozenset(_entries("ordinary_words.txt"))


def _entries(name: str) -> list[str]:
    lines = (shipped("grammars") / name).read_text(encoding="utf-8").splitlines()
    return " ".join(line for line in lines if not line.startswith("#")).split()
