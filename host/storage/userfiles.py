"""Reading the files that people write, however their editor saved them."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from host.errors import InputError

MOST_BYTES = 1_000_000
LONGEST_ENTRY = 500
DEEPEST_YAML = 4
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d\u201e\xa0", '\'\'""" ', "\ufeff\u200b")
YAML_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Entry(NamedTuple):
    """One text in a YAML file, with the keys above it."""

    keys: tuple[str, ...]
    text: str
    path: Path
    line: int

    def mistake(self, cause: str, key: int | None = None) -> InputError:
        """With `key`, the mistake is in that key, which may stand on an earlier line."""
        line = self.line if key is None else line_of(self.keys[key], self.path, self.line)
        return mistake(self.path, line, cause)


def mistake(path: Path, line: int, cause: str) -> InputError:
    return InputError(f"{path}, line {line}: {cause}")


def find(folder: Path, name: str) -> Path | None:
    """The folder's file of this name, in any letter case."""
    try:
        return next((path for path in sorted(folder.iterdir()) if path.name.lower() == name), None)
    except OSError:
        return None


def read_text(path: Path) -> str:
    """The file's text, with Unix line ends and curly quotes as they are."""
    try:
        if not path.is_file():
            raise InputError(f"{path}: not an ordinary file")
        if path.stat().st_size > MOST_BYTES:
            raise InputError(f"{path}: larger than the limit of {MOST_BYTES // 10**6} MB")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    from charset_normalizer import from_bytes  # Slow to import, and most starts read no such file.

    text = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if text is None or "\0" in str(text):
        raise InputError(f"{path}: not a text file; save it as UTF-8 text")
    return re.sub(r"\r\n?", "\n", str(text)).lstrip("\ufeff")


def tidy(text: str) -> str:
    """One line with straight quotes and no control characters."""
    words = text.translate(STRAIGHT).split()
    return "".join(letter for letter in " ".join(words) if unicodedata.category(letter) != "Cc")


def straighten_quoting(text: str) -> str:
    """Turn curly quotes that an editor put round a value into the syntax's own."""
    double = r"(^\s*|[-=:\[,]\s*)[\u201c\u201d\u201e](.*?)[\u201c\u201d](?=\s*($|[,\]#:=]))"
    single = r"(^\s*|[-=:\[,]\s*)[\u2018\u2019](.*?)[\u2018\u2019](?=\s*($|[,\]#:=]))"
    lines = text.replace("\xa0", " ").split("\n")
    for quoted in (double, single):
        lines = [line if '"' in line else re.sub(quoted, r'\1"\2"', line) for line in lines]
    return "\n".join(lines)


def key_form(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", key.strip().lower())


def line_of(key: str, path: Path, before: int | None = None) -> int:
    """The last line, up to `before`, that sets this key."""
    lines = read_text(path).split("\n")[:before]
    keys = [key_form(re.split("[:=]", tidy(line))[0].strip("-[]\"' ")) for line in lines]
    numbers = [n for n, each in enumerate(keys, 1) if each.split(".")[-1] == key_form(key)]
    return numbers[-1] if numbers else before or 1


def read_yaml(path: Path) -> Any:
    """A file that ships with the host."""
    return yaml.load(path.read_text(encoding="utf-8"), YAML_LOADER)


def shipped_entries(path: Path) -> list[Entry]:
    return list(_entries(path, path.read_text(encoding="utf-8")))


def user_entries(folder: Path, stem: str) -> list[Entry]:
    path = find(folder, f"{stem}.yaml") or find(folder, f"{stem}.yml")
    return _checked_entries(path, _yaml_text(path)) if path else []


def read_user_yaml(path: Path) -> Any:
    text = _yaml_text(path)
    _checked_entries(path, text)
    try:
        return yaml.load(text, YAML_LOADER)
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: holds something other than plain names and values") from error


def _yaml_text(path: Path) -> str:
    return straighten_quoting(read_text(path)).expandtabs(2)


def _checked_entries(path: Path, text: str) -> list[Entry]:
    try:
        entries = list(_entries(path, text))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"{error.problem}; check the indentation, and put each text in double quotes"
        raise mistake(path, line, cause) from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: holds control characters; save it as plain text") from error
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
    for each in yaml.parse(text, YAML_LOADER):
        line = each.start_mark.line + 1 if each.start_mark else 1
        in_list = bool(nesting) and nesting[-1] is None
        if isinstance(each, yaml.AliasEvent) or len(nesting) > DEEPEST_YAML:
            raise mistake(path, line, "nested too deeply, or uses a YAML alias")
        if isinstance(each, yaml.CollectionStartEvent):
            if in_list or nesting[-1:] == [""]:
                raise mistake(path, line, "put this text in double quotes")
            nesting.append(None if isinstance(each, yaml.SequenceStartEvent) else "")
            continue
        if isinstance(each, yaml.CollectionEndEvent):
            nesting.pop()
        elif not isinstance(each, yaml.ScalarEvent):
            continue
        elif nesting[-1:] == [""]:
            nesting[-1] = key_form(each.value) or "_"
            continue
        else:
            yield Entry(tuple(key for key in nesting if key), each.value, path, line)
        if nesting and nesting[-1]:
            nesting[-1] = ""
