"""Single utterances, each spoken at one question in one room."""

import functools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from benchmarks.hearing import synthetic
from benchmarks.hearing.corpus import Clip, Corpus
from benchmarks.hearing.rooms import BEFORE, Room, sounding
from host.audio.samples import RATE, Samples
from host.dialogue.expectations import standing_expectation
from host.frontends.opening import load_grammar
from host.hearing.listener import Heard, Listener, Outcome
from host.hearing.protocol import Recogniser
from host.phrases import Expectation

PLAYERS = ("Ana", "Ben", "Cy", "Marvin", "Sheila", "Priya", "Kwame", "Jack")
# The party's level in dB below the talker. "dry" is the recording itself, with no room.
CONDITIONS = {"dry": None, "quiet": None, "18 dB": 18, "12 dB": 12, "6 dB": 6}
QUESTIONS = (
    "color",
    "higher_lower",
    "in_out",
    "suit",
    "match",
    "give",
    "confirm",
    "ready",
    "count",
    "truth_or_dare",
)
# The kind and the question of each word of the corpus. The rest should be ignored.
HUMAN = {
    word: (kind, question)
    for kind, question, words in (
        ("guesses", "color", "red black"),
        ("guesses", "higher_lower", "higher lower"),
        ("guesses", "in_out", "between inside outside"),
        ("guesses", "suit", "hearts clubs spades"),
        ("guesses", "truth_or_dare", "truth dare"),
        ("yes and no", "confirm", "yes no"),
        ("numbers", "count", "two three four five six seven eight nine ten"),
        ("names", "give", "marvin sheila jack"),
        ("commands", "color", "stop pause help repeat"),
    )
    for word in words.split()
}
OTHER = "other words"


@dataclass(frozen=True)
class Trial:
    voices: str
    kind: str
    question: str
    clip: Clip


@dataclass(frozen=True)
class Result:
    trial: Trial
    outcome: str  # right, wrong, asked or missed
    delay: float | None  # seconds from the end of the word to the right decision


@functools.cache
def expectation(question: str) -> Expectation:
    return standing_expectation(load_grammar(), question, PLAYERS)


def listen(recogniser: Recogniser, question: str, samples: Samples) -> list[Heard]:
    listener = Listener(recogniser)
    listener.expect(expectation(question))
    return listener.feed(samples) + listener.finish()


def trials(corpus: Corpus) -> Iterator[Trial]:
    for voices, part in (("human", "words"), ("human, cut from sentences", "words_cut")):
        for number, clip in enumerate(corpus.speech(part)):
            question = QUESTIONS[number % len(QUESTIONS)]
            if clip.text in HUMAN:
                yield Trial(voices, *HUMAN[clip.text], clip)
            elif part == "words" and not expectation(question).understand(clip.text):
                yield Trial(f"human, {OTHER}", OTHER, question, clip)
    for voice in synthetic.VOICES[corpus.split]:
        for kind, questions in synthetic.SCRIPT.items():
            for question, texts in questions.items():
                yield from (
                    Trial("synthetic", kind, question, synthetic.say(t, voice)) for t in texts
                )
        for text in synthetic.WAKE * 3:
            yield Trial("synthetic, wake phrase", "wake", "wake", synthetic.say(text, voice))


def attempt(
    recogniser: Recogniser, trial: Trial, condition: str, rooms: list[Room], seed: int
) -> Result:
    """Any action but the one meant is wrong, even beside the right one."""
    samples, end = trial.clip.samples, sounding(trial.clip.samples)[1] / RATE
    if condition != "dry":
        room, random = rooms[seed % len(rooms)], np.random.default_rng(seed)
        samples, end = room.record(samples, CONDITIONS[condition], random), end + BEFORE
    meant = expectation(trial.question).understand(trial.clip.text)
    heard = listen(recogniser, trial.question, samples)
    acts = [each for each in heard if each.outcome is Outcome.ACT]
    if not acts:
        asked = any(each.outcome is Outcome.ASK for each in heard)
        return Result(trial, "asked" if asked else "missed", None)
    if [each.meaning for each in acts] == [meant]:
        return Result(trial, "right", acts[0].at - end)
    return Result(trial, "wrong", None)


def shares(results: list[Result]) -> str:
    counts = Counter(result.outcome for result in results)
    return " / ".join(f"{100 * counts[o] / len(results):.1f}" for o in ("right", "wrong", "asked"))
