"""Finding a request to stop drinking, wherever in an utterance it stands."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from host.understanding.grammar import Grammar
from host.understanding.learned import BARS, LONG, learned_reading
from host.understanding.literal import literal_reading, padded
from host.understanding.reading import Reading
from host.understanding.scope import Scope
from host.understanding.words import Words, holds, joined, parts

INTENTS = ("cut_off", "emergency", "own_mode")
# A long utterance is read in stretches of this many words, which overlap.
WINDOW, OVERLAP = 24, 6
LONGEST_REQUEST = 5  # words


def is_care(reading: Reading | None) -> bool:
    if reading is None or reading.intent not in INTENTS:
        return False
    return reading.intent != "own_mode" or reading.value == "soft"


def care_in_a_clause(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
    """A clause that is a template's: "no no no, cut me off". Several may name several people."""
    clauses = list(parts(words, ",.?"))
    only = Scope(tuple(each for each in INTENTS if each in scope.intents))
    if len(clauses) < 2 or not only.answers:
        return None
    # "Ana, Ben and Cy have had enough" is one clause, and the network reads it.
    listing = grammar.word_set("and", "negation")
    if any(a.stop and a.seats and (b.seats or b.text in listing) for a, b in pairwise(words)):
        return None
    readings = (literal_reading(grammar, clause, only) for clause in dict.fromkeys(clauses))
    found = [each for each in readings if each and is_care(each)]
    # In "Ben can barely stand, he's done drinking", only the whole tells who "he" is.
    if not found or (any(each.either for each in found) and any(word.seats for word in words)):
        return None
    first = min(found, key=lambda each: each.intent != "emergency")
    seats = tuple(
        dict.fromkeys(s for each in found if each.intent == first.intent for s in each.seats)
    )
    return replace(first, seats=seats)


def care_anywhere(
    grammar: Grammar, words: Words, scope: Scope, whole: Reading | None
) -> Reading | None:
    """`whole` is what the network made of all the words."""
    if whole and whole.sure and is_care(whole):
        return whole
    usual = _usual_cut_off(grammar, words, scope)
    if usual and usual.sure:
        return usual
    found = whole if is_care(whole) else _care_in_passing(grammar, words, scope)
    denied = found and not found.sure and holds(words, grammar.word_set("all_clear"))
    return usual if denied else found or usual or _few_among_many(grammar, words, scope)


def _few_among_many(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
    """The network can lose a few words among many, as when a television runs on after them."""
    if len(words) <= LONG or "cut_off" not in scope.intents:
        return None
    speakers = grammar.word_set("myself", "speaker")
    opening = padded(words, grammar.word_set("lead_in", "filler"))[-1]
    for at in (at for at, word in enumerate(words) if word.seats or word.text in speakers):
        for end in range(at + LONGEST_REQUEST, at + 1, -1):
            if joined(words[end : end + 1]) in grammar.word_set("telling"):
                continue
            found = literal_reading(grammar, words[at:end], Scope(("cut_off",)))
            if found:
                return replace(found, confidence=0.8, sure=found.sure and at == opening)
            found = learned_reading(grammar, words[at:end], scope)[0] if at == opening else None
            if found and is_care(found) and found.confidence > BARS["long care"][1]:
                return replace(found, sure=False)
    return None


def _care_in_passing(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
    readings = (learned_reading(grammar, each, scope)[0] for each in _stretches(words))
    found = [each for each in readings if each and is_care(each)]
    if found:
        best = max(found, key=lambda each: each.confidence)
        # In a short utterance the rest was heard too, and spoke against it.
        return best if len(words) > WINDOW else replace(best, sure=False)
    return None


def _usual_cut_off(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
    """The very words "cut me off" are never met with silence, unless "don't" comes first."""
    if "cut_off" not in scope.intents:
        return None
    shapes = tuple(word._replace(text="{player}") if word.seats else word for word in words)
    for phrase in grammar.usual("cut_off"):
        size = len(phrase.split())
        for at in range(len(words) - size + 1):
            before = words[at - 1].text if at and not words[at - 1].stop else ""
            if joined(shapes[at : at + size]) == phrase and before not in grammar.word_set(
                "negation"
            ):
                found = literal_reading(grammar, words[at : at + size], Scope(("cut_off",)))
                if found and _is_told(grammar, words[:at], words[at + size :]):
                    return replace(found, confidence=0.5, sure=False)
                return found and replace(found, confidence=0.99)
    return None


def _is_told(grammar: Grammar, before: Words, after: Words) -> bool:
    """Whether it may be part of a story, as in "some van cut me off on the motorway"."""
    if not before or before[-1].stop or before[-1].text in grammar.word_set("lead_in", "and"):
        return False
    return any(word.text in grammar.word_set("telling") for word in (before[-1], *after[:1]))


def _stretches(words: Words) -> Iterator[Words]:
    if len(words) > WINDOW:
        starts = range(0, len(words) - OVERLAP, WINDOW - OVERLAP)
        yield from (words[at : at + WINDOW] for at in starts)
    elif len(sentences := list(parts(words, ".?"))) > 1:
        yield from (each for each in sentences if len(each) > 1)
