"""The host's lines, and which variant comes next."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from copy import copy

from host.errors import suggestion
from host.storage.userfiles import Entry

PLACEHOLDER = re.compile(r"\{(\w+)\}")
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
        self._said: Counter[str] = Counter()
        self.wordiness = 0

    def __contains__(self, key: str) -> bool:
        return key in self._variants

    def say(self, key: str, /, mode: str = "", **values: object) -> str:
        """Values go in as plain text. `{Name}` is `{name}` with a capital."""
        key = f"{key}_{mode}" if f"{key}_{mode}" in self else key
        count = self._said[key]
        self._said[key] += 1
        familiar = self.wordiness < 0 or (self.wordiness == 0 and count >= SHORT_AFTER)
        variants = self._variants[f"{key}_short" if familiar and f"{key}_short" in self else key]

        def filled(placeholder: re.Match[str]) -> str:
            text = str(values[placeholder[1].lower()])
            return text[:1].upper() + text[1:] if placeholder[1].istitle() else text

        return PLACEHOLDER.sub(filled, variants[count % len(variants)])

    def listed(self, items: Iterable[object], joiner: str = "and") -> str:
        *first, last = map(str, items)
        return self.say(f"list_{joiner}", first=", ".join(first), last=last) if first else last

    def copy(self) -> "Lines":
        """One whose turn through the variants does not move this one's."""
        other = copy(self)
        other._said = self._said.copy()
        return other

    def _check(self, entry: Entry) -> None:
        key = entry.keys[-1]
        if len(entry.keys) > 1:
            raise entry.mistake(
                f"{key!r} is indented under {entry.keys[0]!r}; start it at the margin"
            )
        if key not in self and key.removesuffix("_short") not in self:
            raise entry.mistake(f"unknown line {key!r}{suggestion(key, self._variants)}", key=0)
        base = key.removesuffix("_short")
        texts = [text for each in (key, base) for text in self._variants.get(each, ())]
        known = {name.lower() for text in texts for name in PLACEHOLDER.findall(text)}
        for name in PLACEHOLDER.findall(entry.text):
            if name.lower() not in known:
                takes = ", ".join(f"{{{each}}}" for each in sorted(known)) or "none"
                raise entry.mistake(f"{key} has no placeholder {{{name}}}; it takes {takes}")


def _grouped(entries: list[Entry]) -> dict[str, list[str]]:
    variants = defaultdict(list)
    for entry in entries:
        variants[entry.keys[0]].append(entry.text)
    return dict(variants)
