"""Finding the players and the numbers among the words, however they were spelt."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

from host.understanding.grammar import Grammar
from host.understanding.lexicon import is_first_name, is_ordinary, looks_like_name
from host.understanding.sounds import sound_alike, sound_the_same
from host.understanding.words import NUMBER_SIGN, Word, Words, merged, normal, without_accents


class Mentions:
    def __init__(self, grammar: Grammar, names: tuple[str, ...]) -> None:
        self._grammar = grammar
        self._names = tuple(map(normal, names))
        self._aliases = self._seat_numbers() | self._short_forms()
        # A real name beats any alias of another.
        for name in self._names:
            self._aliases[name] = tuple(n for n, each in enumerate(self._names) if each == name)
        phrases = [
            without_accents(each).split() for each in (*self._aliases, *grammar.numbers) if each
        ]
        # For each word that can start a name or a number, the most words that one has.
        self._longest = {each[0]: len(each) for each in sorted(phrases, key=len)}

    def answers_to_name(self, seat: int) -> bool:
        return self._aliases[self._names[seat]] == (seat,)

    def marked(self, words: Words) -> Words:
        """With each name and each number as one word."""
        found, at = [], 0
        while at < len(words):
            longest = self._longest.get(without_accents(words[at].text), 1)
            for size in range(min(longest, len(words) - at), 0, -1):
                word = self._known(merged(words[at : at + size]) if size > 1 else words[at])
                unbroken = size == 1 or not words[at].stop
                if word.seats or (word.number is not None and unbroken):
                    break
            found.append(word)
            at += size
        return tuple(found)

    def by_sound(self, words: Words) -> Words:
        """Also Shawn for Sean and, marked as near, Jen for Ben."""
        return tuple(w if w.seats or w.number is not None else self._heard(w) for w in words)

    def without_common_words(self, words: Words, text: str) -> Words:
        """In a whole sentence "sigh" is seldom Cy, and "I will" is not about Will."""

        def is_word(at: int, word: Word) -> bool:
            if not word.seats or not is_ordinary(word.text) or word.owns:
                return False
            if not (self._seats(word.text) or is_first_name(word.text)):
                return not (at and text[word.start].isupper())
            return at > 0 and words[at - 1].text in self._grammar.word_set("before_a_word")

        return tuple(
            word._replace(seats=(), near=False) if is_word(at, word) else word
            for at, word in enumerate(words)
        )

    def _known(self, word: Word) -> Word:
        text, digits = word.text, word.text.removeprefix(NUMBER_SIGN)
        number = int(digits) if re.fullmatch("[0-9]{1,6}", digits) else None
        if (number := self._grammar.numbers.get(text, number)) is not None:
            word = word._replace(number=number)
        whole, stem = self._seats(text), self._seats(text[:-1]) if text.endswith("s") else ()
        if stem and (word.owns or not whole):
            return word._replace(seats=stem, owns=True)
        return word._replace(seats=whole, owns=False) if whole else word

    def _seats(self, text: str) -> tuple[int, ...]:
        return self._aliases.get(text) or self._aliases.get(without_accents(text), ())

    def _heard(self, word: Word) -> Word:
        text = word.text[:-1] if word.owns else word.text
        if {text, word.text} & self._grammar.word_set("not_a_name", "filler", "address"):
            return word
        if seats := _sounding(text, self._names, sound_the_same):
            return word._replace(seats=seats)
        # A recogniser that writes no apostrophes gives "shawns".
        plural = text.endswith("s") and not is_ordinary(text) and not is_first_name(text)
        if plural and (seats := _sounding(text[:-1], self._names, sound_the_same)):
            return word._replace(seats=seats, owns=True)
        seats = _sounding(text, self._names, sound_alike) if looks_like_name(text) else ()
        return word._replace(seats=seats, near=bool(seats))

    def _seat_numbers(self) -> dict[str, tuple[int, ...]]:
        grammar, seats = self._grammar, range(len(self._names))
        numbers = {str(seat + 1): seat + 1 for seat in seats} | grammar.numbers_by_sound
        numbers |= {grammar.number_word(seat + 1): seat + 1 for seat in seats}
        return {f"{NUMBER_SIGN}{seat + 1}": (seat,) for seat in seats} | {
            f"{word} {text}": (number - 1,)
            for word in grammar.word_set("seat")
            for text, number in numbers.items()
            if number - 1 in seats
        }

    def _short_forms(self) -> dict[str, tuple[int, ...]]:
        grammar = self._grammar
        seats: dict[str, tuple[int, ...]] = defaultdict(tuple)
        for seat, name in enumerate(self._names):
            spelt = re.sub(r"\b[0-9]{1,2}\b", lambda n: grammar.number_word(int(n[0])), name)
            first = {name.partition(" ")[0]} - grammar.word_set("seat", "filler")
            for form in {
                without_accents(each) for each in (name, name.replace(" ", ""), spelt, *first)
            }:
                seats[form] += (seat,)
        return seats


@lru_cache(maxsize=4096)
def _sounding(
    text: str, names: tuple[str, ...], alike: Callable[[str, str], bool]
) -> tuple[int, ...]:
    return tuple(seat for seat, name in enumerate(names) if alike(text, name.partition(" ")[0]))
