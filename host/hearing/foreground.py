"""Whether the nearest talker is speaking, whatever goes on behind them.

At a party a voice-activity model says "speech" all the time. This small recurrent network, learnt
by scripts/tune_hearing, watches the rise over the running background instead.
"""

from pathlib import Path

import numpy as np

from host.audio.samples import RATE, Samples
from host.hearing.learnt import Floats, arrays

FRAME = 256  # samples
WEIGHTS = Path(__file__).with_name("foreground.npz")
SILENCE = -95  # dB in a band

_WINDOW = np.hanning(2 * FRAME) / FRAME
# Few bands, so that it learns the shape of speech and not particular voices.
_HERTZ = (90, 190, 310, 440, 590, 780, 1000, 1280, 1620, 2030, 2500, 3100, 3800, 4700, 5900, 7400)
_EDGES = np.array(_HERTZ) * 2 * FRAME // RATE
FEATURES = 2 * (len(_EDGES) - 1) + 2


class Features:
    """Each band's rise over its recent past, and its share of the whole. Gain changes neither."""

    def __init__(self) -> None:
        self.level = float(SILENCE)  # of the last frame, in dB
        self._previous = np.zeros(FRAME, np.float32)
        self._frames = 0
        self._recent = np.zeros(len(_EDGES) - 1)
        self._usual = self._peak = float(SILENCE)

    def __call__(self, frame: Samples) -> Floats:
        spectrum = np.fft.rfft(np.concatenate([self._previous, frame]) * _WINDOW)
        power = np.add.reduceat(np.abs(spectrum) ** 2, _EDGES)[:-1] + 10 ** (SILENCE / 10)
        bands, self.level = 10 * np.log10(power), float(10 * np.log10(power[1:].sum()))
        self._previous = frame
        self._frames += 1
        self._recent += (bands - self._recent) / min(self._frames, 50)
        self._usual += (self.level - self._usual) / min(self._frames, 200)
        self._peak = max(self.level, self._peak - 0.06)
        overall = (self.level - self._usual, self.level - self._peak + 10)
        features = np.concatenate([bands - self._recent, (bands - self.level + 18) / 2, overall])
        return np.asarray(features.clip(-40, 40) / 10, np.float32)


class Foreground:
    """A layer of rectifiers, then a gated recurrent unit."""

    def __init__(self) -> None:
        self._weights = arrays(WEIGHTS)
        self._state = np.zeros(self._weights["memory.weight_hh_l0"].shape[1], np.float32)

    def __call__(self, features: Floats) -> float:
        """The probability that this frame lies within an utterance."""
        seen = np.maximum(self._layer("first.{}", features), 0)
        new = self._layer("memory.{}_ih_l0", seen).reshape(3, -1)
        old = self._layer("memory.{}_hh_l0", self._state).reshape(3, -1)
        reset, keep = _sigmoid(new[:2] + old[:2])
        self._state = keep * self._state + (1 - keep) * np.tanh(new[2] + reset * old[2])
        return float(_sigmoid(self._layer("last.{}", self._state))[0])

    def _layer(self, name: str, inputs: Floats) -> Floats:
        return self._weights[name.format("weight")] @ inputs + self._weights[name.format("bias")]


def _sigmoid(x: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * x), np.float32)
