"""The templates compiled by hassil: matched against words, and listed for a recogniser."""

import re
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any

from hassil import Intents, parse_sentence, recognize_all
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    RuleReference,
    TextChunk,
)
from hassil.intents import Intent, IntentData, SlotList, TextSlotList, WildcardSlotList
from hassil.sample import sample_expression

from host.game.guesses import QUESTIONS
from host.storage.userfiles import Entry
from host.understanding.words import Match, folded, normal

OPEN_SLOTS = ("name", "names")  # Any words fill these.
ANSWERS = (*QUESTIONS, "match", "give", "truth_or_dare", "ready", "confirm")
MOST_CHECKED = 2000  # sentences, for takeovers


class Matcher:
    def __init__(
        self,
        templates: dict[str, dict[str | None, list[str]]],
        parts: dict[str, list[str]],
        lists: dict[str, dict[str, list[str]]],
        own: frozenset[str] = frozenset(),
    ) -> None:
        """`lists` has the slots that the grammar fills itself, with each value's templates."""
        self._templates = templates
        self._parts = {name: f"({'|'.join(texts)})" for name, texts in parts.items()}
        self._rules = {name: parse_sentence(folded(text)) for name, text in self._parts.items()}
        self._lists = {
            slot: {normal(each): value for value in values for each in self.all_of(values[value])}
            for slot, values in lists.items()
        }
        self._meant: dict[tuple[str, str], tuple[str | None, bool]] = {}
        self._closed: dict[str, Intent] = {}
        self._open: dict[str, Intent] = {}
        for heading, values in templates.items():
            meant = {
                folded(t).replace(",", ""): (value, t in own)
                for value in values
                for t in values[value]
            }
            self._meant |= {(heading, text): each for text, each in meant.items()}
            naming = [text for text in meant if re.search(r"\{names?\}", text)]
            closed = [text for text in meant if text not in naming]
            for compiled, texts in ((self._open, naming), (self._closed, closed)):
                if texts:
                    compiled[heading] = Intent(heading, [IntentData(texts)])

    def takeovers(self, own: list[Entry]) -> Iterator[str]:
        """A warning for each of a user's phrases that is already a cut-off, or another answer."""
        words = {"player": "x", "owner": "xs", "number": "1"}
        slots = {slot: {text: text} for slot, text in words.items()}
        for entry in own:
            heading, value = entry.keys[0], "=".join(entry.keys[1:]) or None
            if heading not in self._templates or {*re.findall(r"\{(.*?)\}", entry.text)} - {*words}:
                continue
            rivals = ("cut_off", *((heading,) if heading in ANSWERS else ANSWERS))
            sentences = islice(self.all_of([entry.text], words), MOST_CHECKED // len(own))
            matches = (m for each in sentences for m in self.closed(normal(each), rivals, slots))
            if taken := next((m for m in matches if not m.own and m[:2] != (heading, value)), None):
                meaning = ": ".join(filter(None, taken[:2]))
                kept = ", and the cut-off wins" if taken.heading == "cut_off" else ""
                yield str(entry.mistake(f"{entry.text!r} already stands for {meaning}{kept}"))

    def closed(
        self, text: str, headings: tuple[str, ...], fillings: dict[str, dict[str, Any]]
    ) -> Iterator[Match]:
        """Each meaning that fits the whole text. The first headings are tried alone, for speed."""
        for group in (headings[:2], headings[2:]):
            yield from self._matches(self._closed, text, group, fillings)

    def open(
        self, text: str, headings: tuple[str, ...], fillings: dict[str, dict[str, Any]]
    ) -> Iterator[Match]:
        """The same for templates with a {name}."""
        return self._matches(self._open, text, headings, fillings)

    def named_in(self, slot: str, text: str) -> str | None:
        """The game, mode or kind that is named last."""
        values = self._lists[slot]
        named = [phrase for phrase in values if f" {phrase} " in f" {text} "]
        return values[max(named, key=text.rfind)] if named else None

    def all_of(self, texts: list[str], fillings: dict[str, str] | None = None) -> Iterator[str]:
        """Every sentence that these templates stand for."""
        lists: dict[str, SlotList] = {
            slot: TextSlotList.from_strings([text]) for slot, text in (fillings or {}).items()
        }
        for text in texts:
            yield from sample_expression(parse_sentence(text).expression, lists, self._rules)

    def samples(self, heading: str, fillings: dict[str, list[str]]) -> list[str]:
        """Few sentences that between them take every branch of the heading's templates."""
        fillings = fillings | {slot: list(phrases) for slot, phrases in self._lists.items()}
        return [
            " ".join(sample.split())
            for texts in self._templates[heading].values()
            for text in texts
            for sample in self._branches(parse_sentence(text).expression, fillings)
        ]

    def _matches(
        self,
        compiled: dict[str, Intent],
        text: str,
        headings: tuple[str, ...],
        fillings: dict[str, dict[str, Any]],
    ) -> Iterator[Match]:
        lists: dict[str, SlotList] = {slot: WildcardSlotList(slot) for slot in OPEN_SLOTS}
        for slot, values in (fillings | self._lists).items():
            present = [pair for pair in values.items() if pair[0] in text]
            lists[slot] = TextSlotList.from_tuples(present, allow_template=False)
        intents = Intents("en", {each: compiled[each] for each in headings if each in compiled})
        for found in recognize_all(text, intents, lists, self._rules):
            assert found.intent_sentence is not None
            value, own = self._meant[found.intent.name, str(found.intent_sentence.text)]
            slots = {each.name: each.value for each in found.entities_list}
            yield Match(found.intent.name, value, slots, own)

    def _branches(self, expression: Expression, fillings: dict[str, list[str]]) -> list[str]:
        if isinstance(expression, TextChunk):
            return [expression.original_text]
        if isinstance(expression, ListReference):
            return fillings.get(expression.list_name, [])
        if isinstance(expression, RuleReference):
            part = parse_sentence(self._parts[expression.rule_name])
            return self._branches(part.expression, fillings)
        assert isinstance(expression, Group)
        items = [self._branches(item, fillings) for item in expression.items]
        if isinstance(expression, Alternative):
            return [text for item in items for text in item]
        # Side by side, not every combination: those run to millions.
        rows = islice(zip(*map(cycle, items), strict=False), max(map(len, items), default=0))
        return ["".join(row) for row in rows]
