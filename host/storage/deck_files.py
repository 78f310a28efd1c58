"""Reads truths and dares from text files and spreadsheets."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

from host.errors import suggestion
from host.storage.userfiles import LONGEST_ENTRY, key_form, mistake, read_text, tidy

# A file's name says which deck it adds to. In the last, each row says.
FILES = {"truths": "truth", "dares": "dare", "group_dares": "group", "truth_or_dare": None}
DECK_WORDS = {word: deck for stem, deck in FILES.items() if deck for word in (stem, deck)} | {
    "group_dare": "group"
}
KIND_HEADINGS = ("type", "kind", "deck", "category", "truth_or_dare")
TEXT_HEADINGS = ("text", "prompt", "question", "card", "challenge")
HEADER_WITHIN = 20
UNCLOSED = "a quotation mark is never closed"

Row = tuple[int, list[str]]
Found = Iterator[tuple[int, str, str]]  # line, deck, text


def read_deck(path: Path, deck: str | None) -> Iterator[tuple[str, str]]:
    text = read_text(path)
    plain = deck is not None and path.suffix.lower() == ".txt"
    found = _lines(text, deck) if deck and plain else _sheet(path, text, deck)
    for line, kind, card in found:
        if len(card) > LONGEST_ENTRY:
            raise mistake(path, line, f"longer than the limit of {LONGEST_ENTRY} characters")
        if card:
            yield kind, card


def _lines(text: str, deck: str) -> Found:
    for number, line in enumerate(map(tidy, text.split("\n")), 1):
        is_heading = key_form(line.rstrip(":")) in DECK_WORDS
        if not is_heading and not line.startswith("# "):
            yield number, deck, line


def _sheet(path: Path, text: str, deck: str | None) -> Found:
    readings = {mark: _rows(path, text, mark) for mark in ",;\t|"}
    headers = {mark: _header(rows, deck) for mark, rows in readings.items()}
    mark = max(readings, key=lambda mark: _fit(readings[mark], headers[mark]))
    rows, at = readings[mark], headers[mark]
    if rows and rows[-1][1][-1].endswith("\n\n"):  # The cell ran on to the end of the file.
        raise mistake(path, rows[-1][0], UNCLOSED)
    if at is None:
        headings = ["text"] if deck else ["type", "text"]
    else:
        headings, rows = [key_form(cell) for cell in rows[at][1]], rows[at + 1 :]
    for line, cells in rows:
        if [key_form(cell) for cell in cells] != headings:
            # A mark that was typed into the last column without quotes is part of its text.
            last = len(headings) - 1
            cells = [*cells[:last], mark.join(cells[last:])]
            yield from _cards(path, line, dict(zip(headings, map(tidy, cells), strict=False)), deck)


def _cards(path: Path, line: int, row: dict[str, str], deck: str | None) -> Found:
    text = next((row[heading] for heading in TEXT_HEADINGS if heading in row), None)
    if text is None and not any(heading in row for heading in KIND_HEADINGS):
        yield from ((line, DECK_WORDS[name], row[name]) for name in row if name in DECK_WORDS)
        return
    kind = key_form(next((row[name] for name in KIND_HEADINGS if name in row), ""))
    if deck is None and kind not in DECK_WORDS:
        cause = f"the type must be truth, dare or group, not {kind[:40]!r}"
        raise mistake(path, line, cause + suggestion(kind[:40], DECK_WORDS))
    if text is None:
        text = next((row[name] for name in row if name in DECK_WORDS), "")
    if not text and deck is None:
        raise mistake(path, line, f"this {kind} has no text")
    yield line, DECK_WORDS.get(kind, deck or ""), text


def _rows(path: Path, text: str, mark: str) -> list[Row]:
    """The rows that hold anything, without their empty last cells."""
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=mark)
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            while cells and not cells[-1].strip():
                cells.pop()
            if cells and not cells[0].startswith(("# ", "sep=")):
                rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise mistake(path, line, UNCLOSED) from error
    return rows


def _header(rows: list[Row], deck: str | None) -> int | None:
    """The header's place: the row with the most known headings. A title may stand above it."""
    known = {*DECK_WORDS, *KIND_HEADINGS, *TEXT_HEADINGS}
    counts = [len(known & set(map(key_form, cells))) for _, cells in rows[:HEADER_WITHIN]]
    most = max(counts, default=0)
    if most < (1 if deck else 2):
        return None
    return max(
        at for at, count in enumerate(counts[:5] if most in counts[:5] else counts) if count == most
    )


def _fit(rows: list[Row], header: int | None) -> tuple[bool, int, int]:
    """How well a separator suits the file."""
    kinds = sum(key_form(cells[0]) in DECK_WORDS for _, cells in rows)
    return header is not None, len(rows[header][1]) if header is not None else 0, kinds
