"""What a network that learnt from many phrasings offers for words that fit no template."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from host.acts.intents import INTENTS, Stake, only_asks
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
CARE = ("cut_off", "cut_off.emergency", "mode.own=no_alcohol", "mode.soft", "mode.children")
NUMBERED = ("rule.ride=number", "rule.limit=number", "own_limit", "time_limit")
NAMING = {"new_game": "game", "deck.gone": "kind"}  # with the slot that their words may fill
# The confidence from which an offer is asked about, and that from which it is acted on.
BARS = {
    "care": (0.25, 0.8),
    "long care": (0.7, 0.93),  # Among many words, some always sound a little like it.
    "answer": (0.5, 0.75),
    "question": (0.6, 0.8),  # In doubt it is answered, unless talk is free.
    "command": (0.55, 0.8),
    "rule": (0.5, 0.75),  # The host says back what changed.
    "costly": (0.6, 0.85),
    "join": (0.6, 0.9),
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
    grammar, scope = context.grammar, context.scope
    judged = network().judge(tokens_of(grammar, words, scope), question_of(scope))
    chances = {key: chance for key, chance in judged.meanings.items() if _heading(key, scope)}
    meaning = max(chances, key=chances.__getitem__, default="")
    confidence, heading = chances.get(meaning, 0.0), _heading(meaning, scope)
    care = {key: chances[key] for key in CARE if key in chances}
    if care and (meaning in care or sum(care.values()) >= max(BARS["care"][0], confidence / 2)):
        # Each kind of care stops the drinks, so it matters little which one was meant.
        meaning, confidence = max(care, key=care.__getitem__), sum(care.values())
    kind = _kind(meaning, scope, len(words)) if meaning else "command"
    if kind == "question":  # The likeliest topic is better than no answer.
        confidence = sum(chances[key] for key in chances if key.partition(".")[0] == heading)
    ask, act = BARS[kind]
    to_a_friend = meaning not in CARE and holds(words, grammar.word_set("between_friends"))
    if confidence < ask or to_a_friend:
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
        return "join" if meaning == "join" else "costly"
    if heading in scope.answers:
        return "answer"
    if heading in ("rule", "preset"):
        return "rule"
    if meaning == "mode.which" or (heading != "mode" and only_asks(Act(intent_of(heading)))):
        return "question"
    costly = INTENTS[intent_of(heading)].stake is Stake.COSTLY and meaning != "join.unnamed"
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
        name = picked and re.sub("['\u2019]s$", "", as_written(context.text, picked))
        return with_names(context, Offer(Act(heading), heading), name, words) if name else None
    if meaning in NAMING:
        named = grammar.matcher.named_in(NAMING[meaning], joined(words))
        return offer_of(context, heading, form, game=named)
    if meaning == "mode.soft" and not holds(words, grammar.word_set("soft_mode")):
        form = "no_alcohol"
    number = _number(meaning, words, picked)
    if number is None and meaning in NUMBERED:
        return None
    people = _people(context, heading, words, picked) if grammar.takes_player(heading, form) else ()
    offer = offer_of(context, heading, form, people, number)
    # "We're so drunk" is a boast as often as a request.
    return offer.doubted(1) if offer and heading == "cut_off" and offer.act.who.everyone else offer


def _people(context: Context, heading: str, words: Words, picked: Words) -> Words:
    intent = INTENTS[intent_of(heading)]
    if not intent.about_people:
        return tuple(word for word in words if word.who)[-1:]
    marked, me = with_pronouns(context.grammar, words), context.grammar.word_set("speaker")
    meant = [w for w in marked if any(w.start <= each.start < w.end for each in picked)]
    known = tuple(w._replace(who=w.who or ME) for w in meant if w.who or w.text in me)
    # Someone who is neither at the table nor "me" is left for the host to ask about.
    strangers = [w._replace(who=SOMEONE) for w in meant if w.number is None]
    return (known if intent.several else known[-1:]) or tuple(strangers[:1])


def _number(meaning: str, words: Words, picked: Words) -> int | None:
    """The number that counts. A time is given in minutes."""
    numbers = [word.number for word in picked if word.number is not None]
    numbers = numbers or [word.number for word in words if word.number is not None]
    number, text = numbers[-1] if numbers else None, joined(words)
    if meaning != "time_limit" or not re.search(r"\bhours?\b", text):
        return number
    if "minute" in text:  # "an hour and ten minutes"
        return number and 60 + number
    unit = 15 if "quarter" in text else 30 if re.search("(?<!and a )half", text) else 60
    return unit * (number or 1) + 30 * ("and a half" in text)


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
