"""Lessons as the listener will meet them: in other voices, rooms and noise."""

import itertools
import pickle
import random
from collections import Counter

import numpy as np
from scipy.signal import butter, lfilter

from benchmarks.hearing import manners
from benchmarks.hearing.corpus import Clip, Corpus
from benchmarks.hearing.rooms import Venue, at_level, excerpt, trimmed
from host.audio.samples import RATE, Samples, resample
from scripts.tune_hearing import WORK
from scripts.tune_hearing.lessons import UNSEEN, teaches_adapter

PARTIES, ROOMS = 24, 300
DIRECT = RATE // 400  # samples of a response that are its direct sound


class Scenes:
    """`strangers` takes the human speakers that the adapter never hears, in place of the rest."""

    def __init__(self, corpus: Corpus, strangers: bool = False, seed: int = 0) -> None:
        self.chance, self.random = random.Random(seed), np.random.default_rng(seed)
        parts = pickle.loads((WORK / "lessons.pickle").read_bytes())
        self.near_words = parts.pop("near")
        for kind in ("words", "passages"):
            parts[kind] = [clip for clip in parts[kind] if _is_strange(clip) == strangers]
        parts["cuts"] = [clip for clip in parts["passages"] if " " not in clip.text]
        parts["passages"] = [clip for clip in parts["passages"] if " " in clip.text]
        self.parts: dict[str, list[Clip]] = parts
        self._weights = {kind: _evened(parts[kind]) for kind in ("words", "cuts", "passages")}
        self.venue = venue = Venue(corpus)
        self._parties = [venue.new_party(self.random) for _ in range(PARTIES)]
        self._noises = corpus.noises("other") + corpus.noises("crowd") + venue.songs * 3
        self._talk = np.concatenate(venue.talk)
        self.move_to(venue.near * 3 + venue.far * 2 + corpus.rooms(highest=1))

    def move_to(self, measured: list[Samples]) -> None:
        self._rooms = [self._altered(self.chance.choice(measured)) for _ in range(ROOMS)]

    def clip(self, kind: str) -> Clip:
        return self.chance.choices(self.parts[kind], cum_weights=self._weights.get(kind))[0]

    def room(self) -> Samples:
        return (
            np.ones(1, np.float32)
            if self.chance.random() < 0.1
            else self.chance.choice(self._rooms)
        )

    def shifted(self, samples: Samples, spread: float) -> Samples:
        return manners.higher(samples, np.exp(self.chance.uniform(-spread, spread)))

    def mannered(self, samples: Samples) -> Samples:
        """At another pace, shouted or slurred."""
        [manner] = self.chance.choices([None, manners.raised, manners.slurred], [2, 1, 1])
        if manner:
            return manner(samples, self.chance.random())
        return manners.drawn_out(samples, *np.exp(self.random.uniform(-0.3, 0.3, 2)))

    def colour(self, samples: Samples) -> Samples:
        """Another microphone."""
        tilted = lfilter([1, self.chance.uniform(-0.7, 0.6)], [1], samples)
        bass = butter(1, self.chance.uniform(30, 300), "high", fs=RATE)
        return lfilter(*bass, tilted).astype(np.float32)

    def laugh(self) -> Samples:
        real = self.chance.random() < 0.75
        laugh = self.chance.choice(self.venue.laughs) if real else self.clip("laughs").samples
        if self.chance.random() < 0.5:
            laugh = laugh[self.chance.randrange(len(laugh) // 2) :]
        # The few recordings must stand for voices an octave apart.
        return self.colour(trimmed(self.shifted(laugh, 0.5))[: 2 * RATE])

    def noise(self, length: int) -> Samples:
        chance = self.chance
        needed = round(length * 1.25)
        noise = at_level(excerpt(chance.choice(self._parties), needed, self.random), 0)
        if chance.random() < 0.4:
            other = self._talk if chance.random() < 0.25 else chance.choice(self._noises)
            other = at_level(excerpt(other, needed, self.random), 0)
            noise = at_level(noise, -chance.uniform(0, 20)) + other
        return self.colour(self.shifted(noise, 0.17)[:length])

    def hissing(self, sound: Samples) -> Samples:
        """Through a microphone with some hiss, and now and then a telephone's bandwidth."""
        if self.chance.random() < 0.9:
            hiss = self.colour(self.random.standard_normal(len(sound)))
            sound = sound + hiss * 10 ** self.chance.uniform(-3.4, -1.6)
        if self.chance.random() < 0.05:
            sound = np.resize(resample(resample(sound, RATE, 8000), 8000, RATE), len(sound))
        return sound

    def _altered(self, response: Samples) -> Samples:
        """A room of another size, with the talker nearer or further."""
        response = self.shifted(response, 0.3)[:RATE].copy()
        response[DIRECT:] *= 10 ** (self.chance.uniform(-5, 4) / 20)
        return response


def _is_strange(clip: Clip) -> bool:
    return not teaches_adapter(clip.speaker) or clip.text in UNSEEN


def _evened(clips: list[Clip]) -> list[float]:
    """Cumulative weights that keep a much-recorded human word or speaker from ruling."""
    texts, speakers = Counter(c.text for c in clips), Counter(c.speaker for c in clips)
    weights = (texts[c.text] ** -0.4 * max(speakers[c.speaker], 10) ** -0.5 for c in clips)
    return list(itertools.accumulate(weights))
