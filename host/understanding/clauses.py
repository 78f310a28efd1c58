"""Cutting an utterance into clauses, at its stops and at "and"."""

from typing import NamedTuple

from host.understanding.grammar import Grammar
from host.understanding.words import Word, Words, holds


class Clause(NamedTuple):
    words: Words
    joined: bool = False  # An "and" comes before it.


def clauses_of(grammar: Grammar, words: Words) -> list[Clause]:
    links, clauses, start, joined = grammar.word_set("and", "but"), [], 0, False
    for at, word in enumerate(words):
        if word.text in links and not _inside_list(grammar, words, start, at, at + 1):
            clauses += [Clause(words[start:at], joined)] * (start < at)
            start, joined = at + 1, bool(clauses)
        elif word.stop and not _inside_list(grammar, words, start, at + 1, at + 1):
            clauses.append(Clause(words[start : at + 1], joined))
            start, joined = at + 1, False
    return clauses + [Clause(words[start:], joined)] * (start < len(words))


def _inside_list(grammar: Grammar, words: Words, start: int, end: int, after: int) -> bool:
    """Whether this break lies among the people of one clause: "cut Ana and Ben off"."""

    def is_person(word: Word) -> bool:
        return bool(word.who) or word.text in grammar.word_set("myself")

    def may_list(word: Word) -> bool:
        return is_person(word) or word.text in grammar.word_set("and")

    if start == end or after == len(words) or words[end - 1].stop in (".", "?"):
        return False
    if all(map(may_list, words[start:end])):
        return may_list(words[after])
    # In "I'm Ben and I feel sick", the second has a verb of its own.
    has_verb = words[after].owns or holds(
        words[after + 1 : after + 2], grammar.word_set("own_verb")
    )
    return end < after and is_person(words[end - 1]) and is_person(words[after]) and not has_verb
