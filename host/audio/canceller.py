"""Removes the echo, and spares a player who talks at the same time.

WebRTC's canceller is thorough in any room, but it mutes the bands that hold echo, and a player's
words with them. Plain subtraction leaves a player intact, and a faint echo too. So subtraction
is used only while something far louder than its usual leavings is heard.
"""

import collections
import statistics

import numpy as np
from pywebrtc_audio import EchoCanceller

from host.audio.samples import RATE, Samples
from host.audio.subtractor import BLOCK, Subtractor

# Ratios of power.
WORST_LEAVINGS = 0.1  # of the echo; with more, subtraction is not trusted
PLAYER_OVER_LEAVINGS = 8
FAINTEST_PLAYER = 0.003  # of the echo. In a silent room, fainter leavings are still legible.
PEAK_DECAY = 0.99  # for each block
HANGOVER = 20  # blocks


class Canceller:
    def __init__(self) -> None:
        self._webrtc = EchoCanceller(RATE)
        self._subtractor = Subtractor()
        self._echo_peak = 1e-9
        self._leavings = collections.deque([1.0], maxlen=300)
        self._since_player = HANGOVER

    def process(self, heard: Samples, played: Samples) -> Samples:
        """Takes whole blocks. `played` must run a little ahead of its echo."""
        pairs = zip(heard.reshape(-1, BLOCK), played.reshape(-1, BLOCK), strict=True)
        return np.concatenate([self._process(*pair) for pair in pairs])

    def _process(self, heard: Samples, played: Samples) -> Samples:
        thorough: Samples = self._webrtc.process(heard, played)
        gentle = self._subtractor.process(heard, played)
        echo, rest = _power(heard - gentle), _power(gentle)
        self._echo_peak = max(self._echo_peak * PEAK_DECAY, echo, 1e-9)
        if echo > self._echo_peak / 10:
            self._leavings.append(rest / echo)
        usual = statistics.median(self._leavings)
        faintest = max(PLAYER_OVER_LEAVINGS * usual, FAINTEST_PLAYER) * self._echo_peak
        player = usual < WORST_LEAVINGS and rest > faintest
        self._since_player = 0 if player else self._since_player + 1
        return gentle if self._since_player < HANGOVER else thorough


def _power(samples: Samples) -> float:
    return float(np.dot(samples, samples))
