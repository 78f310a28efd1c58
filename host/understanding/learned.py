"""What a network that learnt from many phrasings offers for words that fit no template."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from host.acts.intents import INTENTS, Stake
from host.acts.kinds import ME, NOBODY, SOMEONE, Act
from host.understanding import negation
from host.understanding.features import question_of, tokens_of
from host.understanding.grammar import intent_of
from host.understanding.mentions import with_pronouns
from host.understanding.names import with_names
from host.understanding.offers import Offer, gift, offer_of
from host.understanding.scope import Context, Scope
from host.understanding.words import Word, Words, as_written, holds, joined

if TYPE_CHECKING:
    from host.understanding.network import Network

LONGEST = 30  # words. Anything longer is talk, though it may hold care.
LONG = 12
LONGEST_FOR_SEVERAL = 8
SURE_OF_SEVERAL = 0.95
NO_ALCOHOL = "mode.own=no_alcohol"
CARE = ("cut_off", "cut_off.emergency", NO_ALCOHOL)
# The confidence from which an offer is asked about, and that from which it is acted on.
BARS = {
    "care": (0.25, 0.8),
    "long care": (0.7, 0.93),  # Among many words, some always sound a little like it.
    "answer": (0.5, 0.8),
    "command": (0.55, 0.8),
    "costly": (0.6, 0.85),
    "name": (0.6, 0.95),
}
Counts = dict[Word, float]  # the chance that each word is the answer, or a person meant


@cache
def network() -> "Network":
    from host.understanding.network import Network  # NumPy is slow to import.

    return Network()


def learned(context: Context, words: Words) -> Offer | None:
    """The likeliest meaning, if it is likely enough."""
    if len(words) > LONGEST:
        return None
    words = tuple(w._replace(who=NOBODY, near=False) if w.common else w for w in words)
    offer = _likeliest(context, words)
    if offer and offer.sure and not (offer.is_care and offer.act.who == ME):
        return offer
    return _for_several(context, words) or offer


def _for_several(context: Context, words: Words) -> Offer | None:
    """The network learnt requests for named people, so "we're all" is shown to it as a name."""
    marked = with_pronouns(context.grammar, words)
    group = next(
        (w for w in marked if w.pronoun and (w.who.everyone or w.who == ME | SOMEONE)), None
    )
    if group is None or len(marked) > LONGEST_FOR_SEVERAL:
        return None
    others = [word for word in words if not group.start <= word.start < group.end]
    offer = _likeliest(context, tuple(sorted((*others, group), key=lambda word: word.start)))
    sure = offer is not None and offer.is_care and offer.confidence >= SURE_OF_SEVERAL
    if not (offer and sure and offer.act.who | group.who == offer.act.who):
        return None
    # "We're so drunk" is a boast as often as a request.
    return offer if offer.act.intent == "mode" else offer.doubted(offer.confidence)


def _likeliest(context: Context, words: Words) -> Offer | None:
    grammar, scope = context.grammar, context.scope
    judged = network().judge(tokens_of(grammar, words, scope), question_of(scope))
    chances = {key: chance for key, chance in judged.meanings.items() if _heading(key, scope)}
    meaning = max(chances, key=chances.__getitem__, default="")
    confidence = chances.get(meaning, 0.0)
    care = {key: chances[key] for key in CARE if key in chances}
    if care and (meaning in care or sum(care.values()) >= max(BARS["care"][0], confidence / 2)):
        # Each kind of care stops the drinks, so it matters little which one was meant.
        meaning, confidence = max(care, key=care.__getitem__), sum(care.values())
    if not meaning:
        return None
    ask, act = BARS[_kind(meaning, scope, len(words))]
    if confidence < ask or (
        meaning not in CARE and holds(words, grammar.word_set("between_friends"))
    ):
        return None
    offer = _offer(context, meaning, dict(zip(words, judged.counts, strict=True)))
    if offer is None or (confidence := min(offer.confidence * confidence, 0.999)) < ask:
        return None
    offer = replace(offer, confidence=confidence, sure=offer.sure and confidence >= act)
    return offer if offer.sure or offer.is_care or not scope.talk_is_free else None


def _heading(meaning: str, scope: Scope) -> str:
    """The heading in this scope that a meaning of the network's falls under, if any."""
    heading = meaning.partition(".")[0]
    if heading == "answer":
        return scope.question
    if heading == "confirm" and scope.question == "game_at_another":
        return scope.question
    out_of_place = heading == "get_off" and heading in scope.unlikely
    return heading if heading in scope.headings and not out_of_place else ""


def _kind(meaning: str, scope: Scope, length: int) -> str:
    heading = _heading(meaning, scope)
    if meaning in CARE:
        return "long care" if length > LONG else "care"
    if meaning in ("name.given", "join"):
        return "name"
    if heading in scope.answers:
        return "answer"
    only_asks = meaning in ("join.unnamed", "mode.which")
    costly = INTENTS[intent_of(heading)].stake is Stake.COSTLY and not only_asks
    return "costly" if costly else "command"


def _offer(context: Context, meaning: str, counts: Counts) -> Offer | None:
    grammar, words = context.grammar, tuple(counts)
    heading, form = _heading(meaning, context.scope), meaning.partition(".")[2] or None
    picked = tuple(word for word in words if counts[word] > 0.5)
    if meaning == "answer":
        return _answer(context, counts)
    if meaning == "give.to":
        return _gift(context, picked, counts)
    if meaning in ("name.given", "join"):
        written = picked and re.sub("['\u2019]s$", "", as_written(context.text, picked))
        return (
            with_names(context, Offer(Act(heading), heading), written, words) if written else None
        )
    if meaning == "new_game":
        return offer_of(
            context, heading, form, game=grammar.matcher.named_in("game", joined(words))
        )
    if meaning == "mode.soft" and not holds(words, grammar.word_set("soft_mode")):
        form = "no_alcohol"
    if not grammar.takes_player(heading, form):
        return offer_of(context, heading, form)
    if not INTENTS[intent_of(heading)].about_people:
        return offer_of(context, heading, form, tuple(word for word in words if word.who)[-1:])
    me = grammar.word_set("myself", "speaker")
    people = tuple(w._replace(who=ME) if w.text in me else w for w in picked)
    # Someone who is neither at the table nor "me" is left for the host to ask about.
    known = tuple(w for w in people if w.who) or tuple(w._replace(who=SOMEONE) for w in people[:1])
    several = INTENTS[intent_of(heading)].several
    return offer_of(context, heading, form, known if several else known[-1:])


def _answer(context: Context, counts: Counts) -> Offer | None:
    """The guess, number or people that stand, of those that were said."""
    grammar, question, words = context.grammar, context.scope.question, tuple(counts)
    if question == "name_at_who":
        people = tuple(word for word in words if word.who and counts[word] > 0.5)
        return offer_of(context, question, None, people) if people else None
    cues = grammar.cues(context.scope.answers)
    said: dict[Offer, float] = {}
    for at, word in enumerate(words):
        found = offer_of(context, *cues[word.text]) if word.text in cues else None
        if question in ("count", "bet") and word.number is not None:
            found = offer_of(context, question, None, number=word.number)
        if found and not negation.is_ruled_out(grammar, words, at):
            said[found] = max(counts[word], said.get(found, 0.0))
    best = max(said, key=said.__getitem__, default=None)
    return best and replace(best, confidence=said[best] ** 2 / (sum(said.values()) or 1))


def _gift(context: Context, picked: Words, counts: Counts) -> Offer | None:
    grammar, words, people = context.grammar, tuple(counts), [w for w in picked if w.who]
    if not people or not all(word.who.names for word in people):
        return None
    if any(word.number is None and not word.who and word.text[-1].isdigit() for word in words):
        return None  # "-1 to Ben"
    items = [word for word in picked if word.who or word.number is not None]
    if len(people) == 1 or len(items) > len(people):  # Otherwise the halves are an even split.
        halves = [word for word in words if word.text in grammar.word_set("half")]
        items += [word._replace(number=(context.scope.amount or 0) // 2 or 1) for word in halves]
    items.sort(key=lambda word: word.start)
    shares = list(_paired(items, for_each=holds(words, grammar.word_set("each"))))
    if all(amount is None for _, amount in shares):
        shares = list(dict.fromkeys(shares))
    bare = len(shares) == 1 and shares[0][1] is None
    doubts = [counts[word] for word in words if word.who or word.number is not None]
    # A number that was picked out but found no name would change the gift.
    sure = len(items) <= 2 * len(people) and not any(word.near for word in people)
    confidence = min(max(count, 1 - count) for count in doubts)
    return Offer(gift(context, shares, bare), "give", "name" if bare else "share", confidence, sure)


def _paired(items: list[Word], for_each: bool) -> Iterator[tuple[str, int | None]]:
    """Each name with its number, whether people put the numbers first or last."""
    names = [word.who.names[0] for word in items if word.who]
    numbers = [word.number for word in items if not word.who]
    if len(names) == len(numbers):
        yield from zip(names, numbers, strict=True)
        return
    step = -1 if items[0].who else 1
    shares: list[tuple[str, int | None]] = []
    amount = None
    for word in items[::step]:
        if word.who:
            shares.append((word.who.names[0], amount))
        amount = word.number if not word.who else amount if for_each else None
    yield from shares[::step]
