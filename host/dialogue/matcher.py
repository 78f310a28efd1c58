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

from host.dialogue.words import normal, without_apostrophes

OPEN_SLOTS = ("name", "names")


class Matcher:
    def __init__(
        self,
        templates: dict[str, dict[str | None, list[str]]],
        parts: dict[str, list[str]],
        lists: dict[str, dict[str, list[str]]],
    ) -> None:
        """`lists` has the slots that the grammar fills itself, with each value's templates."""
        self._templates = templates
        self._parts = {name: f"({'|'.join(texts)})" for name, texts in parts.items()}
        self._rules = {name: parse_sentence(_folded(text)) for name, text in self._parts.items()}
        self._lists = {
            slot: {
                normal(phrase): value
                for value, texts in values.items()
                for text in texts
                for phrase in sample_expression(parse_sentence(text).expression, {}, self._rules)
            }
            for slot, values in lists.items()
        }
        self._intents = {
            open_slots: {name: self._intent(name, open_slots) for name in templates}
            for open_slots in (False, True)
        }
        for open_slots in (False, True):  # hassil parses a template when it is first tried.
            list(
                self.match(
                    "", tuple(templates), {"player": {}, "owner": {}, "number": {}}, open_slots
                )
            )

    def match(
        self,
        text: str,
        intents: tuple[str, ...],
        fillings: dict[str, dict[str, Any]],
        open_slots: bool,
    ) -> Iterator[tuple[str, str | None, dict[str, Any]]]:
        """Each intent, value and slots that fit the whole text. Open slots are matched apart."""
        lists: dict[str, SlotList] = {slot: WildcardSlotList(slot) for slot in OPEN_SLOTS}
        for slot, values in (fillings | self._lists).items():
            present = [pair for pair in values.items() if pair[0] in text]
            lists[slot] = TextSlotList.from_tuples(present, allow_template=False)
        chosen = Intents("en", {name: self._intents[open_slots][name] for name in intents})
        for found in recognize_all(text, chosen, lists, self._rules):
            value = found.intent_metadata["value"] if found.intent_metadata else None
            yield found.intent.name, value, {each.name: each.value for each in found.entities_list}

    def samples(self, intent: str, fillings: dict[str, list[str]]) -> list[str]:
        """Few sentences that between them take every branch of the intent's templates."""
        fillings = fillings | {slot: list(phrases) for slot, phrases in self._lists.items()}
        return [
            " ".join(sample.split())
            for texts in self._templates[intent].values()
            for text in texts
            for sample in self._branches(parse_sentence(text).expression, fillings)
        ]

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

    def _intent(self, name: str, open_slots: bool) -> Intent:
        data = []
        for value, texts in self._templates[name].items():
            chosen = [text for text in texts if bool(re.search(r"\{names?\}", text)) == open_slots]
            if chosen:
                data.append(IntentData(list(map(_folded, chosen)), metadata={"value": value}))
        return Intent(name, data)


def _folded(template: str) -> str:
    return without_apostrophes(template).casefold()
