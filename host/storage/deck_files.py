"""Reads a user's list of truths and dares: one card a line, under headings."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt

from host.errors import FileMistake
from host.storage.deck_headings import DeckLine, Section, heading, is_card, label, named
from host.storage.deck_sheets import MOST_CELLS, TOO_MANY, separator, sheet_lines
from host.storage.userfiles import LONGEST_ENTRY, read_text, tidy, warn

LIST_MARK = re.compile(
    r"^([\u2022\u25e6\u25aa\u00b7\uf0b7] ?|[-*+\u2013\u2014] (\[[ xX]\] )?|-(?=[^\W\d])"
    r"|\d{1,4}([.)] |[.)](?=[^\W\d])| - (?=\D)))"
)
LABELLED = re.compile(r"(.{1,30}?)(?: \d+)?(?:: ?|(?<!^.) [-\u2013\u2014] )(.+)")
MARKDOWN = MarkdownIt("zero").enable(["emphasis", "strikethrough", "backticks"])
NO_DECK = "is this a truth or a dare? Put the heading Truths or Dares above it"


def read_cards(path: Path, deck: str | None) -> Iterator[tuple[int, str, str]]:
    """Each card's line, its deck, and its text with any tags. `deck` is what the name says."""
    above = Section(deck) if deck else None
    for number, text, column, tags in _without_title(_lines(path, deck)):
        if column or is_card(text):
            if len(text) > LONGEST_ENTRY:
                raise FileMistake(
                    path, number, f"longer than the limit of {LONGEST_ENTRY} characters"
                )
            own, text = _unmarked(text)
            if not (section := column or own or above):
                raise FileMistake(path, number, NO_DECK)
            yield number, section.deck, "[bold] " * section.bold + tags + text
        elif found := heading(text):
            above = found.within(deck)
        elif above and (hint := named(text)) and hint.within(deck).deck != above.deck:
            cause = f"this is read as a comment; for a heading, write {hint.deck.title()}s:"
            warn(str(FileMistake(path, number, cause)))


def _lines(path: Path, deck: str | None) -> list[DeckLine]:
    text = read_text(path)
    if re.match(r'\s*(\[\s*)?[\[{]\s*"', text):
        raise FileMistake(path, 1, "this is JSON; write one card on each line")
    if mark := separator(path, text, deck):
        return list(sheet_lines(path, text, mark, deck))
    written = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(written) > MOST_CELLS:
        raise FileMistake(path, written[MOST_CELLS][0], TOO_MANY)
    return [DeckLine(number, tidy(line)) for number, line in written]


def _without_title(lines: list[DeckLine]) -> list[DeckLine]:
    """Where all the others are list items, the first line is a title, and so is "Easy:"."""
    cards = [line for line in lines if line.section or is_card(line.text)]
    titles = {line for line in cards if not LIST_MARK.match(line.text)}
    are_titles = all(not it.section and (it == lines[0] or it.text.endswith(":")) for it in titles)
    return (
        [it for it in lines if it not in titles] if are_titles and cards[len(titles) :] else lines
    )


def _unmarked(text: str) -> tuple[Section | None, str]:
    """The section that a line's label names, and the line without that, its mark or Markdown."""
    text = LIST_MARK.sub("", text)
    if not re.search(r"\w\*+\w", text):  # "2*3*4" is no emphasis.
        text = "".join(token.content for token in MARKDOWN.parseInline(text)[0].children or [])
    parts = LABELLED.match(text)
    return (own, parts[2]) if parts and (own := label(parts[1])) else (None, text)
