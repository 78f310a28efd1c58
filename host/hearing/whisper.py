"""The Whisper engine: the expected phrases, scored against everything else it might have heard."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from host.acts.intents import Stake
from host.acts.meaning import Expectation, Meaning
from host.audio.samples import RATE, Samples
from host.hearing.learnt import Signs, weigh, within
from host.hearing.protocol import Hypothesis
from host.hearing.whisper_model import WhisperModel, window, written
from host.hearing.whisper_rivals import rivals
from host.hearing.whisper_tokens import Tokens

NEGLIGIBLE = 4.0  # in the log, below the likeliest thing so far
FAR = 7.0  # in the log. Beyond this, a worse score says little more.
TOKENS_A_SECOND = 6
SENTENCE = 1.0  # seconds. Anything shorter is found among the rivals without a transcript.
SECOND_TRY = 150  # more frames
SURELY_WORDLESS = 0.8
LOOSE_WORDS = 6.0  # in the log: the most doubt about the rest of a sentence that counts
DOUBTFUL, MOST_DOUBTFUL = -0.15, 4  # a word's log probability, and how many such are looked into
NAMING = (
    "name",
    "join",
    "start",
)  # intents with a new name, whose spelling is always in doubt


@dataclass(frozen=True)
class Evidence:
    """What Whisper made of a sound, before any favour is shown to what is expected."""

    signs: dict[str, Signs]  # for each text that means something
    other: Signs  # for all the rest
    shares: dict[str, float]  # of the rest: the transcript, and no words at all
    by_sound: dict[str, float]  # the transcript's own probability

    def guesses(self) -> list[Hypothesis]:
        scores = np.array([weigh("whisper", each) for each in (self.other, *self.signs.values())])
        other, *chances = np.exp(scores - np.logaddexp.reduce(scores)).tolist()
        found = dict(zip(self.signs, chances, strict=True))
        found |= {text: other * share for text, share in self.shares.items()}
        return [
            Hypothesis(text.rstrip("."), probability, self.by_sound.get(text, 0))
            for text, probability in found.items()
        ]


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

    def guesses(self) -> list[Hypothesis]:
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
        by_sound = {free.text: math.exp(sum(scores))}
        if meaning := self._expectation.meaning(free.text.rstrip(".")):
            own = self._signs(free.tokens, scores, meaning)
            signs[free.text] = own | {"as heard" if "phrase" in own else "transcript": 1}
            other -= by_sound[free.text]
        elif free.text.strip("."):
            shares |= by_sound
        for text in rivals(model, free, self._expectation):
            tokens = model.tokens(written(text))
            known, meaning = free.known(tokens), self._expectation.meaning(text)
            hope = sum(known) + (model.rarity(tokens) + min(len(tokens) - 2, 4)) / 2
            if meaning and hope > math.log(max(other, 1 - other)) - NEGLIGIBLE:
                scores = free.rhymed(tokens) or model.scores(sound, prompt, tokens)
                scores[: len(known)] = known
                signs[text] = self._signs(tokens, scores, meaning)
                other -= math.exp(sum(scores))
        other = max(other, sum(shares.values()), 1e-3)
        rest = {
            "something else": math.log(other),
            "another word, clearly": sum(share for text, share in shares.items() if text) ** 2,
            "no words, clearly": wordless,
        }
        shares = {text: share / other for text, share in shares.items()}
        return Evidence(signs, rest, shares, by_sound)

    def _signs(self, tokens: Tokens, scores: list[float], meaning: Meaning) -> Signs:
        model, expectation = self._model, self._expectation
        # What is costly is a command like any other here: the judge asks more of it.
        stake = (Stake.COMMAND if meaning.stake is Stake.COSTLY else meaning.stake).value
        words = [each for each in model.words(tokens) if each[0].startswith(" ")]
        usual = (text for text, each in expectation.phrases.items() if each == meaning)
        if tokens in {model.tokens(written(text)) for text in usual}:
            return {
                "phrase": max(sum(scores), -FAR),
                "phrase, far off": min(sum(scores) + FAR, 0),
                stake: 1,
                "rarity": model.rarity(tokens),
                "tokens": within(len(tokens) - 2, 0, 4),
            }
        doubts = [sum(scores[at] for at in places) for _, places in words]
        key = sum(doubts) - sum(doubts[at] for at in self._needless(tokens, doubts, meaning))
        return {
            "key words of a name" if meaning.intent in NAMING else "key words": key,
            "other words": max(sum(scores) - key, -LOOSE_WORDS),
            f"{stake} in other words": 1,
            "words": math.log(max(len(words), 1)),
        }

    def _needless(self, tokens: Tokens, doubts: list[float], meaning: Meaning) -> Iterator[int]:
        """Those of the most doubtful words without which the sentence means the same."""
        parts = [text for text, _ in self._model.words(tokens)]
        places = [at for at, text in enumerate(parts) if text.startswith(" ")]
        for at in sorted(range(len(doubts)), key=doubts.__getitem__)[:MOST_DOUBTFUL]:
            rest = "".join(parts[: places[at]] + parts[places[at] + 1 :]).strip(" .,")
            if doubts[at] < DOUBTFUL and self._expectation.meaning(rest) == meaning:
                yield at
