"""Gathers the game's own words, and the words nearest to them, in blends of natural voices."""

import itertools
import pickle
import random
from collections.abc import Iterator

from benchmarks.hearing import kokoro
from benchmarks.hearing.corpus import Clip, Corpus
from scripts.tune_hearing import NATURAL
from scripts.tune_hearing.lessons import read_lessons

CLIPS = 500


def natural_speech() -> Iterator[Clip]:
    chance, lessons, voices = random.Random(0), read_lessons(), kokoro.other_voices()
    english = [voice for voice in voices if voice[0] in "ab"]
    # Answers of the four guesses, which make up most of a night, come twice as often.
    answers = lessons["guesses"] + lessons["guesses"][:11]
    others = ["cut me off", "I've had enough", "I feel sick", "hey dealer", "undo", "next", "done"]
    near = [word for words in lessons["nearest"].values() for word in words]
    kinds = [itertools.cycle(chance.sample(each, len(each))) for each in (answers, near, others)]
    while True:
        [texts] = chance.choices(kinds, [55, 38, 7])
        voice = "+".join(
            [chance.choice(english), chance.choice(voices)][: chance.choice([1, 2, 2])]
        )
        yield kokoro.say(next(texts), voice, chance.randint(8, 13) / 10, chance.choice("..!?"))


def gather_natural(_: Corpus) -> None:
    NATURAL.write_bytes(pickle.dumps(list(itertools.islice(natural_speech(), CLIPS))))
