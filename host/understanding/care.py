"""Finding a request to stop drinking, wherever in an utterance it stands."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from host.understanding.grammar import Grammar
from host.understanding.learned import learned_reading
from host.understanding.literal import literal_reading
from host.understanding.reading import Reading
from host.understanding.scope import Scope
from host.understanding.words import Words, joined, parts

INTENTS = ("cut_off", "emergency", "own_mode")
# A long utterance is read in stretches of this many words, which overlap.
WINDOW, OVERLAP = 24, 6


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


def care_in_passing(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
    """Care among other talk, which the network did not see when it read the whole."""
    readings = (learned_reading(grammar, each, scope)[0] for each in _stretches(words))
    found = [each for each in readings if each and is_care(each)]
    if found:
        best = max(found, key=lambda each: each.confidence)
        # In a short utterance the rest was heard too, and spoke against it.
        return best if len(words) > WINDOW else replace(best, sure=False)
    return usual_cut_off(grammar, words, scope)


def usual_cut_off(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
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
                return found and replace(found, confidence=0.5, sure=False)
    return None


def _stretches(words: Words) -> Iterator[Words]:
    if len(words) > WINDOW:
        starts = range(0, len(words) - OVERLAP, WINDOW - OVERLAP)
        yield from (words[at : at + WINDOW] for at in starts)
    elif len(sentences := list(parts(words, ".?"))) > 1:
        yield from (each for each in sentences if len(each) > 1)
