"""Sound from the room, as mono at RATE, and never stale."""

import collections
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from host.audio.device import Device
from host.audio.portaudio import BLOCK_SECONDS
from host.audio.protocol import Batch, Block
from host.audio.samples import RATE, Samples

FRAME = RATE // 50  # the cancellers take whole frames
STALE_SECONDS = 1.5
IDLE_BATCH = round(0.16 / BLOCK_SECONDS)  # It must be shorter than any word.
# A microphone that hangs on zeros may only need opening again.
ZEROS_BEFORE_REOPENING = 30.0


class Recorded(NamedTuple):
    samples: Samples
    start: float  # by the monotonic clock
    after_gap: bool  # sound was dropped just before this


class Microphone(Device):
    kind = "microphone"

    def __init__(self, name: str | None, report: Callable[[str], None]) -> None:
        super().__init__(name, report)
        self.zeros_for = 0.0  # seconds since the last sample that was not exactly zero
        self._position = 0
        self._batching = (0, False)
        self._partial = np.zeros(0, np.float32)
        self._waiting: collections.deque[Recorded] = collections.deque(maxlen=300)
        self._arrived = threading.Event()

    def read(self, timeout: float) -> Recorded | None:
        """All that has come since the last call. A reader that fell behind gets only the newest."""
        self._arrived.wait(timeout)
        self._arrived.clear()
        blocks = [self._waiting.popleft() for _ in range(len(self._waiting))]
        if not blocks:
            return None
        if time.monotonic() - blocks[0].start > STALE_SECONDS:
            return blocks[-1]._replace(after_gap=True)
        return blocks[0]._replace(samples=np.concatenate([each.samples for each in blocks]))

    def idle(self, idle: bool) -> None:
        """While nobody speaks, sound comes in batches, since waking up is most of the cost."""
        if (self.openings, idle) != self._batching and self._worker:
            self._batching = (self.openings, idle)
            self._worker.send(Batch(IDLE_BATCH if idle else 1))

    def _deliver(self, block: Block, samples: Samples) -> None:
        self._count_zeros(samples)
        self._position += len(samples)
        self.clock.note(block.time, self._position)
        joined = np.concatenate([self._partial, samples])
        whole = len(joined) - len(joined) % FRAME
        self._partial = joined[whole:]
        if whole:
            start = self.clock.origin + (self._position - len(joined)) / RATE
            self._waiting.append(Recorded(joined[:whole], start, after_gap=False))
            self._arrived.set()

    def _count_zeros(self, samples: Samples) -> None:
        before = self.zeros_for
        self.zeros_for = 0.0 if samples.any() else before + len(samples) / RATE
        if self.zeros_for // ZEROS_BEFORE_REOPENING > before // ZEROS_BEFORE_REOPENING:
            self.reopen()
