"""The host's lines, and which variant comes next. voices/lines/words.yaml has the conventions."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from copy import copy

from host.errors import suggestion
from host.game.rules import MODES
from host.storage.userfiles import Entry

PLACEHOLDER = re.compile(r"\{(\w+)\}")
ADDRESS = re.compile(r"^\{name\}, |, \{name\}(?=[.,?!])")
ENDINGS = re.compile(f"(_({'|'.join(MODES)}))?(_short)?$")
SHORT_AFTER = 3


class Lines:
    """`KEY_short` takes over once a line is familiar, and `KEY_dare` and the like in that mode."""

    def __init__(self, shipped: list[Entry], own: list[Entry]) -> None:
        self._variants = _grouped(shipped)
        for entry in own:
            self._check(entry)
        overrides = _grouped(own)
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
        return _filled(self._next(key, mode), values)

    def say_unaddressed(self, key: str, /, mode: str = "", **values: object) -> str:
        """Without the name that it calls out, for a player who has only just been named."""
        text = self._next(key, mode)
        if self.is_own(key) or not ADDRESS.search(text):
            return _filled(text, values)
        return _capital(_filled(ADDRESS.sub("", text, count=1), values))

    def nth(self, key: str, number: int, /, mode: str = "", **values: object) -> str:
        """The variant at this place, going round. It uses none up."""
        variants = self._variants[self._in_mode(key, mode)]
        return _filled(variants[number % len(variants)], values)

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

    def _next(self, key: str, mode: str) -> str:
        key = self._in_mode(key, mode)
        count = self.said[key]
        self.said[key] += 1
        familiar = self.wordiness < 0 or (self.wordiness == 0 and count >= SHORT_AFTER)
        variants = self._variants[f"{key}_short" if familiar and f"{key}_short" in self else key]
        return variants[count % len(variants)]

    def _check(self, entry: Entry) -> None:
        key = entry.keys[-1]
        if len(entry.keys) > 1:
            raise entry.mistake(
                f"{key!r} is indented under {entry.keys[0]!r}; start it at the margin"
            )
        family = {key, key.removesuffix("_short"), ENDINGS.sub("", key)}
        if not any(each in self for each in family):
            raise entry.mistake(f"unknown line {key!r}{suggestion(key, self._variants)}", key=0)
        keys = [each + ending for each in family for ending in ("", "_short", "_takes")]
        texts = [text for each in keys for text in self._variants.get(each, ())]
        known = {name.lower() for text in texts for name in PLACEHOLDER.findall(text)}
        for name in PLACEHOLDER.findall(entry.text):
            if name.lower() not in known:
                takes = ", ".join(f"{{{each}}}" for each in sorted(known)) or "none"
                raise entry.mistake(f"{key} has no placeholder {{{name}}}; it takes {takes}")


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
