"""Utterances of several clauses, of which one or two are for the host."""

from dataclasses import replace

from host.understanding.care import is_care
from host.understanding.features import GUESSES
from host.understanding.grammar import Grammar
from host.understanding.learned import COSTLY, learned_reading
from host.understanding.literal import literal_reading
from host.understanding.reading import Reading
from host.understanding.scope import Scope
from host.understanding.words import Words, holds, parts

LONGEST = 20  # words
LONGEST_FIRST_STEP = 8
MOST_CLAUSES = 4
SURE_ALONE = 0.95  # the confidence that a clause needs to stand against the whole
# Answers whose words are seldom a whole clause of other talk, as a yes or a name often is.
DISTINCT_ANSWERS = (*GUESSES, "same", "truth_or_dare", "game")


def two_steps(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
    """As in "play it and give it to Dev", or "cut me off and skip Ben"."""
    if len(words) > LONGEST:
        return None
    matching = scope.answers[:1] == ("match",)
    giving = Scope(("give",), asked=scope.asked, amount=scope.amount)
    if matching and (gift := literal_reading(grammar, words, giving)):
        is_plain = gift.sure and gift.shares and gift.value not in ("name", "toward")
        return Reading("match", "play", then=gift) if is_plain else None
    for at in range(1, min(len(words), LONGEST_FIRST_STEP + 1)):
        joins = words[at].text in grammar.word_set("and")
        head, rest = words[:at], words[at + joins :]
        breaks, gives = joins or bool(head[-1].stop), matching and any(w.seats for w in rest)
        if not rest or not (breaks or gives):
            continue
        first = _step(grammar, head, scope, loosely=breaks and gives)
        if first is None:
            continue
        if (first.intent, first.value) == ("match", "play"):
            second = _step(grammar, rest, giving, loosely=breaks and gives)
            # "Play it, Ana" is a friend's advice, and "yes, Ben" may be an answer to Ben.
            if second and (joins or len(rest) > 1) and second.seat != scope.asked:
                return replace(first, then=second)
        if second := _step(grammar, rest, scope, loosely=False):
            if is_care(second) and not is_care(first):  # Care comes first, and so spares a drink.
                return replace(second, then=first if joins else None)
            if joins and second.intent not in scope.answers and first != second:
                return replace(first, then=second)
    return None


def one_clause(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
    """A clear clause beside a remark that the network cannot place: "puppy paws, clubs"."""
    clauses = list(parts(words, ",.?"))
    if len(words) > LONGEST or not 1 < len(clauses) <= MOST_CLAUSES:
        return None
    if any(len(clause) == 1 and clause[0].seats for clause in clauses):
        return None  # It was said to a friend.
    found = [(clause, _step(grammar, clause, scope, len(clause) > 2)) for clause in clauses]
    meant = [(clause, each) for clause, each in found if each and _stands(each, clause)]
    if len({(each.intent, each.value, each.seats) for _, each in meant}) != 1:
        return None
    clause, reading = meant[-1]
    after = words[words.index(clause[-1]) + 1 :]
    if reading.intent in scope.answers:
        cues = grammar.cues(scope.answers)
        rivals = any(cues[w.text][1] != reading.value for w in after if w.text in cues)
        if rivals or clause[-1].stop == "?" or holds(after, grammar.word_set("retraction")):
            return None
    if holds(words, grammar.word_set("between_friends")):
        return None
    return replace(
        reading, confidence=min(reading.confidence, 0.8), sure=reading.intent not in COSTLY
    )


def _stands(reading: Reading, clause: Words) -> bool:
    """Whether a clause means enough by itself. "Wait" and "hang on" lead into anything."""
    if reading.intent in DISTINCT_ANSWERS:
        return reading.confidence == 1
    if reading.confidence < SURE_ALONE:
        return False
    if reading.intent in ("confirm", "pause", "name", "join") or reading.value == "name":
        return False
    return len(clause) > (1 if reading.confidence == 1 else 2)


def _step(grammar: Grammar, words: Words, scope: Scope, loosely: bool) -> Reading | None:
    found = literal_reading(grammar, words, scope)
    if found is None and loosely:
        found = learned_reading(grammar, words, scope)[0]
    return found if found and found.sure else None
