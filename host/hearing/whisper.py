"""The Whisper engine: the expected phrases, scored against a free transcript."""

import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from host.audio.samples import Samples
from host.hearing.mel import HOP
from host.hearing.protocol import Guess
from host.hearing.whisper_model import WhisperModel, written
from host.phrases import Expectation

WINDOW = 600  # frames
RIVALS = 3  # phrases scored in full
HOPELESS = -9.0
FAVOUR = 2.5  # An expected phrase is likelier than Whisper thinks, by this much in the log.


class Whisper:
    name = "whisper"

    def __init__(self, folder: Path) -> None:
        self._model = WhisperModel(folder)

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        return []

    def decode(self, expectation: Expectation) -> "_Decoding":
        return _Decoding(self._model, expectation)


class _Decoding:
    def __init__(self, model: WhisperModel, expectation: Expectation) -> None:
        self._model, self._expectation = model, expectation
        self._blocks: list[Samples] = []

    def add(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def guesses(self) -> list[Guess]:
        model, expectation = self._model, self._expectation
        samples = np.concatenate(self._blocks)
        sound = model.encode(samples, max(WINDOW, len(samples) // HOP))
        prompt = model.prompt(expectation.names)
        free = model.transcribe(sound, prompt, 16)
        score = free.bound(free.tokens)
        if expectation.understand(free.text):
            return [Guess(free.text, 0.9 if score > -6 else 0.3)]
        bounds = {text: free.bound(model.tokens(written(text))) for text in expectation.phrases}
        scores = {
            text: model.likelihood(sound, prompt, model.tokens(written(text))) + FAVOUR
            for text in sorted(bounds, key=bounds.__getitem__)[-RIVALS:]
            if bounds[text] > HOPELESS and len(re.findall(r"\w+", free.text)) <= len(text.split())
        }
        total = np.logaddexp.reduce([score + 1, *scores.values()])
        return [Guess(text, float(np.exp(each - total))) for text, each in scores.items()]
