"""How alike two stretches of speech sound, as a sign of whether the talker changed between them.

A small network, learnt by scripts/tune_hearing, gives each stretch a direction. Nothing is kept.
"""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from host.audio.samples import Samples
from host.hearing.learnt import Floats, arrays
from host.hearing.mel import HOP, at_one_level, log_mel

WEIGHTS = Path(__file__).with_name("talkers.npz")
CONTEXT = 3  # frames that each layer sees
FEWEST_FRAMES = 8


def likeness(first: Samples, second: Samples) -> float:
    """From 1 for one voice to about 0 for two."""
    return float(_voice(first) @ _voice(second))


def features(samples: Samples) -> Floats:
    return log_mel(at_one_level(samples), max(len(samples) // HOP, FEWEST_FRAMES))


def _voice(samples: Samples) -> Floats:
    seen = _layer("second", _layer("first", features(samples))[:, ::2])
    weights = arrays(WEIGHTS)
    heed = np.einsum("c,ct->t", weights["heed.weight"][0], seen)
    direction = weights["last.weight"] @ np.average(seen, 1, np.exp(heed - heed.max()))
    return np.asarray(direction / np.linalg.norm(direction), np.float32)


def _layer(name: str, inputs: Floats) -> Floats:
    weight, bias = (arrays(WEIGHTS)[f"{name}.{part}"] for part in ("weight", "bias"))
    patches = np.concatenate(sliding_window_view(inputs, CONTEXT, 1).transpose(0, 2, 1))
    # einsum, because a matrix product would wake a BLAS thread on every core.
    sums = np.einsum("oi,it->ot", weight.reshape(len(weight), -1), patches)
    return np.asarray(np.maximum(sums + bias[:, None], 0), np.float32)
