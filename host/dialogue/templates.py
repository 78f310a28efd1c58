"""Checking a sentence template before it is used."""

import re
from math import factorial, prod

from hassil import parse_sentence
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
)

from host.errors import InputError, suggestion

MOST_PHRASES = 100_000
DEEPEST = 20
CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}


def slots_in(template: str) -> set[str]:
    return set(re.findall(r"\{(.*?)\}", template))


def check_template(template: str, parts: dict[str, str], slots: set[str]) -> int:
    """How many phrases it stands for. Raises InputError with the cause of a mistake."""
    _check_brackets(template)
    for slot in slots_in(template) - slots:
        known = ", ".join(f"{{{each}}}" for each in sorted(slots)) or "no slot"
        raise InputError(f"{{{slot}}} cannot be used here; this takes {known}")
    count = _Counter(parts).of_text(template, 0)
    if count > MOST_PHRASES:
        raise InputError(f"this template makes more than the limit of {MOST_PHRASES:,} phrases")
    return count


def _check_brackets(template: str) -> None:
    owed: list[str] = []
    for letter in template:
        if letter in CLOSERS:
            owed.append(CLOSERS[letter])
        elif letter in CLOSERS.values() and (not owed or owed.pop() != letter):
            raise InputError(f"{letter} closes nothing")
        if len(owed) > DEEPEST:
            raise InputError("brackets are nested too deeply")
    if owed:
        raise InputError(f"a closing {owed[-1]} is missing")


class _Counter:
    """Counts by arithmetic, so that a huge template is never expanded."""

    def __init__(self, parts: dict[str, str]) -> None:
        self._parts = parts
        self._counted: dict[str, int] = {}

    def of_text(self, template: str, depth: int) -> int:
        if depth > DEEPEST:
            raise InputError("a <part> refers to itself")
        if template not in self._counted:
            try:
                expression = parse_sentence(template).expression
            except Exception as error:  # hassil raises several kinds, and asserts too.
                raise InputError("this is not a valid template") from error
            self._counted[template] = self._of(expression, depth)
        return self._counted[template]

    def _of(self, expression: Expression, depth: int) -> int:
        if isinstance(expression, RuleReference):
            name = expression.rule_name
            if name not in self._parts:
                raise InputError(f"unknown part <{name}>{suggestion(name, self._parts)}")
            return self.of_text(self._parts[name], depth + 1)
        if isinstance(expression, ListReference) or not isinstance(expression, Group):
            return 1
        counts = [self._of(item, depth) for item in expression.items]
        if isinstance(expression, Alternative):
            return sum(counts)
        return prod(counts) * (factorial(len(counts)) if isinstance(expression, Permutation) else 1)
