"""Acts as the grammar's plain words: for options, for "Was that red?" and for recognisers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product

from host.acts.kinds import Act, Care, Naming, Sharing, Who, Wish
from host.acts.meaning import Meaning
from host.game.guesses import TIE
from host.game.rules import FEWEST_PLAYERS, MOST_PLAYERS
from host.understanding.grammar import Grammar
from host.understanding.offers import offer_of
from host.understanding.reader import Reader, meaning_of, needs_address
from host.understanding.scope import Context, Scope
from host.understanding.words import Word

COUNTS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
BETS = range(21)
MOST_SHARES_LISTED = 5
NAMES_LISTED = 40
TAKES_PLAYER = re.compile("{player}|{owner}")


def phrase_of(reader: Reader, act: Act, heading: str = "") -> str:
    """The first plain phrase that says it, under this heading if it has one there."""
    grammar, who = reader.grammar, act.who
    listed = f" {grammar.words('and')[0]} ".join
    if isinstance(act, Sharing):
        return listed(
            filled(grammar, grammar.usual("give", "share" if n else "name")[0], reader.call(to), n)
            for to, n in act.shares
        )
    if isinstance(act, Naming) and act.names:
        return listed(act.names)
    heading, value, number = heading or act.intent, act.value, None
    if re.fullmatch(r"((ride|limit)=)?\d+", value or ""):
        rule, _, digits = str(value).rpartition("=")
        value, number = f"{rule}=number" if rule else None, int(digits)
    elif act.intent == "mode":
        wish = act.wish if isinstance(act, Care) and act.wish is Wish.NO_ALCOHOL else value
        value = f"own={wish}" if who and not who.everyone else wish or "which"
    elif act.intent in ("start", "game") and value not in ("yes", "no"):
        heading = "game"
    elif value == TIE:
        heading = TIE
    usual = grammar.usual(heading, value) or grammar.usual(heading) or [value or ""]
    others = [*map(reader.call, who.names), *grammar.words("someone")[: who.unknown]]
    others += grammar.words("everyone")[: who.everyone]
    people = listed(grammar.words("myself")[: who.me] + others)
    fitting = (text for text in usual if bool(TAKES_PLAYER.search(text)) == bool(others))
    return filled(grammar, next(fitting, usual[0]), people, number)


def filled(grammar: Grammar, template: str, name: str = "", number: int | None = None) -> str:
    word = "" if number is None else grammar.number_word(number)
    return template.format(player=name, owner=f"{name}'s", number=word)


def usual_phrases(reader: Reader, scope: Scope) -> dict[str, Meaning]:
    """The short, plain ways to say each likely thing, in lower case but for names."""
    grammar, phrases = reader.grammar, dict[str, Meaning]()
    context, address = Context(grammar, scope), grammar.words("address")[0]
    for heading in scope.headings:
        for value in grammar.templates[heading] if heading not in scope.unlikely else ():
            for template in grammar.usual(heading, value):
                for name, number in _fillings(reader, scope, heading, template):
                    people = (Word(name, 0, 0, who=Who((name,))),) if name else ()
                    offer = offer_of(context, heading, value, people, number)
                    if offer and (meaning := meaning_of(scope, [offer])):
                        text = template.lower().replace(",", "")
                        phrase = filled(grammar, text, name and reader.call(name), number)
                        prefix = f"{address} " * needs_address(scope, offer)
                        phrases.setdefault(prefix + phrase, meaning)
    return phrases


def sentences(reader: Reader, scope: Scope, usual: dict[str, Meaning]) -> list[str]:
    """Lower-case sentences that hold every word and turn of phrase of the templates."""
    grammar = reader.grammar
    names = [name.lower() for name in reader.names]
    seats = [f"{grammar.words('seat')[0]} {grammar.number_word(n + 1)}" for n in range(len(names))]
    found = [phrase.lower() for phrase in usual]
    for heading in scope.headings:
        if heading not in scope.unlikely or heading == "join":
            found += _samples(grammar, heading, tuple(names + seats))
    # What is unlikely still counts, so its plainest words have to be there.
    found += map(str.lower, usual_phrases(reader, replace(scope, unlikely=())))
    if "give" in scope.answers:
        joiner = grammar.words("and")[0]
        found += [f"{name} {joiner} {grammar.number_word(n)}" for name in names for n in (1, 2, 3)]
    answers = [it.lower() for it, each in usual.items() if each.intent == scope.question] or [""]
    for at, lead_in in enumerate(grammar.words("lead_in")):
        found.append(f"{lead_in} {answers[at % len(answers)]}".strip())
    if grammar.meant_by("yes", scope.question):
        found += _samples(grammar, "confirm", ())
    found += [*seats, *grammar.words("address"), *grammar.words("filler")[:3]]
    return list(dict.fromkeys([*found, *grammar.words("tail")[:1]]))


def _fillings(
    reader: Reader, scope: Scope, heading: str, template: str
) -> Iterator[tuple[str, int | None]]:
    """Each name and number that a usual phrase is listed with."""
    names = [name for name in reader.names if heading != "give" or name != scope.asked]
    shares = range(1, min(scope.amount or 0, MOST_SHARES_LISTED) + 1)
    numbers = {"count": COUNTS, "bet": BETS, "give": shares}.get(heading, ())
    return product(
        names if TAKES_PLAYER.search(template) else [""],
        numbers if "{number}" in template else [None],
    )


@lru_cache(maxsize=256)
def _samples(grammar: Grammar, heading: str, players: tuple[str, ...]) -> list[str]:
    top = {"give": 16, "count": MOST_PLAYERS}.get(heading, 100)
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
    return [
        sample.lower().replace(",", "") for sample in grammar.matcher.samples(heading, fillings)
    ]
