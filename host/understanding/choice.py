"""Choosing an utterance's acts from what is offered for the whole and for each clause."""

from dataclasses import replace

from msgspec.structs import replace as having

from host.acts.intents import INTENTS, Stake
from host.acts.kinds import Act, Naming, Sharing, Who
from host.game.guesses import QUESTIONS
from host.understanding import negation
from host.understanding.clauses import Clause, clauses_of
from host.understanding.learned import LONG, learned
from host.understanding.lexicon import is_first_name
from host.understanding.names import named
from host.understanding.offers import TEMPLATE, Offer
from host.understanding.requests import requests_in
from host.understanding.scope import Context
from host.understanding.templates import fitted, near, respelt
from host.understanding.words import Words, holds, joined, normal

LONGEST = 20  # words. In a longer utterance, a clause that is not care is part of the talk.
MOST_CLAUSES = 4
LONGEST_PLAY = 8  # words, before a gift in the same breath
SURE_ALONE = 0.95  # the confidence that a clause needs to stand beside talk
# Answers whose words are seldom a whole clause of other talk, as a yes or a name often is.
DISTINCT_ANSWERS = (*QUESTIONS, "truth_or_dare", "game")


def choose(context: Context, words: Words) -> list[Offer]:
    """Care first. None at all for talk."""
    whole = _template(context, words)
    if whole and not whole.own:
        return _settled(context, words, [whole])
    whole = _best(context, words, whole)
    clauses = clauses_of(context.grammar, words)
    requests, rest = requests_in(context, words, clauses, whole)
    if not requests:
        return _settled(context, words, _without_care(context, words, clauses, whole))
    others = _beside_care(context, rest, any(clause.joined for clause in clauses))
    return [*(_about_those_named(context, each, rest, others) for each in requests), *others]


def _template(context: Context, words: Words) -> Offer | None:
    offer = fitted(context, words)
    if offer and offer.heading == "game" and context.scope.question == "name":
        person = named(context.only("name"), words)  # "River", but not "the river"
        return person if person and is_first_name(joined(words)) else offer
    if offer and offer.form == "toward" and context.spoken:
        # Where "to Ben" and "two, Ben" would differ, the smaller gift is asked about.
        share = respelt(context.only("give"), words)
        amount = share.act.shares[0][1] if share and isinstance(share.act, Sharing) else None
        return (
            share.doubted() if share and 0 < (amount or 0) < (context.scope.amount or 0) else offer
        )
    return offer or respelt(context, words)


def _best(context: Context, words: Words, own: Offer | None = None) -> Offer | None:
    """For words that fit none of the host's own templates. A user's phrase never hides care."""
    naming = None if own else named(context, words)
    if naming and naming.sure:
        return naming
    loose = learned(context, words)
    if own:
        return loose if loose and loose.is_care and loose.confidence > 0.5 else own
    return loose or naming or near(context, words)


def _without_care(
    context: Context, words: Words, clauses: list[Clause], whole: Offer | None
) -> list[Offer]:
    whole = None if whole and whole.is_care else whole
    if len(words) <= LONGEST:
        if steps := _play_and_give(context, words) or _joined_steps(context, clauses):
            return steps
        if not (whole and whole.sure):
            whole = _corrected(context, words) or _one_clause(context, words, clauses) or whole
    return [whole] if whole else []


def _beside_care(context: Context, rest: list[Clause], joined_on: bool) -> list[Offer]:
    """What else was said. A bare "no" or name only counts if an "and" sets it apart."""
    words = tuple(word for clause in rest for word in clause.words)
    if not words or len(words) > LONGEST:
        return []
    whole = _template(context, words) or _best(context, words)
    offers = _without_care(context, words, rest, whole)
    return [
        each
        for each in _settled(context, words, offers)
        if each.sure
        and each.act.intent != "not_me"
        and (joined_on or isinstance(each.act, Naming) or _stands(each, words))
    ]


def _about_those_named(
    context: Context, request: Offer, rest: list[Clause], others: list[Offer]
) -> Offer:
    """With a name that was given in the same breath: "I'm Marcus and I'm driving"."""
    who = request.act.who
    namings = [each.act for each in others if each.sure and isinstance(each.act, Naming)]
    new = [name for act in namings for name in act.names]
    own = [name for act in namings if act.intent in ("name", "rename") for name in act.names]
    speaker = own[0] if len(own) == 1 else _introduced(context, rest)
    if speaker:
        who = who.said_by(speaker)
    said = f" {normal(context.text)} "
    again = [name for name in new if said.count(f" {normal(name)}") > 1]
    if who.unknown and not who.among and (again or len(new) == 1):
        who = Who((*who.names, *(again or new)), who.me)
    return replace(request, act=having(request.act, who=who))


def _introduced(context: Context, clauses: list[Clause]) -> str | None:
    """Whoever says who they are, at the table or not."""
    for words, _ in clauses:
        if holds(words, context.grammar.word_set("presenting", "here")):
            known = fitted(context.only("name_at_who"), words)
            if known and known.sure and known.act.who.names:
                return known.act.who.names[0]
            new = named(context.only("name"), words)
            if new and isinstance(new.act, Naming) and is_first_name(normal(new.act.names[0])):
                return new.act.names[0]
    return None


def _settled(context: Context, words: Words, offers: list[Offer]) -> list[Offer]:
    return [found for each in offers if (found := negation.insisted(context, words, each))]


def _play_and_give(context: Context, words: Words) -> list[Offer]:
    """ "Play it and give it to Dev". A gift alone says to play, unless it is only a name."""
    if context.scope.question != "match" or not any(word.who for word in words):
        return []
    giving, play = context.only("give"), Offer(Act("match", "play"), "match")
    if gift := fitted(giving, words):
        is_plain = (
            gift.sure and isinstance(gift.act, Sharing) and gift.form not in ("name", "toward")
        )
        return [play, gift] if is_plain else []
    for at in range(1, min(len(words), LONGEST_PLAY + 1)):
        joins = words[at].text in context.grammar.word_set("and")
        head, rest, loosely = words[:at], words[at + joins :], joins or bool(words[at - 1].stop)
        # "Play it, Ana" is a friend's advice, and "yes, Ben" may be an answer to Ben.
        if not any(word.who for word in rest) or not (joins or len(rest) > 1):
            continue
        first = _sure(context, head, loosely)
        second = _sure(giving, rest, loosely) if first and first.act == play.act else None
        if first and second and second.act.value != context.scope.asked:
            return [first, second]
    return []


def _joined_steps(context: Context, clauses: list[Clause]) -> list[Offer]:
    """Templates with "and" between them, of which only the first may be an answer."""
    groups: list[Words] = []
    for words, joined_on in clauses:
        groups[len(groups) - (not joined_on) :] = [
            (() if joined_on or not groups else groups[-1]) + words
        ]
    steps = [_sure(context, each, loosely=False) for each in groups] if len(groups) > 1 else []
    found = [each for each in steps if each]
    if context.scope.question == "game_at_another" and len(found) == len(steps):
        return found[::-1]  # In "again, but with dares" the change comes before the deal.
    distinct = len({each.act for each in found}) == len(steps)
    return (
        found if distinct and not any(o.heading in context.scope.answers for o in found[1:]) else []
    )


def _corrected(context: Context, words: Words) -> Offer | None:
    """Two templates of one intent with "no, wait" between them: the second stands."""
    before, after = negation.correction(context.grammar, words) or ((), ())
    first = fitted(context, before)
    last = first and fitted(context, after)
    same = first and last and first.act.intent == last.act.intent
    return replace(last, confidence=0.9) if last and same else None


def _one_clause(context: Context, words: Words, clauses: list[Clause]) -> Offer | None:
    """A clear clause beside a remark that the network cannot place: "puppy paws, clubs"."""
    grammar, parts = context.grammar, [clause.words for clause in clauses]
    is_talk = len(words) > LONG or any(len(each) == 1 and each[0].who for each in parts)
    if is_talk or not 1 < len(parts) <= MOST_CLAUSES or any(each.joined for each in clauses):
        return None
    offers = [(each, _sure(context, each, loosely=len(each) > 2)) for each in parts]
    meant = [(each, offer) for each, offer in offers if offer and _stands(offer, each)]
    if len({o.act for _, o in meant}) != 1 or holds(words, grammar.word_set("between_friends")):
        return None
    clause, offer = meant[-1]
    after = words[words.index(clause[-1]) + 1 :]
    if offer.heading in context.scope.answers:
        cues = grammar.cues(context.scope.answers)
        rivals = any(cues[w.text][1] != offer.act.value for w in after if w.text in cues)
        if rivals or clause[-1].stop == "?" or negation.takes_back(grammar, after):
            return None
    costly = INTENTS[offer.act.intent].stake is Stake.COSTLY
    return replace(offer, confidence=min(offer.confidence, 0.8), sure=not costly)


def _stands(offer: Offer, clause: Words) -> bool:
    """Whether a clause means enough by itself. "Wait" and "hang on" lead into anything."""
    exact = offer.confidence == TEMPLATE
    if offer.act.intent in DISTINCT_ANSWERS:
        return exact
    if offer.act.intent in ("confirm", "pause", "name", "join") or offer.form == "name":
        return False
    return offer.confidence >= SURE_ALONE and len(clause) > (1 if exact else 2)


def _sure(context: Context, words: Words, loosely: bool) -> Offer | None:
    found = fitted(context, words) or (learned(context, words) if loosely else None)
    return found if found and found.sure else None
