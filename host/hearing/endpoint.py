"""Where an utterance starts and ends."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from host.audio.samples import RATE, Samples
from host.hearing.foreground import FRAME, Features, Foreground

FRAMES_A_SECOND = RATE / FRAME
MEMORY = 560  # frames: nine seconds
STARTS, LASTS = 0.5, 0.3  # the probability of speech that starts an utterance, and keeps it going
GAP = 28  # frames of quiet that part two utterances
SHORTEST = 4  # frames
MURMUR = 12.0  # dB under an utterance's peak: a long stretch below this is someone else
SILENT_START = 2  # frames
FALLS = 14.0  # dB, after a word that starts the stream
UNHEARD = -120.0  # dB
BEFORE = 90  # frames against which an utterance's prominence is measured


@dataclass(frozen=True)
class Span:
    """An utterance so far, in frames from the start of the stream."""

    start: int
    end: int
    prominence: float  # dB by which its peak tops whatever came just before
    certainty: float  # that it is the nearest talker, and not a surge of the party


class Endpointer:
    def __init__(self) -> None:
        self.frames = 0
        self._features, self._foreground = Features(), Foreground()
        self._levels: deque[float] = deque(maxlen=MEMORY)
        self._speech: deque[float] = deque(maxlen=MEMORY)
        self._start: int | None = None
        self._end = 0
        self._span: Span | None = None
        # A recording may start with its word, which then needs something to rise over.
        for _ in range(SILENT_START):
            self._foreground(self._features(np.zeros(FRAME, np.float32)))

    def push(self, frame: Samples) -> Span | None:
        """The utterance under way, which stays so until a gap has followed it."""
        speech = self._foreground(self._features(frame))
        self._levels.append(self._features.level)
        self._speech.append(speech)
        going = self._start is not None and self._end == self.frames
        self.frames += 1
        if speech >= (LASTS if going else STARTS):
            self._start = self.frames - 1 if self._start is None else self._start
            self._end = self.frames
            self._span = self._measure(self._start)
        elif self.frames - self._end > GAP or self._was_the_party_starting():
            self.close()
        return self._span

    def skip(self) -> None:
        """A frame went by unheard."""
        self._levels.append(UNHEARD)
        self.frames += 1
        self.close()

    def close(self) -> None:
        """What came so far is dealt with."""
        self._start = self._span = None

    def _was_the_party_starting(self) -> bool:
        """Any sound that starts the stream is a rise. Only after a word does the level fall."""
        if self._start is None or self._start > GAP // 2 or self.frames - self._end != SHORTEST:
            return False
        return self._levels[-1] > max(self._levels) - FALLS

    def _measure(self, start: int) -> Span | None:
        """Looks back afresh, so that a loud answer can cut itself free of the talk before it."""
        if self._end - start < SHORTEST:
            return None
        levels = np.array(self._levels)
        own = levels[start - self._end :]
        loud = np.flatnonzero(own >= own.max() - MURMUR)
        gaps = np.flatnonzero(np.diff(loud, prepend=0) > GAP)
        length = len(own) - int(loud[gaps[-1]] if len(gaps) else 0)
        earlier = levels[:-length][-BEFORE:-12]
        prominence = levels[-length:].max() - earlier.max(initial=UNHEARD)
        certainty = np.sort(np.array(self._speech)[-length:])[-6:].mean()
        return Span(self._end - length, self._end, float(prominence), float(certainty))
