"""Where an utterance starts and ends.

At a party a voice-activity model says "speech" all the time. So the edges come from the rise
over the room's running level, and the model says whether what rose is a voice.
"""

from dataclasses import dataclass

import numpy as np

from host.audio.samples import RATE, Samples

FRAME = 256  # samples
FRAMES_A_SECOND = RATE / FRAME
MEMORY = 500  # frames of levels: eight seconds
BACKGROUND_SHARE = 0.2  # of recent frames lie below the background
RISE = 8.5  # dB over the background
RANGE = 18.0  # dB under the utterance's peak: lower is its echo, or someone further off
SILENCE = -85.0  # dB
GAP = 28  # frames of quiet that part two utterances
SHORTEST = 4  # frames
BEFORE = 75  # frames against which an utterance's prominence is measured

_WINDOW = np.hanning(2 * FRAME)
_HERTZ = np.fft.rfftfreq(2 * FRAME, 1 / RATE)
# Bass is mostly music, and consonants are weak but mark a word's edges.
_WEIGHTS = 10 ** (np.interp(_HERTZ, [100, 300, 1000, 3000, 7000], [-25, -4, 0, 5, 5]) / 10)
_WEIGHTS *= 2 / (2 * FRAME * (_WINDOW**2).sum())


@dataclass(frozen=True)
class Span:
    """An utterance so far, in frames from the start of the stream."""

    start: int
    end: int
    rise: float  # dB by which its peak tops the background
    prominence: float  # dB by which its peak tops whatever came just before


class Endpointer:
    """Looks back afresh at each frame, so a loud word can still cut itself free of a murmur."""

    def __init__(self) -> None:
        self.frames = 0
        self._closed = 0
        self._previous = np.zeros(FRAME, np.float32)
        self._levels = np.full(MEMORY, np.nan)
        # A recording may start with its word, so the time before it counts briefly as silence.
        self._levels[-10:] = SILENCE

    def push(self, frame: Samples) -> Span | None:
        spectrum = np.fft.rfft(np.concatenate([self._previous, frame]) * _WINDOW)
        power = (np.abs(spectrum) ** 2 * _WEIGHTS).sum()
        self._previous = frame
        self._levels[:-1] = self._levels[1:]
        self._levels[-1] = max(10 * np.log10(power + 1e-12), SILENCE)
        self.frames += 1
        return self._span()

    def skip(self) -> None:
        """A frame went by unheard."""
        self.frames += 1
        self.close()

    def close(self) -> None:
        """What came so far is dealt with."""
        self._closed = self.frames

    def _span(self) -> Span | None:
        known = self._levels[~np.isnan(self._levels)]
        rank = int(len(known) * BACKGROUND_SHARE)
        background = np.partition(known, rank)[rank]
        levels = known[-(self.frames - self._closed) :]
        if levels[-GAP:].max() < background + RISE:
            return None
        # The peak sets the threshold, which sets how far back the peak is sought.
        peak = levels[-GAP:].max()
        while True:
            loud = np.flatnonzero(levels >= max(background + RISE, peak - RANGE))
            if loud[-1] < len(levels) - GAP:
                return None
            gaps = np.flatnonzero(np.diff(loud) > GAP)
            loud = loud[gaps[-1] + 1 :] if len(gaps) else loud
            if levels[loud].max() <= peak:
                break
            peak = levels[loud].max()
        if len(loud) < SHORTEST:
            return None
        offset = self.frames - len(levels)
        earlier = known[: len(known) - len(levels) + loud[0]][-BEFORE:-8]
        return Span(
            start=offset + int(loud[0]),
            end=offset + int(loud[-1]) + 1,
            rise=float(peak - background),
            prominence=float(peak - earlier.max(initial=background)),
        )
