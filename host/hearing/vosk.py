"""The Vosk engine: a grammar of what is valid now, with everyday words as decoys."""

import contextlib
import json
from collections.abc import Iterable
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import vosk

from host.acts.meaning import Expectation
from host.audio.samples import RATE, Samples, to_pcm
from host.errors import InputError
from host.hearing.protocol import Hypothesis
from host.hearing.vosk_grammar import spelt, weighted_sentences
from host.hearing.vosk_model import prepared

DECOYS = files("host.hearing").joinpath("decoys.txt").read_text("utf-8").split()
UNKNOWN = "[unk]"
UNKNOWN_SHARE = 0.01  # It stands for every word that is not listed, so outweighs any one decoy.
ALTERNATIVES = 8
# Vosk gives full confidence to whichever words of its grammar are nearest, so that is never proof.
TRUST = 0.92
LEAD_IN = 0.35  # seconds: the listener's, and a little more
BACKGROUND = 0.35  # A first word within it is not the talker's if it is this much fainter.
GRAMMARS_KEPT = 8
BYTES_A_SECOND = 2 * RATE
# After a result, sound is decoded again from the last settled word. These bound that work.
WHOLE_UP_TO = 1.6  # seconds: shorter utterances, such as answers, are always decoded as one
SETTLED_AFTER = 0.5  # seconds from a word's end until what follows no longer changes it
RESUME_AFTER = 0.5  # seconds of further sound that show that the talker has gone on


class Vosk:
    name = "vosk"

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = _load(prepared(folder))
        self.decoys = DECOYS
        # A new recogniser composes its graph as it goes, which costs far more than decoding.
        self._stream = lru_cache(GRAMMARS_KEPT)(lambda grammar: _Stream(self._model, grammar))
        self._grammar = lru_cache(GRAMMARS_KEPT)(self._write_grammar)

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if not self._knows(word)]

    def decode(self, expectation: Expectation) -> "_Decoding":
        return _Decoding(self._stream(self._grammar(expectation)))

    def _knows(self, phrase: str) -> bool:
        words = spelt(phrase).split()
        return bool(words) and all(self._model.vosk_model_find_word(word) > 0 for word in words)

    def _write_grammar(self, expectation: Expectation) -> str | None:
        """None leaves the vocabulary open. An empty grammar would kill the interpreter."""
        if expectation.open_vocabulary:
            return None
        decoys = [word for word in self.decoys if self._knows(word)]
        sentences = weighted_sentences(expectation, decoys, self._knows)
        if self._knows(UNKNOWN):
            sentences += [UNKNOWN] * round(len(sentences) * UNKNOWN_SHARE)
        return json.dumps(sentences, ensure_ascii=False) if sentences else None


def _load(folder: Path) -> Any:
    """On Windows, Vosk opens no path with a letter beyond ASCII, so such a one is entered."""
    is_plain = str(folder).isascii()
    try:
        with contextlib.nullcontext() if is_plain else contextlib.chdir(folder):
            return vosk.Model(str(folder) if is_plain else ".")
    except Exception as error:  # Vosk raises nothing narrower.
        raise InputError(f"cannot load the Vosk model in {folder}") from error


class _Alternative(NamedTuple):
    words: list[str]
    ends: list[float]  # in seconds from the start of the sound
    probability: float


class _Stream:
    """One grammar's recogniser, which serves one utterance at a time."""

    def __init__(self, model: Any, grammar: str | None) -> None:
        self._recogniser = vosk.KaldiRecognizer(model, RATE, *([grammar] if grammar else []))
        self._recogniser.SetMaxAlternatives(ALTERNATIVES)
        self._recogniser.SetWords(True)
        self.user: object = None
        self._fed = self._began = 0  # bytes; Vosk's clock runs on across utterances

    def begin(self, user: object) -> None:
        if self.user:
            self.finish()  # Reset() would leak the abandoned sound into the next result.
        self.user, self._began = user, self._fed

    def feed(self, sound: bytes) -> None:
        self._recogniser.AcceptWaveform(sound)  # Its own end of speech comes too late to use.
        self._fed += len(sound)

    def finish(self) -> list[_Alternative]:
        """The likeliest first."""
        self.user = None
        found = json.loads(self._recogniser.FinalResult()).get("alternatives", [])
        scores = np.array([each["confidence"] for each in found])  # log likelihoods
        shares = np.exp(scores - np.logaddexp.reduce(scores))
        began = self._began / BYTES_A_SECOND
        return [
            _Alternative(
                [word["word"] for word in each.get("result", [])],
                [word["end"] - began for word in each.get("result", [])],
                float(share),
            )
            for each, share in zip(found, shares, strict=True)
        ]


class _Decoding:
    """Decodes while the player speaks, so that little is left to do at the end."""

    def __init__(self, stream: _Stream) -> None:
        self._stream = stream
        self._settled: list[str] = []
        self._belief = TRUST  # in the settled words
        self._sound = bytearray()  # what follows them
        self._decoded = 0

    def add(self, samples: Samples) -> None:
        self._sound += to_pcm(samples)
        waiting = (len(self._sound) - self._decoded) / BYTES_A_SECOND
        if self._stream.user is self or not self._decoded or waiting > RESUME_AFTER:
            self._catch_up()

    def guesses(self) -> list[Hypothesis]:
        self._catch_up()
        alternatives = [self._without_background(each) for each in self._stream.finish()]
        guesses = [
            Hypothesis(" ".join(self._settled + each.words), self._belief * each.probability)
            for each in alternatives
        ]
        if alternatives and len(self._sound) > WHOLE_UP_TO * BYTES_A_SECOND:
            self._settle(alternatives)
        return [guess for guess in guesses if guess.text and UNKNOWN not in guess.text]

    def _catch_up(self) -> None:
        if self._stream.user is not self:
            self._stream.begin(self)
            self._decoded = 0
        self._stream.feed(bytes(self._sound[self._decoded :]))
        self._decoded = len(self._sound)

    def _without_background(self, heard: _Alternative) -> _Alternative:
        """Vosk makes a word of the room's noise before the talker began, and "red" is then lost."""
        if self._settled or len(heard.words) < 2 or heard.ends[0] > LEAD_IN:
            return heard
        levels = np.abs(np.frombuffer(bytes(self._sound), np.int16).astype(int))
        if levels[: round(heard.ends[0] * RATE * 0.8)].max(initial=0) > BACKGROUND * levels.max():
            return heard
        return _Alternative(heard.words[1:], heard.ends[1:], heard.probability)

    def _settle(self, alternatives: list[_Alternative]) -> None:
        best = alternatives[0]
        latest = len(self._sound) / BYTES_A_SECOND - SETTLED_AFTER
        if count := sum(end <= latest for end in best.ends):
            words = best.words[:count]
            self._settled += words
            self._belief *= sum(it.probability for it in alternatives if it.words[:count] == words)
            del self._sound[: 2 * max(round(best.ends[count - 1] * RATE), 0)]
            self._decoded = len(self._sound)
