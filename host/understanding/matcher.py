"""The templates compiled by hassil: matched against words, and listed for a recogniser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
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

from host.understanding.reading import Match
from host.understanding.words import folded, normal

OPEN_SLOTS = ("name", "names")
SPLIT_WORD = re.compile(r"\w[(\[<{]|[)\]>}][\w(\[<{]")  # as in "sip[s]"


@dataclass
class _Template:
    intent: str
    value: str | None
    text: str
    vocabulary: frozenset[str] | None  # None when its words cannot be listed

    @cached_property
    def compiled(self) -> Intents:
        return Intents("en", {self.intent: Intent(self.intent, [IntentData([self.text])])})


class Matcher:
    """hassil takes a while over each template, so it sees only those with the right words."""

    def __init__(
        self,
        templates: dict[str, dict[str | None, list[str]]],
        parts: dict[str, list[str]],
        lists: dict[str, dict[str, list[str]]],
    ) -> None:
        """`lists` has the slots that the grammar fills itself, with each value's templates."""
        self._templates = templates
        self._parts = {name: f"({'|'.join(texts)})" for name, texts in parts.items()}
        self._rules = {name: parse_sentence(folded(text)) for name, text in self._parts.items()}
        self._lists = {
            slot: {normal(each): value for value in values for each in self.all_of(values[value])}
            for slot, values in lists.items()
        }
        self._closed: dict[str, list[_Template]] = {intent: [] for intent in templates}
        self._open: dict[str, list[_Template]] = {intent: [] for intent in templates}
        for intent, values in templates.items():
            for value, texts in values.items():
                for text in map(folded, texts):
                    kind = self._open if re.search(r"\{names?\}", text) else self._closed
                    kind[intent].append(_Template(intent, value, text, self._vocabulary(text)))

    def closed(
        self, text: str, intents: tuple[str, ...], fillings: dict[str, dict[str, Any]]
    ) -> Iterator[Match]:
        """Each meaning that fits the whole text."""
        fillers = {word for values in fillings.values() for key in values for word in key.split()}
        needed = set(text.split()) - fillers
        for intent in intents:
            for template in self._closed.get(intent, ()):
                if template.vocabulary is None or needed <= template.vocabulary:
                    yield from self._match(template, text, fillings)

    def open(
        self, text: str, intents: tuple[str, ...], fillings: dict[str, dict[str, Any]]
    ) -> Iterator[Match]:
        """The same for templates with a {name}, which any words fill."""
        for intent in intents:
            for template in self._open.get(intent, ()):
                yield from self._match(template, text, fillings)

    def all_of(self, texts: list[str], fillings: dict[str, str] | None = None) -> Iterator[str]:
        """Every sentence that these templates stand for."""
        lists: dict[str, SlotList] = {
            slot: TextSlotList.from_strings([text]) for slot, text in (fillings or {}).items()
        }
        for text in texts:
            yield from sample_expression(parse_sentence(text).expression, lists, self._rules)

    def samples(self, intent: str, fillings: dict[str, list[str]]) -> list[str]:
        """Few sentences that between them take every branch of the intent's templates."""
        fillings = fillings | {slot: list(phrases) for slot, phrases in self._lists.items()}
        return [
            " ".join(sample.split())
            for texts in self._templates[intent].values()
            for text in texts
            for sample in self._branches(parse_sentence(text).expression, fillings)
        ]

    def _match(
        self, template: _Template, text: str, fillings: dict[str, dict[str, Any]]
    ) -> Iterator[Match]:
        lists: dict[str, SlotList] = {slot: WildcardSlotList(slot) for slot in OPEN_SLOTS}
        for slot, values in (fillings | self._lists).items():
            if f"{{{slot}}}" in template.text or "<" in template.text:
                present = [pair for pair in values.items() if pair[0] in text]
                lists[slot] = TextSlotList.from_tuples(present, allow_template=False)
        for found in recognize_all(text, template.compiled, lists, self._rules):
            slots = {each.name: each.value for each in found.entities_list}
            yield Match(template.intent, template.value, slots)

    def _vocabulary(self, text: str) -> frozenset[str] | None:
        while "<" in text and not SPLIT_WORD.search(text):
            text = re.sub(r"<(\w+)>", lambda part: folded(self._parts[part[1]]), text)
        if SPLIT_WORD.search(text):
            return None
        text = re.sub(r"\{(\w+)\}", lambda slot: " ".join(self._lists.get(slot[1], ())), text)
        return frozenset(re.findall(r"[^\s()\[\]|;]+", text))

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
