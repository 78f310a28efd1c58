"""Simulated living rooms, quiet or with a party going on."""

import numpy as np
import pyroomacoustics
from scipy.signal import fftconvolve

from benchmarks.hearing.corpus import SPLITS, Corpus
from host.audio.samples import RATE, Samples

REVERBERATION = 0.4  # seconds
OTHER_TALKERS = 6
PARTY_SECONDS = 40
BEFORE, AFTER = 2.0, 1.2  # seconds of the room around a word
LEVELS = (-36, -12)  # of a word's loudest 128 ms, in dB below full scale
HISS = -72  # of the microphone


def loudest(samples: Samples) -> float:
    """The amplitude of the loudest 128 ms."""
    width = round(0.128 * RATE)
    energy = np.cumsum(np.pad(samples, (width, 0)).astype(float) ** 2)
    return float(np.sqrt((energy[width:] - energy[:-width]).max() / width)) + 1e-9


def at_level(samples: Samples, decibels: float) -> Samples:
    return (samples * (10 ** (decibels / 20) / loudest(samples))).astype(np.float32)


def sounding(samples: Samples) -> tuple[int, int]:
    """The first and last sample within 25 dB of the loudest 20 ms."""
    energy = np.convolve(samples**2, np.ones(RATE // 50), "same")
    loud = np.flatnonzero(energy > energy.max() / 10**2.5)
    return int(loud[0]), int(loud[-1])


class Room:
    """A talker 1 m from the microphone, with six more and a loudspeaker further off."""

    def __init__(self, corpus: Corpus, number: int, reverberation: float = REVERBERATION) -> None:
        random = np.random.default_rng([SPLITS.index(corpus.split), number])
        self._talker, *others, loudspeaker = _responses(random, reverberation)
        talk = [at_level(clip.samples, -20) for clip in corpus.speech("talk")]
        length = PARTY_SECONDS * RATE
        babble = sum(fftconvolve(_run(talk, length, random), each)[:length] for each in others)
        tunes = corpus.noises("music")
        music = fftconvolve(np.resize(tunes[number % len(tunes)], length), loudspeaker)[:length]
        self._party = (babble / babble.std() + 0.7 * music / music.std())[RATE:]

    def carry(self, dry: Samples) -> Samples:
        return fftconvolve(dry, self._talker).astype(np.float32)

    def party(self, length: int, random: np.random.Generator) -> Samples:
        start = random.integers(len(self._party))
        return self._party.take(np.arange(start, start + length), mode="wrap").astype(np.float32)

    def record(self, dry: Samples, ratio: float | None, random: np.random.Generator) -> Samples:
        """What the microphone hears, with the party `ratio` dB below the talker, or absent."""
        level = random.uniform(*LEVELS)
        padded = np.pad(dry, (round(BEFORE * RATE), round(AFTER * RATE)))
        heard = at_level(self.carry(padded)[: len(padded)], level)
        heard += random.standard_normal(len(heard), np.float32) * 10 ** (HISS / 20)
        if ratio is not None:
            heard += at_level(self.party(len(heard), random), level - ratio)
        return heard


def _responses(random: np.random.Generator, reverberation: float) -> list[Samples]:
    size = random.uniform([4.5, 3.8, 2.4], [7, 5.5, 3])
    absorption, order = pyroomacoustics.inverse_sabine(reverberation, size)
    materials = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(size, fs=RATE, materials=materials, max_order=order)
    microphone = random.uniform([1.4, 1.4, 0.8], [size[0] - 1.4, size[1] - 1.4, 1])
    room.add_microphone(microphone)
    angle = random.uniform(0, 2 * np.pi)
    direction = np.array([np.cos(angle), np.sin(angle), 0.35])
    room.add_source(microphone + direction / np.linalg.norm(direction))
    while len(room.sources) < OTHER_TALKERS + 2:
        place = random.uniform([0.3, 0.3, 1.1], [size[0] - 0.3, size[1] - 0.3, 1.7])
        if np.linalg.norm(place - microphone) > 1.5:
            room.add_source(place)
    room.compute_rir()
    return [np.asarray(response, np.float32) for response in room.rir[0]]


def _run(talk: list[Samples], length: int, random: np.random.Generator) -> Samples:
    return np.resize(np.concatenate([talk[i] for i in random.permutation(len(talk))]), length)
