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
    own: bool

    @cached_property
    def essentials(self) -> list[set[str]]:
        """Sets of words and {slots}. A text that fits holds one of each."""
        if self.vocabulary is None:
            return []
        text, changes = self.text, 1
        while changes:  # What is optional goes, and a choice becomes one run of its words.
            text, changes = re.subn(r"\[[^\[\]]*\]", "?", text)
        while choice := re.search(r"\(([^()]*)\)", text):
            options = re.sub(r"<\w+>|[?;]", " ", choice[1]).split("|")
            run = "/".join(" ".join(options).split()) if all(map(str.split, options)) else "?"
            text = text.replace(choice[0], run, 1)
        runs = [] if "|" in text else text.split()
        return [set(run.split("/")) for run in runs if not re.search("[?<]", run)]

    def may_fit(self, offered: set[str]) -> bool:
        return all(offered & each for each in self.essentials)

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
        self._closed: dict[str, list[_Template]] = {intent: [] for intent in templates}
        self._open: dict[str, list[_Template]] = {intent: [] for intent in templates}
        for intent, values in templates.items():
            for value, texts in values.items():
                for text in texts:
                    vocabulary = self._vocabulary(folded(text))
                    kind = self._open if re.search(r"\{names?\}", text) else self._closed
                    kind[intent].append(
                        _Template(intent, value, folded(text), vocabulary, text in own)
                    )

    def knows(self, intent: str) -> bool:
        return intent in self._templates

    def closed(
        self, text: str, intents: tuple[str, ...], fillings: dict[str, dict[str, Any]]
    ) -> Iterator[Match]:
        """Each meaning that fits the whole text."""
        fillers = {word for values in fillings.values() for key in values for word in key.split()}
        needed, offered = set(text.split()) - fillers, self._offered(text, fillings)
        for intent in intents:
            for template in self._closed.get(intent, ()):
                known = template.vocabulary is None or needed <= template.vocabulary
                if known and template.may_fit(offered):
                    yield from self._match(template, text, fillings)

    def open(
        self, text: str, intents: tuple[str, ...], fillings: dict[str, dict[str, Any]]
    ) -> Iterator[Match]:
        """The same for templates with a {name}, which any words fill."""
        offered = self._offered(text, fillings)
        for intent in intents:
            for template in self._open.get(intent, ()):
                if template.may_fit(offered):
                    yield from self._match(template, text, fillings)

    def game_in(self, text: str) -> str | None:
        """The game that is named last."""
        games = self._lists["game"]
        named = [phrase for phrase in games if f" {phrase} " in f" {text} "]
        return games[max(named, key=text.rfind)] if named else None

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

    def _offered(self, text: str, fillings: dict[str, dict[str, Any]]) -> set[str]:
        slots = (*OPEN_SLOTS, *self._lists, *(slot for slot in fillings if fillings[slot]))
        return {*text.split(), *(f"{{{slot}}}" for slot in slots)}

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
            yield Match(template.intent, template.value, slots, template.own)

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
