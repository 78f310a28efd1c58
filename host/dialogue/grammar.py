"""The sentence templates: the one source of what is heard, typed, offered and tapped."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Any

from hassil import Intents, parse_sentence, recognize_all
from hassil.expression import Sentence
from hassil.intents import Intent, IntentData, SlotList, TextSlotList, WildcardSlotList
from hassil.sample import sample_expression

from host.dialogue.templates import MOST_PHRASES, check_template, is_plain, slots_in
from host.dialogue.words import normal, without_apostrophes
from host.errors import InputError, suggestion
from host.storage.userfiles import Entry

SECTIONS = ("words", "numbers", "sound_alikes", "parts", "modes")
OPEN_SLOTS = ("name", "names")
MOST_OWN_TEMPLATES = 2000

Key = tuple[str, str | None]  # an intent and its value
Slots = dict[str, Any]


class Grammar:
    def __init__(self, shipped: list[Entry], own: list[Entry]) -> None:
        self._texts: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for entry in shipped:
            self._texts[entry.keys].append(entry.text)
        self._add_own(own)
        self.templates: dict[str, dict[str | None, list[str]]] = defaultdict(dict)
        for (intent, *value), texts in self._texts.items():
            if intent not in SECTIONS:
                self.templates[intent]["=".join(value) or None] = texts
        self._compiled: dict[tuple[str, bool], Intent] = {}
        self._word_sets: dict[str, frozenset[str]] = {}

    def words(self, kind: str) -> list[str]:
        return self._texts["words", kind]

    def word_set(self, kind: str) -> frozenset[str]:
        if kind not in self._word_sets:
            self._word_sets[kind] = frozenset(map(normal, self.words(kind)))
        return self._word_sets[kind]

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Number words. The first for each number is the usual one."""
        named = {word: int(key) for key, words in self._section("numbers") for word in words}
        units = {word: n for word, n in named.items() if 0 < n < 10 and " " not in word}
        tens = {word: n for word, n in named.items() if n in range(20, 100, 10)}
        return named | {f"{a} {b}": tens[a] + units[b] for a in tens for b in units}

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

    def usual(self, intent: str, value: str | None = None) -> list[str]:
        """The plain sentences of a meaning, slots unfilled."""
        texts = self.templates[intent][value]
        return [text for text in texts if is_plain(text) and not slots_in(text) & {*OPEN_SLOTS}]

    def samples(self, intent: str, fillings: dict[str, list[str]]) -> Iterator[str]:
        """Sentences that between them hold every word of the intent's templates."""
        lists: dict[str, SlotList] = {
            slot: TextSlotList.from_strings(texts, allow_template=False)
            for slot, texts in fillings.items()
        }
        parts = {name: parse_sentence(text) for name, text in self._parts.items()}
        for texts in self.templates[intent].values():
            for text in texts:
                if slots_in(text) <= set(lists):
                    yield from _covering(parse_sentence(text), lists, parts)

    def match(
        self, text: str, intents: tuple[str, ...], fillings: dict[str, Slots], open_slots: bool
    ) -> Iterator[tuple[Key, Slots]]:
        """Every meaning of the whole text. Templates with an open slot are matched apart."""
        lists: dict[str, SlotList] = {slot: WildcardSlotList(slot) for slot in OPEN_SLOTS}
        for slot, values in (fillings | self._closed_slots).items():
            present = [pair for pair in values.items() if pair[0] in text]
            lists[slot] = TextSlotList.from_tuples(present, allow_template=False)
        chosen = Intents("en", {name: self._intent(name, open_slots) for name in intents})
        for found in recognize_all(text, chosen, lists, self._matching_parts):
            value = found.intent_metadata["value"] if found.intent_metadata else None
            yield (found.intent.name, value), {e.name: e.value for e in found.entities_list}

    def _intent(self, name: str, open_slots: bool) -> Intent:
        if (name, open_slots) not in self._compiled:
            data = []
            for value, texts in self.templates[name].items():
                chosen = [t for t in texts if bool(slots_in(t) & {*OPEN_SLOTS}) == open_slots]
                if chosen:
                    forms = list(map(without_apostrophes, chosen))
                    data.append(IntentData(forms, metadata={"value": value}))
            self._compiled[name, open_slots] = Intent(name, data)
        return self._compiled[name, open_slots]

    def _section(self, name: str) -> list[tuple[str, list[str]]]:
        return [(keys[1], texts) for keys, texts in self._texts.items() if keys[0] == name]

    @property
    def _parts(self) -> dict[str, str]:
        return {name: f"({'|'.join(texts)})" for name, texts in self._section("parts")}

    @cached_property
    def _matching_parts(self) -> dict[str, Sentence]:
        return {name: parse_sentence(without_apostrophes(t)) for name, t in self._parts.items()}

    @cached_property
    def _closed_slots(self) -> dict[str, Slots]:
        return {
            slot: {
                normal(phrase): value
                for value, texts in self._section(section)
                for text in texts
                for phrase in sample_expression(
                    parse_sentence(text).expression, {}, self._matching_parts
                )
            }
            for slot, section in (("game", "game"), ("mode", "modes"))
        }

    def slot_phrases(self, slot: str) -> list[str]:
        return list(self._closed_slots[slot])

    def _add_own(self, own: list[Entry]) -> None:
        if len(own) > MOST_OWN_TEMPLATES:
            cause = f"more than the limit of {MOST_OWN_TEMPLATES} phrases"
            raise own[MOST_OWN_TEMPLATES].mistake(cause)
        shipped = {keys: list(texts) for keys, texts in self._texts.items()}
        added = []
        for entry in own:
            if entry.keys[0] != "parts" or len(entry.keys) != 2:
                _check_keys(entry, list(shipped))
            # A semicolon is punctuation, except in hassil's (any;order) groups.
            punctuation = r"[^\w\s'(){}<>\[\]|;]|;(?!.*\))"
            text = " ".join(re.sub(punctuation, " ", entry.text.lower()).split())
            if not normal(text):
                raise entry.mistake("this phrase has no words")
            if text not in self._texts[entry.keys]:
                self._texts[entry.keys].append(text)
                added.append(entry._replace(text=text))
        total, parts = 0, self._parts
        for entry in added:
            try:
                total += _check_own(entry, shipped.get(entry.keys, []), parts)
            except InputError as error:
                raise entry.mistake(str(error)) from error
            if total > 5 * MOST_PHRASES:
                raise entry.mistake(f"the file makes more than {5 * MOST_PHRASES:,} phrases")


def _check_keys(entry: Entry, known: list[tuple[str, ...]]) -> None:
    for depth, key in enumerate(entry.keys):
        options = {
            keys[depth] for keys in known if keys[:depth] == entry.keys[:depth] and keys[depth:]
        }
        if key not in options:
            raise entry.mistake(f"unknown name {key!r}{suggestion(key, options)}", key=depth)
    if entry.keys not in known:
        depth = len(entry.keys)
        below = dict.fromkeys(keys[depth] for keys in known if keys[:depth] == entry.keys)
        raise entry.mistake(f"put this under one of: {', '.join(below)}")


def _check_own(entry: Entry, shipped: list[str], parts: dict[str, str]) -> int:
    """A phrase takes only its meaning's slots, and those that every shipped phrase has."""
    used = [slots_in(text.replace("{owner}", "{player}")) for text in shipped]
    allowed = {slot for slots in used for slot in slots}
    allowed |= {"owner"} if "player" in allowed else set()
    count = check_template(entry.text, parts, allowed)
    needed = set.intersection(*used) if used else set()
    for slot in needed - slots_in(entry.text.replace("{owner}", "{player}")):
        raise InputError(f"this phrase needs {{{slot}}}")
    return count


def _covering(
    sentence: Sentence, lists: dict[str, SlotList], parts: dict[str, Sentence]
) -> Iterator[str]:
    """Those of a template's sentences that bring a new pair of neighbouring words."""
    seen: set[tuple[str, str]] = set()
    for text in islice(sample_expression(sentence.expression, lists, parts), MOST_PHRASES // 20):
        words = text.split()
        pairs = set(zip(["", *words], [*words, ""], strict=True))
        if words and not pairs <= seen:
            seen |= pairs
            yield " ".join(words)
