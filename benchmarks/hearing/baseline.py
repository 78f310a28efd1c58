"""Each engine used plainly: no adapter, no decoys, and the nearest phrase is always taken."""

import json
from pathlib import Path

import numpy as np
import vosk

from benchmarks.hearing.rooms import AFTER, BEFORE, Room, sounding
from host.audio.samples import RATE, Samples, to_pcm
from host.hearing import model_files
from host.hearing.protocol import Guess
from host.hearing.whisper_model import WhisperModel, written
from host.phrases import Expectation
from host.storage import models
from tests.support.talkers import spoken

# The stand-in model's loanwords: red, black, higher, low, inside, outside, yes, no.
LOANWORDS = ("레드", "블랙", "하이어", "로우", "인사이드", "아웃사이드", "예스", "노")


class Plain:
    """Goes through the same end-of-speech detection, so that only recognition differs."""

    def __init__(self, engine: str, model: Path | None) -> None:
        self.name = engine
        folder = model_files.own_model(model)[1] if model else None
        if engine == "vosk":
            self._vosk = vosk.Model(str(folder or model_files.fetch(engine)))
        else:
            self._whisper = WhisperModel(folder or plain_whisper())

    def decode(self, expectation: Expectation) -> "Plain":
        self._expectation, self._blocks = expectation, []
        return self

    def add(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def guesses(self) -> list[Guess]:
        nearest = self._nearest_vosk if self.name == "vosk" else self._nearest_whisper
        return [Guess(nearest(np.concatenate(self._blocks)), 1)]

    def _nearest_vosk(self, samples: Samples) -> str:
        grammar = json.dumps(
            [text.lower() for text in self._expectation.phrases], ensure_ascii=False
        )
        recogniser = vosk.KaldiRecognizer(self._vosk, RATE, grammar)
        recogniser.AcceptWaveform(to_pcm(samples))
        return json.loads(recogniser.FinalResult())["text"]

    def _nearest_whisper(self, samples: Samples) -> str:
        model = self._whisper
        free = model.transcribe(model.encode(samples), model.prompt(()), 8)
        if self._expectation.understand(free.text):
            return free.text

        def score(text: str) -> float:
            spellings = {written(text), f" {text}."}
            return np.logaddexp.reduce([sum(free.known(model.tokens(each))) for each in spellings])

        return max(sorted(self._expectation.phrases, key=len), key=score)


def plain_whisper() -> Path:
    return models.install("whisper-tiny-plain", model_files.build_whisper)


def stock_vosk_delays(folder: Path, rooms: list[Room]) -> list[float]:
    """Seconds from the end of a word until Vosk's own rule ends the utterance, in quiet rooms."""
    vosk.SetLogLevel(-2)
    model, grammar = vosk.Model(str(folder)), json.dumps(LOANWORDS, ensure_ascii=False)
    delays = []
    for end, samples in loanword_recordings(rooms):
        recogniser, block = vosk.KaldiRecognizer(model, RATE, grammar), RATE // 50
        for start in range(0, len(samples), block):
            ended = recogniser.AcceptWaveform(to_pcm(samples[start : start + block]))
            if ended and json.loads(recogniser.Result())["text"]:
                delays.append((start + block) / RATE - end)
                break
    return delays


def loanword_recordings(rooms: list[Room]) -> list[tuple[float, Samples]]:
    random = np.random.default_rng(0)
    words = [np.pad(spoken(word, "espeak:ko"), (0, round(AFTER * RATE))) for word in LOANWORDS]
    return [
        (BEFORE + sounding(word)[1] / RATE, room.record(word, None, random))
        for room in rooms
        for word in words
    ]
