"""Text as the grammar sees it: lower-case words, each knowing where it stood."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from host.acts.kinds import NOBODY, Who

# Accents, the vowel signs of Indian scripts, and the joiners of Persian are parts of a word.
LETTER = r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0963\u0970-\u0dff\u200c\u200d])"
# A minus sign stays with its number, so that "-1 to Ben" is not read as one.
WORD = re.compile(rf"(?<![^\s(])-\d+|#\s?\d+|[^\W_]{LETTER}*(?:['\u2019]{LETTER}+)*")
FOLDED = str.maketrans({"'": "", "\u2019": "", "\u200c": "", "\u200d": ""})
BREAK = re.compile(r"[?.!,;:\u2026\u2013\u2014]|\s-|-\s")
LONGEST_PHRASE = 6  # words, in the grammar's word lists
NUMBER_SIGN = "number"  # "#2" becomes one word, since the matcher drops punctuation.


class Word(NamedTuple):
    """One word, or the several that make up a name or a number."""

    text: str
    start: int
    end: int
    stop: str = ""  # the punctuation after it, as "?", "." or ","
    owns: bool = False  # it ends in 's, as in "Ben's cards" and "Ben's away"
    who: Who = NOBODY  # whom it names
    pronoun: bool = False
    common: bool = False  # In a whole sentence it is seldom that name: "sigh", "I will".
    near: bool = False  # it only sounds near that name
    number: int | None = None


Words = tuple[Word, ...]


class Match(NamedTuple):
    """A template that fits some words, with what fills its slots."""

    heading: str
    value: str | None
    slots: dict[str, Any]
    own: bool


def words_of(text: str) -> Words:
    found = list(WORD.finditer(text))
    gap_ends = [each.start() for each in found[1:]] + [len(text)]
    return tuple(
        Word(
            folded(each[0]).replace("-", "minus").replace("#", NUMBER_SIGN).replace(" ", ""),
            *each.span(),
            stop=_stop(text[each.end() : gap_end]),
            owns=each[0][-2:].lower() in ("'s", "\u2019s"),
        )
        for each, gap_end in zip(found, gap_ends, strict=False)
    )


def _stop(gap: str) -> str:
    if not BREAK.search(gap):
        return ""
    return "?" if "?" in gap else "." if gap.strip() in (".", "!") or "!" in gap else ","


def merged(words: Words) -> Word:
    return words[-1]._replace(text=joined(words), start=words[0].start)


def joined(words: Words) -> str:
    return " ".join(word.text for word in words)


def padded(words: Words, padding: frozenset[str], backwards: bool = False) -> list[int]:
    """Each place up to which the words are all padding."""
    cuts, step = [0], -1 if backwards else 1
    while size := next(
        (n for n in (3, 2, 1) if joined(words[cuts[-1] : cuts[-1] + n][::step]) in padding), 0
    ):
        cuts.append(min(cuts[-1] + size, len(words)))
    return cuts


def places(words: Words, phrases: frozenset[str]) -> Iterator[tuple[int, int]]:
    """Where each of these phrases starts and ends, taking the longest that fits."""
    firsts, start = _first_words(phrases), 0
    while start < len(words):
        ends = range(min(start + LONGEST_PHRASE, len(words)), start, -1)
        fits = (end for end in ends if joined(words[start:end]) in phrases)
        if end := next(fits, 0) if words[start].text in firsts else 0:
            yield start, end
        start = end or start + 1


@lru_cache(maxsize=256)
def _first_words(phrases: frozenset[str]) -> set[str]:
    return {phrase.partition(" ")[0] for phrase in phrases}


def holds(words: Words, phrases: frozenset[str]) -> bool:
    return any(places(words, phrases))


def normal(text: str) -> str:
    return joined(words_of(unicodedata.normalize("NFC", text)))


def folded(text: str) -> str:
    return text.translate(FOLDED).casefold()


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def as_written(text: str, words: Words) -> str:
    """The stretch of the original text that these words came from, with its own symbols."""
    before = re.search(r"[^\s,]*$", text[: words[0].start])
    after = re.match(r"[^\s,]*(\s+[^\w\s,.!?;:-]+(?!\S))*", text[words[-1].end :])
    start = before.start() if before else words[0].start
    return text[start : words[-1].end + (after.end() if after else 0)].strip('.!?;:"')
