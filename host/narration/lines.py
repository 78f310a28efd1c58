"""The host's lines, and which variant comes next. voices/lines/words.yaml has the conventions."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import NamedTuple

from host.game.rules import MODES
from host.paths import shipped as shipped_folder
from host.storage.outdated import Misfit, leave_out, read_renames, renamed
from host.storage.userfiles import Entry

PLACEHOLDER = re.compile(r"\{(\w+)\}")
ADDRESS = re.compile(r"^\{name\}, |, \{name\}(?=[.,?!])")
ENDINGS = re.compile(f"(_({'|'.join(MODES)}))?(_short)?$")
SHORT_AFTER = 3
RENAMES = shipped_folder("voices") / "renamed_lines.yaml"


class Line(NamedTuple):
    """A line with what its template tells of it, so that nobody has to read its words."""

    text: str
    places: set[str]  # its placeholders
    opens_with: str  # the placeholder that is its whole first sentence, if one is
    ends_on_name: bool


class Lines:
    """`KEY_short` takes over once a line is familiar, and `KEY_dare` and the like in that mode."""

    def __init__(self, shipped: list[Entry], own: list[Entry]) -> None:
        self._variants = _grouped(shipped)
        self._shipped = dict(self._variants)
        overrides = _grouped(leave_out(self._renamed(own), self._misfit)) if own else {}
        self.replaced = tuple(overrides)
        for key in overrides:  # The user's line would otherwise soon give way to a shipped one.
            self._variants.pop(f"{key}_short", None)
        self._variants |= overrides
        self._own = {*overrides, *(ENDINGS.sub("", key) for key in overrides)}
        self.said: Counter[str] = Counter()
        self.wordiness = 0
        self.mode = ""  # for the lines that are said without one

    def __contains__(self, key: str) -> bool:
        return key in self._variants

    def say(self, key: str, /, mode: str = "", **values: object) -> str:
        """Values go in as plain text. `{Name}` is `{name}` with a capital."""
        return _filled(self._next(key, mode, values), values)

    def line(self, key: str, /, mode: str = "", **values: object) -> Line:
        return _line(self._next(key, mode, values), values)

    def say_unaddressed(self, key: str, /, mode: str = "", **values: object) -> str:
        """Without the name that it calls out, for a player who has only just been named."""
        text = self._next(key, mode, values)
        if self.is_own(key) or not ADDRESS.search(text):
            return _filled(text, values)
        return _capital(_filled(ADDRESS.sub("", text, count=1), values))

    def nth(self, key: str, number: int, /, mode: str = "", **values: object) -> str:
        """The variant at this place, going round. It uses none up."""
        return self.nth_line(key, number, mode, **values).text

    def nth_line(self, key: str, number: int, /, mode: str = "", **values: object) -> Line:
        variants = self._sayable(self._in_mode(key, mode), key, mode, values)
        return _line(variants[number % len(variants)], values)

    def narrowed(self, key: str, case: str) -> str:
        """`KEY_case` if there is one. A user's own KEY covers the cases that they left out."""
        narrow = f"{key}_{case}"
        fits = narrow in self and (self.is_own(narrow) or not self.is_own(key))
        return narrow if fits else key

    def is_own(self, key: str) -> bool:
        return key in self._own

    def variants(self, key: str) -> int:
        return len(self._variants[key])

    def listed(self, items: Iterable[object], joiner: str = "and") -> str:
        *first, last = map(str, items)
        return self.say(f"list_{joiner}", first=", ".join(first), last=last) if first else last

    def copy(self) -> "Lines":
        """One whose turn through the variants does not move this one's."""
        other = copy(self)
        other.said = self.said.copy()
        return other

    def _in_mode(self, key: str, mode: str) -> str:
        in_mode = f"{key}_{mode or self.mode}"
        return in_mode if in_mode in self else key

    def _next(self, key: str, mode: str, values: Mapping[str, object]) -> str:
        asked, key = key, self._in_mode(key, mode)
        count = self.said[key]
        self.said[key] += 1
        familiar = self.wordiness < 0 or (self.wordiness == 0 and count >= SHORT_AFTER)
        key = f"{key}_short" if familiar and f"{key}_short" in self else key
        variants = self._sayable(key, asked, mode, values)
        return variants[count % len(variants)]

    def _sayable(self, key: str, asked: str, mode: str, values: Mapping[str, object]) -> list[str]:
        """The variants of `key`. One of the user's that lacks a value gives way to the host's."""
        if key not in self._own:
            return self._variants[key]
        fitting = [text for text in self._variants[key] if _placeholders(text) <= values.keys()]
        in_mode = self._shipped.get(f"{asked}_{mode or self.mode}")
        return fitting or in_mode or self._shipped[asked]

    def _renamed(self, own: list[Entry]) -> Iterator[Entry]:
        """A line's endings move with it."""
        renames = read_renames(RENAMES)
        for entry in own:
            key, *below = entry.keys
            if below:
                cause = f"{below[-1]!r} is indented under {key!r}; start it at the margin"
                raise entry.mistake(cause)
            if not self._family(key):
                base = key if (key,) in renames else ENDINGS.sub("", key)
                key = renamed((base,), renames)[0] + key.removeprefix(base)
            yield entry._replace(keys=(key,))

    def _family(self, key: str) -> list[str]:
        """The shipped lines that this key stands in for."""
        return [it for it in (key, key.removesuffix("_short"), ENDINGS.sub("", key)) if it in self]

    def _misfit(self, entry: Entry) -> Misfit | None:
        [key] = entry.keys
        if not (family := self._family(key)):
            return Misfit(entry.line_of(key), f"unknown line {key!r}", key, self._shipped)
        keys = [each + ending for each in family for ending in ("", "_short", "_takes")]
        known = _placeholders(" ".join(text for it in keys for text in self._shipped.get(it, ())))
        if unknown := _placeholders(entry.text) - known:
            takes = ", ".join(f"{{{each}}}" for each in sorted(known)) or "none"
            return Misfit(
                entry.line, f"{key} has no placeholder {{{min(unknown)}}}; it takes {takes}"
            )
        if re.search("[{}]", PLACEHOLDER.sub("", entry.text)):
            return Misfit(entry.line, "a brace is not part of a placeholder such as {name}")
        return None


def _line(template: str, values: Mapping[str, object]) -> Line:
    opening = re.match(r"\{(\w+)\}\?", template)
    ends_on_name = template.rstrip(".!").endswith(", {name}")
    first = opening[1].lower() if opening else ""
    return Line(_filled(template, values), _placeholders(template), first, ends_on_name)


def _placeholders(text: str) -> set[str]:
    return {name.lower() for name in PLACEHOLDER.findall(text)}


def _filled(template: str, values: Mapping[str, object]) -> str:
    def value(placeholder: re.Match[str]) -> str:
        name = placeholder[1]
        text = str(values[name.lower()])
        return _capital(text) if name == name.capitalize() else text

    return PLACEHOLDER.sub(value, template)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _grouped(entries: list[Entry]) -> dict[str, list[str]]:
    variants = defaultdict(list)
    for entry in entries:
        variants[entry.keys[0]].append(entry.text)
    return dict(variants)
