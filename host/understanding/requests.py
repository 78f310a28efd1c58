"""Finding every request for care, wherever in an utterance it stands."""

from dataclasses import replace
from functools import reduce
from operator import or_

from msgspec.structs import replace as having

from host.acts.kinds import Who
from host.understanding import negation
from host.understanding.clauses import Clause
from host.understanding.learned import BARS, LONG, learned
from host.understanding.lexicon import is_first_name, is_ordinary
from host.understanding.mentions import with_pronouns
from host.understanding.offers import Offer, offer_of
from host.understanding.scope import Context
from host.understanding.templates import fitted, respelt
from host.understanding.words import Word, Words, holds, joined, padded

# A long utterance is read in stretches of this many words, which overlap.
WINDOW, OVERLAP = 24, 6
LONGEST_REQUEST = 6  # words, for a template inside a clause
ASKING = ("cut_off", "mode", "own_limit")
STATED = 0.99  # the confidence of the very words "cut me off" among others


def requests_in(
    context: Context, words: Words, clauses: list[Clause], whole: Offer | None
) -> tuple[list[Offer], list[Clause]]:
    """The requests, and the clauses that are left. `whole` is the offer for all the words."""
    agreed = whole if whole and whole.is_care else None
    found: list[Offer] = []
    rest: list[Clause] = []
    for clause in clauses:
        before = words[: words.index(clause.words[0])]
        offers, left = _in_clause(context, clause, words, agreed)
        if not offers and found and (more := _likewise(context, clause, found[-1])):
            offers, left = [more], []
        found += [_with_antecedent(each, before) for each in offers]
        rest += left
    if any(each.sure for each in found):
        found = _without_needless_doubts(found + _left_out(context, agreed, rest))
    elif loose := agreed or _in_long_talk(context, words):
        found = [loose]
    if negation.gives_all_clear(context.grammar, words):
        found = [each for each in found if each.sure]
    return found, rest


def _in_clause(
    context: Context, clause: Clause, utterance: Words, agreed: Offer | None
) -> tuple[list[Offer], list[Clause]]:
    words, is_part = clause.words, clause.words != utterance
    named = _with_unseated(context, words)
    if (is_part or named != words) and (offer := _template(context, named)):
        return [offer], []
    inside, left = _among_other_words(context, words, utterance)
    if any(each.sure for each in inside) or not is_part:
        return inside, [clause._replace(words=left)] * bool(left)
    before = utterance[: utterance.index(words[0])]
    is_sentence = (not before or before[-1].stop in (".", "?")) and (
        words[-1] == utterance[-1] or words[-1].stop in (".", "?")
    )
    if (agreed or is_sentence or clause.joined) and _names_someone(context, words):
        offer = learned(context, words)
        if offer and offer.is_care and (offer.sure or is_sentence or clause.joined):
            # By itself a clause may mislead, so the whole has to agree.
            return [offer if agreed and agreed.sure else offer.doubted(STATED)], []
    return inside, [clause]


def _left_out(context: Context, agreed: Offer | None, rest: list[Clause]) -> list[Offer]:
    """A doubt about those whom the whole utterance names, and no clause accounts for."""
    unread = (words for words, _ in rest if len(words) > 1 and not fitted(context, words))
    named = {name for words in unread for word in words for name in word.who.names}
    names = tuple(name for name in agreed.act.who.names if name in named) if agreed else ()
    return [_about(agreed, Who(names)).doubted()] if agreed and names else []


def _without_needless_doubts(offers: list[Offer]) -> list[Offer]:
    """Nobody is asked about, whose drinks the same utterance has stopped."""
    sure = [each for each in offers if each.sure]
    stopped = reduce(or_, (each.act.who for each in sure))
    doubts = (each for each in offers if not each.sure)
    return sure + [o for o in doubts if stopped | o.act.who != stopped or o.form == "emergency"]


def _with_unseated(context: Context, words: Words) -> Words:
    """While the table is being seated, any first name may be a player's."""

    def marked(word: Word) -> Word:
        name = word.text[:-1] if word.owns else word.text
        is_new = not word.who and is_first_name(name) and not is_ordinary(name)
        return word._replace(who=Who((name.title(),))) if is_new else word

    return tuple(map(marked, words)) if "name_at_lobby" in context.scope.answers else words


def _template(context: Context, words: Words) -> Offer | None:
    asking = context.only(*(each for each in ASKING if each in context.scope.headings))
    offer = fitted(asking, words) or respelt(asking, words)
    # "Soft drinks" beside other words is more often an offer to the guests than a mode.
    return offer if offer and offer.is_care and offer.form not in ("soft", "dry") else None


def _among_other_words(
    context: Context, words: Words, utterance: Words
) -> tuple[list[Offer], Words]:
    """Templates inside a clause, as when a recogniser writes no stops, or a television runs on."""
    grammar, spans, at = context.grammar, [], 0
    starts = grammar.word_set("myself", "speaker", "cutting")
    while at < len(words):
        may_start = words[at].who or words[at].text in starts
        may_start = may_start and not negation.is_denied(grammar, words, at)
        for end in range(min(at + LONGEST_REQUEST, len(words)), at + 1, -1) if may_start else ():
            if offer := _template(context, words[at:end]):
                spans.append((at, end, offer))
                at = end - 1
                break
        at += 1
    left = tuple(w for at, w in enumerate(words) if not any(a <= at < b for a, b, _ in spans))
    explained = bool(spans) and (not left or bool(fitted(context, left)))
    opening = padded(words, grammar.word_set("lead_in", "filler"))[-1]
    found, telling = [], grammar.word_set("telling")
    for start, end, offer in spans:
        told_after = joined(words[end : end + 1]) in telling
        if explained:
            found.append(replace(offer, confidence=STATED))
        elif words[start].text in grammar.word_set("cutting"):
            # "Some van cut me off on the motorway" is asked about, and never met with silence.
            told = start > opening and (told_after or words[start - 1].text in telling)
            found.append(offer.doubted() if told else replace(offer, confidence=STATED))
        elif len(utterance) > LONG and not told_after:
            opens = start == opening and words[0] == utterance[0]
            found.append(replace(offer, confidence=0.8, sure=offer.sure and opens))
    return found, left if found else words


def _in_long_talk(context: Context, words: Words) -> Offer | None:
    """The network can lose a few words among many."""
    if len(words) <= LONG:
        return None
    starts = range(0, len(words) - OVERLAP, WINDOW - OVERLAP) if len(words) > WINDOW else ()
    offers = [learned(context, words[at : at + WINDOW]) for at in starts]
    core = words[padded(words, context.grammar.word_set("lead_in", "filler"))[-1] :]
    if _names_someone(context, core[:1]):
        openings = (learned(context, core[:size]) for size in range(2, LONGEST_REQUEST))
        offers += [o.doubted(1) for o in openings if o and o.confidence > BARS["long care"][1]]
    found = [each for each in offers if each and each.is_care]
    return max(found, key=lambda each: (each.sure, each.confidence), default=None)


def _likewise(context: Context, clause: Clause, last: Offer) -> Offer | None:
    """More people for the request before: "and so is Ben"."""
    words = with_pronouns(context.grammar, clause.words)
    people = tuple(word for word in words if word.who)
    others = joined(tuple(word for word in words if not word.who))
    fits = others in context.grammar.word_set("likewise") or (clause.joined and not others)
    named = offer_of(context, "cut_off", None, people) if people and fits else None
    return named and replace(_about(last, named.act.who), sure=last.sure and named.sure)


def _names_someone(context: Context, words: Words) -> bool:
    speaker = holds(words, context.grammar.word_set("speaker"))
    return speaker or any(word.who for word in with_pronouns(context.grammar, words))


def _with_antecedent(offer: Offer, before: Words) -> Offer:
    """In "Ben can barely stand, he's done drinking", "he" is Ben."""
    named, who = [word.who for word in before if word.who.names], offer.act.who
    is_third_person = who.unknown and not (who.among or who.me)
    return _about(offer, Who(who.names) | named[-1]) if named and is_third_person else offer


def _about(offer: Offer, who: Who) -> Offer:
    return replace(offer, act=having(offer.act, who=who))
