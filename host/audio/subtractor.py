"""Learns the path from speaker to microphone, and subtracts the echo that it predicts.

This is a partitioned-block frequency-domain Kalman filter.
"""

import numpy as np

from host.audio.samples import RATE, Samples

BLOCK = RATE // 100
PARTITIONS = 32  # blocks of echo that it can predict
STEADINESS = 0.998  # how much of the path is expected to stay the same from block to block
SMOOTHING = 0.5


class Subtractor:
    def __init__(self) -> None:
        shape = (PARTITIONS, BLOCK + 1)
        self._spectra = np.zeros(shape, np.complex64)  # of what was played, the newest first
        self._path = np.zeros(shape, np.complex64)
        # A room's response dies away, so there is less to learn of its later parts.
        dying = np.geomspace(1, 0.003, PARTITIONS, dtype=np.float32)
        self._doubt = np.ones(shape, np.float32) * dying[:, None]
        self._unexplained = np.zeros(BLOCK + 1, np.float32)
        self._previous = np.zeros(BLOCK, np.float32)

    def process(self, heard: Samples, played: Samples) -> Samples:
        """Takes one block."""
        self._spectra[1:] = self._spectra[:-1]
        self._spectra[0] = np.fft.rfft(np.concatenate([self._previous, played]))
        self._previous = played
        predicted = np.fft.irfft((self._spectra * self._path).sum(axis=0))[BLOCK:]
        rest: Samples = (heard - predicted).astype(np.float32)

        error = np.fft.rfft(np.concatenate([np.zeros_like(rest), rest]))
        self._unexplained += (1 - SMOOTHING) * (np.abs(error) ** 2 - self._unexplained)
        expected = self._doubt * np.abs(self._spectra) ** 2
        # A player's voice is unexplained, which slows the learning just when it would go astray.
        total = expected.sum(axis=0) + 2 * self._unexplained + 1e-6
        step = np.fft.irfft(self._doubt / total * self._spectra.conj() * error)
        step[:, BLOCK:] = 0
        self._path += np.fft.rfft(step)
        self._doubt *= STEADINESS * (1 - 0.5 * expected / total)
        self._doubt += (1 - STEADINESS) * np.abs(self._path) ** 2
        return rest
