"""A reading in the grammar's plain words, for "Was that red?"."""

import re
from collections.abc import Callable

from host.understanding.grammar import Grammar
from host.understanding.reading import ME, Reading

WITHOUT_CHOICES = re.compile(r"[^(\[<|]+")


def said_back(grammar: Grammar, reading: Reading, call: Callable[[int], str]) -> str:
    """`call` gives a seat's name."""
    joined = f" {grammar.words('and')[0]} ".join
    if reading.shares:
        return joined(
            call(seat) if amount is None else share_phrase(grammar, amount, call(seat))
            for seat, amount in reading.shares
        )
    people = [grammar.words("myself")[0] if seat == ME else call(seat) for seat in reading.seats]
    people += grammar.words("someone")[: bool(reading.either)]
    who = joined(people) or grammar.words("someone")[0]
    if reading.names:
        templates = grammar.templates[reading.intent].get(None, ())
        template = next(filter(WITHOUT_CHOICES.fullmatch, templates), "{name}")
        template = template if "{name}" in template else "{name}"
        return template.format(name=joined(reading.names), player=who)
    value = reading.value
    if reading.intent == "rule" and reading.number is not None:
        value = f"{str(value).partition('=')[0]}=number"
    usual = grammar.usual(reading.intent, value) or [value or reading.intent]
    fitting = (text for text in usual if bool(re.search("{player}|{owner}", text)) == bool(people))
    number = grammar.number_word(reading.number or 0)
    return next(fitting, usual[0]).format(player=who, owner=f"{who}'s", number=number)


def share_phrase(grammar: Grammar, number: int, name: str) -> str:
    return grammar.usual("give", "share")[0].format(number=grammar.number_word(number), player=name)
