"""What the headings in a list or sheet of truths and dares say."""

import re
from typing import NamedTuple

COLUMNS = {
    "type": "type|kind|deck|category|truths? (or|and) dare",
    "text": "text|prompt|question|card|challenge|task|description|forfeit",
    "tags": "bold|vote|lasting|drink|heat|tag",
    "other": "timestamp|date|id|number|no|#|name|author|email address|note|comment|level"
    "|difficulty|points|title",
}
DECK = r"\b(group(?: dare)?|truth|dare)s?\b"
NAME = rf"{DECK}( (text|list|(idea|question|prompt|card|challenge)s?))?"
BARE_HEADING = re.compile(
    r"((your|our|my|the|more) )?((bold|mild|easy|medium|hard|extreme|spicy|dirty|funny) )?" + NAME
)
MARKED_HEADING = re.compile(rf"(\w+ ){{0,3}}(?<!\bthe )(?<!\ba ){NAME}( for .*|( \w+)? \d+)?")
MARK = re.compile(r"^(#+ |##|==|\*\*.*\w:?\*\*$)|:$")
COMMENT_OR_RULE = re.compile(r"#+ |##|[-=_*~#|: ]*$")
ASIDE = re.compile(r" ?\(.*| [-\u2013\u2014] .*")


class Section(NamedTuple):
    """What a heading says of the cards under it."""

    deck: str
    bold: bool = False

    def within(self, deck: str | None) -> "Section":
        """Among group dares, "dares" means those."""
        return Section("group", self.bold) if (deck, self.deck) == ("group", "dare") else self


class DeckLine(NamedTuple):
    """A heading or a card. It has a section if its own row or column of a sheet names one."""

    number: int
    text: str
    section: Section | None = None
    tags: str = ""


def plain(text: str) -> str:
    """Without the case, punctuation and decoration that people give a heading."""
    return " ".join(re.findall(r"[^\W_]+", text.lower())) or text.strip()


def named(text: str) -> Section | None:
    """The one deck that a text speaks of, as a form's "Suggest a dare for us" does."""
    decks = {name.split()[0] for name in re.findall(DECK, plain(text))}
    return Section(decks.pop(), "bold" in plain(text).split()) if len(decks) == 1 else None


def heading(text: str) -> Section | None:
    """A heading is a deck's name. A mark allows any few words round it: "## Sam's dares (2)"."""
    is_marked = MARK.search(text) and MARKED_HEADING.fullmatch(plain(ASIDE.sub("", text)))
    return named(text) if is_marked or BARE_HEADING.fullmatch(plain(text)) else None


def label(text: str) -> Section | None:
    """What stands before one card, or in its row, to say its deck."""
    return heading({"t": "truth", "d": "dare"}.get(plain(text), text))


def is_card(text: str) -> bool:
    return not (COMMENT_OR_RULE.match(text) or role(text) in ("deck", "type"))


def role(text: str) -> str | None:
    """What a column with this heading holds: deck, type, text, tags or other."""
    if heading(text):
        return "deck"
    roles = ("type", "tags") if text.endswith(("!", "?")) else COLUMNS
    words = plain(text)
    return next((each for each in roles if re.fullmatch(f"({COLUMNS[each]})s?", words)), None)
