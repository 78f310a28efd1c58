"""Where an utterance starts and ends, and where within it another may begin."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from host.audio.samples import RATE, Samples
from host.hearing.foreground import FRAME, Features, Foreground

FRAMES_A_SECOND = RATE / FRAME
MEMORY = 560  # frames: nine seconds
STARTS, LASTS = 0.7, 0.45  # the probability of speech that starts an utterance, and keeps it going
GAP = 28  # frames of quiet that part two utterances
DIP = 7  # frames of quiet at which another talker may have taken over
SHORTEST = 4  # frames
SHORTEST_TURN = 47  # frames. Less before a dip is the "not" of "not red", and no turn of its own.
LONGEST_TAIL = 150  # frames
FIRST_WORD = 16, 64  # frames: where a first word may end, if other sound runs into it
LULL = 8.0  # dB under that word's peak
MURMUR = 12.0  # dB under an utterance's peak: a long stretch below this is someone else
LOUDER = 3.0  # dB. Without this rise, what follows such a stretch may be the same sentence.
SILENT_START = 2  # frames
FALLS = 14.0  # dB, after a word that starts the stream
UNHEARD = -120.0  # dB
BEFORE = 90  # frames against which an utterance's prominence is measured


@dataclass(frozen=True)
class Span:
    """A stretch of sound, in frames from the start of the stream."""

    start: int
    end: int
    prominence: float  # dB by which its peak tops whatever came just before
    clarity: float  # dB by which its peak tops the room's steady noise

    @property
    def seconds(self) -> float:
        return (self.end - self.start) / FRAMES_A_SECOND


class Endpointer:
    def __init__(self) -> None:
        self.frames = 0
        self._features, self._foreground = Features(), Foreground()
        self._levels: list[float] = []
        self._start: int | None = None
        self._end = 0
        self._dips: list[tuple[int, int]] = []
        # A recording may start with its word, which then needs something to rise over.
        self._foreground(self._features(np.zeros((SILENT_START, FRAME), np.float32))[0])

    def follow(self, frames: Samples) -> Iterator[tuple[int, int] | None]:
        """After each frame, the edges of the utterance under way, until a gap has followed it."""
        features, levels = self._features(frames)  # all at once, at a third of the cost
        return map(self._advance, levels, self._foreground(features))

    def _advance(self, level: float, speech: float) -> tuple[int, int] | None:
        self._remember(level)
        quiet = self.frames - self._end
        if speech >= (LASTS if self._start is not None and not quiet else STARTS):
            if self._start is None:
                self._start = self.frames
            elif quiet >= DIP:
                self._dips.append((self._end, self.frames))
            self._end = self.frames + 1
            self.frames += 1
            self._shed_murmur(self._start)
        else:
            self.frames += 1
            if quiet >= GAP or self._was_the_party_starting():
                self.close()
        if self._start is None or self._end - self._start < SHORTEST:
            return None
        return self._start, self._end

    def skip(self) -> None:
        """A frame went by unheard."""
        self._remember(UNHEARD)
        self.frames += 1
        self.close()

    def close(self) -> None:
        """What came so far is dealt with."""
        self._start, self._dips = None, []

    def start_at(self, start: int) -> None:
        """What came before this frame is dealt with."""
        self._start = start
        self._dips = [dip for dip in self._dips if dip[0] > start]

    def turns(self, amid_talk: bool) -> list[tuple[int, int]]:
        """The dips after which the rest may be a turn of its own: the last, and the widest."""
        dips = [
            (stop, resume)
            for stop, resume in self._dips
            if (amid_talk or stop - (self._start or 0) >= SHORTEST_TURN)
            and SHORTEST <= self._end - resume <= LONGEST_TAIL
        ]
        return sorted({dips[-1], max(dips, key=lambda dip: dip[1] - dip[0])}) if dips else []

    def lull(self, start: int) -> int | None:
        """Where the level is lowest after the first word, though the sound went on."""
        levels = self._since(start)[: min(FIRST_WORD[1], self._end - start - GAP)]
        falls = (np.maximum.accumulate(levels) - levels)[FIRST_WORD[0] :]
        if self._end - start <= GAP or falls.max(initial=0) < LULL:
            return None
        return start + FIRST_WORD[0] + int(falls.argmax())

    def peak(self, start: int, end: int) -> float:
        start = max(start, self.frames - len(self._levels))
        return float(self._since(start)[: end - start].max())

    def measure(self, start: int, end: int) -> Span:
        peak = self.peak(start, end)
        earlier = np.array(self._levels)[: start - self.frames][-BEFORE:-12]
        around = self._since(start - BEFORE)
        return Span(
            start,
            end,
            prominence=peak - float(earlier.max(initial=UNHEARD)),
            clarity=peak - float(np.percentile(around[around > UNHEARD], 20)),
        )

    def _remember(self, level: float) -> None:
        self._levels.append(level)
        del self._levels[:-MEMORY]

    def _since(self, start: int) -> np.ndarray:
        return np.array(self._levels[start - self.frames :])

    def _was_the_party_starting(self) -> bool:
        """Any sound that starts the stream is a rise. Only after a word does the level fall."""
        if self._start is None or self._start > GAP // 2 or self.frames - self._end != SHORTEST:
            return False
        return self._levels[-1] > max(self._levels) - FALLS

    def _shed_murmur(self, start: int) -> None:
        """A loud answer cuts itself free of the talk before it."""
        if self._end - start > GAP:
            own = self._since(start)
            loud = np.flatnonzero(own >= own.max() - MURMUR)
            if len(gaps := np.flatnonzero(np.diff(loud, prepend=0) > GAP)):
                cut = int(loud[gaps[-1]])
                if len(own) - cut >= SHORTEST and own[cut:].max() > own[:cut].max() + LOUDER:
                    self.start_at(start + cut)
