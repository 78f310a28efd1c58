"""What the headings in a list or sheet of truths and dares say."""

import re
from typing import NamedTuple

DECK_WORDS = {
    **dict.fromkeys(("truth", "truths"), "truth"),
    **dict.fromkeys(("dare", "dares"), "dare"),
    **dict.fromkeys(("group", "group dare", "group dares"), "group"),
}
TAGS = ("bold", "vote", "lasting", "drink")
ROLES = {
    "type": ("type", "kind", "deck", "category", "truth or dare", "truths and dares"),
    "text": ("text", "prompt", "question", "card", "challenge", "task", "description", "forfeit"),
    "tags": (*TAGS, "heat", "tag"),
    "other": (
        *("timestamp", "date", "id", "number", "no", "#", "name", "author", "email address"),
        *("note", "comment", "level", "difficulty", "points", "title"),
    ),
}
_DECK = "(?P<deck>" + "|".join(sorted(DECK_WORDS, key=len, reverse=True)) + ")"
_DECK_HEADING = re.compile(
    rf"((your|our|my|the|more) )?((?P<bold>bold) |mild )?{_DECK}"
    r"( (text|list|ideas?|questions?|prompts?|cards?))?"
)
_ANY_DECK_HEADING = re.compile(rf"(\w+ ){{1,2}}?((?P<bold>bold) )?{_DECK}")


class Section(NamedTuple):
    """What a heading says of the cards under it."""

    deck: str
    bold: bool = False


def plain(cell: str) -> str:
    """Without the case, punctuation and decoration that people give a heading."""
    return " ".join(re.findall(r"[^\W_]+", cell.lower())) or cell.strip()


def section(cell: str) -> Section | None:
    """For "Truths", "== Bold dares ==" and "Friday's dares:", but not "Tell the truth"."""
    found = _DECK_HEADING.fullmatch(plain(cell))
    if not found and cell.endswith(":"):
        found = _ANY_DECK_HEADING.fullmatch(plain(cell))
    return Section(DECK_WORDS[found["deck"]], bool(found["bold"])) if found else None


def role(cell: str) -> str | None:
    """What a column with this heading holds: deck, type, text, tags or other."""
    if section(cell):
        return "deck"
    if cell.endswith(("!", "?")) and plain(cell) not in (*TAGS, *ROLES["type"]):
        return None
    forms = {plain(cell), plain(cell).removesuffix("s")}
    return next((name for name, headings in ROLES.items() if forms & {*headings}), None)


def column_section(cell: str) -> Section | None:
    """Beside known headings a form's question is one too, as in "Suggest a dare for us"."""
    decks = {DECK_WORDS[found["deck"]] for found in re.finditer(rf"\b{_DECK}\b", plain(cell))}
    return section(cell) or (Section(decks.pop()) if len(decks) == 1 else None)
