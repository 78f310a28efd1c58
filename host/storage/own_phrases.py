"""Adding a user's phrases to the grammar, and naming their mistakes."""

import re
from collections.abc import Iterator
from functools import partial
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

from host.errors import InputError
from host.paths import shipped as shipped_folder
from host.storage.outdated import Misfit, leave_out, read_renames, renamed
from host.storage.userfiles import Entry

MOST_OWN_TEMPLATES = 2000
MOST_PHRASES_IN_ALL = 500_000
MOST_PHRASES = 100_000
DEEPEST = 20
LONGEST_WRITTEN_OUT = 20_000  # characters, with each <part> in its place
PART = re.compile(r"<(.*?)>")
RENAMES = shipped_folder("grammars") / "renamed_phrases.yaml"
CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}

Templates = dict[tuple[str, ...], list[str]]


def add_own(grammar: Templates, own: list[Entry]) -> list[Entry]:
    """Returns the phrases that were new, as they were added."""
    if len(own) > MOST_OWN_TEMPLATES:
        cause = f"more than the limit of {MOST_OWN_TEMPLATES} phrases"
        raise own[MOST_OWN_TEMPLATES].mistake(cause)
    shipped = {keys: list(texts) for keys, texts in grammar.items()}
    added = []
    for entry in _fitting([_cleaned(entry) for entry in _renamed(own, shipped)], shipped):
        if entry.text not in grammar.setdefault(entry.keys, []):
            grammar[entry.keys].append(entry.text)
            added.append(entry)
    counter = _Counter(
        {keys[1]: f"({'|'.join(texts)})" for keys, texts in grammar.items() if keys[0] == "parts"}
    )
    total = 0
    for entry in added:
        try:
            total += counter.of_template(entry.text)
        except InputError as error:
            raise entry.mistake(str(error)) from error
        if total > MOST_PHRASES_IN_ALL:
            raise entry.mistake(f"the file makes more than {MOST_PHRASES_IN_ALL:,} phrases")
    return added


def _renamed(own: list[Entry], shipped: Templates) -> Iterator[Entry]:
    """Under today's keys, and with today's names for the host's parts."""
    renames = read_renames(RENAMES)

    def part(found: re.Match[str]) -> str:
        keys = ("parts", found[1].lower())
        return found[0] if keys in shipped else f"<{renamed(keys, renames)[-1]}>"

    for entry in own:
        keys = entry.keys if entry.keys in shipped else renamed(entry.keys, renames)
        yield entry._replace(keys=keys, text=PART.sub(part, entry.text))


def _cleaned(entry: Entry) -> Entry:
    # A semicolon is punctuation, except in hassil's (any;order) groups.
    punctuation = r"[^\w\s'(){}<>\[\]|;]|;(?!.*\))"
    text = " ".join(re.sub(punctuation, " ", entry.text.lower()).split())
    if not re.search(r"[^\W_]", text):
        raise entry.mistake("this phrase has no words")
    try:
        _check_brackets(text)
    except InputError as error:
        raise entry.mistake(str(error)) from error
    return entry._replace(text=text)


def _fitting(own: list[Entry], shipped: Templates) -> list[Entry]:
    """Without those that need a key, a slot or a part that this grammar does not have."""
    own = leave_out(own, lambda entry: _key_misfit(entry, shipped) or _slot_misfit(entry, shipped))
    while True:  # A part that is left out takes with it the phrases that use it.
        parts = {keys[1] for keys in (*shipped, *(it.keys for it in own)) if keys[0] == "parts"}
        if (kept := leave_out(own, partial(_part_misfit, parts))) == own:
            return own
        own = kept


def _key_misfit(entry: Entry, shipped: Templates) -> Misfit | None:
    if entry.keys in shipped or (entry.keys[0] == "parts" and len(entry.keys) == 2):
        return None
    for depth, key in enumerate((*entry.keys, None)):
        below = [it[depth] for it in shipped if it[depth:] and it[:depth] == entry.keys[:depth]]
        if key is not None and key not in below:
            return Misfit(entry.line_of(key), f"unknown name {key!r}", key, below)
    return Misfit(entry.line, f"put this under one of: {', '.join(dict.fromkeys(below))}")


def _slot_misfit(entry: Entry, shipped: Templates) -> Misfit | None:
    """A phrase takes only its meaning's slots, and those that every shipped phrase has."""
    used = [_slots_in(text.replace("{owner}", "{player}")) for text in shipped.get(entry.keys, [])]
    allowed = {slot for slots in used for slot in slots}
    allowed |= {"owner"} if "player" in allowed else set()
    if unknown := _slots_in(entry.text) - allowed:
        known = ", ".join(f"{{{each}}}" for each in sorted(allowed)) or "no slot"
        return Misfit(entry.line, f"{{{min(unknown)}}} cannot be used here; this takes {known}")
    needed = set.intersection(*used) if used else set()
    missing = needed - _slots_in(entry.text.replace("{owner}", "{player}"))
    return Misfit(entry.line, f"this phrase needs {{{min(missing)}}}") if missing else None


def _part_misfit(parts: set[str], entry: Entry) -> Misfit | None:
    name = min({*PART.findall(entry.text)} - parts, default=None)
    return None if name is None else Misfit(entry.line, f"unknown part <{name}>", name, parts)


def _slots_in(template: str) -> set[str]:
    return set(re.findall(r"\{(.*?)\}", template))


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

    def of_template(self, template: str) -> int:
        """How many phrases it stands for. Raises InputError with the cause of a mistake."""
        _check_brackets(self._written_out(template))
        if (count := self._of_text(template)) > MOST_PHRASES:
            raise InputError(f"this template makes more than the limit of {MOST_PHRASES:,} phrases")
        return count

    def _written_out(self, template: str) -> str:
        """Parts within parts can make one phrase enormous, so the length is known beforehand."""
        for _ in range(DEEPEST + 1):
            if not (names := PART.findall(template)):
                return template
            if len(template) + sum(len(self._parts[it]) for it in names) > LONGEST_WRITTEN_OUT:
                limit = f"the limit of {LONGEST_WRITTEN_OUT:,} characters"
                raise InputError(f"with its parts written out, this is longer than {limit}")
            template = PART.sub(lambda found: self._parts[found[1]], template)
        raise InputError("a <part> refers to itself, or parts are nested too deeply")

    def _of_text(self, template: str) -> int:
        if template not in self._counted:
            try:
                expression = parse_sentence(template).expression
            except Exception as error:  # hassil raises several kinds, and asserts too.
                raise InputError("this is not a valid template") from error
            self._counted[template] = self._of(expression)
        return self._counted[template]

    def _of(self, expression: Expression) -> int:
        if isinstance(expression, RuleReference):
            return self._of_text(self._parts[expression.rule_name])
        if isinstance(expression, ListReference) or not isinstance(expression, Group):
            return 1
        counts = [self._of(item) for item in expression.items]
        if isinstance(expression, Alternative):
            return sum(counts)
        return prod(counts) * (factorial(len(counts)) if isinstance(expression, Permutation) else 1)
