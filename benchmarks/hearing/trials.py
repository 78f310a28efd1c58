"""Single utterances, each spoken at one question in one room."""

import functools
import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from benchmarks.hearing import kokoro, synthetic
from benchmarks.hearing.corpus import Clip, Corpus
from benchmarks.hearing.rooms import BEFORE, Scene, Venue, sounding
from host.acts.intents import Stake
from host.acts.meaning import Expectation, Meaning
from host.audio.samples import RATE, Samples
from host.dialogue.expectations import standing_expectation
from host.frontends.opening import load_grammar
from host.hearing.listener import Heard, Listener, Outcome
from host.hearing.protocol import Recogniser

PLAYERS = ("Ana", "Ben", "Cy", "Marvin", "Sheila", "Priya", "Kwame", "Jack", "Alexa", "Amelia")
MOST_OF_A_WORD = 25  # clips, so that a few well-stocked words do not make the figure
MOST_OF_A_NUMBER = 8  # Numbers are about one in a hundred of real turns.
MOST_OF_ANOTHER_WORD = 4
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
        ("names", "give", "marvin sheila jack alexa amelia"),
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

    @property
    def groups(self) -> list[str]:
        """The rows of the table that it counts in."""
        if self.kind == OTHER:
            return [self.voices]
        kinds = [self.kind] if self.kind == "numbers" else [self.kind, "all but numbers"]
        return [f"{self.voices}: {kind}" for kind in kinds]


@dataclass(frozen=True)
class Result:
    trial: Trial
    outcome: str  # right, wrong, asked or missed
    delay: float | None  # seconds from the end of the word to the right decision


@functools.cache
def expectation(question: str) -> Expectation:
    return standing_expectation(load_grammar(), question, PLAYERS)


def listen(recogniser: Recogniser, expected: Expectation, samples: Samples) -> list[Heard]:
    listener = Listener(recogniser)
    listener.expect(expected)
    return listener.feed(samples) + listener.finish()


def human_trials(clips: list[Clip], voices: str) -> Iterator[Trial]:
    taken = Counter()
    for number in np.random.default_rng(0).permutation(len(clips)):
        clip, question = clips[number], QUESTIONS[number % len(QUESTIONS)]
        taken[clip.text] += 1
        if clip.text in HUMAN:
            most = MOST_OF_A_NUMBER if HUMAN[clip.text][0] == "numbers" else MOST_OF_A_WORD
            if taken[clip.text] <= most:
                yield Trial(voices, *HUMAN[clip.text], clip)
        elif taken[clip.text] <= MOST_OF_ANOTHER_WORD and not meant(question, clip.text):
            yield Trial(f"{voices}, {OTHER}", OTHER, question, clip)


def meant(question: str, text: str) -> Meaning | None:
    meaning = expectation(question).meaning(text)
    return meaning if meaning and meaning.sure else None


def game_trials(corpus: Corpus) -> Iterator[Trial]:
    cuts = [clip for clip in corpus.speech("words_cut") if clip.text in HUMAN]
    yield from human_trials(cuts, "human, cut from sentences")
    for voice in synthetic.VOICES[corpus.split]:
        for kind, questions in synthetic.SCRIPT.items():
            for question, texts in questions.items():
                yield from (
                    Trial("synthetic", kind, question, synthetic.say(t, voice)) for t in texts
                )
        for text in synthetic.WAKE:
            yield Trial("synthetic, wake phrase", "wake", "wake", synthetic.say(text, voice))
        for question, texts in synthetic.NEAR_MISSES.items():
            for text in texts:
                yield Trial("synthetic, near misses", OTHER, question, synthetic.say(text, voice))
    for question, clip in natural_near_misses(corpus.split):
        yield Trial("natural synthetic, near misses", OTHER, question, clip)


def natural_near_misses(split: str) -> Iterator[tuple[str, Clip]]:
    """Each in five of Kokoro's voices, with its question."""
    voices = itertools.cycle(kokoro.voices(split))
    for question, texts in synthetic.NEAR_MISSES.items():
        yield from ((question, kokoro.say(text, next(voices))) for text in texts for _ in range(5))


def attempt(recogniser: Recogniser, trial: Trial, scene: Scene, venue: Venue, seed: int) -> Result:
    """Any action but the one meant is wrong, even beside the right one."""
    samples = venue.record(trial.clip.samples, scene, np.random.default_rng(seed))
    end = BEFORE + sounding(trial.clip.samples)[1] / RATE
    heard = listen(recogniser, expectation(trial.question), samples)
    acts = [each for each in heard if each.outcome is Outcome.ACT]
    if not acts:
        asked = any(each.outcome is Outcome.ASK for each in heard)
        return Result(trial, "asked" if asked else "missed", None)
    wanted = meant(trial.question, trial.clip.text)
    # The reader takes "block" for black, but said alone it is a near word like any other.
    near_word = trial.kind == OTHER and wanted and wanted.stake is Stake.ANSWER
    if [each.meaning for each in acts] == [wanted] and not near_word:
        return Result(trial, "right", acts[0].at - end)
    return Result(trial, "wrong", None)


def shares(results: list[Result]) -> str:
    counts = Counter(result.outcome for result in results)
    return " / ".join(f"{100 * counts[o] / len(results):.1f}" for o in ("right", "wrong", "asked"))
