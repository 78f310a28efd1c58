"""Sound to the room, and a record of it for the echo canceller."""

import threading
import time
from collections.abc import Callable

import numpy as np

from host.audio.device import SLIP_SECONDS, Device
from host.audio.protocol import Block, Clip
from host.audio.samples import RATE, VOICE_RATE, History, Samples, resample, to_pcm

# Bluetooth speakers and soundbars doze, then swallow the start of the next sound. After this long
# without one, a faint hum goes first.
DOZING_SECONDS = 30.0
WAKING_SECONDS = 0.4
LATE_SECONDS = 2 * SLIP_SECONDS + 0.01  # Each of the two devices' clocks may be out by a slip.


class Speaker(Device):
    """Plays clips one after another. Call `play` and `cut` from one thread."""

    kind = "speaker"

    def __init__(self, name: str | None, report: Callable[[str], None]) -> None:
        super().__init__(name, report)
        self.played = 0  # the number of the last clip that is over
        self._queued = 0
        self._history = History(seconds=8)
        self._recorded = threading.Condition()
        self._last_sound = 0.0
        self._woken_at_opening = 0

    def play(self, samples: Samples) -> int:
        """Queue sound at VOICE_RATE, and return its number. Reopening loses what is queued."""
        dozing = time.monotonic() - self._last_sound > DOZING_SECONDS
        if dozing or self._woken_at_opening != self.openings:
            self._woken_at_opening = self.openings
            self._last_sound = time.monotonic()
            samples = np.concatenate([_hum(), samples])
        rate = opened.rate if (opened := self.opened) else VOICE_RATE
        return self._send(to_pcm(resample(samples, VOICE_RATE, rate)))

    def cut(self) -> None:
        self._send(b"")

    def sound_at(self, start: float, count: int) -> Samples:
        """What the speaker was handed from that moment on, at RATE."""
        position = round((start - self.clock.origin) * RATE)
        # The record of a sound can arrive just after the microphone's of the same moment.
        with self._recorded:
            self._recorded.wait_for(
                lambda: self._history.end >= position + count or self.played >= self._queued,
                LATE_SECONDS if self.opened else 0,
            )
            return self._history.read(position, count)

    def _send(self, pcm: bytes) -> int:
        self._queued += 1
        if self._worker:
            self._worker.send(Clip(self._queued, pcm))
        return self._queued

    def _deliver(self, block: Block, samples: Samples) -> None:
        with self._recorded:
            self._history.append(samples)
            self.clock.note(block.time, self._history.end)
            self.played = max(self.played, block.played)
            self._recorded.notify_all()
        if samples.any():
            self._last_sound = block.time


def _hum() -> Samples:
    moments = np.arange(round(WAKING_SECONDS * VOICE_RATE)) / VOICE_RATE
    return (0.005 * np.sin(2 * np.pi * 100 * moments)).astype(np.float32)
