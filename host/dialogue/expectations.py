"""The open question as phrases: for the recogniser, for `options` and for spoken help."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

from host.dialogue import lobby
from host.dialogue.grammar import Grammar
from host.dialogue.questions import Question
from host.dialogue.reader import Reader
from host.dialogue.reading import Reading
from host.dialogue.scope import Scope
from host.errors import InputError
from host.game import giving
from host.game.night import Night
from host.game.rules import FEWEST_PLAYERS, MOST_PLAYERS
from host.phrases import Expectation, Meaning

COUNTS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
MOST_SHARES_LISTED = 5
STANDING_ANSWERS = {
    **{kind: (kind,) for kind in ("color", "higher_lower", "in_out", "suit", "match", "give")},
    **{kind: (kind,) for kind in ("confirm", "truth_or_dare", "ready", "name", "game", "wake")},
    "count": ("count", *lobby.STARTS, "guests"),
}


def standing_expectation(grammar: Grammar, question: str, players: Sequence[str]) -> Expectation:
    """A question that stays open, outside any game. For `give`, the first player gives 1.

    It understands only what the host would act on, not what it would refuse or ask about.
    """
    if question not in STANDING_ANSWERS:
        raise InputError(f"the question must be one of {', '.join(STANDING_ANSWERS)}")
    answers = STANDING_ANSWERS[question]
    scope = (
        Scope(question, answers, ())
        if question == "wake"
        else Scope(question, answers, seat=0, amount=1)
    )
    return expectation(Reader(grammar, tuple(players)), scope, acts_only=True)


@lru_cache(maxsize=128)
def expectation(reader: Reader, scope: Scope, acts_only: bool = False) -> Expectation:
    def meaning(reading: Reading) -> Meaning:
        detail = repr((reading.seat, _shares(scope, reading), reading.game, reading.names))
        return Meaning(*scope.heard(reading, reader.names), scope.stake(reading.intent), detail)

    @lru_cache(maxsize=512)
    def understand(text: str) -> Meaning | None:
        reading = scope.read(reader, text, spoken=True)
        return (
            meaning(reading)
            if reading and (not acts_only or _is_acted_on(scope, reading))
            else None
        )

    phrases: dict[str, Meaning] = {}
    for phrase, reading in _usual_phrases(reader, scope):
        phrases.setdefault(phrase, meaning(reading))
    open_vocabulary = bool({"name", "guests", "new_name"} & {*scope.answers})
    sentences = cache(lambda: _sentences(reader, scope, phrases))
    return Expectation(
        scope.question, phrases, sentences, understand, reader.names, open_vocabulary
    )


def options(reader: Reader, question: Question, night: Night, has_last_table: bool) -> list[str]:
    """One phrase for each answer."""
    grammar, intent = reader.grammar, question.answers[0]
    if intent == "give":
        seats = giving.recipients(night)
        names = list(map(reader.call, seats))
        singles = [reader.share_phrase(1, seat) for seat in seats if question.amount != 1]
        return [
            *names,
            *singles,
            grammar.usual("give", "spread")[0],
            grammar.usual("give", "pick")[0],
        ]
    if intent == "who":
        return [
            reader.call(seat) for seat, each in enumerate(night.players) if each.status != "left"
        ]
    if intent == "count":
        return [*map(grammar.number_word, COUNTS), *grammar.usual("same_table")[:has_last_table]]
    if question.about == "pause":
        return grammar.usual("ready", "next")[:3]
    return [
        phrase for value in grammar.templates[intent] for phrase in grammar.usual(intent, value)[:1]
    ]


def _shares(scope: Scope, reading: Reading) -> list[tuple[int, int | None]]:
    """So that "Ben" and "all to Ben" are one meaning."""
    whole = len(reading.shares) == 1
    return [(seat, scope.amount if whole and n is None else n) for seat, n in reading.shares]


def _is_acted_on(scope: Scope, reading: Reading) -> bool:
    if reading.intent == "count":
        return reading.number in COUNTS
    amounts = [1 if amount is None else amount for _, amount in reading.shares]
    bad_gift = (
        sum(amounts) > (scope.amount or 0) or 0 in amounts or scope.seat in dict(reading.shares)
    )
    return not (bad_gift or reading.guessed or reading.intent == "join")


def _listed_intents(scope: Scope) -> list[str]:
    unlikely = {"wake", "get_off", "rule", "newcomer"} - {*scope.answers}
    unlikely -= {"get_off"} if scope.riding else set()
    unlikely -= {"rule", "newcomer"} if scope.rules_open else set()
    return [intent for intent in scope.intents if intent not in unlikely]


def _usual_phrases(reader: Reader, scope: Scope) -> Iterator[tuple[str, Reading]]:
    grammar = reader.grammar
    for intent in _listed_intents(scope):
        prefix = f"{grammar.words('address')[0]} " if scope.needs_address(intent) else ""
        for value in grammar.templates[intent]:
            for template in grammar.usual(intent, value):
                for seat, number in _fillings(scope, intent, template, len(reader.names)):
                    name = "" if seat is None else reader.call(seat)
                    word = "" if number is None else grammar.number_word(number)
                    phrase = template.format(player=name, owner=f"{name}'s", number=word)
                    shares = ((seat, number),) if intent == "give" and seat is not None else ()
                    yield prefix + phrase, Reading(intent, value, seat, number, shares=shares)


def _fillings(
    scope: Scope, intent: str, template: str, players: int
) -> Iterator[tuple[int | None, int | None]]:
    """Each seat and number that a usual phrase is listed with."""
    seats = [seat for seat in range(players) if intent != "give" or seat != scope.seat]
    shares = range(1, min(scope.amount or 0, MOST_SHARES_LISTED) + 1)
    numbers = {"count": COUNTS, "give": shares}.get(intent, ())
    return product(
        seats if "{player}" in template or "{owner}" in template else [None],
        numbers if "{number}" in template else [None],
    )


def _sentences(reader: Reader, scope: Scope, phrases: dict[str, Meaning]) -> list[str]:
    grammar = reader.grammar
    names = [name.lower() for name in reader.names]
    seats = [f"{grammar.words('seat')[0]} {grammar.number_word(n + 1)}" for n in range(len(names))]
    found = [phrase.lower() for phrase in phrases]
    for intent in scope.intents:
        if intent in _listed_intents(scope) or scope.rules_open:
            found += _samples(grammar, intent, tuple(names + seats))
    if "give" in scope.answers:
        found += [
            f"{name} {grammar.words('and')[0]} {grammar.number_word(n)}"
            for name in names
            for n in (1, 2, 3)
        ]
    found += [
        *seats,
        *grammar.words("address"),
        *grammar.words("filler")[:3],
        *grammar.words("tail")[:1],
    ]
    return list(dict.fromkeys(found))


@lru_cache(maxsize=256)
def _samples(grammar: Grammar, intent: str, players: tuple[str, ...]) -> list[str]:
    top = {"give": 16, "count": MOST_PLAYERS}.get(intent, 100)
    fillings = {
        "player": list(players),
        "owner": [f"{name}'s" for name in players],
        "number": [
            word for word, n in grammar.numbers.items() if 0 < n <= top and (n <= 20 or n % 5 == 0)
        ],
    }
    return grammar.matcher.samples(intent, fillings)
