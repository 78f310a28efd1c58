"""A child process that runs one synthesiser.

A text with a speed gets a sound file's bytes, and one without gets its phonemes' bytes. Any
answer that is a string says why the child is giving up.
"""

import io
import os
import queue
import wave
from pathlib import Path
from typing import Any, Protocol

from host.audio.worker import Parent
from host.speech.system_engine import SystemEngine


class Engine(Protocol):
    voice: str
    english_voices: list[str]  # the system's, where this is the system's engine

    def render(self, text: str, speed: float) -> bytes:
        """A WAV or AIFF file."""

    def sound_of(self, text: str) -> str:
        """Its phonemes, or anything else that is equal for texts that are said the same."""


class PiperEngine:
    def __init__(self, voice: str) -> None:
        import json

        import onnxruntime
        from piper import PiperConfig, PiperVoice
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        onnxruntime.disable_telemetry_events()  # On Windows these go through the system.
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = False  # An arena keeps the longest sentence's memory.
        options.intra_op_num_threads = 1  # The other cores are for hearing.
        config = PiperConfig.from_dict(json.loads(Path(f"{voice}.json").read_text("utf-8")))
        session = onnxruntime.InferenceSession(voice, options)
        # On Windows, Piper's eSpeak crashes on a path with a letter beyond ASCII.
        os.chdir(ESPEAK_DATA_DIR.parent)
        self._piper = PiperVoice(session, config, espeak_data_dir=Path(ESPEAK_DATA_DIR.name))
        self.voice = voice
        self.english_voices: list[str] = []

    def render(self, text: str, speed: float) -> bytes:
        from piper import SynthesisConfig

        file = io.BytesIO()
        with wave.open(file, "wb") as writer:
            self._piper.synthesize_wav(text, writer, SynthesisConfig(length_scale=1 / speed))
        return file.getvalue()

    def sound_of(self, text: str) -> str:
        return "".join(map("".join, self._piper.phonemize(text)))


def main() -> None:
    requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
    parent = Parent(requests.put)
    try:
        name, voice = requests.get()
        engine: Engine = PiperEngine(voice) if name == "piper" else SystemEngine(voice)
        parent.send((engine.voice, engine.english_voices))
        while True:
            text, speed = requests.get()
            parent.send(engine.render(text, speed) if speed else engine.sound_of(text).encode())
    except Exception as error:  # Whatever a driver raises, the parent must hear of it.
        parent.send(" ".join(str(error).split()) or type(error).__name__)


if __name__ == "__main__":
    main()
