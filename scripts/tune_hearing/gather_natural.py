"""Gathers the game's words, the words nearest to them, and sentences, in natural voices."""

import itertools
import pickle
import random
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from benchmarks.hearing import kokoro
from benchmarks.hearing.corpus import Corpus
from scripts.tune_hearing import NATURAL
from scripts.tune_hearing.lessons import read_lessons

WORDS, SENTENCES = 1300, 300

Order = tuple[str, str, float, str]  # for `kokoro.say`


def words() -> Iterator[Order]:
    chance, lessons = random.Random(0), read_lessons()
    # Answers of the four guesses, which make up most of a night, come twice as often.
    answers = lessons["guesses"] + lessons["guesses"][:11]
    others = ["cut me off", "I've had enough", "I feel sick", "hey dealer", "undo", "next", "done"]
    near = [word for words in lessons["nearest"].values() for word in words]
    kinds = [itertools.cycle(chance.sample(each, len(each))) for each in (answers, near, others)]
    while True:
        [texts] = chance.choices(kinds, [55, 38, 7])
        yield _order(next(texts), chance)


def sentences() -> Iterator[Order]:
    chance, lessons = random.Random(1), read_lessons()
    while True:
        lead, guess, tag = (chance.choice(lessons[each]) for each in ("leads", "guesses", "tags"))
        name = chance.choice(lessons["names"].split())
        other = chance.choice(lessons["sentences"]).format(name=name, number="two", word="glass")
        [text] = chance.choices([f"{lead} {guess}", f"{guess} {tag}", name, other], [4, 2, 1, 3])
        yield _order(text, chance)


def _order(text: str, chance: random.Random) -> Order:
    voices = kokoro.other_voices()
    english = [voice for voice in voices if voice[0] in "ab"]
    blend = [chance.choice(english), chance.choice(voices)][: chance.choice([1, 2, 2])]
    return text, "+".join(blend), chance.randint(8, 13) / 10, chance.choice("..!?")


def gather_natural(_: Corpus) -> None:
    orders = *itertools.islice(words(), WORDS), *itertools.islice(sentences(), SENTENCES)
    with ProcessPoolExecutor() as pool:
        NATURAL.write_bytes(pickle.dumps(list(pool.map(kokoro.say, *zip(*orders, strict=True)))))
