"""The Vosk engine: a grammar of what is valid now, with everyday words as decoys."""

import json
import math
from collections.abc import Callable, Iterable
from importlib.resources import files
from pathlib import Path
from typing import Any

import jellyfish
import numpy as np
import vosk

from host.audio.samples import RATE, Samples, to_pcm
from host.errors import InputError
from host.hearing.protocol import Guess
from host.phrases import Expectation

UNKNOWN = "[unk]"
# Vosk gives full confidence to whichever word of its grammar is nearest, so that is never proof.
TRUST = 0.92
ALTERNATIVES = 6
# A grammar is counted into a bigram model, so saying a phrase again makes it likelier.
PHRASE_WEIGHT = 4


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing narrower.
            raise InputError(f"cannot load the Vosk model in {folder}") from error
        decoys = files("host.hearing").joinpath("decoys.txt").read_text("utf-8").split()
        self._decoys = [word for word in (*decoys, UNKNOWN) if self._knows(word)]
        self._grammar: tuple[Expectation, str | None] | None = None

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if not self._knows(word)]

    def decode(self, expectation: Expectation) -> "_Decoding":
        if not self._grammar or self._grammar[0] is not expectation:
            self._grammar = expectation, self._write_grammar(expectation)
        grammar = self._grammar[1]
        return _Decoding(lambda: self._recogniser(grammar))

    def _knows(self, phrase: str) -> bool:
        words = _spelt(phrase).split()
        return bool(words) and all(self._model.vosk_model_find_word(word) > 0 for word in words)

    def _write_grammar(self, expectation: Expectation) -> str | None:
        """None leaves the vocabulary open. An empty grammar would kill the interpreter."""
        if expectation.open_vocabulary:
            return None
        wanted = [*expectation.phrases] * PHRASE_WEIGHT + [*expectation.sentences()]
        known = {text for text in set(wanted) if self._knows(text)}
        phrases = [_spelt(text) for text in wanted if text in known]
        # A decoy that sounds like a name would take half of its confidence.
        names = {jellyfish.metaphone(name) for name in expectation.names}
        decoys = [word for word in self._decoys if jellyfish.metaphone(word) not in names]
        return json.dumps(phrases + decoys, ensure_ascii=False) if phrases else None

    def _recogniser(self, grammar: str | None) -> Any:
        recogniser = vosk.KaldiRecognizer(self._model, RATE, *([grammar] if grammar else []))
        recogniser.SetMaxAlternatives(ALTERNATIVES)
        return recogniser


class _Decoding:
    """Decodes while the player speaks, so that little is left to do at the end."""

    def __init__(self, build: Callable[[], Any]) -> None:
        self._build = build
        self._sound = bytearray()
        self._recogniser: Any = None
        self._decoded = 0
        self._earlier = ""  # what came before a pause at which Vosk ended by itself

    def add(self, samples: Samples) -> None:
        self._sound += to_pcm(samples)
        # After a result it must start again, which can wait until another is wanted.
        if self._recogniser or not self._decoded:
            self._catch_up()

    def guesses(self) -> list[Guess]:
        self._catch_up()
        alternatives = json.loads(self._recogniser.FinalResult()).get("alternatives", [])
        self._recogniser = None  # Reset() would leak sound into the next result.
        # Each "confidence" is a log likelihood.
        total = np.logaddexp.reduce([each["confidence"] for each in alternatives])
        guesses = [
            Guess(
                " ".join(f"{self._earlier} {each['text']}".split()),
                TRUST * math.exp(each["confidence"] - total),
            )
            for each in alternatives
        ]
        return [guess for guess in guesses if guess.text and UNKNOWN not in guess.text]

    def _catch_up(self) -> None:
        if not self._recogniser:
            self._recogniser, self._decoded, self._earlier = self._build(), 0, ""
        if self._recogniser.AcceptWaveform(bytes(self._sound[self._decoded :])):
            for best in json.loads(self._recogniser.Result()).get("alternatives", [])[:1]:
                self._earlier += f" {best['text']}"
        self._decoded = len(self._sound)


def _spelt(phrase: str) -> str:
    return phrase.lower().replace("-", " ")
