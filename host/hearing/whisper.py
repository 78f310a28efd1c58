"""The Whisper engine: the expected phrases, scored against everything else it might have heard."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from jellyfish import jaro_similarity

from host.audio.samples import RATE, Samples
from host.hearing.learnt import Signs, weigh, within
from host.hearing.protocol import Guess
from host.hearing.whisper_model import Tokens, Transcript, WhisperModel, window, written
from host.phrases import Expectation, Meaning, Stake

# Whisper leans to common words. One that it would seldom make of noise is rare, within limits.
COMMON, RAREST = 5.0, 7.0
RIVALS = 3  # texts scored in full, besides the free transcript
NEGLIGIBLE = 4.0  # in the log, below the likeliest thing so far
TOKENS_A_SECOND = 6
SENTENCE = 1.0  # seconds. Anything shorter is found among the rivals without a transcript.
SECOND_TRY = 150  # more frames
SURELY_WORDLESS = 0.8
LOOSE_WORDS = 1.0  # in the log: the most that doubt about the rest of a sentence can cost


@dataclass(frozen=True)
class Evidence:
    """What Whisper made of a sound, before any favour is shown to what is expected."""

    signs: dict[str, Signs]  # for each text that means something
    other: Signs  # for all the rest
    shares: dict[str, float]  # of the rest: the transcript, and no words at all

    def guesses(self) -> list[Guess]:
        scores = np.array([weigh("whisper", each) for each in (self.other, *self.signs.values())])
        other, *chances = np.exp(scores - np.logaddexp.reduce(scores)).tolist()
        found = dict(zip(self.signs, chances, strict=True))
        found |= {text: other * share for text, share in self.shares.items()}
        return [Guess(text.rstrip("."), probability) for text, probability in found.items()]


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
        return self.evidence().guesses()

    def evidence(self) -> Evidence:
        model, samples = self._model, np.concatenate(self._blocks)
        prompt = model.prompt(self._expectation.names)
        # Now and then a short window makes Whisper say nothing of plain speech.
        for frames in (0, window(samples) + SECOND_TRY):
            sound = model.encode(samples, frames)
            free = model.transcribe(sound, prompt, 4 + TOKENS_A_SECOND * len(samples) // RATE)
            wordless = sum(math.exp(sum(free.known(each))) for each in model.wordless)
            if free.text.strip(".") or len(samples) < SENTENCE * RATE or wordless > SURELY_WORDLESS:
                break
        signs, shares, other = {}, {"": wordless}, 1.0
        scores = free.known(free.tokens)
        if meaning := self._expectation.meaning(free.text.rstrip(".")):
            signs[free.text] = self._signs(free.tokens, scores, meaning) | {"transcript": 1}
            other -= math.exp(sum(scores))
        elif free.text.strip("."):
            shares[free.text] = math.exp(sum(scores))
        for text in self._rivals(free):
            tokens = model.tokens(written(text))
            known, meaning = free.known(tokens), self._expectation.meaning(text)
            hope = sum(known) + (self._rarity(tokens) + min(len(tokens) - 2, 4)) / 2
            if meaning and hope > math.log(max(other, 1 - other)) - NEGLIGIBLE:
                scores = free.rhymed(tokens) or model.scores(sound, prompt, tokens)
                scores[: len(known)] = known
                signs[text] = self._signs(tokens, scores, meaning)
                other -= math.exp(sum(scores))
        other = max(other, sum(shares.values()), 1e-3)
        rest = {
            "something else": math.log(other),
            "another word, clearly": sum(share for text, share in shares.items() if text),
            "no words, clearly": wordless,
        }
        return Evidence(signs, rest, {text: share / other for text, share in shares.items()})

    def _signs(self, tokens: Tokens, scores: list[float], meaning: Meaning) -> Signs:
        """In a sentence only some words carry the meaning: it matters little how the rest go."""
        expectation, spell = self._expectation, self._model.tokens
        usual = [text for text, each in expectation.phrases.items() if each == meaning]
        listed = tokens in {spell(written(text)) for text in usual}
        telling = {
            token for text in usual for token in spell(f" {text}") + spell(written(text))[:-1]
        }
        keys = [
            score
            for token, score in zip(tokens, scores, strict=False)
            if listed or token in telling
        ]
        keys = keys or [min(scores)]
        length = "tokens of a name" if expectation.open_vocabulary else "tokens"
        return {
            "key words": sum(keys),
            "other words": max(sum(scores) - sum(keys), -LOOSE_WORDS),
            # What is costly is a command like any other here: the judge asks more of it.
            (Stake.COMMAND if meaning.stake is Stake.COSTLY else meaning.stake).value: 1,
            "only meaning": self._alone,
            "sentence": not listed,
            "rarity": self._rarity(tokens) * listed,
            length: within(len(keys) - 2, 0, 4),
        }

    def _rarity(self, tokens: Tokens) -> float:
        return within(-float(self._model.habits[tokens[0]]) - COMMON, 0, RAREST)

    def _rivals(self, free: Transcript) -> list[str]:
        """The texts most worth scoring: likely as far as is known, and like the transcript."""

        def promise(text: str) -> float:
            tokens = self._model.tokens(written(text))
            known = free.known(tokens)
            likeness = jaro_similarity(text.lower(), free.text.lower())
            unknown = (len(tokens) - len(known)) * (1 - likeness)
            return sum(known) + (self._rarity(tokens) + len(tokens)) / 2 - 3 * unknown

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
