"""Sound in memory: mono float32, between -1 and 1."""

import math

import numpy as np
import numpy.typing as npt
import soxr

Samples = npt.NDArray[np.float32]

RATE = 16000  # of everything that is heard
VOICE_RATE = 22050  # of everything that is played


def silence(seconds: float, rate: int) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def resample(samples: Samples, rate: int, new_rate: int) -> Samples:
    if rate == new_rate:
        return samples
    return np.asarray(soxr.resample(samples, rate, new_rate), np.float32)


def to_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes()


def from_pcm(data: bytes) -> Samples:
    return np.frombuffer(data, np.int16).astype(np.float32) / np.float32(32768)


def decibels(samples: Samples) -> float:
    """The level below full scale; digital silence is -120."""
    return float(10 * np.log10(np.dot(samples, samples) / max(len(samples), 1) + 1e-12))


class Downmix:
    """Mixes a stream's channels to one, inverting any that is opposed to the loudest.

    A balanced microphone in a stereo socket gives opposed channels, whose mean is silence.
    """

    MEMORY = 50_000  # frames
    SURE = 0.3  # the correlation, either way, that settles a channel's sign

    def __init__(self) -> None:
        self._products = np.zeros((1, 1))
        self._weights: Samples | None = None

    def __call__(self, frames: Samples) -> Samples:
        """Takes a row for each frame, and a column for each channel."""
        count, channels = frames.shape
        if channels == 1 or not count:
            return frames[:, 0]
        if self._weights is None:
            self._weights = np.full(channels, 1 / channels, np.float32)
        # Differences, so that an offset or a hum that all channels share has no say.
        changes = frames[1:] - frames[:-1]
        self._products = self._products * math.exp(-count / self.MEMORY) + changes.T @ changes
        powers = self._products.diagonal().tolist()
        loudest = powers.index(max(powers))
        for channel, product in enumerate(self._products[loudest].tolist()):
            if abs(product) > self.SURE * math.sqrt(powers[channel] * powers[loudest]):
                self._weights[channel] = math.copysign(1, product) * self._weights[loudest]
        return frames @ self._weights


class StreamResampler:
    """Brings a live stream to RATE. soxr's own filters would hold back 20 to 40 ms of it."""

    def __init__(self, rate: int) -> None:
        half = round(rate / 1000)
        cutoff = min(1, 0.92 * RATE / rate)
        taps = np.sinc(cutoff * np.arange(-half, half + 1)) * np.kaiser(2 * half + 1, 6)
        self._low_pass = (taps / taps.sum()).astype(np.float32)
        self._tail = np.zeros(2 * half, np.float32)
        self._interpolator = soxr.ResampleStream(rate, RATE, 1, dtype="float32", quality="QQ")

    def __call__(self, samples: Samples) -> Samples:
        joined = np.concatenate([self._tail, samples])
        self._tail = joined[len(samples) :]
        # A speaker's stream is mostly silence.
        filtered = np.convolve(joined, self._low_pass, "valid") if joined.any() else samples
        return np.asarray(self._interpolator.resample_chunk(filtered), np.float32)


class History:
    """The last few seconds of a stream, by position. What it does not hold reads as silence."""

    def __init__(self, seconds: float) -> None:
        self._ring = silence(seconds, RATE)
        self.end = 0

    def append(self, samples: Samples) -> None:
        size = len(self._ring)
        start = self.end % size
        fits = min(len(samples), size - start)
        self._ring[start : start + fits] = samples[:fits]
        self._ring[: len(samples) - fits] = samples[fits:]
        self.end += len(samples)

    def read(self, start: int, count: int) -> Samples:
        samples = np.zeros(count, np.float32)
        first = max(start, self.end - len(self._ring), 0)
        last = min(start + count, self.end)
        if first < last:
            samples[first - start : last - start] = self._ring.take(
                np.arange(first, last) % len(self._ring)
            )
        return samples

    def last(self, count: int, delay: int = 0) -> Samples:
        return self.read(self.end - delay - count, count)
