"""A child process that runs one synthesiser. Each request gets a sound file's bytes, or why not."""

import io
import queue
import sys
import tempfile
import threading
import wave
from pathlib import Path
from typing import Any, Protocol

from host.audio.worker import Parent

WORDS_A_MINUTE = 190  # brisk; eSpeak's own 175 drags over a night


class Engine(Protocol):
    def render(self, text: str, speed: float) -> bytes:
        """A WAV or AIFF file."""


class SystemEngine:
    """pyttsx3: eSpeak NG on Linux, SAPI on Windows, the system's voices on macOS."""

    def __init__(self, voice: str) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        if voice or sys.platform == "linux":
            self._engine.setProperty("voice", self._find(voice or "gmw/en-us"))

    def render(self, text: str, speed: float) -> bytes:
        with tempfile.TemporaryDirectory(prefix="party-host-") as folder:
            path = Path(folder, "line.wav")
            self._finished.clear()
            self._set_rate(round(WORDS_A_MINUTE * speed))
            self._engine.save_to_file(text, str(path))
            self._engine.runAndWait()
            if sys.platform == "linux":  # There, runAndWait can return before the file is written.
                self._finished.wait()
            return path.read_bytes()

    def _set_rate(self, rate: int) -> None:
        if self._engine.getProperty("rate") == rate:
            return
        self._engine.setProperty("rate", rate)
        if sys.platform == "linux":
            from pyttsx3.drivers import _espeak

            # runAndWait cancels whatever eSpeak has yet to do, and that includes a new rate.
            _espeak.Synchronize()

    def _find(self, wanted: str) -> str:
        # A wrong id would fail silently.
        wanted, plus, variant = wanted.partition("+")
        voices = self._engine.getProperty("voices")
        ids = [str(v.id) for v in voices if wanted.casefold() in f"{v.id} {v.name}".casefold()]
        if not ids:
            raise LookupError(f"the system has no voice called {wanted!r}")
        return min(ids, key=len) + plus + variant


class PiperEngine:
    def __init__(self, voice: str) -> None:
        import json

        import onnxruntime
        from piper import PiperConfig, PiperVoice

        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = False  # An arena keeps the longest sentence's memory.
        options.intra_op_num_threads = 1  # The other cores are for hearing.
        config = PiperConfig.from_dict(json.loads(Path(f"{voice}.json").read_text("utf-8")))
        self._voice = PiperVoice(onnxruntime.InferenceSession(voice, options), config)

    def render(self, text: str, speed: float) -> bytes:
        from piper import SynthesisConfig

        file = io.BytesIO()
        with wave.open(file, "wb") as writer:
            self._voice.synthesize_wav(text, writer, SynthesisConfig(length_scale=1 / speed))
        return file.getvalue()


def main() -> None:
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    parent = Parent(requests.put)
    try:
        name, voice = requests.get()
        engine: Engine = PiperEngine(voice) if name == "piper" else SystemEngine(voice)
        parent.send(b"")
        while True:
            parent.send(engine.render(*requests.get()))
    except Exception as error:  # Whatever a driver raises, the parent must hear of it.
        parent.send(" ".join(str(error).split()) or type(error).__name__)


if __name__ == "__main__":
    main()
