"""Finding the people and the numbers among the words, however they were spelt."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

from host.acts.kinds import EVERYONE, ME, NOBODY, SOMEONE, Who
from host.understanding.grammar import Grammar
from host.understanding.lexicon import is_first_name, is_ordinary, looks_like_name
from host.understanding.sounds import sound_alike, sound_the_same
from host.understanding.words import (
    NUMBER_SIGN,
    Word,
    Words,
    merged,
    normal,
    places,
    without_accents,
    words_of,
)

PRONOUNS = {"myself": ME, "third_person": SOMEONE, "everyone": EVERYONE, "both_of_us": ME | SOMEONE}


class Mentions:
    def __init__(self, grammar: Grammar, names: tuple[str, ...]) -> None:
        """`names` are in seat order."""
        self._grammar, self._names = grammar, names
        self._aliases = self._seat_numbers() | self._short_forms()
        for name in map(normal, names):  # A real name beats any alias of another.
            self._aliases[name] = tuple(each for each in names if normal(each) == name)
        phrases = [without_accents(it).split() for it in (*self._aliases, *grammar.numbers) if it]
        # For each word that can start a name or a number, the most words that one has.
        self._longest = {each[0]: len(each) for each in sorted(phrases, key=len)}

    def answers_to(self, name: str) -> bool:
        return self._aliases.get(normal(name), (name,)) == (name,)

    def words_of(self, text: str) -> Words:
        """Also with Shawn for Sean and, marked as near, Jen for Ben."""
        marked = self.marked(words_of(text))
        words = tuple(w if w.who or w.number is not None else self._by_sound(w) for w in marked)
        return tuple(
            word._replace(common=True) if word.who and self._is_common(words, at, text) else word
            for at, word in enumerate(words)
        )

    def marked(self, words: Words) -> Words:
        """With each name and each number as one word."""
        found, at = [], 0
        while at < len(words):
            longest = self._longest.get(without_accents(words[at].text), 1)
            for size in range(min(longest, len(words) - at), 0, -1):
                word = self._known(merged(words[at : at + size]))
                unbroken = size == 1 or not words[at].stop
                if word.who or (word.number is not None and unbroken):
                    break
            found.append(word)
            at += size
        return tuple(found)

    def _is_common(self, words: Words, at: int, text: str) -> bool:
        word = words[at]
        if word.owns or not is_ordinary(word.text):
            return False
        if not (self._called(word.text) or is_first_name(word.text)):
            return not (at and text[word.start].isupper())
        return at > 0 and words[at - 1].text in self._grammar.word_set("before_a_word")

    def _known(self, word: Word) -> Word:
        text, digits = word.text, word.text.removeprefix(NUMBER_SIGN)
        number = int(digits) if re.fullmatch("[0-9]{1,6}", digits) else None
        word = word._replace(number=self._grammar.numbers.get(text, number))
        whole, stem = self._called(text), text.endswith("s") and self._called(text[:-1])
        if stem and (word.owns or not whole):
            return word._replace(who=stem, owns=True)
        return word._replace(who=whole, owns=False) if whole else word

    def _called(self, text: str) -> Who:
        return _one_of(self._aliases.get(text) or self._aliases.get(without_accents(text), ()))

    def _by_sound(self, word: Word) -> Word:
        text = word.text[:-1] if word.owns else word.text
        if {text, word.text} & self._grammar.word_set("not_a_name", "filler", "address"):
            return word
        if who := _sounding(text, self._names, sound_the_same):
            return word._replace(who=who)
        # A recogniser that writes no apostrophes gives "shawns".
        plural = text.endswith("s") and not is_ordinary(text) and not is_first_name(text)
        if plural and (who := _sounding(text[:-1], self._names, sound_the_same)):
            return word._replace(who=who, owns=True)
        who = _sounding(text, self._names, sound_alike) if looks_like_name(text) else NOBODY
        return word._replace(who=who, near=bool(who))

    def _seat_numbers(self) -> dict[str, tuple[str, ...]]:
        grammar, seated = self._grammar, dict(enumerate(self._names, 1))
        numbers = {text: n for n in seated for text in (str(n), grammar.number_word(n))}
        numbers |= {
            text: grammar.numbers[n[0]] for text, n in grammar.sound_alikes("number").items()
        }
        return {f"{NUMBER_SIGN}{n}": (name,) for n, name in seated.items()} | {
            f"{word} {text}": (seated[n],)
            for word in grammar.word_set("seat")
            for text, n in numbers.items()
            if n in seated
        }

    def _short_forms(self) -> dict[str, tuple[str, ...]]:
        grammar = self._grammar
        called: dict[str, tuple[str, ...]] = defaultdict(tuple)
        for name, plain in zip(self._names, map(normal, self._names), strict=True):
            spelt = re.sub(r"\b[0-9]{1,2}\b", lambda n: grammar.number_word(int(n[0])), plain)
            # Any telling part will do: "Mary" for Mary Jane, and "Dave" for Big Dave.
            head, *rest = plain.split() or [""]
            parts = {head, *filter(is_first_name, rest)}
            first = parts - grammar.word_set("seat", "filler", "name_part", "nickname_part")
            for form in {*map(without_accents, (plain, plain.replace(" ", ""), spelt, *first))}:
                called[form] += (name,)
        return called


def with_pronouns(grammar: Grammar, words: Words) -> Words:
    """With "me", "she" and "all of us" as people too, each as one word."""
    marked = list(words)
    for start, end in reversed(list(places(words, grammar.word_set(*PRONOUNS)))):
        word = merged(words[start:end])
        who = next(who for kind, who in PRONOUNS.items() if word.text in grammar.word_set(kind))
        if not any(each.who for each in words[start:end]):
            owns = word.text in grammar.word_set("with_verb")
            marked[start:end] = [word._replace(who=who, owns=owns, pronoun=True)]
    return tuple(marked)


def _one_of(names: tuple[str, ...]) -> Who:
    return Who(unknown=True, among=names) if len(names) > 1 else Who(names)


@lru_cache(maxsize=4096)
def _sounding(text: str, names: tuple[str, ...], alike: Callable[[str, str], bool]) -> Who:
    return _one_of(tuple(name for name in names if alike(text, normal(name).partition(" ")[0])))
