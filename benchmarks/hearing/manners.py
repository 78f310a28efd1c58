"""One recording, said in other ways. These are filters: no real shouting or slurring is here."""

import numpy as np
from scipy.signal import butter, lfilter

from host.audio.samples import RATE, Samples, resample

GRAIN, SEARCH = RATE // 40, RATE // 160  # samples


def higher(samples: Samples, factor: float) -> Samples:
    """Faster and higher, or slower and lower."""
    return resample(samples, round(RATE * factor, -2), RATE)


def drawn_out(samples: Samples, first: float, last: float) -> Samples:
    """At the same pitch, longer by a factor that moves from `first` to `last`."""
    hop, padded = GRAIN // 2, np.pad(samples, (SEARCH, 2 * GRAIN + SEARCH))
    grains, place, follows = [], 0.0, SEARCH
    while place < len(samples):
        near = padded[round(place) :][: GRAIN + 2 * SEARCH]
        start = round(place) + int(np.correlate(near, padded[follows:][:GRAIN]).argmax())
        grains.append(padded[start : start + GRAIN] * np.hanning(GRAIN))
        place, follows = place + hop / (first + (last - first) * place / len(samples)), start + hop
    halves = np.reshape(grains, (-1, 2, hop))
    return (np.pad(halves[:, 0].ravel(), (0, hop)) + np.pad(halves[:, 1].ravel(), (hop, 0))).astype(
        np.float32
    )


def raised(samples: Samples, effort: float) -> Samples:
    """A raised voice is higher, slower and brighter. An effort of 1 is a shout."""
    slower = 1 + 0.3 * effort
    voice = drawn_out(higher(samples, 1 + 0.14 * effort), slower, slower)
    bright = lfilter(*butter(1, [600, 3000], "band", fs=RATE), voice)
    voice = voice + 3 * effort * bright
    return np.tanh(voice * (0.5 + effort) / np.abs(voice).max()).astype(np.float32) / 2


def slurred(samples: Samples, amount: float) -> Samples:
    """Slower towards its end, lower, and with dull consonants."""
    voice = drawn_out(higher(samples, 1 - 0.05 * amount), 1, 1 + 0.7 * amount)
    return lfilter(*butter(1, 6000 - 4500 * amount, fs=RATE), voice).astype(np.float32)
