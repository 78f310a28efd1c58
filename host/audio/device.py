"""Keeps one sound device open, whatever happens to it."""

import collections
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from host.audio.protocol import Block, DeviceRefused, Kind, Open, Opened
from host.audio.samples import RATE, Downmix, Samples, StreamResampler, from_pcm
from host.audio.worker import WAIT_SECONDS, Worker

# PortAudio's own least for Windows' default interface, MME, is 90 ms.
LATENCY = 0.09 if sys.platform == "win32" else 0.04
LONGEST_LATENCY = 4 * LATENCY
OPENING_SECONDS = 10.0
STALLED_SECONDS = 2.0
RETRY_SECONDS = 1.0
WATCH_SECONDS = 0.25
# So many overflows within so many seconds call for a longer buffer.
GLITCHES, GLITCH_SECONDS = 6, 10.0
# An unbroken stream's promptest blocks still come early or late by a block and more.
SLIP_SECONDS = 0.035
SETTLING_SECONDS = 0.5  # A stream's first blocks are later still.


class Clock:
    """Ties a stream's positions to the monotonic clock, ignoring how late each block comes."""

    def __init__(self) -> None:
        self.origin = 0.0  # when position 0 was
        self._recent: collections.deque[float] = collections.deque(maxlen=50)
        self._settled_at = 0.0

    def note(self, moment: float, position: int) -> None:
        if not self._recent:
            self._settled_at = moment + SETTLING_SECONDS
        self._recent.append(moment - position / RATE)
        # The echo canceller must relearn the room after each move, so only a real slip counts.
        if moment < self._settled_at or abs(min(self._recent) - self.origin) > SLIP_SECONDS:
            self.origin = min(self._recent)

    def restart(self) -> None:
        self._recent.clear()


class Device(ABC):
    """Opens the device in a child process, and again whenever that dies or falls silent."""

    kind: Kind
    _format: Opened
    _downmix: Downmix
    _resample: StreamResampler

    def __init__(self, name: str | None, report: Callable[[str], None]) -> None:
        self.name = name
        self.opened: Opened | None = None  # None while it is not open
        self.fault: DeviceRefused | None = None  # why not, unless it is being reopened on purpose
        self.openings = 0
        self.clock = Clock()
        self._report = report
        self._latency = LATENCY
        self._last_name: str | None = None
        self._glitches: collections.deque[float] = collections.deque(maxlen=GLITCHES)
        self._worker: Worker | None = None
        self._messages = 0
        self._tried = threading.Event()
        self._ended = threading.Event()
        self._reopening = False
        self._closed = threading.Event()

    def start(self) -> None:
        """Tries go on until `close`."""
        self._keeper = threading.Thread(target=self._keep_open, daemon=True)
        self._keeper.start()

    def first_try(self) -> DeviceRefused | None:
        """Wait for it, and say why it failed."""
        while not self._tried.wait(WAIT_SECONDS):
            pass
        return self.fault

    def try_default(self) -> DeviceRefused | None:
        """Give up the name for the system's default, and say why that failed."""
        self.close()
        self.name = self.fault = None
        self._closed.clear()
        self._tried.clear()
        self.start()
        return self.first_try()

    def reopen(self) -> None:
        self._reopening = True
        self._ended.set()

    def close(self) -> None:
        self._closed.set()
        self._ended.set()
        self._keeper.join()
        # soxr complains at exit of any stream that a daemon thread can still reach.
        vars(self).pop("_resample", None)

    @abstractmethod
    def _deliver(self, block: Block, samples: Samples) -> None:
        """Take a block, with its sound at RATE."""

    def _keep_open(self) -> None:
        while not self._closed.is_set():
            self._hold_open()
            if not self._reopening:
                self._tried.set()
                self._closed.wait(RETRY_SECONDS)

    def _hold_open(self) -> None:
        self._reopening = False
        self._refusal = DeviceRefused(f"the {self.kind}'s driver crashed")
        self._ended.clear()
        worker = self._worker = Worker("host.audio.portaudio", self._receive)
        worker.send(Open(self.kind, self.name, self._latency, self._last_name))
        # Counting turns of this loop, not the clock, forgives a machine that was suspended.
        seen, quiet = self._messages, 0.0
        while not self._closed.is_set() and not self._ended.wait(WATCH_SECONDS):
            quiet = quiet + WATCH_SECONDS if seen == self._messages else 0
            seen = self._messages
            if quiet >= (STALLED_SECONDS if self.opened else OPENING_SECONDS):
                self._refusal = DeviceRefused(f"the {self.kind} stopped responding")
                break
        worker.kill()
        self.opened = None
        if not self._reopening and not self._closed.is_set():
            self.fault = self._refusal

    def _receive(self, message: Opened | DeviceRefused | Block | None) -> None:
        self._messages += 1
        if isinstance(message, Block):
            if not self.opened:  # Only flowing sound proves a device.
                self.openings += 1
                self.opened, self.fault = self._format, None
                self._last_name = self._format.name
                self._tried.set()
            if message.glitch:
                self._note_glitch()
            frames = from_pcm(message.pcm).reshape(-1, self._format.channels)
            self._deliver(message, self._resample(self._downmix(frames)))
        elif isinstance(message, Opened):
            self._format = message
            self._resample = StreamResampler(message.rate)
            self._downmix = Downmix()
            self.clock.restart()
        else:
            self._refusal = message or self._refusal
            self._ended.set()

    def _note_glitch(self) -> None:
        self._glitches.append(time.monotonic())
        frequent = self._glitches[-1] - self._glitches[0] < GLITCH_SECONDS
        if len(self._glitches) == GLITCHES and frequent and self._latency < LONGEST_LATENCY:
            self._glitches.clear()
            self._latency *= 2
            self._report(f"The {self.kind} is dropping sound, so its buffer is being doubled.")
            self.reopen()
