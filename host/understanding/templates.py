"""Words that fit one of the grammar's templates, once their padding is off."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from typing import Any

from host.acts.kinds import ME, Act, Sharing
from host.understanding.grammar import Grammar, intent_of
from host.understanding.mentions import with_pronouns
from host.understanding.offers import Offer, gift, offer_of
from host.understanding.scope import Context
from host.understanding.sounds import sound_alike
from host.understanding.words import Match, Words, holds, joined, padded

MOST_WORDS = 70
LONGEST_SHARE = 10
MOST_WORDS_RESPELT = 10
MOST_RESPELLINGS = 16
ASKED_WHEN_NEAR = ("color", "higher_lower", "suit", "match", "truth_or_dare")
# "He's had enough" is worth asking who. "He's back" is mostly talk.
TAKE_PRONOUNS = ("cut_off", "mode", "own_limit", "away", "name_at_who", "confirm_at_lifting")


def fitted(context: Context, words: Words) -> Offer | None:
    """The template that fits all the words, as they are written."""
    for core in cores(context.grammar, words):
        found = _match(context, core) or _yes_or_no(context, core)
        if found is None and "give" in context.scope.headings:
            found = _split_gift(context, core)
        if found:
            return found
    return None


def respelt(context: Context, words: Words) -> Offer | None:
    """The same with the grammar's own list of sound-alikes: "read", "hire", "limit to for"."""
    grammar, question = context.grammar, context.scope.question
    if len(words) > MOST_WORDS_RESPELT:
        return None
    meant = grammar.sound_alikes("any")
    if question != "give" or any(word.who for word in words):
        meant = meant | grammar.sound_alikes(question)
    if holds(words, grammar.word_set("counted")):
        meant = grammar.sound_alikes("number") | meant
    choices = [
        [word, *(word._replace(text=t, number=grammar.numbers.get(t)) for t in others)]
        for word, others in ((word, meant.get(word.text, ())) for word in words)
    ]
    spellings = islice(product(*choices), 1, MOST_RESPELLINGS)
    return next(filter(None, (fitted(context, each) for each in spellings)), None)


def near(context: Context, words: Words) -> Offer | None:
    """A lone word that is close to just one answer is asked about: "hurts", "bred"."""
    grammar, question = context.grammar, context.scope.question
    if len(words) > 1 or question not in ASKED_WHEN_NEAR or not context.spoken:
        return None
    values = grammar.templates[question]
    close = [v for v in values if sound_alike(words[0].text, grammar.usual(question, v)[0])]
    return Offer(Act(question, close[0]), question).doubted() if len(close) == 1 else None


def cores(grammar: Grammar, words: Words) -> Iterator[Words]:
    """The words, then with less and less of their padding."""
    kept = tuple(w for w in words if w.who or w.text not in grammar.word_set("filler"))
    if len({word.text for word in kept}) == 1:
        kept = kept[:1]  # "Red, red, red!"
    starts = padded(kept, grammar.word_set("lead_in", "address"))
    tails = padded(kept[::-1], grammar.word_set("tail", "address"), backwards=True)
    spans = [(start, len(kept) - cut) for start in starts[-5:] for cut in tails[-3:]]
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        if 0 < end - start <= MOST_WORDS:
            yield kept[start:end]


def fillings(grammar: Grammar, words: Words) -> dict[str, dict[str, Any]]:
    """What these words offer to the templates' slots."""
    marked = with_pronouns(grammar, words)
    people = [word for word in marked if word.who and word.who != ME]
    groups = {joined(run): tuple(w for w in run if w.who) for run in _lists(grammar, marked)}
    return {
        "player": groups | {word.text: (word,) for word in people if not word.owns},
        "owner": {word.text: (word,) for word in people if word.owns or word.text[-1] == "s"},
        "number": {word.text: word.number for word in words if word.number is not None},
    }


def offered_by(context: Context, match: Match) -> Offer | None:
    slots = dict(match.slots)
    people = slots.pop("player", None) or slots.pop("owner", None) or ()
    unnamed = any(word.pronoun and word.who != ME for word in people)
    if unnamed and match.heading not in TAKE_PRONOUNS:
        return None
    number, game, mode = (
        slots.get("number"),
        slots.get("game", slots.get("kind")),
        slots.get("mode"),
    )
    found = offer_of(context, match.heading, match.value, people, number, game, mode)
    return found and replace(found, own=match.own)


def _match(context: Context, words: Words) -> Offer | None:
    # The cut-off comes first, so that no phrase of a user's can take its words.
    headings = sorted(context.scope.headings, key=lambda heading: heading != "cut_off")
    grammar = context.grammar
    matches = grammar.matcher.closed(joined(words), tuple(headings), fillings(grammar, words))
    return next(filter(None, (offered_by(context, each) for each in matches)), None)


def _yes_or_no(context: Context, words: Words) -> Offer | None:
    grammar, question = context.grammar, context.scope.question
    said = grammar.meant_by("yes", question) and _match(context.only("confirm"), words)
    value = said and grammar.meant_by(str(said.act.value), question)
    return Offer(Act(intent_of(question), value), question, value) if value else None


def _lists(grammar: Grammar, words: Words) -> Iterator[Words]:
    """Each longest list of people: "Ana, Ben and me"."""
    links = {"", *grammar.word_set("and")}
    run: list[int] = []
    for at in (*(at for at, word in enumerate(words) if word.who), None):
        if run and (at is None or joined(words[run[-1] + 1 : at]) not in links):
            if len(run) > 1:
                yield words[run[0] : run[-1] + 1]
            run = []
        run += [] if at is None else [at]


def _split_gift(context: Context, words: Words) -> Offer | None:
    """Several shares in one breath: "two to Ben and one to Cy"."""
    unsized = context._replace(scope=replace(context.only("give").scope, amount=None))
    if _names_in(words) < 2 or not (parts := _shares(unsized, words, {})):
        return None
    shares = [(p.form, *p.act.shares[0]) for p in parts if isinstance(p.act, Sharing)]
    each = next((amount for form, _, amount in shares if form == "each"), None)
    act = gift(context, [(name, each if amount is None else amount) for _, name, amount in shares])
    return Offer(act, "give", "share", sure=all(part.sure for part in parts))


def _shares(context: Context, words: Words, known: dict[Words, list[Offer]]) -> list[Offer]:
    while words and words[0].text in context.grammar.word_set("and"):
        words = words[1:]
    if words not in known:
        known[words] = []
        for size in range(min(len(words), LONGEST_SHARE), 0, -1):
            first, rest = words[:size], words[size:]
            if _names_in(first) != 1 or (rest and not _names_in(rest)):
                continue
            part, others = _match(context, first), rest and _shares(context, rest, known)
            if part and isinstance(part.act, Sharing) and (others or not rest):
                known[words] = [part, *(others or [])]
                break
    return known[words]


def _names_in(words: Words) -> int:
    return sum(bool(word.who) for word in words)
