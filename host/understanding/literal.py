"""The first layer: words that fit one of the grammar's templates, once their padding is off."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from typing import Any

from host.understanding.grammar import Grammar
from host.understanding.reading import ME, Match, Reading
from host.understanding.scope import Scope
from host.understanding.sounds import sound_alike
from host.understanding.words import Word, Words, holds, joined, places

MOST_WORDS = 70
LONGEST_SHARE = 10
MOST_WORDS_RESPELT = 10
MOST_WORDS_MENDED = 20
MOST_RESPELLINGS = 16
ASKED_WHEN_NEAR = ("color", "higher_lower", "suit", "match", "truth_or_dare")
UNKNOWN = (ME, ME)  # The seats of "he": a tie, which the reader widens to the whole table.
ASKED_WHO = ("cut_off", "emergency", "away")
# These may be about several people at once.
ABOUT_SEVERAL = ("cut_off", "emergency", "own_mode", "away", "back", "leave", "who", "not_me")


def literal_reading(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
    """The meaning of all the words. Of two that fit, the earlier intent wins."""
    for core in cores(grammar, words):
        found = _match(grammar, core, scope.intents) or _yes_or_no(grammar, core, scope)
        if found is None and "give" in scope.intents:
            found = _split_gift(grammar, core)
        if found:
            return found
    return None


def respelt_reading(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
    """With the grammar's own list of sound-alikes: "read", "hire", "limit to for"."""
    if len(words) > MOST_WORDS_RESPELT or not scope.answers:
        return None
    meant = grammar.sound_alikes("any")
    if scope.answers[0] != "give" or any(word.seats for word in words):
        meant |= grammar.sound_alikes(scope.answers[0])
    if holds(words, grammar.word_set("counted")):
        meant = grammar.sound_alikes("number") | meant
    choices = [
        [word, *(_respelt(grammar, word, text) for text in meant.get(word.text, ()))]
        for word in words
    ]
    spellings = islice(product(*choices), 1, MOST_RESPELLINGS)
    return next(filter(None, (literal_reading(grammar, each, scope) for each in spellings)), None)


def mended_reading(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
    """Two templates of one intent with "no, wait" between them: the second stands."""
    marks = list(places(words, grammar.word_set("retraction") - grammar.word_set("negation")))
    if not marks or len(words) > MOST_WORDS_MENDED:
        return None
    first = literal_reading(grammar, words[: marks[0][0]], scope)
    last = first and literal_reading(grammar, words[marks[-1][1] :], scope)
    return replace(last, confidence=0.9) if first and last and first.intent == last.intent else None


def near_reading(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
    """A lone word that is close to just one answer is asked about: "hurts", "bred"."""
    intent = scope.answers[0] if scope.answers else ""
    if len(words) > 1 or intent not in ASKED_WHEN_NEAR:
        return None
    near = [
        Reading(intent, value, confidence=0.5, sure=False)
        for value in grammar.templates[intent]
        if sound_alike(words[0].text, grammar.usual(intent, value)[0])
    ]
    return near[0] if len(near) == 1 else None


def cores(grammar: Grammar, words: Words) -> Iterator[Words]:
    """The words, then with less and less of their padding."""
    kept = tuple(w for w in words if w.seats or w.text not in grammar.word_set("filler"))
    if not kept:
        return
    if len({word.text for word in kept}) == 1:
        kept = kept[:1]  # "Red, red, red!"
    starts = padded(kept, grammar.word_set("lead_in", "address"))
    tails = padded(kept[::-1], grammar.word_set("tail", "address"), backwards=True)
    spans = [(start, len(kept) - cut) for start in starts[-5:] for cut in tails[-3:]]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        if 0 < end - start <= MOST_WORDS:
            yield kept[start:end]


def padded(words: Words, padding: frozenset[str], backwards: bool = False) -> list[int]:
    """Each place up to which the words are all padding."""
    cuts, step = [0], -1 if backwards else 1
    while size := next(
        (n for n in (3, 2, 1) if joined(words[cuts[-1] : cuts[-1] + n][::step]) in padding), 0
    ):
        cuts.append(min(cuts[-1] + size, len(words)))
    return cuts


def fillings(grammar: Grammar, words: Words) -> dict[str, dict[str, Any]]:
    """What these words offer to the templates' slots."""
    unnamed = (w for w in words if not w.seats and w.text in grammar.word_set("third_person"))
    named = [word for word in words if word.seats]
    named += [word._replace(seats=UNKNOWN, owns=word.text.endswith("s")) for word in unnamed]
    groups = {joined(group): _people(grammar, group) for group in _groups(grammar, words)}
    return {
        "player": groups | {word.text: (word,) for word in named if not word.owns},
        "owner": {word.text: (word,) for word in named if word.text.endswith("s")},
        "number": {word.text: word.number for word in words if word.number is not None},
    }


def about(reading: Reading, people: Words) -> Reading:
    """The reading, about these people. A name that fits two seats is left for the host to ask."""
    seats = tuple(dict.fromkeys(word.seats[0] for word in people if len(word.seats) == 1))
    either = next((word.seats for word in people if len(word.seats) > 1), ())
    sure = reading.sure and not any(word.near for word in people)
    return replace(reading, seats=() if seats == (ME,) else seats, either=either, sure=sure)


def reading_of(match: Match) -> Reading | None:
    intent, value, slots, own = match
    people, number = slots.get("player") or slots.get("owner") or (), slots.get("number")
    if len(people) > 1 and intent not in ABOUT_SEVERAL:
        return None
    if any(word.seats == UNKNOWN for word in people) and intent not in ASKED_WHO:
        return None
    mode = slots.get("mode")
    value = mode if value == "any" else value
    if intent == "rule":
        value = str(value).replace("=number", f"={number}")
    reading = about(
        Reading(intent, value, number=number, game=slots.get("game"), mode=mode, own=own), people
    )
    if intent == "give" and reading.either:
        return None
    if intent == "give" and reading.seat is not None:
        return replace(reading, shares=((reading.seat, 1 if value == "one" else number),))
    return reading


def _match(grammar: Grammar, words: Words, intents: tuple[str, ...]) -> Reading | None:
    # The cut-off comes first, so that no phrase of a user's can take its words.
    intents = tuple(sorted(intents, key=lambda intent: intent != "cut_off"))
    matches = grammar.matcher.closed(joined(words), intents, fillings(grammar, words))
    return next(filter(None, map(reading_of, matches)), None)


def _yes_or_no(grammar: Grammar, words: Words, scope: Scope) -> Reading | None:
    intent = scope.answers[0] if scope.answers else ""
    if grammar.meant_by("yes", intent) and (said := _match(grammar, words, ("confirm",))):
        value = grammar.meant_by(str(said.value), intent)
        return Reading(intent, value) if value else None
    return None


def _respelt(grammar: Grammar, word: Word, text: str) -> Word:
    return word._replace(text=text, number=grammar.numbers.get(text))


def _people(grammar: Grammar, words: Words) -> Words:
    me = grammar.word_set("myself")
    return tuple(
        w if w.seats else w._replace(seats=(ME,)) for w in words if w.seats or w.text in me
    )


def _groups(grammar: Grammar, words: Words) -> Iterator[Words]:
    """Each longest list of people: "Ana, Ben and me"."""
    me, joiners = grammar.word_set("myself"), grammar.word_set("and")
    people = [at for at, word in enumerate(words) if word.seats or word.text in me]
    run: list[int] = []
    for at in (*people, len(words) + 2):
        if (run and joined(words[run[-1] + 1 : at]) not in {"", *joiners}) or at > len(words):
            if len(run) > 1:
                yield words[run[0] : run[-1] + 1]
            run = []
        run.append(at)


def _split_gift(grammar: Grammar, words: Words) -> Reading | None:
    """Several shares in one breath: "two to Ben and one to Cy"."""
    if _names_in(words) < 2 or not (parts := _shares(grammar, words, {})):
        return None
    each = next((part.number for part in parts if part.value == "each"), None)
    shares = [share for part in parts for share in part.shares]
    shares = [(seat, each if amount is None else amount) for seat, amount in shares]
    seats = tuple(dict.fromkeys(seat for seat, _ in shares))
    sure = all(part.sure for part in parts)
    return Reading("give", "share", seats, shares=tuple(shares), sure=sure)


def _shares(grammar: Grammar, words: Words, known: dict[Words, list[Reading]]) -> list[Reading]:
    while words and words[0].text in grammar.word_set("and"):
        words = words[1:]
    if words not in known:
        known[words] = []
        for size in range(min(len(words), LONGEST_SHARE), 0, -1):
            first, rest = words[:size], words[size:]
            if _names_in(first) != 1 or (rest and not _names_in(rest)):
                continue
            part = _match(grammar, first, ("give",))
            if part and part.shares and (not rest or _shares(grammar, rest, known)):
                known[words] = [part, *(_shares(grammar, rest, known) if rest else [])]
                break
    return known[words]


def _names_in(words: Words) -> int:
    return sum(bool(word.seats) for word in words)
