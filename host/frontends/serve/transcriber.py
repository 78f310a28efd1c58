"""Wyoming's speech-to-text messages, and the bounds on their streams."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event

from host.frontends.serve.stream import LONGEST_SECONDS, SpeechStream
from host.frontends.serve.tables import Tables
from host.frontends.text import report
from host.hearing.protocol import Recogniser

MOST_STREAMS = 16
STALE_SECONDS = 2 * LONGEST_SECONDS  # by the clock, after which a stream gives way to a new one
RATES, CHANNELS, WIDTH = range(8000, 96001), (1, 2), 2
BATCH_SECONDS = 0.02  # Handing sound to the thread costs more than hearing 10 ms of it.
T = TypeVar("T")


class Ear:
    """A recogniser with a thread of its own. Two threads on one would crash Vosk."""

    def __init__(self, recogniser: Recogniser) -> None:
        self.recogniser = recogniser
        self._thread = ThreadPoolExecutor(1)

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)


class Ears:
    """Shares the recognisers out among the streams."""

    def __init__(self, recognisers: list[Recogniser]) -> None:
        self._ears = [*map(Ear, recognisers)]
        self._lent: dict[Transcriber, tuple[Ear, float]] = {}  # and when; the oldest first

    def lend(self, transcriber: "Transcriber") -> Ear | None:
        if len(self._lent) >= MOST_STREAMS:
            oldest, (_, since) = next(iter(self._lent.items()))
            if time.monotonic() - since < STALE_SECONDS:
                return None
            oldest.close()
        busy = [ear for ear, _ in self._lent.values()]
        ear = min(self._ears, key=busy.count)
        self._lent[transcriber] = ear, time.monotonic()
        return ear

    def release(self, transcriber: "Transcriber") -> None:
        self._lent.pop(transcriber, None)


class Transcriber:
    """For one connection. Sound that comes after the transcript is skipped."""

    def __init__(self, ears: Ears | None, tables: Tables) -> None:
        self._ears, self._tables = ears, tables
        self._hearing: tuple[Ear, SpeechStream] | None = None
        self._waiting = b""
        self._frame = self._batch = 0  # bytes

    async def answer(self, message: Event) -> Event | None:
        try:
            if message.type == "audio-start":
                return await self._start(message.data or {})
            if message.type in ("audio-chunk", "audio-stop"):
                return await self._hear(message.payload or b"", message.type == "audio-stop")
        except Exception as error:  # The other streams, and the tables, go on.
            self.close()
            report(f"hearing failed: {error!r}")
            return Error("hearing failed", "failed").event()
        return None

    def close(self) -> None:
        self._hearing, self._waiting = None, b""
        if self._ears:
            self._ears.release(self)

    async def _start(self, data: dict[str, Any]) -> Event | None:
        self.close()
        rate, width, channels = map(data.get, ("rate", "width", "channels"))
        if not self._ears:
            return Error("this server is a conversation agent alone", "no-model").event()
        whole = isinstance(rate, int) and isinstance(channels, int)
        if not (whole and rate in RATES and channels in CHANNELS and width == WIDTH):
            return Error("sound must be 16-bit, mono or stereo, 8 to 96 kHz", "bad-audio").event()
        if not (ear := self._ears.lend(self)):
            return Error(f"at most {MOST_STREAMS} streams are heard at once", "busy").event()
        self._frame = WIDTH * data["channels"]
        self._batch = self._frame * round(data["rate"] * BATCH_SECONDS)
        stream = await ear.run(SpeechStream, ear.recogniser, self._tables.in_play(), rate, channels)
        self._hearing = ear, stream
        return None

    async def _hear(self, sound: bytes, last: bool) -> Event | None:
        if not self._hearing:
            return None
        ear, stream = self._hearing
        self._waiting += sound
        text = None
        if len(self._waiting) >= (self._frame if last else self._batch):
            whole = len(self._waiting) // self._frame * self._frame
            sound, self._waiting = self._waiting[:whole], self._waiting[whole:]
            text = await ear.run(stream.feed, sound)
        if text is None and last:
            text = await ear.run(stream.finish)
        if text is None:
            return None
        self.close()
        return Transcript(text, language="en").event()
