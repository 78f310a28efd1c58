"""Words that deny, take back or insist. No other file knows what they are."""

from dataclasses import replace

from host.acts.kinds import Act
from host.acts.meaning import Denials
from host.game.guesses import QUESTIONS, TIE
from host.understanding.grammar import Grammar
from host.understanding.offers import Offer
from host.understanding.scope import Context
from host.understanding.words import Words, holds, places


def is_denied(grammar: Grammar, words: Words, at: int) -> bool:
    """Whether the word before this one voids it: "don't cut me off"."""
    return at > 0 and not words[at - 1].stop and words[at - 1].text in grammar.word_set("negation")


def is_ruled_out(grammar: Grammar, words: Words, at: int) -> bool:
    """The same for an answer, before which "not" and "or" may also start a correction."""
    return is_denied(grammar, words, at) and words[at - 1].text not in grammar.word_set(
        "retraction"
    )


def takes_back(grammar: Grammar, words: Words) -> bool:
    return holds(words, grammar.word_set("retraction"))


def correction(grammar: Grammar, words: Words) -> tuple[Words, Words] | None:
    """What stands before "no, wait", and what stands after it."""
    marks = list(places(words, grammar.word_set("retraction") - grammar.word_set("negation")))
    return (words[: marks[0][0]], words[marks[-1][1] :]) if marks else None


def gives_all_clear(grammar: Grammar, words: Words) -> bool:
    return holds(words, grammar.word_set("all_clear"))


def insisted(context: Context, words: Words, offer: Offer) -> Offer | None:
    """ "I said black" takes back a red that the host has just acted on."""
    grammar, scope, undoing = context.grammar, context.scope, offer.act.intent == "undo"
    mark = next(places(words, grammar.word_set("insisting")), None)
    if not (mark and (undoing or offer.act.intent in QUESTIONS) and "undo" in scope.headings):
        return offer
    cues = grammar.cues((*QUESTIONS, TIE))
    heading, value = next((cues[w.text] for w in words[mark[1] :] if w.text in cues), ("", ""))
    if not value or value == scope.last_guess:
        return None if value and undoing else offer
    if scope.last_guess in (*grammar.templates[heading], TIE):  # The last guess bears it out.
        return replace(offer, act=Act("undo"), heading="undo", sure=offer.sure or undoing)
    return replace(offer, sure=False) if undoing else offer


def denials(grammar: Grammar, words: Words) -> Denials:
    found = list(places(words, grammar.word_set("negation")))
    retraction = next(places(words, grammar.word_set("retraction")), None)
    return Denials(
        anywhere=bool(found),
        at_start=bool(found) and found[0][0] == 0,
        at_end=bool(found) and found[-1][1] == len(words),
        retracts=retraction is not None and retraction[0] == 0,
    )
