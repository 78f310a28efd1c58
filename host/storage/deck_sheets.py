"""Finds the truths and dares in a spreadsheet, by its headings and by what its columns hold."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from host.errors import suggestion
from host.storage.deck_headings import (
    DECK_WORDS,
    TAGS,
    Section,
    column_section,
    plain,
    role,
    section,
)
from host.storage.userfiles import mistake, tidy

UNCLOSED = "a quotation mark is never closed"
SAMPLE = 30  # rows that show how a sheet is laid out
TICKS = {"yes", "y", "x", "true", "1"}
# Beside a column of dares, "Question" heads the truths.
IMPLIED_DECKS = {"question": "truth", "challenge": "dare"}


class Row(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int) -> str:
        return tidy(self.cells[column]) if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [tidy(cell) for cell in self.cells if cell.strip()]


class Found(NamedTuple):
    line: int
    section: Section
    text: str


class Sheet:
    """`deck` is the one that the file's name gives, if any."""

    def __init__(self, path: Path, text: str, deck: str | None, marks: str = ",;\t|") -> None:
        self._path, self._deck = path, deck
        readings = {mark: self._read(text, mark) for mark in marks}
        self._mark = max(readings, key=lambda mark: self._fit(readings[mark][:SAMPLE], text, mark))
        self._rows = readings[self._mark]
        sample = self._rows[:SAMPLE]
        self._with_one_heading = [row for row in sample if len(_heading_columns(row)) == 1]

    @property
    def has_columns(self) -> bool:
        return any(self._is_header(row, True) for row in self._rows[:SAMPLE])

    def cards(self) -> Iterator[Found]:
        rows = self._rows
        if rows and rows[-1].cells[-1].endswith("\n\n"):  # The cell ran on to the end of the file.
            raise mistake(self._path, rows[-1].line, UNCLOSED)
        tables: list[tuple[Row, list[Row]]] = [(Row(0, []), [])]
        for row in rows:
            if self._is_header(row, len(tables) == 1 and len(tables[0][1]) < SAMPLE):
                tables.append((row, []))
            else:
                tables[-1][1].append(row)
        if len(tables) == 1:
            tables = [(Row(0, []), self._below_title(rows))]
        elif not _are_sentences(tables[0][1]):
            del tables[0]  # a title
        for header, body in tables:
            yield from self._table(header, body)

    def _read(self, text: str, mark: str) -> list[Row]:
        """The rows that hold anything, without their empty last cells."""
        reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=mark)
        rows: list[Row] = []
        line = 1
        try:
            for cells in reader:
                while cells and not cells[-1].strip():
                    cells.pop()
                if cells and not cells[0].startswith(("# ", "sep=")):
                    rows.append(Row(line, cells))
                line = reader.line_num + 1
        except csv.Error as error:
            raise mistake(self._path, line, UNCLOSED) from error
        return rows

    def _fit(self, rows: list[Row], text: str, mark: str) -> tuple[int, int]:
        """How well a separator suits the file: by its headings, then by the rows it splits."""
        headings = max((sum(map(bool, map(role, row.filled))) for row in rows), default=0)
        split = sum(
            len(row.cells) > 1 and (not _is_typed_prose(row) or bool(section(row.at(0))))
            for row in rows
        )
        return headings, split + text.lstrip().partition("\n")[0].endswith(mark)

    def _is_header(self, row: Row, may_be_first: bool) -> bool:
        """A row of several headings. For the first header, one known heading will do."""
        known = _heading_columns(row)
        if len(row.filled) < 2 or not known:
            return False
        # "dare,Point" is a card where other rows begin with their type.
        types = [n for n in known if section(row.at(n))]
        if len(types) == 1 and any(
            other is not row and len(other.filled) > 1 and section(other.at(types[0]))
            for other in (self._with_one_heading if len(known) > 1 else self._rows[:SAMPLE])
        ):
            return False
        return len(known) > 1 or (
            may_be_first
            and row is not self._rows[-1]
            and not _is_typed_prose(row)
            and not (types and row.filled[-1].endswith((".", "!", "?", '"')))
        )

    def _below_title(self, rows: list[Row]) -> list[Row]:
        """In one column, what stands above the first heading is a title only if that heading
        could begin the file: cards do come before a heading for another deck."""
        for at, row in enumerate(rows):
            if _is_heading(row):
                heading = section(row.filled[0])
                if heading and self._deck and heading != Section(self._deck):
                    break
                if _are_sentences(rows[:at]):
                    break
                if not (heading and at + 1 < len(rows) and role(rows[at + 1].filled[0])):
                    return rows[at:]
        return rows

    def _table(self, header: Row, rows: list[Row]) -> Iterator[Found]:
        full = [row for row in rows if not _is_heading(row)]
        types = _type_column(header, full, needed=not self._deck)
        columns = self._text_columns(header, full, types)
        last = max(len(header.cells) - 1, types or 0)
        current = None
        for row in rows:
            lacks_text = types is not None and plain(row.at(types)) in DECK_WORDS.values()
            if _is_heading(row) and not lacks_text:
                current = section(row.filled[0]) or current
                continue
            tags = _tags(header, row)
            texts = {column: self._text(row, column, column >= last) for column in columns}
            if types is not None and not self._deck and not any(texts.values()):
                raise mistake(self._path, row.line, f"this {row.at(types) or 'row'} has no text")
            for column, own in columns.items():
                if texts[column]:
                    # A row that heads a section cannot say which of several columns it means.
                    where = own if len(columns) > 1 else current or own
                    if current and current.deck == "group" and own == Section("dare"):
                        where = current
                    yield Found(row.line, self._section(row, types, where), tags + texts[column])

    def _text_columns(
        self, header: Row, rows: list[Row], types: int | None
    ) -> dict[int, Section | None]:
        """The columns that hold cards, each with the deck that its heading names."""
        width = len(header.cells) or max((len(row.cells) for row in rows), default=0)
        worded = [
            column
            for column in range(width)
            if column != types and any(_has_words(row.at(column)) for row in rows)
        ]

        def wordiness(column: int) -> float:
            cells = [row.at(column) for row in rows if row.at(column)]
            return sum(len(cell.split()) for cell in cells) / len(cells)

        named = {column: it for column in worded if (it := section(header.at(column)))}
        texts = [column for column in worded if role(header.at(column)) == "text"]
        unknown = [column for column in worded if not role(header.at(column))]
        if not named and not texts:
            named = {column: it for column in unknown if (it := column_section(header.at(column)))}
        for column in texts[:] if named else []:
            implied = IMPLIED_DECKS.get(plain(header.at(column)).removesuffix("s"))
            if implied and Section(implied) not in named.values() and wordiness(column) > 1:
                named[column] = Section(implied)
        if len(named) > 1:
            return {**named}
        if named or texts:
            return {max([*named, *texts], key=wordiness): next(iter(named.values()), None)}
        if header.cells:
            is_clear = len(unknown) < 2
        else:  # A comma that was typed makes columns too, but not in every row without a space.
            is_clear = len(rows) < 2 or any(
                _is_typed_prose(row) or sum(bool(row.at(column)) for column in worded) < 2
                for row in rows
            )
        if not is_clear:
            cause = "several columns hold text; put the heading truth, dare or text above the cards"
            raise mistake(self._path, header.line or rows[0].line, cause)
        if header.cells:
            return dict.fromkeys(unknown)
        return {_first_text_column(rows, types): None}

    def _text(self, row: Row, column: int, is_last: bool) -> str:
        if not is_last:
            return row.at(column)
        # A mark that was typed into the last column without quotes is part of its text.
        return tidy(self._mark.join(row.cells[column:]).lstrip(self._mark))

    def _section(self, row: Row, types: int | None, above: Section | None) -> Section:
        written = "" if types is None else row.at(types)
        found = section(written) or above or (self._deck and Section(self._deck))
        if not found:
            written = plain(written)[:40]
            cause = f"the type must be truth, dare or group, not {written!r}"
            if types is None:
                cause = "is this a truth or a dare? Put the heading Truths or Dares above it"
            raise mistake(self._path, row.line, cause + suggestion(written, DECK_WORDS))
        return found


def _heading_columns(row: Row) -> list[int]:
    return [column for column in range(len(row.cells)) if role(row.at(column))]


def _is_heading(row: Row) -> bool:
    return len(row.filled) == 1 and role(row.filled[0]) in ("deck", "text", "type")


def _has_words(cell: str) -> bool:
    """Not a number, a date or a tick."""
    is_tick = plain(cell) in {*TICKS, "no", "n", "false"}
    return not is_tick and not re.fullmatch(r"([\d\s.:/#%$€£+()-]|,\d)*", cell)


def _is_typed_prose(row: Row) -> bool:
    """A spreadsheet puts no space after its separator."""
    return any(cell.startswith(" ") for cell in row.cells[1:])


def _are_sentences(rows: list[Row]) -> bool:
    return len(rows) > 1 and all(row.filled[-1].endswith((".", "!", "?")) for row in rows)


def _type_column(header: Row, rows: list[Row], needed: bool) -> int | None:
    """The column that says truth or dare. "Category" may as well say "funny"."""
    columns = range(max((len(row.cells) for row in rows), default=0))
    says = {n: sum(bool(section(row.at(n))) for row in rows) for n in columns}
    headed = [n for n in range(len(header.cells)) if role(header.at(n)) == "type"]
    found = [n for n in columns if says[n] * 2 >= len(rows) or (says[n] and n in headed)]
    if not found and needed and not any(map(section, header.filled)):
        found = headed
    return max(found, key=lambda n: says.get(n, 0), default=None)


def _first_text_column(rows: list[Row], types: int | None) -> int:
    """With no header, the cards begin after any blank, numbering or type columns."""

    def is_label(row: Row, column: int) -> bool:
        follows = "".join(row.cells[column + 1 : column + 2])
        return not row.at(column) or not (
            _has_words(row.at(column)) or re.match(r"\s|\d{3}\b", follows)  # "3, 2, 1", "10,000"
        )

    last = min((len(row.cells) for row in rows), default=1) - 1
    texts = (n for n in range(last) if n != types and not all(is_label(row, n) for row in rows))
    return next(texts, last if last != types else last + 1)


def _tags(header: Row, row: Row) -> str:
    """The markup for a tick under "bold", or for "bold" under "heat"."""
    words = []
    for column, heading in enumerate(header.cells):
        if role(heading) in ("tags", "type"):
            cell = plain(row.at(column))
            words += [plain(heading)] if cell in TICKS else cell.split()
    return "".join(f"[{word}] " for word in words if word in TAGS)
