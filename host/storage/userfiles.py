"""Reading the files that people write, however their editor saved them."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from host.errors import FileMistake, InputError

MOST_BYTES = 1_000_000
LONGEST_ENTRY = 500
DEEPEST_YAML = 4
ENCODINGS = [
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be", "cp1252"),
]
FORMATTED = r"(?i)\s*(\{\\rtf|<!doctype html|<html|<\?xml|%pdf-)"
# What people save by mistake. Anything else, such as ".bak", was put aside on purpose.
DOCUMENTS = {
    *("", ".txt", ".csv", ".tsv", ".toml", ".yaml", ".yml", ".json", ".ini", ".md", ".rtf"),
    *(".doc", ".docx", ".odt", ".pages", ".pdf", ".xls", ".xlsx", ".ods", ".numbers"),
}
STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d\u201e\xa0", '\'\'""" ')
# Controls, and what is unseen or turns a line round. Joiners stay, for emoji and some scripts.
UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|"  # a terminal's colour
    r"(?!\s)[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]"
)
YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Entry(NamedTuple):
    """One text in a YAML file, with the keys above it."""

    keys: tuple[str, ...]
    text: str
    path: Path
    line: int
    key_lines: tuple[tuple[str, int], ...] = ()

    def line_of(self, key: str) -> int:
        """Where one of its keys stands."""
        return dict(self.key_lines).get(key, self.line)

    def mistake(self, cause: str) -> InputError:
        return FileMistake(self.path, self.line, cause)


@cache
def warn(line: str) -> None:
    """For what is probably a slip, in a folder that the host can still start with. Said once."""
    print(f"party-host: {line}", file=sys.stderr)


def find(folder: Path, name: str) -> Path | None:
    """The folder's file of this name, however an editor or its user respelt the name."""
    return _only(find_all(folder, Path(name).stem, (Path(name).suffix,)))


def find_all(folder: Path, stem: str, suffixes: tuple[str, ...]) -> list[Path]:
    """In any letter case, and with the ".txt" that Notepad and TextEdit add unseen."""
    try:
        names = {path: key_form(path.name) for path in sorted(folder.iterdir())}
    except OSError:
        return []
    wanted = [stem + suffix + added for added in ("", ".txt") for suffix in suffixes]
    found = [path for each in wanted for path, name in names.items() if name == each]
    for path, name in {} if found else names.items():
        start = re.split(r"[.(]|_sheet", name)[0].strip("_")
        if path.suffix.lower() in DOCUMENTS and get_close_matches(start, [stem], cutoff=0.85):
            should = " or ".join(stem + suffix for suffix in suffixes[:2])
            warn(f"{path} is not read; save it as plain text, named {should}")
    return found


def _only(paths: list[Path]) -> Path | None:
    for other in paths[1:]:
        warn(f"{other} is not read, because {paths[0].name} is there too")
    return paths[0] if paths else None


def read_text(path: Path) -> str:
    """The file's text, with Unix line ends and curly quotes as they are."""
    try:
        if not path.is_file():
            raise FileMistake(path, None, "not an ordinary file")
        if path.stat().st_size > MOST_BYTES:
            raise FileMistake(path, None, f"larger than the limit of {MOST_BYTES // 10**6} MB")
        data = path.read_bytes()
    except OSError as error:
        raise FileMistake(path, None, f"{error.strerror}") from error
    import chardet  # Late, since most starts read no such file.

    found = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=MOST_BYTES)
    text = data.decode(found["encoding"] or "utf-8", errors="replace").lstrip("\ufeff")
    if "\0" in text:
        raise FileMistake(path, None, "not a text file; save it as UTF-8 text")
    if re.match(FORMATTED, text):
        raise FileMistake(
            path, None, "holds formatted text (RTF, HTML or PDF); save it as plain text"
        )
    text = re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", unicodedata.normalize("NFC", text))
    return re.sub(r"(?m)^```.*", "", text)  # The fence comes along when an example is copied.


def tidy(text: str) -> str:
    """One line with straight quotes and no control characters."""
    return " ".join(UNSEEN.sub("", text).translate(STRAIGHT).split())


def straighten_quoting(text: str) -> str:
    """Turn curly quotes that an editor put round a value into the syntax's own."""
    before, after = r"(^\s*+|[-=:\[,]\s*+)", r"(?=\s*+($|[,\]#:=]))"
    inside = f"(.{{0,{LONGEST_ENTRY}}}?)"
    double = f"{before}[\u201c\u201d\u201e]{inside}[\u201c\u201d]{after}"
    single = f"{before}[\u2018\u2019]{inside}[\u2018\u2019]{after}"
    lines = text.replace("\xa0", " ").split("\n")
    for quoted in (double, single):
        lines = [
            line if line.isascii() or '"' in line else re.sub(quoted, r'\1"\2"', line)
            for line in lines
        ]
    return "\n".join(lines)


def key_form(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", key.strip().lower())


def read_yaml(path: Path) -> Any:
    """A file that ships with the host."""
    return yaml.load(path.read_text(encoding="utf-8"), YAML_LOADER)


def shipped_entries(path: Path) -> list[Entry]:
    return list(_entries(path, path.read_text(encoding="utf-8")))


def user_entries(folder: Path, stem: str) -> list[Entry]:
    path = _only(find_all(folder, stem, (".yaml", ".yml")))
    return _checked_entries(path, _yaml_text(path)) if path else []


def read_user_yaml(path: Path) -> Any:
    text = _yaml_text(path)
    _checked_entries(path, text)
    try:
        return yaml.load(text, YAML_LOADER)
    except (yaml.YAMLError, ValueError) as error:
        raise FileMistake(
            path, None, "holds something other than plain names and values"
        ) from error


def _yaml_text(path: Path) -> str:
    # Left alone, a word processor's bullets or "-Hello" would run a list together as one text.
    text = re.sub(
        r"(?m)^([ \t]*)([\u2022\u2013\u2014][ \t]*|-(?=[^\s-]))", r"\1- ", read_text(path)
    )
    return straighten_quoting(text).expandtabs(2)


def _checked_entries(path: Path, text: str) -> list[Entry]:
    try:
        entries = list(_entries(path, text))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"{error.problem}; check the indentation, and put each text in double quotes"
        raise FileMistake(path, line, cause) from error
    except yaml.YAMLError as error:
        raise FileMistake(path, None, "holds control characters; save it as plain text") from error
    for entry in entries:
        if len(entry.text) > LONGEST_ENTRY:
            raise entry.mistake(f"longer than the limit of {LONGEST_ENTRY} characters")
        if not entry.keys:
            raise entry.mistake("expected a name, a colon and then its texts")
    return [entry._replace(text=tidy(entry.text)) for entry in entries if entry.text.strip()]


def _entries(path: Path, text: str) -> Iterator[Entry]:
    """From the parser's events, so that `yes`, `no` and `5` stay words and lines are known."""
    # One item for each open collection: None in a list, else the key in force or "" before one.
    nesting: list[str | None] = []
    lines = text.split("\n")
    key_lines: dict[str, int] = {}
    for each in yaml.parse(text, YAML_LOADER):
        line = each.start_mark.line + 1 if each.start_mark else 1
        in_list = bool(nesting) and nesting[-1] is None
        if isinstance(each, yaml.AliasEvent) or len(nesting) > DEEPEST_YAML:
            raise FileMistake(path, line, "nested too deeply, or uses a YAML alias")
        if isinstance(each, yaml.CollectionStartEvent):
            if in_list or nesting[-1:] == [""]:
                raise FileMistake(path, line, "put this text in double quotes")
            nesting.append(None if isinstance(each, yaml.SequenceStartEvent) else "")
            continue
        if isinstance(each, yaml.CollectionEndEvent):
            nesting.pop()
        elif not isinstance(each, yaml.ScalarEvent):
            continue
        elif nesting[-1:] == [""]:
            nesting[-1] = key = key_form(each.value) or "_"
            key_lines[key] = line
            continue
        else:
            keys = tuple(key for key in nesting if key)
            places = tuple((key, key_lines[key]) for key in keys)
            yield Entry(keys, _whole_text(each, lines, path), path, line, places)
        if nesting and nesting[-1]:
            nesting[-1] = ""


def _whole_text(scalar: Any, lines: list[str], path: Path) -> str:
    """YAML silently takes parts of an unquoted text for its own syntax."""
    value, end = str(scalar.value), scalar.end_mark
    if scalar.style or end.line >= len(lines):
        return value
    rest = lines[end.line][end.column : end.column + LONGEST_ENTRY + 1]
    is_lone_slot = not value and rest.startswith("}")  # {name} reads as a mapping
    if scalar.anchor or (scalar.tag or "").startswith("!") or is_lone_slot:
        raise FileMistake(path, end.line + 1, "put this text in double quotes")
    if re.match(r"\s*#\d", rest):  # "the #1 table"
        return value + re.split(r"\s#\s", rest)[0]
    if re.match(r"\s*#(\w| \d)", rest):
        cause = "what follows # is left out as a comment; to keep it, put the text in double quotes"
        warn(str(FileMistake(path, end.line + 1, cause)))
    return value
