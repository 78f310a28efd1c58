"""Learns the paths from speakers to the microphone, and subtracts the echo that they predict.

This is a partitioned-block frequency-domain Kalman filter.
"""

import numpy as np

from host.audio.samples import RATE, Samples

BLOCK = RATE // 100
PARTITIONS = 32  # blocks of echo that it can predict
STEADINESS = 0.998  # how much of the path is expected to stay the same from block to block
SMOOTHING = 0.5


class Subtractor:
    def __init__(self, channels: int = 1, block: int = BLOCK, partitions: int = PARTITIONS) -> None:
        self._block = block
        shape = (partitions, channels, block + 1)
        self._spectra = np.zeros(shape, np.complex64)  # of what was played, the newest first
        self._path = np.zeros(shape, np.complex64)
        self.doubt(gain=1)
        self._unexplained = np.zeros(block + 1, np.float32)
        self._previous = np.zeros((channels, block), np.float32)

    def doubt(self, gain: float) -> None:
        """Be ready to learn afresh an echo of about `gain` times the played sound's power."""
        # A room's response dies away, so there is less to learn of its later parts.
        dying = np.geomspace(gain, 0.003 * gain, len(self._path), dtype=np.float32)
        self._doubt = np.ones(self._path.shape, np.float32) * dying[:, None, None]

    def process(self, heard: Samples, played: Samples) -> Samples:
        """Takes one block. `played` has a row for each channel, if there are several."""
        block, played = self._block, np.atleast_2d(played)
        self._spectra[1:] = self._spectra[:-1]
        self._spectra[0] = np.fft.rfft(np.concatenate([self._previous, played], axis=1))
        self._previous = played
        predicted = np.fft.irfft((self._spectra * self._path).sum(axis=(0, 1)))[block:]
        rest: Samples = (heard - predicted).astype(np.float32)

        error = np.fft.rfft(np.concatenate([np.zeros_like(rest), rest]))
        self._unexplained += (1 - SMOOTHING) * (np.abs(error) ** 2 - self._unexplained)
        expected = self._doubt * np.abs(self._spectra) ** 2
        # A player's voice is unexplained, which slows the learning just when it would go astray.
        total = expected.sum(axis=(0, 1)) + 2 * self._unexplained + 1e-6
        step = np.fft.irfft(self._doubt / total * self._spectra.conj() * error)
        step[..., block:] = 0
        self._path += np.fft.rfft(step)
        self._doubt *= STEADINESS * (1 - 0.5 * expected / total)
        self._doubt += (1 - STEADINESS) * np.abs(self._path) ** 2
        return rest
