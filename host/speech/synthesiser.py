"""A synthesiser that cannot hang its caller."""

import contextlib
import io
import math
import queue
import re
from collections.abc import Iterator
from typing import Any, Literal

import numpy as np
import soundfile

from host.audio.samples import VOICE_RATE, Samples, resample
from host.audio.worker import WAIT_SECONDS, Worker
from host.speech.profiles import Profile

LOADING_SECONDS = 30.0
# Seconds for any sentence, and for each of its letters.
PATIENCE = {"pyttsx3": (1.5, 0.005), "piper": (3.0, 0.05)}
PEAK = 0.5  # leaves room for three steps of "louder"
UNHEARD = re.compile(r"[\s.,\u02c8\u02cc\u02d0]")  # among phonemes: gaps, stress and length


class SpeechError(Exception):
    """The synthesiser cannot speak. The message says why."""


class Synthesiser:
    """Runs the engine in a child process, which it replaces when that hangs or dies."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        # Known once it has loaded: the voice's full id, and those of the system's English voices.
        self.voice = profile.voice
        self.english_voices: list[str] = []
        self._closed = False
        self._state: Literal["loading", "ready", "failed"]
        self._spawn()

    def render(self, text: str, speed: float) -> Samples:
        """The text at VOICE_RATE, without silence at either end. For one thread at a time."""
        base, per_letter = PATIENCE[self.profile.engine]
        seconds = base + per_letter * len(text)
        try:
            return self._render(text, speed, seconds)
        except SpeechError:
            # More patience this time, in case the machine is merely slow.
            return self._render(text, speed, 4 * seconds)

    def sound_of(self, text: str) -> str:
        """Equal for texts that this voice says the same. If it cannot tell, the text itself."""
        with contextlib.suppress(SpeechError), self._running():
            self._worker.send((text, None))
            return UNHEARD.sub("", self._answer(PATIENCE[self.profile.engine][0]).decode())
        return text

    def wait_until_loaded(self) -> None:
        """Raises SpeechError if the engine or its voice is missing."""
        if self._state == "loading":
            self.voice, self.english_voices = self._answer(LOADING_SECONDS)
            self._state = "ready"

    def close(self) -> None:
        self._closed = True
        self._worker.kill()

    def _spawn(self) -> None:
        self._answers: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._worker = Worker("host.speech.engines", self._answers.put)
        self._worker.send((self.profile.engine, self.profile.voice))
        self._state = "loading"

    def _render(self, text: str, speed: float, seconds: float) -> Samples:
        with self._running():
            self._worker.send((text, speed * self.profile.speed))
            samples = _decode(self._answer(seconds))
            if not len(samples) and any(c.isascii() and c.isalnum() for c in text):
                raise SpeechError("the synthesiser gives only silence")
            return samples

    @contextlib.contextmanager
    def _running(self) -> Iterator[None]:
        if self._closed:
            raise SpeechError("the synthesiser is closed")
        if self._state == "failed":
            self._spawn()
        try:
            self.wait_until_loaded()
            yield
        except SpeechError:
            self._state = "failed"
            self._worker.kill()
            raise

    def _answer(self, seconds: float) -> Any:
        for _ in range(math.ceil(seconds / WAIT_SECONDS)):
            with contextlib.suppress(queue.Empty):
                answer = self._answers.get(timeout=WAIT_SECONDS)
                if isinstance(answer, str | None):
                    raise SpeechError(answer or "the synthesiser crashed")
                return answer
        raise SpeechError("the synthesiser stopped responding")


def _decode(file: bytes) -> Samples:
    try:
        channels, rate = soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True)
    except soundfile.SoundFileError:
        raise SpeechError("the synthesiser wrote no sound") from None
    samples = resample(channels.mean(axis=1), rate, VOICE_RATE)
    peak = np.abs(samples).max(initial=0)
    if peak < 0.001:  # Signs that the voice has no words for.
        return samples[:0]
    sounding = np.flatnonzero(np.abs(samples) > peak / 100)
    return samples[sounding[0] : sounding[-1] + 1] * np.float32(PEAK / peak)
