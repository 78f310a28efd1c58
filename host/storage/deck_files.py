"""Reads the truths and dares in a user's text file or spreadsheet."""

import re
from collections.abc import Iterator
from pathlib import Path

from host.storage.deck_headings import Section, role, section
from host.storage.deck_sheets import Found, Sheet
from host.storage.userfiles import LONGEST_ENTRY, mistake, read_text, tidy, warn

BULLET = re.compile("^[\u2022\u25e6\u25aa\u00b7\uf0b7] ?")
NUMBERING = re.compile(r"^\d{1,4}[.)] ")


def read_cards(path: Path, deck: str | None) -> Iterator[tuple[str, str]]:
    """Each card's deck, and its text with any markup. `deck` is what the file's name says."""
    found = [card for card in _read(path, deck) if card.text]
    if not found:
        warn(f"{path} holds no truth or dare")
    numbered = all(NUMBERING.match(card.text) for card in found)
    for line, (kind, bold), text in found:
        if len(text) > LONGEST_ENTRY:
            raise mistake(path, line, f"longer than the limit of {LONGEST_ENTRY} characters")
        text = (NUMBERING if numbered else BULLET).sub("", text)
        yield kind, f"[bold] {text}" if bold else text


def _read(path: Path, deck: str | None) -> Iterator[Found]:
    text = read_text(path)
    if re.search(r"\.[ct]sv", path.name.lower()):
        return Sheet(path, text, deck).cards()
    # A spreadsheet saved as text has tabs. Only the file for both decks is tried with commas.
    if deck is None or "\t" in text:
        sheet = Sheet(path, text, deck, "\t") if deck else Sheet(path, text, deck)
        if sheet.has_columns or (deck is None and re.search(r"(?im)^\W*(truth|dare)[,;\t|]", text)):
            return sheet.cards()
    return _lines(path, text, deck)


def _lines(path: Path, text: str, deck: str | None) -> Iterator[Found]:
    current = Section(deck) if deck else None
    for number, line in enumerate(map(tidy, text.split("\n")), 1):
        label, _, rest = line.partition(": ")
        if heading := section(line):
            current = heading
        elif re.match(r"#+ |[-=_*~# ]*$", line) or role(line) == "type":
            continue  # a comment, a rule across the page, or the title "Truth or dare"
        elif own := section(label):
            yield Found(number, own, rest)
        elif current:
            yield Found(number, current, line)
        else:
            raise mistake(path, number, "is this a truth or a dare? Put Truths: or Dares: above it")
