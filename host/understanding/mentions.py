"""Finding the players and the numbers among the words, however they were spelt."""

import re
from collections import defaultdict
from collections.abc import Callable

from host.understanding.grammar import Grammar
from host.understanding.sounds import sound_alike, sound_the_same
from host.understanding.words import NUMBER_SIGN, Word, Words, merged, normal, without_accents

LONGEST_NUMBER = 3  # words


class Mentions:
    def __init__(self, grammar: Grammar, names: tuple[str, ...]) -> None:
        self._grammar = grammar
        self._names = tuple(map(normal, names))
        self._aliases = self._seat_numbers() | self._short_forms()
        # A real name beats any alias of another.
        for name in self._names:
            self._aliases[name] = tuple(n for n, each in enumerate(self._names) if each == name)
        self._longest = max(LONGEST_NUMBER, *(len(each.split()) for each in ("", *self._aliases)))

    def answers_to_name(self, seat: int) -> bool:
        return self._aliases[self._names[seat]] == (seat,)

    def marked(self, words: Words) -> Words:
        """With each name and each number as one word."""
        found, at = [], 0
        while at < len(words):
            for size in range(min(self._longest, len(words) - at), 0, -1):
                word = self._known(merged(words[at : at + size]))
                unbroken = size == 1 or not words[at].stop
                if word.seats or (word.number is not None and unbroken):
                    break
            found.append(word)
            at += size
        return tuple(found)

    def by_sound(self, words: Words, is_ordinary: Callable[[str], bool]) -> Words:
        """Also Shawn for Sean and, marked as near, Jen for Ben."""
        return tuple(
            word
            if word.seats or word.number is not None
            else self._heard(word, is_ordinary(word.text))
            for word in words
        )

    def _known(self, word: Word) -> Word:
        text, digits = word.text, word.text.removeprefix(NUMBER_SIGN)
        number = int(digits) if re.fullmatch("[0-9]{1,6}", digits) else None
        word = word._replace(number=self._grammar.numbers.get(text, number))
        whole, stem = self._seats(text), self._seats(text[:-1]) if text.endswith("s") else ()
        if stem and (word.owns or not whole):
            return word._replace(seats=stem, owns=True)
        return word._replace(seats=whole, owns=False) if whole else word

    def _seats(self, text: str) -> tuple[int, ...]:
        return self._aliases.get(text) or self._aliases.get(without_accents(text), ())

    def _heard(self, word: Word, ordinary: bool) -> Word:
        text = word.text[:-1] if word.owns else word.text
        if {text, word.text} & self._grammar.word_set("not_a_name", "filler", "address"):
            return word
        for alike in (sound_the_same,) if ordinary else (sound_the_same, sound_alike):
            firsts = (name.partition(" ")[0] for name in self._names)
            if seats := tuple(seat for seat, first in enumerate(firsts) if alike(text, first)):
                return word._replace(seats=seats, near=alike is sound_alike)
        return word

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
