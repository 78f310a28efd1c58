"""Lessons as the recogniser will meet them: other voices, rooms and noise, cut as it cuts them."""

import pickle
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass

import jellyfish
import numpy as np
from scipy.signal import butter, lfilter

from benchmarks.hearing.corpus import Clip
from benchmarks.hearing.rooms import at_level, sounding
from host.audio.samples import RATE, Samples, resample
from host.hearing.whisper_model import written
from scripts.tune_hearing import WORK
from scripts.tune_hearing.lessons import invented_name, read_lessons

SHARES = {"synthetic": 50, "words": 20, "passages": 26, "nothing": 4}


@dataclass(frozen=True)
class Scene:
    samples: Samples
    names: tuple[str, ...]
    text: str


class Scenes:
    def __init__(self) -> None:
        self.parts = {path.stem: pickle.loads(path.read_bytes()) for path in WORK.glob("*.pickle")}
        self.chance, self.random = random.Random(0), np.random.default_rng(0)
        self._names = read_lessons()["names"].split()
        self._names += [invented_name(self.chance) for _ in range(150)]

    def batches(self, size: int) -> Iterator[list[Scene]]:
        """Scenes of like length go together, with lists of names of like length."""
        while True:
            scenes = sorted((self._scene() for _ in range(size * 12)), key=lambda s: len(s.samples))
            batches = [scenes[start : start + size] for start in range(0, len(scenes), size)]
            self.chance.shuffle(batches)
            yield from batches

    def _scene(self) -> Scene:
        chance = self.chance
        [kind] = chance.choices(list(SHARES), list(SHARES.values()))
        if kind == "nothing":
            return Scene(self.noise(chance.randint(RATE // 2, RATE)), self._table(""), "")
        clip: Clip = chance.choice(self.parts[kind])
        spread = 0.22 if kind == "synthetic" else 0.15
        dry = resample(
            clip.samples, round(RATE * np.exp(chance.uniform(-spread, spread)), -2), RATE
        )
        first, last = sounding(dry)
        padded = np.pad(dry, RATE // 2)
        wet = padded if chance.random() < 0.12 else chance.choice(self.parts["rooms"]).carry(padded)
        start = RATE // 2 + first - round(RATE * chance.triangular(0, 0.34, 0.22))
        end = RATE // 2 + last + round(RATE * chance.triangular(0, 0.3, 0.1))
        sound = at_level(self.colour(wet[start:end]), 0)
        if chance.random() < 0.75:
            sound += at_level(self.noise(len(sound)), -chance.triangular(3, 26, 10))
        if chance.random() < 0.9:
            sound += self.random.standard_normal(len(sound), np.float32) * 10 ** chance.uniform(
                -3.5, -1.7
            )
        if chance.random() < 0.06:
            sound = resample(resample(sound, RATE, 8000), 8000, RATE)
        return Scene(sound, self._table(clip.text), written(clip.text.replace(",", "")))

    def colour(self, samples: Samples) -> Samples:
        """Another microphone."""
        tilted = lfilter([1, self.chance.uniform(-0.7, 0.6)], [1], samples)
        bass = butter(1, self.chance.uniform(30, 300), "high", fs=RATE)
        return lfilter(*bass, tilted).astype(np.float32)

    def noise(self, length: int) -> Samples:
        chance = self.chance
        rate = chance.randrange(13500, 19000, 500)
        needed = length * rate // RATE + 10
        noise = chance.choice(self.parts["rooms"]).party(needed, self.random)
        if chance.random() < 0.3:
            other = chance.choice(self.parts["noises"])
            other = other.take(np.arange(needed) + chance.randrange(len(other)), mode="wrap")
            noise = at_level(noise, -chance.uniform(0, 20)) + at_level(other, 0)
        return self.colour(resample(noise, rate, RATE)[:length])

    def _table(self, text: str) -> tuple[str, ...]:
        """The players: mostly those named, and often one who only sounds like what was said."""
        chance = self.chance
        if chance.random() < 0.12:
            return ()
        named = re.findall(r"\b(?!Ride|Bus)[A-Z][a-z]+\b", text)
        names = [name for name in named if chance.random() < 0.92]
        if text and chance.random() < 0.4:
            word = chance.choice(text.lower().split())
            others = [name for name in chance.sample(self._names, 120) if name.lower() != word]
            names.append(
                max(others, key=lambda name: jellyfish.jaro_similarity(name.lower(), word))
            )
        names += chance.sample(self._names, max(chance.randint(2, 4) - len(names), 0))
        chance.shuffle(names)
        return tuple(dict.fromkeys(names))
