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
        self._previous = np.zeros((1, FRAME), np.float32)
        self._frames = 0
        self._recent = np.zeros(len(_EDGES) - 1)
        self._usual = self._peak = float(SILENCE)

    def __call__(self, frames: Samples) -> tuple[Floats, list[float]]:
        """Takes a row for each frame. Gives a row of features for each, and its level in dB."""
        joined = np.concatenate([self._previous, frames])
        self._previous = joined[-1:]
        spectra = np.fft.rfft(np.concatenate([joined[:-1], frames], axis=1) * _WINDOW)
        power = np.add.reduceat(np.abs(spectra) ** 2, _EDGES, axis=1)[:, :-1] + 10 ** (SILENCE / 10)
        bands, levels = 10 * np.log10(power), 10 * np.log10(power[:, 1:].sum(axis=1))
        recent, overall = [], []
        for own, level in zip(bands, levels.tolist(), strict=True):
            self._frames += 1
            self._recent = self._recent + (own - self._recent) / min(self._frames, 50)
            self._usual += (level - self._usual) / min(self._frames, 200)
            self._peak = max(level, self._peak - 0.06)
            recent.append(self._recent)
            overall.append((level - self._usual, level - self._peak + 10))
        features = np.concatenate([bands - recent, (bands - levels[:, None] + 18) / 2, overall], 1)
        return np.asarray(features.clip(-40, 40) / 10, np.float32), levels.tolist()


class Foreground:
    """A layer of rectifiers, then a gated recurrent unit."""

    def __init__(self) -> None:
        self._weights = arrays(WEIGHTS)
        self._state = np.zeros(self._weights["memory.weight_hh_l0"].shape[1], np.float32)

    def __call__(self, features: Floats) -> list[float]:
        """For each frame, the probability that it lies within an utterance."""
        seen = np.maximum(self._layer("first.{}", features), 0)
        weight, bias = self._weights["memory.weight_hh_l0"], self._weights["memory.bias_hh_l0"]
        states = []
        for new in self._layer("memory.{}_ih_l0", seen).reshape(len(seen), 3, -1):
            old = (weight @ self._state + bias).reshape(3, -1)
            reset, keep = _sigmoid(new[:2] + old[:2])
            fresh = np.tanh(new[2] + reset * old[2])
            self._state = fresh + keep * (self._state - fresh)
            states.append(self._state)
        chances: list[float] = _sigmoid(self._layer("last.{}", np.array(states)))[:, 0].tolist()
        return chances

    def _layer(self, name: str, rows: Floats) -> Floats:
        # Row by row, because one matrix product would wake a BLAS thread on every core.
        outputs: Floats = (self._weights[name.format("weight")] @ rows[:, :, None])[:, :, 0]
        return outputs + self._weights[name.format("bias")]


def _sigmoid(x: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * x), np.float32)
