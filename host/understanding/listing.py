"""What may be said now, listed for a recogniser."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from host.game.rules import FEWEST_PLAYERS, MOST_PLAYERS
from host.understanding.grammar import Grammar
from host.understanding.reader import Reader
from host.understanding.reading import Reading
from host.understanding.scope import Scope

COUNTS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
BETS = range(21)
MOST_SHARES_LISTED = 5
NAMES_LISTED = 40


def usual_phrases(reader: Reader, scope: Scope) -> Iterator[tuple[str, Reading]]:
    """The short, plain ways to say each likely thing."""
    grammar = reader.grammar
    for intent in _likely(scope):
        for value in grammar.templates[intent]:
            for template in grammar.usual(intent, value):
                for seat, number in _fillings(scope, intent, template, len(reader.names)):
                    name = "" if seat is None else reader.call(seat)
                    word = "" if number is None else grammar.number_word(number)
                    phrase = template.lower().format(player=name, owner=f"{name}'s", number=word)
                    seats = () if seat is None else (seat,)
                    shares = tuple((each, number) for each in seats if intent == "give")
                    yield phrase, Reading(intent, value, seats, number=number, shares=shares)


def sentences(reader: Reader, scope: Scope) -> list[str]:
    """Lower-case sentences that hold every word and turn of phrase of the templates."""
    grammar = reader.grammar
    names = [name.lower() for name in reader.names]
    seats = [f"{grammar.words('seat')[0]} {grammar.number_word(n + 1)}" for n in range(len(names))]
    usual = list(usual_phrases(reader, scope))
    found = [phrase.lower() for phrase, _ in usual]
    for intent in scope.intents:
        if intent not in scope.unlikely or intent in (*scope.answers, "newcomer"):
            found += _samples(grammar, intent, tuple(names + seats))
    if "give" in scope.answers:
        joiner = grammar.words("and")[0]
        found += [f"{name} {joiner} {grammar.number_word(n)}" for name in names for n in (1, 2, 3)]
    answers = [phrase.lower() for phrase, each in usual if each.intent == scope.answers[0]] or [""]
    for at, lead_in in enumerate(grammar.words("lead_in")):
        found.append(f"{lead_in} {answers[at % len(answers)]}".strip())
    if grammar.meant_by("yes", scope.answers[0]):
        found += _samples(grammar, "confirm", ())
    found += [*seats, *grammar.words("address"), *grammar.words("filler")[:3]]
    return list(dict.fromkeys([*found, *grammar.words("tail")[:1]]))


def _likely(scope: Scope) -> list[str]:
    return [each for each in scope.intents if each in scope.answers or each not in scope.unlikely]


def _fillings(
    scope: Scope, intent: str, template: str, players: int
) -> Iterator[tuple[int | None, int | None]]:
    """Each seat and number that a usual phrase is listed with."""
    seats = [seat for seat in range(players) if intent != "give" or seat != scope.asked]
    shares = range(1, min(scope.amount or 0, MOST_SHARES_LISTED) + 1)
    numbers = {"count": COUNTS, "bet": BETS, "give": shares}.get(intent, ())
    return product(
        seats if "{player}" in template or "{owner}" in template else [None],
        numbers if "{number}" in template else [None],
    )


@lru_cache(maxsize=256)
def _samples(grammar: Grammar, intent: str, players: tuple[str, ...]) -> list[str]:
    top = {"give": 16, "count": MOST_PLAYERS}.get(intent, 100)
    new = [name.lower() for name in grammar.words("first_name")[:NAMES_LISTED]]
    joiner = grammar.words("and")[0]
    fillings = {
        "player": list(players),
        "owner": [f"{name}'s" for name in players],
        "number": [
            word for word, n in grammar.numbers.items() if 0 < n <= top and (n <= 20 or n % 5 == 0)
        ],
        "name": new,
        "names": [f"{a} {joiner} {b}" for a, b in zip(new[::2], new[1::2], strict=True)],
    }
    return [sample.lower() for sample in grammar.matcher.samples(intent, fillings)]
