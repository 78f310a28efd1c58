"""How unlike two stretches of speech sound, as a sign that the talker changed between them."""

from dataclasses import dataclass

import numpy as np

from host.audio.samples import RATE, Samples

WINDOW, HOP = 640, 160
LOWEST, HIGHEST = 70, 400  # pitches, in hertz
LOUD = 0.05  # of the loudest window's energy
_EDGES = (np.geomspace(100, 7000, 13) * 2 * WINDOW / RATE).astype(int)


@dataclass(frozen=True)
class Change:
    pitch: float  # octaves
    timbre: float  # dB, in the mean over bands
    level: float  # dB by which the second is louder


def change(first: Samples, second: Samples) -> Change:
    (pitch, bands), (new_pitch, new_bands) = _voice(first), _voice(second)
    rise = new_bands - bands
    level = new_bands.max() - bands.max()
    return Change(abs(new_pitch - pitch), float(np.abs(rise - rise.mean()).mean()), float(level))


def _voice(samples: Samples) -> tuple[float, np.ndarray]:
    """The median pitch in octaves, and the mean spectrum in dB, of the loud windows."""
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(samples, (0, WINDOW)), WINDOW)[::HOP]
    power = np.abs(np.fft.rfft(windows * np.hanning(WINDOW), 2 * WINDOW)) ** 2 + 1e-12
    energy = power.sum(axis=1)
    power = power[energy >= LOUD * energy.max()]
    # The root flattens the formants, which would pass for a high pitch.
    likeness = np.fft.irfft(np.sqrt(power[:, : WINDOW // 4]), 2 * WINDOW)
    periods = RATE // HIGHEST + likeness[:, RATE // HIGHEST : RATE // LOWEST].argmax(axis=1)
    bands = np.add.reduceat(power.mean(axis=0), _EDGES)[:-1]
    return float(-np.log2(np.median(periods))), 10 * np.log10(bands)
