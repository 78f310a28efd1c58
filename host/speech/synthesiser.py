"""A synthesiser that cannot hang its caller."""

import io
import queue
from typing import Literal

import numpy as np
import soundfile

from host.audio.samples import VOICE_RATE, Samples, resample
from host.audio.worker import Worker
from host.speech.profiles import Profile

LOADING_SECONDS = 30.0
# Seconds for any sentence, and for each of its letters.
PATIENCE = {"pyttsx3": (1.5, 0.005), "piper": (3.0, 0.05)}
PEAK = 0.5  # leaves room for three steps of "louder"


class SpeechError(Exception):
    """The synthesiser cannot speak. The message says why."""


class Synthesiser:
    """Runs the engine in a child process, which it replaces when that hangs or dies."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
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

    def wait_until_loaded(self) -> None:
        """Raises SpeechError if the engine or its voice is missing."""
        if self._state == "loading":
            self._answer(LOADING_SECONDS)
            self._state = "ready"

    def close(self) -> None:
        self._closed = True
        self._worker.kill()

    def _spawn(self) -> None:
        self._answers: queue.SimpleQueue[bytes | str | None] = queue.SimpleQueue()
        self._worker = Worker("host.speech.engines", self._answers.put)
        self._worker.send((self.profile.engine, self.profile.voice))
        self._state = "loading"

    def _render(self, text: str, speed: float, seconds: float) -> Samples:
        if self._closed:
            raise SpeechError("the synthesiser is closed")
        if self._state == "failed":
            self._spawn()
        try:
            self.wait_until_loaded()
            self._worker.send((text, speed * self.profile.speed))
            return _decode(self._answer(seconds))
        except SpeechError:
            self._state = "failed"
            self._worker.kill()
            raise

    def _answer(self, seconds: float) -> bytes:
        try:
            answer = self._answers.get(timeout=seconds)
        except queue.Empty:
            raise SpeechError("the synthesiser stopped responding") from None
        if not isinstance(answer, bytes):
            raise SpeechError(answer or "the synthesiser crashed")
        return answer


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
