"""Six scenes at a table, made of measured rooms and recorded noise."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.signal import fftconvolve

from benchmarks.hearing.corpus import SPLITS, Corpus
from host.audio.samples import RATE, Samples

NEAR, FAR = 6, 1  # the lowest C50 of each, in dB
OTHER_TALKERS = 3
PARTIES, PARTY_SECONDS = 6, 45
BEFORE, AFTER = 3.0, 1.2  # seconds of the room around a word
LEVELS = (-36, -12)  # of a word's loudest 128 ms, in dB below full scale
HISS = -72  # of the microphone


@dataclass(frozen=True)
class Scene:
    far: bool = False
    party: float | None = None  # dB below the talker
    neighbour: float | None = None  # seconds between their last sound and the answer
    laughter: float | None = None  # seconds between the answer and its start


SCENES = {
    "quiet": Scene(),
    "party": Scene(party=12),
    "loud": Scene(party=6),
    "far": Scene(far=True, party=18),
    "neighbour": Scene(neighbour=0.3),
    "laughter": Scene(laughter=0.15),
}


def loudest(samples: Samples) -> float:
    """The amplitude of the loudest 128 ms."""
    width = round(0.128 * RATE)
    energy = np.cumsum(np.pad(samples, (width, 0)).astype(float) ** 2)
    return float(np.sqrt((energy[width:] - energy[:-width]).max() / width)) + 1e-9


def at_level(samples: Samples, decibels: float) -> Samples:
    return (samples * (10 ** (decibels / 20) / loudest(samples))).astype(np.float32)


def sounding(samples: Samples) -> tuple[int, int]:
    """The first and last sample within 25 dB of the loudest 20 ms."""
    energy = uniform_filter1d(samples.astype(float) ** 2, RATE // 50, mode="constant")
    loud = np.flatnonzero(energy > energy.max() / 10**2.5)
    return int(loud[0]), int(loud[-1])


def trimmed(samples: Samples) -> Samples:
    first, last = sounding(samples)
    return samples[first : last + 1]


def carry(dry: Samples, response: Samples) -> Samples:
    return fftconvolve(dry, response[: len(dry)])[: len(dry)].astype(np.float32)


def excerpt(samples: Samples, length: int, random: np.random.Generator) -> Samples:
    return samples.take(np.arange(length) + random.integers(len(samples)), mode="wrap")


def pick(choices: list, random: np.random.Generator):
    return choices[random.integers(len(choices))]


class Venue:
    """The rooms, bystanders and noise of one half of the corpus."""

    def __init__(self, corpus: Corpus) -> None:
        random = np.random.default_rng(SPLITS.index(corpus.split))
        self.split = corpus.split
        self.near, self.far = corpus.rooms(NEAR), corpus.rooms(FAR, NEAR)
        self.talk = [at_level(clip.samples, -20) for clip in corpus.speech("talk")]
        self.laughs = [trimmed(each) for each in corpus.noises("laughter")]
        self.songs, self._crowds = corpus.noises("song"), corpus.noises("crowd")
        self.parties = [self.new_party(random) for _ in range(PARTIES)]

    def new_party(self, random: np.random.Generator) -> Samples:
        """A crowd, three talkers and a song, as loud as each other."""
        length, rooms = (PARTY_SECONDS + 1) * RATE, self.near + self.far
        talk = np.concatenate([self.talk[at] for at in random.permutation(len(self.talk))])

        def part(source: Samples) -> Samples:
            heard = carry(excerpt(source, length, random), pick(rooms, random))
            return heard / heard.std()

        talkers = sum(part(talk) for _ in range(OTHER_TALKERS)) / OTHER_TALKERS**0.5
        return (talkers + part(pick(self._crowds, random)) + part(pick(self.songs, random)))[RATE:]

    def record(self, dry: Samples, scene: Scene, random: np.random.Generator) -> Samples:
        """What the microphone hears. `dry` starts BEFORE seconds in."""
        room = pick(self.far if scene.far else self.near, random)
        first, last = (round(BEFORE * RATE) + at for at in sounding(dry))
        padded = np.pad(dry, (round(BEFORE * RATE), round(AFTER * RATE)))
        others = np.zeros_like(padded)
        if scene.neighbour is not None:
            length = round(random.uniform(1.2, 2.4) * RATE)
            turn = trimmed(excerpt(trimmed(pick(self.talk, random)), length, random))
            end = first - round(scene.neighbour * RATE)
            others[max(end - len(turn), 0) : end] = turn[-end:]
        if scene.laughter is not None:
            start, laugh = last + round(scene.laughter * RATE), pick(self.laughs, random)
            padded, others = (np.pad(each, (0, len(laugh))) for each in (padded, others))
            others[start : start + len(laugh)] += laugh
        # One response serves both, so nothing but the voice tells a neighbour from the player.
        heard = at_level(carry(padded, room), 0)
        if others.any():
            heard += at_level(carry(others, room), 0)
        return self.microphone(heard, scene.party, random)

    def microphone(
        self, heard: Samples, party: float | None, random: np.random.Generator, level: float = 0
    ) -> Samples:
        """Adds the party and hiss to a talker at 0 dB, and turns it all down, to any `level`."""
        if party is not None:
            heard = heard + at_level(
                excerpt(pick(self.parties, random), len(heard), random), -party
            )
        hiss = random.standard_normal(len(heard), np.float32) * 10 ** (HISS / 20)
        level = level or random.uniform(*LEVELS)
        return (heard * 10 ** (level / 20) + hiss).astype(np.float32)
