"""The second layer: what a network that learnt from many phrasings makes of the words."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from host.understanding.features import question_of, tokens_of
from host.understanding.grammar import Grammar
from host.understanding.literal import ABOUT_SEVERAL, UNKNOWN, about
from host.understanding.reading import ME, Reading
from host.understanding.scope import Scope
from host.understanding.words import Word, Words, holds

if TYPE_CHECKING:
    from host.understanding.network import Network

LONGEST = 30  # words. Anything longer is talk, though it may hold care.
CARE = ("cut_off", "emergency", "own_mode.soft")
ABOUT_A_PLAYER = (*ABOUT_SEVERAL, "hand", "drunk")
COSTLY = ("undo", "quit", "new_game", "mode", "own_mode", "away", "back", "leave", "get_off")
# The confidence from which a reading is asked about, and that from which it is acted on.
BARS = {
    "care": (0.25, 0.8),
    "long care": (0.7, 0.93),  # Among many words, some always sound a little like it.
    "answer": (0.5, 0.8),
    "command": (0.55, 0.8),
    "costly": (0.6, 0.85),
    "name": (0.6, 0.95),
}
LONG = 12  # words
# Where a yes or a no is due, the intent that takes it.
STANDS_FOR = {"confirm": "another"}


@cache
def network() -> "Network":
    from host.understanding.network import Network  # NumPy is slow to import.

    return Network()


def learned_reading(grammar: Grammar, words: Words, scope: Scope) -> tuple[Reading | None, Words]:
    """The likeliest meaning if it is likely enough, and the words that the network picked out."""
    verdict = network().judge(tokens_of(grammar, words, scope), question_of(scope))
    chances = {key: chance for key, chance in verdict.chances.items() if _intent(key, scope)}
    meaning = max(chances, key=chances.__getitem__, default="")
    confidence = chances.get(meaning, 0.0)
    care = {key: chances[key] for key in CARE if key in chances}
    if care and (meaning in care or sum(care.values()) >= max(BARS["care"][0], confidence / 2)):
        meaning = max(care, key=care.__getitem__)
        # Each kind of care stops the drinks, so it matters little which one was meant.
        confidence = sum(care.values())
    intent = _intent(meaning, scope)
    for_care = meaning in CARE
    kind = ("long care" if len(words) > LONG else "care") if for_care else _kind(intent, scope)
    if not intent or confidence < BARS[kind][0]:
        return None, ()
    if not for_care and holds(words, grammar.word_set("between_friends")):
        return None, ()
    counts = dict(zip(words, verdict.counts, strict=True))
    picked = tuple(word for word in words if counts[word] > 0.5)
    reading: Reading | None = Reading(intent, meaning.partition(".")[2] or None)
    if meaning == "answer":
        reading = _answer(grammar, counts, scope)
    elif meaning == "give.to":
        reading = _gift(grammar, words, picked, scope, counts)
    elif intent == "owed":
        reading = about(Reading(intent), tuple(word for word in words if word.seats)[-1:])
    elif intent in ABOUT_A_PLAYER:
        reading = _about_people(grammar, Reading(intent, meaning.partition(".")[2] or None), picked)
    if reading is None or reading.confidence * confidence < BARS[kind][0]:
        return None, ()
    confidence = min(reading.confidence * confidence, 0.999)  # Only a template is certain.
    sure = reading.sure and confidence >= BARS[kind][1]
    if not sure and scope.talk_is_free and not for_care:
        return None, ()
    mode = reading.value if intent in ("mode", "own_mode") else None
    return replace(reading, confidence=confidence, sure=sure, mode=mode), picked


def _intent(meaning: str, scope: Scope) -> str:
    """The intent in this scope that a meaning of the network's is, if any."""
    intent = meaning.partition(".")[0]
    if intent == "answer":
        return scope.answers[0] if scope.answers else ""
    if intent == "get_off" and intent in scope.unlikely:
        return ""
    return next((each for each in (intent, STANDS_FOR.get(intent)) if each in scope.intents), "")


def _kind(intent: str, scope: Scope) -> str:
    if intent in ("name", "join"):
        return "name"
    return "answer" if intent in scope.answers else "costly" if intent in COSTLY else "command"


def _answer(grammar: Grammar, counts: dict[Word, float], scope: Scope) -> Reading | None:
    """The guess or number that stands, of those that were said."""
    cues, intent = grammar.cues(scope.answers), scope.answers[0]
    said: dict[Reading, float] = {}
    before = ""
    for word, count in counts.items():
        found = Reading(*cues[word.text]) if word.text in cues else None
        if intent in ("count", "bet") and word.number is not None:
            found = Reading(intent, number=word.number)
        if found and before not in grammar.word_set("negation") - grammar.word_set("retraction"):
            said[found] = max(count, said.get(found, 0.0))
        before = "" if word.stop else word.text
    if not said:
        return None
    best = max(said, key=said.__getitem__)
    return replace(best, confidence=said[best] * said[best] / (sum(said.values()) or 1))


def _about_people(grammar: Grammar, reading: Reading, picked: Words) -> Reading:
    """Someone who is neither seated nor "me" is left for the host to ask about."""
    me = grammar.word_set("myself", "speaker")
    people = tuple(word._replace(seats=(ME,)) if word.text in me else word for word in picked)
    named = tuple(word for word in people if word.seats)
    if people and not named:
        return replace(reading, either=UNKNOWN)
    return about(reading, named if reading.intent in ABOUT_SEVERAL else named[-1:])


def _gift(
    grammar: Grammar, words: Words, picked: Words, scope: Scope, counts: dict[Word, float]
) -> Reading | None:
    people = tuple(word for word in picked if word.seats)
    if not people or any(len(word.seats) > 1 for word in people):
        return None
    if any(word.number is None and not word.seats and word.text[-1].isdigit() for word in words):
        return None  # "-1 to Ben"
    items = [word for word in picked if word.seats or word.number is not None]
    if len(people) == 1 or len(items) > len(people):  # Otherwise the halves are an even split.
        halves = [word for word in words if word.text in grammar.word_set("half")]
        items += [word._replace(number=(scope.amount or 0) // 2 or 1) for word in halves]
    for_each = any(word.text in grammar.word_set("each") for word in words)
    shares = tuple(_paired(sorted(items, key=lambda word: word.start), for_each))
    if all(amount is None for _, amount in shares):
        shares = tuple(dict.fromkeys(shares))
    doubts = [counts[word] for word in words if word.seats or word.number is not None]
    confidence = min(max(count, 1 - count) for count in doubts)
    whole = len(shares) == 1 and shares[0][1] is None
    reading = Reading("give", "name" if whole else "share", shares=shares, confidence=confidence)
    # A number that was picked out but found no name would change the gift.
    numbers = len(items) - len(people)
    return about(replace(reading, sure=numbers <= len(people)), people)


def _paired(items: list[Word], for_each: bool) -> Iterator[tuple[int, int | None]]:
    """Each name with its number, whether people put the numbers first or last."""
    names = [word.seats[0] for word in items if word.seats]
    numbers = [word.number for word in items if not word.seats]
    if len(names) == len(numbers):
        yield from zip(names, numbers, strict=True)
        return
    step = -1 if items[0].seats else 1
    shares: list[tuple[int, int | None]] = []
    amount = None
    for word in items[::step]:
        if word.seats:
            shares.append((word.seats[0], amount))
        amount = word.number if not word.seats else amount if for_each else None
    yield from shares[::step]
