"""The Whisper engine: the expected phrases, scored against everything else it might have heard."""

import math
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from jellyfish import jaro_similarity

from host.audio.samples import RATE, Samples
from host.hearing.protocol import Guess
from host.hearing.whisper_model import Tokens, Transcript, WhisperModel, window, written
from host.phrases import Expectation, Stake

# How much likelier, in the log, an expected phrase is than Whisper takes it to be.
FAVOUR = {Stake.ANSWER: 0.3, Stake.SAFETY: -0.5, Stake.COMMAND: -0.6, Stake.COSTLY: -1.0}
FAVOUR_A_TOKEN = 0.8  # Each further token costs a little, even when it is right.
FAVOUR_AN_OPEN_TOKEN = 0.3  # Where any word may be a name, a long match proves less.
# Whisper leans to common words. One that it would seldom make of noise is favoured, within limits.
FAVOUR_RARITY, COMMON, RAREST = 0.55, 5.0, 7.0
FAVOUR_ALONE = 2.5  # for the wake phrase, which has no other meaning to be mistaken for
RIVALS = 3  # texts scored in full, besides the free transcript
NEGLIGIBLE = 0.05  # of the probability so far
TOKENS_A_SECOND = 6
SENTENCE = 1.0  # seconds. Anything shorter is found among the rivals without a transcript.
SECOND_TRY = 150  # more frames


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
        self._alone = len(set(expectation.phrases.values())) == 1

    def add(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def guesses(self) -> list[Guess]:
        model, samples = self._model, np.concatenate(self._blocks)
        prompt = model.prompt(self._expectation.names)
        # Now and then a short window makes Whisper say nothing of plain speech.
        for frames in (0, window(samples) + SECOND_TRY):
            sound = model.encode(samples, frames)
            free = model.transcribe(sound, prompt, 4 + TOKENS_A_SECOND * len(samples) // RATE)
            if free.text.strip(".") or len(samples) < SENTENCE * RATE:
                break
        weights, other = {}, 1.0
        if favour := self._favour(free.text):
            likelihood = math.exp(sum(free.known(free.tokens)))
            weights[free.text], other = favour * likelihood, other - likelihood
        for text in self._rivals(free):
            tokens, favour = model.tokens(written(text)), self._favour(text)
            known = free.known(tokens)
            if favour * math.exp(sum(known)) > NEGLIGIBLE * (other + sum(weights.values())):
                likelihood = math.exp(
                    sum(known + model.scores(sound, prompt, tokens)[len(known) :])
                )
                weights[text], other = favour * likelihood, max(other - likelihood, 0)
        total = other + sum(weights.values())
        weights.setdefault(free.text, min(math.exp(sum(free.known(free.tokens))), other))
        return [Guess(text.rstrip("."), weight / total) for text, weight in weights.items()]

    def _favour(self, text: str) -> float:
        expectation = self._expectation
        meaning = expectation.phrases.get(text) or expectation.understand(text)
        if not meaning:
            return 0
        return math.exp(
            self._log_favour(self._model.tokens(written(text.rstrip("."))), meaning.stake)
        )

    def _log_favour(self, tokens: Tokens, stake: Stake) -> float:
        rarity = min(max(-float(self._model.habits[tokens[0]]) - COMMON, 0), RAREST)
        a_token = FAVOUR_AN_OPEN_TOKEN if self._expectation.open_vocabulary else FAVOUR_A_TOKEN
        favour = FAVOUR[stake] + FAVOUR_ALONE * self._alone
        return favour + FAVOUR_RARITY * rarity + a_token * (len(tokens) - 2)

    def _rivals(self, free: Transcript) -> list[str]:
        """The texts most worth scoring: likely as far as is known, and like the transcript."""

        def promise(text: str) -> float:
            tokens = self._model.tokens(written(text))
            known = free.known(tokens)
            meaning = self._expectation.phrases.get(text)
            likeness = jaro_similarity(text.lower(), free.text.lower())
            unknown = (len(tokens) - len(known)) * (1 - likeness)
            return (
                sum(known)
                + self._log_favour(tokens, meaning.stake if meaning else Stake.ANSWER)
                - 3 * unknown
            )

        # By tokens, so that nothing is counted twice.
        texts = {
            self._model.tokens(written(text)): text
            for text in (*self._renamed(free.text), *self._expectation.phrases)
        }
        texts.pop(free.tokens, None)
        # One from each branch, or "Ben", "Ben's cards" and "Ben is away" would crowd out the rest.
        branches: dict[Tokens, str] = {}
        for tokens in sorted(texts, key=lambda tokens: -promise(texts[tokens])):
            branches.setdefault(tokens[: len(free.known(tokens))], texts[tokens])
        return list(branches.values())[:RIVALS]

    def _renamed(self, text: str) -> Iterator[str]:
        """The transcript with each name that nobody has replaced by the nearest player's."""
        names, words = self._expectation.names, re.findall(r"[\w']+", text)
        if names and len(words) > 1:
            for first in (0, 1):  # The first word has a capital whether it is a name or not.
                mended = " ".join(
                    max(names, key=lambda name: jaro_similarity(name, word))
                    if at >= first and word.istitle() and word.split("'")[0] != "I"
                    else word
                    for at, word in enumerate(words)
                )
                if self._expectation.understand(mended):
                    yield mended
