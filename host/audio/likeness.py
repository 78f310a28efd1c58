"""How much what is heard sounds like what was played, and at what delay.

It compares how the loudness of each frequency band moves. Unlike a comparison of waveforms, that
survives distortion, reverberation and drifting clocks: the very cases where cancelling fails.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from host.audio.samples import RATE, History, Samples

HOP = RATE // 100
STRETCH = 25 * HOP
LONGEST_DELAY = 250 * HOP
WINDOW = 512
RISE_HOPS = 4
MARGIN = WINDOW + (RISE_HOPS - 1) * HOP
BAND_EDGES = np.round(np.geomspace(250, 6000, 21) * WINDOW / RATE).astype(int)
TAPER = np.hanning(WINDOW).astype(np.float32)
FLOOR = 1e-4  # of the loudest band: quieter detail is noise
SOUNDING = 30 * FLOOR


class Likeness:
    """A running score for each delay: about 0.1 for unrelated sound, and 1 for a copy.

    Each stretch of played sound has one vote, however loud what is heard, so a player who says
    one of the host's words is not taken for its echo.
    """

    def __init__(self, memory: float) -> None:
        self._memory = memory  # seconds of played sound after which a vote has faded
        self._sums = np.zeros(LONGEST_DELAY // HOP + 1)
        self._votes = np.zeros_like(self._sums)

    def add(self, heard: History, played: History) -> None:
        """Compare the last stretch."""
        near, _ = _movements(heard.last(STRETCH + MARGIN))
        far, sounding = _movements(played.last(STRETCH + MARGIN + LONGEST_DELAY))
        # For each delay, the seconds of the stretch for which sound was played.
        votes = sliding_window_view(sounding, len(near))[::-1].sum(axis=1) * HOP / RATE
        kept = np.exp(-votes / self._memory)
        self._sums = self._sums * kept + _cosines(near, far) * votes
        self._votes = self._votes * kept + votes

    def best(self, least_votes: float) -> tuple[float, int]:
        """The top score and its delay in samples, among delays tried for so many seconds."""
        scores = self._scores(least_votes)
        return float(scores.max()), int(scores.argmax()) * HOP

    def near(self, delay: int, least_votes: float) -> float:
        """The top score around that delay."""
        return float(self._scores(least_votes)[around(delay)].max())

    def tried_every_delay(self, least_votes: float) -> bool:
        return bool(self._votes.min() >= least_votes)

    def _scores(self, least_votes: float) -> Samples:
        return np.asarray((self._votes >= least_votes) * self._sums / (self._votes + 1e-9))


def likeness_of(heard: History, played: History, length: int, ago: int) -> Samples:
    """For each delay, the score of so many samples that ended so many ago."""
    near, _ = _movements(heard.last(length + MARGIN, ago))
    far, _ = _movements(played.last(length + MARGIN + LONGEST_DELAY, ago))
    return _cosines(near, far)


def around(delay: int) -> slice:
    """The scores within 40 ms of that delay."""
    return slice(max(delay // HOP - 4, 0), delay // HOP + 5)


def _cosines(near: Samples, far: Samples) -> Samples:
    shifted = sliding_window_view(far, len(near), axis=0)[::-1]  # delay, band, hop
    powers = np.einsum("dbh,dbh->d", shifted, shifted) * (near * near).sum()
    return np.asarray(np.einsum("dbh,hb->d", shifted, near) / np.sqrt(powers + 1e-3))


def _movements(samples: Samples) -> tuple[Samples, Samples]:
    """For each hop: how much each band has just risen, and 1 if there is sound."""
    frames = sliding_window_view(samples, WINDOW)[::HOP]
    power = np.abs(np.fft.rfft(frames * TAPER)[:, : BAND_EDGES[-1]]) ** 2
    bands = np.add.reduceat(power, BAND_EDGES[:-1], axis=1)
    bands /= max(bands.max(), 1e-3)
    levels = np.log(bands + FLOOR).astype(np.float32)
    sounding = (bands.max(axis=1) > SOUNDING).astype(np.float32)
    return levels[RISE_HOPS:] - levels[:-RISE_HOPS], sounding[RISE_HOPS:]
