"""Text as the grammar sees it: lower-case words with no punctuation."""

import re
import unicodedata
from typing import NamedTuple

# A minus sign stays with its number, so that "-1 to Ben" is not read as one.
WORD = re.compile(r"(?<![^\s(])-\d+|[^\W_]+(?:['\u2019][^\W_]+)*")
APOSTROPHES = str.maketrans("", "", "'\u2019")


class Word(NamedTuple):
    text: str
    start: int
    end: int


Words = tuple[Word, ...]


def words_of(text: str) -> Words:
    return tuple(
        Word(without_apostrophes(found[0]).casefold().replace("-", "minus"), *found.span())
        for found in WORD.finditer(text)
    )


def joined(words: Words) -> str:
    return " ".join(word.text for word in words)


def normal(text: str) -> str:
    return joined(words_of(unicodedata.normalize("NFC", text)))


def without_apostrophes(text: str) -> str:
    return text.translate(APOSTROPHES)


def without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def as_written(text: str, words: Words) -> str:
    """The stretch of the original text that these words came from, with its own symbols."""
    before = re.search(r"[^\s,]*$", text[: words[0].start])
    after = re.match(r"[^\s,]*", text[words[-1].end :])
    start = before.start() if before else words[0].start
    return text[start : words[-1].end + (after.end() if after else 0)].strip('.!?;:"')
