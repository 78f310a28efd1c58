"""New names, which no grammar can list: telling them from talk, and from each other."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from host.understanding.grammar import Grammar
from host.understanding.literal import cores, fillings, reading_of
from host.understanding.reading import Reading
from host.understanding.sounds import sound_alike
from host.understanding.words import Words, as_written, joined, normal

MOST_WORDS = 5
LISTS = ("start", "guests")
# A name must not be mistaken for the main word of any of these.
RIVALS = (
    *("color", "higher_lower", "in_out", "suit", "match", "confirm", "truth_or_dare", "ready"),
    *("pause", "repeat", "help", "undo", "quit", "score"),
)


def clash(grammar: Grammar, name: str, others: Sequence[str]) -> str | None:
    """Another name, or an answer, that this name could be mistaken for."""
    rivals = [
        phrase
        for intent in RIVALS
        for value in grammar.templates[intent]
        for phrase in grammar.usual(intent, value)
        if " " not in phrase
    ]
    rivals += [*grammar.words("address")[:1], *map(grammar.number_word, range(1, 6))]
    return next((other for other in (*others, *rivals) if sound_alike(name, other)), None)


def naming_reading(
    grammar: Grammar, text: str, words: Words, intents: tuple[str, ...], spoken: bool
) -> Reading | None:
    for reading, written in _candidates(grammar, text, words, intents):
        pieces = _pieces(grammar, written, spoken) if reading.intent in LISTS else [written]
        named = [each for each in pieces if normal(each) not in grammar.word_set("myself")]
        enough = reading.intent != "guests" or len(pieces) > 1
        if named and enough and all(_could_be_name(grammar, each) for each in named):
            names = tuple(map(_tidied, named))
            return replace(reading, names=names, unnamed=len(pieces) - len(named))
    return None


def _candidates(
    grammar: Grammar, text: str, words: Words, intents: tuple[str, ...]
) -> Iterator[tuple[Reading, str]]:
    """Sentences with a new name in them, those that leave least to the name first."""
    found = []
    for core in cores(grammar, words):
        for match in grammar.matcher.open(joined(core), intents, fillings(grammar, core)):
            wanted = str(match.slots.get("name") or match.slots.get("names")).strip()
            runs = (core[a:b] for a in reversed(range(len(core))) for b in range(len(core), a, -1))
            run = next((run for run in runs if joined(run) == wanted), None)
            if run and (reading := reading_of(match)):
                order = len(run), match.intent == "guests", intents.index(match.intent)
                found.append((order, reading, as_written(text, run)))
    return (each[1:] for each in sorted(found, key=lambda each: each[0]))


def _pieces(grammar: Grammar, text: str, spoken: bool) -> list[str]:
    joiners = "|".join(map(re.escape, grammar.words("and")))
    # A recogniser that writes no capitals writes no commas either, so each word is a name.
    unpunctuated = spoken and text.islower() and "," not in text
    gap = r"\s+" if unpunctuated and re.search(rf"\s(?:{joiners})\s", text) else "[,;&]"
    pieces = re.split(rf"(?i)(?<!\S)(?:{joiners})(?!\S)|{gap}", text)
    return [piece.strip(" .") for piece in pieces if normal(piece)]


def _is_spelt(text: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d_]([ .,-]+[^\W\d_])+", text))


def _could_be_name(grammar: Grammar, text: str) -> bool:
    words = normal(text).split()
    if _is_spelt(text):
        return True
    talk = grammar.word_set("not_a_name", "filler", "address")
    is_number = all(word in grammar.numbers or word.isdigit() for word in words)
    short = len(text.split()) <= MOST_WORDS
    return short and "," not in text and not talk & {*words} and not is_number


def _tidied(text: str) -> str:
    if _is_spelt(text):
        text = normal(text).replace(" ", "")
    is_ordinary = re.fullmatch(r"[^\W\d_]+([ '-][^\W\d_]+)*", text)
    return " ".join((text.title() if is_ordinary and text.islower() else text).split())
