"""The ways to address a seat."""

import re
from collections import Counter
from itertools import product

from host.dialogue.grammar import Grammar
from host.dialogue.words import normal, without_accents


def aliases(grammar: Grammar, names: tuple[str, ...]) -> dict[str, int]:
    """By name, first name or seat number. A full name comes before any shortening of another."""
    found: dict[str, int] = {}
    for seat in range(len(names)):
        for word, number in product(
            grammar.words("seat"), (grammar.number_word(seat + 1), seat + 1)
        ):
            found[f"{word} {number}"] = seat
    loose = []
    for seat, name in enumerate(map(normal, names)):
        spelt = re.sub(r"\b[0-9]{1,2}\b", lambda digits: grammar.number_word(int(digits[0])), name)
        forms = {without_accents(name), name.replace(" ", ""), spelt, *name.split()[:1]}
        loose += [(form, seat) for form in forms - grammar.word_set("seat")]
    counts = Counter(form for form, _ in loose)
    found |= {form: seat for form, seat in loose if counts[form] == 1}
    return found | {normal(name): seat for seat, name in enumerate(names)}
