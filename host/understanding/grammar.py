"""The sentence templates: the one source of what is heard, typed, offered and tapped."""

import re
from collections import defaultdict
from functools import cached_property
from typing import TYPE_CHECKING

from host.storage.userfiles import Entry
from host.understanding.lexicon import is_ordinary
from host.understanding.words import normal

if TYPE_CHECKING:
    from host.understanding.matcher import Matcher

SECTIONS = ("words", "numbers", "sound_alikes", "parts", "modes", "yes_and_no", "cues")
# `help` has phrases of its own, so those of its values stand under `help_about`.
VALUES_OF = "_about"


class Grammar:
    """hassil is slow to import, so the first question is asked without it."""

    def __init__(self, shipped: list[Entry], own: list[Entry]) -> None:
        self._texts: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for entry in shipped:
            self._texts[entry.keys].append(entry.text)
        self.templates: dict[str, dict[str | None, list[str]]] = defaultdict(dict)
        for (intent, *value), texts in self._texts.items():
            if intent not in SECTIONS:
                self.templates[intent.removesuffix(VALUES_OF)]["=".join(value) or None] = texts
        self._own: list[Entry] = []
        self.warnings: list[str] = []
        if own:
            from host.understanding.own_phrases import add_own, takeovers

            self._own = add_own(self._texts, own)
            self.warnings = list(takeovers(self.matcher, self._own))
        self._word_sets: dict[str, frozenset[str]] = {}
        self._cues: dict[tuple[str, ...], dict[str, tuple[str, str]]] = {}

    def warm_up(self) -> None:
        """Load what the first answer would otherwise wait for."""
        _ = self.matcher
        is_ordinary("")

    @cached_property
    def matcher(self) -> "Matcher":
        from host.understanding.matcher import Matcher

        lists = {"game": self._section("game"), "mode": self._section("modes")}
        own = frozenset(entry.text for entry in self._own)
        return Matcher(self.templates, self._section("parts"), lists, own)

    def words(self, kind: str) -> list[str]:
        return self._texts["words", kind]

    def word_set(self, *kinds: str) -> frozenset[str]:
        key = " ".join(kinds)
        if key not in self._word_sets:
            self._word_sets[key] = frozenset(
                normal(text) for kind in kinds for text in self.words(kind)
            )
        return self._word_sets[key]

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Number words. The first for each number is the usual one."""
        named = {
            word: int(key) for key, words in self._section("numbers").items() for word in words
        }
        units = {word: n for word, n in named.items() if 0 < n < 10 and " " not in word}
        tens = {word: n for word, n in named.items() if n in range(20, 100, 10)}
        return named | {f"{a} {b}": tens[a] + units[b] for a in tens for b in units}

    @cached_property
    def numbers_by_sound(self) -> dict[str, int]:
        """Other words that sound like numbers: "too", "for"."""
        return {text: self.numbers[meant[0]] for text, meant in self.sound_alikes("number").items()}

    def number_word(self, number: int) -> str:
        return next((word for word, n in self.numbers.items() if n == number), str(number))

    def sound_alikes(self, intent: str) -> dict[str, list[str]]:
        """For each way of writing a word, what may have been meant."""
        meant = defaultdict(list)
        for keys, texts in self._texts.items():
            if keys[:2] == ("sound_alikes", intent):
                for text in texts:
                    meant[normal(text)].append(keys[2])
        return meant

    def cues(self, intents: tuple[str, ...]) -> dict[str, tuple[str, str]]:
        """The single words that stand for these questions' answers, with their intent and value."""
        if intents not in self._cues:
            found = self._cues[intents] = {}
            for (section, *meaning), listed in list(self._texts.items()):
                if section == "cues" and meaning[0] in intents:
                    intent, value = meaning
                    misspelt = self._texts.get(("sound_alikes", intent, value), [])
                    for text in map(normal, (*listed, *self.usual(intent, value), *misspelt)):
                        found.setdefault(text, (intent, value))
        return self._cues[intents]

    def meant_by(self, yes_or_no: str, intent: str) -> str | None:
        """The answer that a yes or a no gives to a question that is not asked that way."""
        return next(iter(self._texts.get(("yes_and_no", intent, yes_or_no), ())), None)

    def usual(self, intent: str, value: str | None = None) -> list[str]:
        """The plain sentences of a meaning, with {player}, {owner} and {number} unfilled."""
        texts = self.templates[intent].get(value, [])
        return [text for text in texts if not re.search(r"[(\[<|]|\{(names?|game|mode)\}", text)]

    def _section(self, name: str) -> dict[str, list[str]]:
        return {keys[1]: texts for keys, texts in self._texts.items() if keys[0] == name}
