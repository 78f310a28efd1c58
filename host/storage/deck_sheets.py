"""Turns a spreadsheet of truths and dares into a list, by its header and what its columns hold."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from host.errors import FileMistake, suggestion
from host.storage.deck_headings import (
    DeckLine,
    Section,
    heading,
    is_card,
    label,
    named,
    plain,
    role,
)
from host.storage.userfiles import MOST_BYTES, tidy

MOST_CELLS = 50_000
TOO_MANY = f"more than the limit of {MOST_CELLS:,} lines or cells"
SAMPLE = 30  # rows that show how a sheet is laid out
DECKS = ("truth", "dare", "group")
TAGS = ("bold", "vote", "lasting", "drink")
HEADINGS = ("deck", "text", "type")  # the roles that a row of one cell can have
TICKS = ("yes", "y", "x", "true", "1")
NO_WORDS = re.compile(r"(?i)([\d\s.:/#%$€£+()-]|,\d)*+|yes|y|x|true|no|n|false")
# Beside a column of dares, "Question" heads the truths.
IMPLIED_DECKS = {"question": Section("truth"), "challenge": Section("dare")}


class Row(NamedTuple):
    line: int
    written: list[str]
    cells: dict[int, str]  # tidied, by column, without those that are empty or a dash
    roles: dict[int, str]  # of the cells that could be headings
    last: str = ""
    has_card: bool = False
    is_prose: bool = False  # A spreadsheet puts no space after its separator.


def separator(path: Path, text: str, deck: str | None) -> str | None:
    """The mark that gives the most headings, and then splits the most rows. None for a list."""
    start = text.lstrip()[:20_000]

    def fit(mark: str) -> tuple[int, int]:
        rows = _rows(path, start, mark)[:SAMPLE]
        split = sum(len(row.written) > 1 and (not row.is_prose or 0 in row.roles) for row in rows)
        headings = max((len(row.roles) for row in rows), default=0)
        return headings, split + start.partition("\n")[0].endswith(mark)

    is_sheet = re.search(r"\.[ct]sv", path.name.lower())
    # A spreadsheet saved as text has tabs. Only the file for both decks is tried with commas.
    mark = max("\t" if deck and not is_sheet else ",;\t|", key=fit)
    is_typed = not deck and re.search(r"(?im)^[^\w\n]*(truth|dare|group(?!, ))[,;\t|]", start)
    return mark if is_sheet or is_typed or _headers(_rows(path, start, mark)) else None


def sheet_lines(path: Path, text: str, mark: str, deck: str | None) -> Iterator[DeckLine]:
    """`deck` is the one that the file's name gives, if any."""
    rows = _rows(path, text, mark)
    if rows and rows[-1].written[-1].endswith("\n\n"):  # The cell ran on to the end of the file.
        raise FileMistake(path, rows[-1].line, "a quotation mark is never closed")
    starts = _headers(rows)
    first = starts[0] if starts else None
    title = _title(rows, first, deck)
    untitled = [row for row in rows[:first] if row.line not in title]
    yield from _table(path, Row(0, [], {}, {}), untitled, mark, deck)
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        yield from _table(path, rows[start], rows[start + 1 : end], mark, deck)


def _rows(path: Path, text: str, mark: str) -> list[Row]:
    csv.field_size_limit(2 * MOST_BYTES)
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=mark)
    rows, line, count = [], 1, 0
    for written in reader:
        cells = {n: it for n, cell in enumerate(written) if (it := tidy(cell)).strip("-:= ")}
        if (count := count + len(cells)) > MOST_CELLS:
            raise FileMistake(path, line, TOO_MANY)
        if cells and (not written[0].startswith(("# ", "sep=")) or heading(written[0])):
            written, last = written[: max(cells) + 1], cells[max(cells)]
            roles = {column: found for column, cell in cells.items() if (found := role(cell))}
            is_prose = any(cell.startswith(" ") for cell in written[1:])
            has_card = len(cells) > 1 or (is_card(last) and role(last) not in HEADINGS)
            rows.append(Row(line, written, cells, roles, last, has_card, is_prose))
        line = reader.line_num + 1
    return rows


def _headers(rows: list[Row]) -> list[int]:
    """The places of the rows with several known headings. For the first, one will do."""
    sample = [row.roles for row in rows[:SAMPLE] if len(row.cells) > 1]
    decks = Counter(column for roles in sample for column in roles if roles[column] == "deck")
    found: list[int] = []
    for at, row in enumerate(rows):
        types = [column for column in row.roles if row.roles[column] == "deck"]
        if len(row.cells) < 2 or (len(types) == 1 and decks[types[0]] > max(1, len(sample) / 2)):
            continue  # "dare,Name" is a card where most rows begin with their type.
        is_sentence = row.is_prose or (types and row.last.endswith((".", "!", "?", '"')))
        may_be_first = not found and at < min(SAMPLE, len(rows) - 1) and not is_sentence
        if len(row.roles) > (0 if may_be_first else 1):
            found.append(at)
    return found


def _title(rows: list[Row], header: int | None, deck: str | None) -> set[int]:
    """The lines above the header, unless they are several sentences."""
    if header is None:  # In one column a heading is the header, unless it is for another deck.
        header = next((at for at, row in enumerate(rows) if role(row.last) in HEADINGS), 0)
        is_other = header and deck and heading(rows[header].last) not in (None, Section(deck))
        if is_other or any(row.roles and len(row.cells) > 1 for row in rows[: header + 1]):
            return set()
    above = [row for row in rows[:header] if row.has_card]
    are_cards = len(above) > 1 and all(row.last.endswith((".", "!", "?")) for row in above)
    return set() if are_cards else {row.line for row in above}


def _table(
    path: Path, header: Row, rows: list[Row], mark: str, deck: str | None
) -> Iterator[DeckLine]:
    full = [row for row in rows if row.has_card]
    types = _type_column(header, full, deck)
    texts = _text_columns(header, full, types)
    if len(texts) > 1 and None in texts.values():
        cause = "several columns hold text; put the heading truth, dare or text above the cards"
        raise FileMistake(path, header.line or full[0].line, cause)
    if len(texts) == 1 and (only := texts[min(texts)]):
        yield DeckLine(header.line, "bold " * only.bold + only.deck)
    end = max(len(header.written) - 1, types, *texts)
    above = None
    for row in rows:
        kind = row.cells.get(types, "")
        if not row.has_card and plain(kind) not in DECKS:
            above = heading(row.last) or above
            yield from [] if is_card(row.last) else [DeckLine(row.line, row.last)]
            continue
        cards = {column: text for column, text in row.cells.items() if column in texts}
        if end in texts and max(row.cells) > end:  # The mark was typed into the last column's text.
            cards[end] = tidy(mark.join(row.written[end:]).lstrip(mark))
        if types >= 0 and not deck and not cards:
            raise FileMistake(path, row.line, f"this {kind or 'row'} has no text")
        if kind and not (label(kind) or deck or any(texts.values())):
            cause = f"the type must be truth, dare or group, not {plain(kind)[:40]!r}"
            raise FileMistake(path, row.line, cause + suggestion(plain(kind), DECKS))
        for column, text in cards.items():
            own = texts[column] if len(texts) > 1 else None
            section = label(kind) or (own and own.within(above and above.deck))
            yield DeckLine(row.line, text, section, _tags(header, row))


def _type_column(header: Row, rows: list[Row], deck: str | None) -> int:
    """The column that says truth or dare, or -1. "Category" may as well say "funny"."""
    says = Counter(column for row in rows for column, it in row.roles.items() if it == "deck")
    headed = [column for column, it in header.roles.items() if it == "type"]
    found = [n for n, count in says.most_common() if count * 2 >= len(rows) or n in headed]
    is_needed = not deck and "deck" not in header.roles.values()
    return next(iter(found or (headed if is_needed else [])), -1)


def _text_columns(header: Row, rows: list[Row], types: int) -> dict[int, Section | None]:
    """The columns that hold cards, each with the deck that its heading names."""
    lengths = defaultdict(list)
    for row in rows:
        for column, cell in row.cells.items():
            after = "".join(row.written[column + 1 : column + 2])
            is_typed = not header.cells and re.match(r"\s|\d{3}\b", after)  # "3, 2, 1", "10,000"
            if column != types and (is_typed or not NO_WORDS.fullmatch(cell)):
                lengths[column].append(len(cell.split()))
    if not header.cells:
        # A comma that was typed makes columns too, but not in every row without a space.
        several = all(len(row.cells.keys() & lengths) > 1 and not row.is_prose for row in rows)
        return dict.fromkeys(lengths if several and rows[1:] else sorted(lengths)[:1])
    names = {n: header.cells.get(n, "") for n in sorted(lengths) if n < len(header.written)}
    texts = [column for column in names if header.roles.get(column) == "text"]
    unknown = [column for column in names if column not in header.roles]
    decks = {column: it for column in names if (it := heading(names[column]))}
    if not decks and not texts:
        decks = {column: it for column in unknown if (it := named(names[column]))}
    for column in texts if decks else []:
        implied = IMPLIED_DECKS.get(plain(names[column]).removesuffix("s"))
        if implied and implied not in decks.values() and max(lengths[column]) > 1:
            decks[column] = implied
    if len(decks) > 1 or not (decks or texts):
        return {**decks} or dict.fromkeys(unknown)
    wordiest = max([*decks, *texts], key=lambda column: fmean(lengths[column]))
    return {wordiest: next(iter(decks.values()), None)}


def _tags(header: Row, row: Row) -> str:
    """The markup for a tick under "bold", or for "bold" under "heat"."""
    tagged = [column for column in row.cells if header.roles.get(column) in ("tags", "type")]
    said = [header.cells[n] if plain(row.cells[n]) in TICKS else row.cells[n] for n in tagged]
    return "".join(f"[{word}] " for word in plain(" ".join(said)).split() if word in TAGS)
