"""Adding a user's phrases to the grammar, and naming their mistakes."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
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
from host.storage.userfiles import Entry
from host.understanding.matcher import Matcher
from host.understanding.words import normal

MOST_OWN_TEMPLATES = 2000
MOST_PHRASES_IN_ALL = 500_000
MOST_PHRASES = 100_000
MOST_SENTENCES_CHECKED = 2000  # for takeovers, in all
ANSWERS = (
    *("color", "higher_lower", "in_out", "suit", "match", "give", "truth_or_dare", "ready"),
    "confirm",
)
DEEPEST = 20
CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}


def add_own(grammar: dict[tuple[str, ...], list[str]], own: list[Entry]) -> list[Entry]:
    """Returns the phrases that were new, as they were added."""
    if len(own) > MOST_OWN_TEMPLATES:
        cause = f"more than the limit of {MOST_OWN_TEMPLATES} phrases"
        raise own[MOST_OWN_TEMPLATES].mistake(cause)
    shipped = {keys: list(texts) for keys, texts in grammar.items()}
    added = []
    for entry in own:
        if entry.keys[0] != "parts" or len(entry.keys) != 2:
            _check_keys(entry, list(shipped))
        # A semicolon is punctuation, except in hassil's (any;order) groups.
        punctuation = r"[^\w\s'(){}<>\[\]|;]|;(?!.*\))"
        text = " ".join(
            re.sub(punctuation, " ", unicodedata.normalize("NFC", entry.text.lower())).split()
        )
        if not normal(text):
            raise entry.mistake("this phrase has no words")
        if text not in grammar.setdefault(entry.keys, []):
            grammar[entry.keys].append(text)
            added.append(entry._replace(text=text))
    parts = {
        keys[1]: f"({'|'.join(texts)})" for keys, texts in grammar.items() if keys[0] == "parts"
    }
    total = 0
    for entry in added:
        try:
            total += _check_own(entry, shipped.get(entry.keys, []), parts)
        except InputError as error:
            raise entry.mistake(str(error)) from error
        if total > MOST_PHRASES_IN_ALL:
            raise entry.mistake(f"the file makes more than {MOST_PHRASES_IN_ALL:,} phrases")
    return added


def takeovers(matcher: Matcher, own: list[Entry]) -> Iterator[str]:
    """A warning for each phrase that is already a cut-off, or another answer to its question."""
    fillings = {"player": "x", "owner": "xs", "number": "1"}
    slots = {slot: {text: text} for slot, text in fillings.items()}
    for entry in own:
        intent, value = entry.keys[0], "=".join(entry.keys[1:]) or None
        if not matcher.knows(intent) or _slots_in(entry.text) - set(fillings):
            continue
        rivals = ("cut_off", *((intent,) if intent in ANSWERS else ANSWERS))
        sentences = islice(
            matcher.all_of([entry.text], fillings), MOST_SENTENCES_CHECKED // len(own)
        )
        matches = (m for each in sentences for m in matcher.closed(normal(each), rivals, slots))
        if taken := next((m for m in matches if not m.own and m[:2] != (intent, value)), None):
            meaning = ": ".join(filter(None, taken[:2]))
            kept = ", and the cut-off wins" if taken.intent == "cut_off" else ""
            yield str(entry.mistake(f"{entry.text!r} already stands for {meaning}{kept}"))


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
    used = [_slots_in(text.replace("{owner}", "{player}")) for text in shipped]
    allowed = {slot for slots in used for slot in slots}
    allowed |= {"owner"} if "player" in allowed else set()
    count = _check_template(entry.text, parts, allowed)
    needed = set.intersection(*used) if used else set()
    for slot in needed - _slots_in(entry.text.replace("{owner}", "{player}")):
        raise InputError(f"this phrase needs {{{slot}}}")
    return count


def _slots_in(template: str) -> set[str]:
    return set(re.findall(r"\{(.*?)\}", template))


def _check_template(template: str, parts: dict[str, str], slots: set[str]) -> int:
    """How many phrases it stands for. Raises InputError with the cause of a mistake."""
    _check_brackets(template)
    for slot in _slots_in(template) - slots:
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
