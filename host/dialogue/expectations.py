"""The open question as phrases: for a recogniser, and for `options` and buttons."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from host.dialogue.intent import always
from host.dialogue.intents import INTENTS
from host.dialogue.prompts import Question
from host.dialogue.questions import STARTS
from host.dialogue.situation import Situation
from host.dialogue.state import State
from host.errors import InputError
from host.game import giving
from host.game.guesses import QUESTIONS
from host.phrases import Expectation, Meaning
from host.understanding import listing
from host.understanding.grammar import Grammar
from host.understanding.reader import Reader
from host.understanding.reading import Reading
from host.understanding.scope import Scope

SUGGESTED_BETS = (0, 1, 2, 3, 5, 8, 10, 15, 20, 30)
TAKE_NEW_NAMES = {"name", "guests", "new_name"}
STANDING_ANSWERS = {
    **{kind: (kind,) for kind in (*QUESTIONS, "match", "give", "bet", "confirm", "truth_or_dare")},
    **{kind: (kind,) for kind in ("ready", "name", "game", "wake")},
    "count": ("count", *STARTS, "guests"),
}


class Choice(NamedTuple):
    phrase: str
    reading: Reading


def standing_expectation(grammar: Grammar, question: str, players: Sequence[str]) -> Expectation:
    """A question that stays open, outside any game. For `give`, the first player gives 1.

    It understands only what the host would act on or doubt, not what it would refuse.
    """
    if question not in STANDING_ANSWERS:
        raise InputError(f"the question must be one of {', '.join(STANDING_ANSWERS)}")
    commands = tuple(name for name, intent in INTENTS.items() if intent.counts is always)
    unlikely = tuple(name for name in commands if INTENTS[name].likely is not always)
    scope = Scope(STANDING_ANSWERS[question], commands, unlikely, asked=0, amount=1)
    scope = Scope(("wake",)) if question == "wake" else scope
    return expectation(Reader(grammar, tuple(players)), Situation(question, scope), acts_only=True)


@lru_cache(maxsize=128)
def expectation(reader: Reader, situation: Situation, acts_only: bool = False) -> Expectation:
    scope = situation.scope

    def meaning(reading: Reading) -> Meaning:
        detail = repr((reading.seats, _shares(scope, reading), reading.game, reading.names))
        heard, stake = situation.heard(reading, reader.names), situation.stake(reading)
        return Meaning(*heard, stake, detail, reading.confidence, reading.sure)

    @lru_cache(maxsize=512)
    def understand(text: str) -> Meaning | None:
        reading = reader.read(text, scope, spoken=True)
        if not reading or situation.is_overheard(reading):
            return None
        return None if acts_only and _would_be_refused(scope, reading) else meaning(reading)

    address = reader.grammar.words("address")
    phrases: dict[str, Meaning] = {}
    for phrase, reading in listing.usual_phrases(reader, scope):
        prefix = f"{address[0]} " if situation.needs_address(reading.intent) else ""
        phrases.setdefault(prefix + phrase, meaning(reading))
    sentences = cache(lambda: [*map(str.lower, phrases), *listing.sentences(reader, scope)])
    open_vocabulary = bool(TAKE_NEW_NAMES & {*scope.answers})
    negations = reader.grammar.word_set("negation")
    return Expectation(
        situation.question, phrases, sentences, understand, reader.names, open_vocabulary, negations
    )


def choices(reader: Reader, question: Question, state: State) -> list[Choice]:
    """One phrase for each answer."""
    grammar, intent = reader.grammar, question.answers[0]

    def usual(intent: str, *values: str | None) -> list[Choice]:
        return [
            Choice(phrase, Reading(intent, value))
            for value in values or grammar.templates[intent]
            for phrase in grammar.usual(intent, value)[:1]
        ]

    def numbers(values: Sequence[int]) -> list[Choice]:
        return [Choice(grammar.number_word(n), Reading(intent, number=n)) for n in values]

    match intent:
        case "give":
            return _gifts(reader, state) + usual("give", "spread", "pick")
        case "who":
            return [Choice(reader.call(s), Reading("who", seats=(s,))) for s in question.among]
        case "count":
            return numbers(listing.COUNTS) + usual("same_table")[: bool(state.memory.last_table)]
        case "bet":
            return numbers(SUGGESTED_BETS)
        case "another":
            return usual("another", "yes") + usual("game") + usual("another", "no")
        case "ready" if question.about == "pause":
            phrases = grammar.usual("ready", "next")[:3]
            return [Choice(phrase, Reading("ready", "next")) for phrase in phrases]
    return usual(intent) + (usual("same") if "same" in question.answers else [])


def _gifts(reader: Reader, state: State) -> list[Choice]:
    seats = giving.recipients(state.night)
    whole = [
        Choice(reader.call(s), Reading("give", "name", (s,), shares=((s, None),))) for s in seats
    ]
    singles = [
        Choice(reader.share_phrase(1, s), Reading("give", "share", (s,), shares=((s, 1),)))
        for s in seats
    ]
    return whole + singles if state.night.gifts[0].amount > 1 else whole


def _shares(scope: Scope, reading: Reading) -> list[tuple[int, int | None]]:
    """So that "Ben" and "all to Ben" are one meaning."""
    whole = len(reading.shares) == 1
    return [(seat, scope.amount if whole and n is None else n) for seat, n in reading.shares]


def _would_be_refused(scope: Scope, reading: Reading) -> bool:
    if reading.intent == "count":
        return reading.number not in listing.COUNTS
    amounts = [1 if amount is None else amount for _, amount in reading.shares]
    too_many = sum(amounts) > (scope.amount or 0)
    bad_gift = too_many or 0 in amounts or scope.asked in dict(reading.shares)
    return bad_gift or reading.intent == "join"
