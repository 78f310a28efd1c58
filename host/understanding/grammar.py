"""The sentence templates: the one source of what is heard, typed, offered and tapped."""

import re
from collections import defaultdict
from functools import cached_property
from typing import TYPE_CHECKING

from unicode_rbnf import RbnfEngine

from host.storage.userfiles import Entry
from host.understanding.lexicon import is_ordinary
from host.understanding.words import normal

if TYPE_CHECKING:
    from host.understanding.matcher import Matcher

SECTIONS = ("words", "numbers", "sound_alikes", "parts", "modes", "kinds", "yes_and_no", "cues")
# `help` has phrases of its own, so those of its values stand under `help_about`.
VALUES_OF = "_about"
AT = "_at_"
HIGHEST_NUMBER = 100


def intent_of(heading: str) -> str:
    return heading.partition(AT)[0]


def moment_of(heading: str) -> str:
    """Empty for a heading that counts whenever its intent does."""
    return heading.partition(AT)[2]


class Grammar:
    """hassil is slow to import, so the first question is asked without it."""

    def __init__(self, shipped: list[Entry], own: list[Entry]) -> None:
        self._texts: dict[tuple[str, ...], list[str]] = defaultdict(list)
        speller = RbnfEngine.for_language("en")
        for number in range(HIGHEST_NUMBER + 1):
            self._texts["numbers", str(number)].append(normal(speller.format_number(number).text))
        for entry in shipped:
            self._texts[entry.keys].append(entry.text)
        self.templates: dict[str, dict[str | None, list[str]]] = defaultdict(dict)
        for (heading, *value), texts in self._texts.items():
            if heading not in SECTIONS:
                self.templates[heading.removesuffix(VALUES_OF)]["=".join(value) or None] = texts
        self._own: list[Entry] = []
        self.warnings: list[str] = []
        if own:
            from host.storage.own_phrases import add_own

            self._own = add_own(self._texts, own)
            self.warnings = list(self.matcher.takeovers(self._own))
        self._word_sets: dict[str, frozenset[str]] = {}
        self._sound_alikes: dict[str, dict[str, list[str]]] = {}
        self._cues: dict[tuple[str, ...], dict[str, tuple[str, str]]] = {}

    def warm_up(self) -> None:
        """Load what the first answer would otherwise wait for."""
        _ = self.matcher
        is_ordinary("")

    @cached_property
    def matcher(self) -> "Matcher":
        from host.understanding.matcher import Matcher

        lists = {"game": self._section("game"), "mode": self._section("modes")}
        lists["kind"] = self._section("kinds")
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
        return {word: int(n) for n, words in self._section("numbers").items() for word in words}

    def number_word(self, number: int) -> str:
        return self._texts.get(("numbers", str(number)), [str(number)])[0]

    def sound_alikes(self, heading: str) -> dict[str, list[str]]:
        """For each way of writing a word, what may have been meant."""
        if heading not in self._sound_alikes:
            meant = defaultdict(list)
            for keys, texts in list(self._texts.items()):
                for text in texts if keys[:2] == ("sound_alikes", heading) else ():
                    meant[normal(text)].append(keys[2])
            self._sound_alikes[heading] = dict(meant)
        return self._sound_alikes[heading]

    def takes_player(self, heading: str, value: str | None) -> bool:
        return any("{player}" in text for text in self.templates[heading].get(value, ()))

    def cues(self, headings: tuple[str, ...]) -> dict[str, tuple[str, str]]:
        """The single words that stand for these headings' answers, with what they mean."""
        if headings not in self._cues:
            found = self._cues[headings] = {}
            for (section, *meaning), listed in list(self._texts.items()):
                if section == "cues" and meaning[0] in headings:
                    heading, value = meaning
                    misspelt = self._texts.get(("sound_alikes", heading, value), [])
                    for text in map(normal, (*listed, *self.usual(heading, value), *misspelt)):
                        found.setdefault(text, (heading, value))
        return self._cues[headings]

    def meant_by(self, yes_or_no: str, heading: str) -> str | None:
        """The answer that a yes or a no gives to a question that is not asked that way."""
        return next(iter(self._texts.get(("yes_and_no", heading, yes_or_no), ())), None)

    def usual(self, heading: str, value: str | None = None) -> list[str]:
        """The plain sentences of a meaning, with {player}, {owner} and {number} unfilled."""
        texts = self.templates[heading].get(value, [])
        return [
            text for text in texts if not re.search(r"[(\[<|]|\{(names?|game|mode|kind)\}", text)
        ]

    def _section(self, name: str) -> dict[str, list[str]]:
        return {keys[1]: texts for keys, texts in self._texts.items() if keys[0] == name}
