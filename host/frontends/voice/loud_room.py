"""Notices, once, that the room is too loud to play in by voice alone."""

import statistics
from collections import deque

from host.hearing.listener import Heard, Outcome

MISSES, MISSES_SECONDS = 3, 30.0  # near misses at one question
ANSWERS = 5  # over which the noise is judged
DROWNED = 17.0  # dB over the room. Of answers with less, about one in five is lost.


class LoudRoom:
    def __init__(self) -> None:
        self._clarities: deque[float] = deque(maxlen=ANSWERS)
        self._misses: list[float] = []
        self._told = False

    def note(self, heard: Heard) -> None:
        if heard.outcome is Outcome.ACT:
            self._clarities.append(heard.clarity)
        else:
            recent = (when for when in self._misses if heard.at - when < MISSES_SECONDS)
            self._misses = [*recent, heard.at]

    def moved_on(self) -> None:
        self._misses = []

    def time_to_tell(self) -> bool:
        """True at most once."""
        drowned = len(self._clarities) == ANSWERS and statistics.median(self._clarities) < DROWNED
        due = not self._told and (drowned or len(self._misses) >= MISSES)
        self._told |= due
        return due
