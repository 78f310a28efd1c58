"""Whisper on CTranslate2: a free transcript, and the likelihood of given texts."""

import functools
import math
from dataclasses import dataclass
from pathlib import Path

import ctranslate2
import numpy as np

from host.audio.samples import RATE, Samples
from host.errors import InputError
from host.hearing.learnt import Floats, within
from host.hearing.mel import HOP, at_one_level, log_mel
from host.hearing.whisper_tokens import Tokenizer, Tokens

ADAPTED = "adapted"  # a file that marks a model made with the adapter
SUPPRESSED = -100  # CTranslate2 gives a forbidden token the lowest float, which sums overflow.
# Whisper leans to common words. One that it would seldom make of noise is rare, within limits.
COMMON, RAREST = 5.0, 7.0
# A word that starts out of dead silence, as from a noise gate, seems to start with a "b" or a "p".
HISS = 0.001  # 54 dB under the sound's peak
PLAIN_FRAMES = 600  # Without the adapter, Whisper makes little of a shorter window.


def written(phrase: str) -> str:
    """A phrase as Whisper would write it. The full stop says that nothing followed."""
    words = [word.capitalize() if word.split("'")[0] == "i" else word for word in phrase.split()]
    text = " ".join(words)
    return f" {text[:1].upper()}{text[1:]}."


def window(samples: Samples) -> int:
    """The frames that the adapted model needs: the sound and a little silence, not 30 s."""
    return (len(samples) // HOP + 12) // 2 * 2


def features(samples: Samples, frames: int) -> Floats:
    return log_mel(at_one_level(samples), frames)


@dataclass(frozen=True)
class Transcript:
    text: str
    tokens: Tokens
    steps: list[Floats]  # the log probability of every token, at each step

    def known(self, tokens: Tokens) -> list[float]:
        """The log probabilities of `tokens`, up to the first that differs from the transcript."""
        known = []
        for step, token, own in zip(self.steps, tokens, (*self.tokens, None), strict=False):
            known.append(float(step[token]))
            if token != own:
                break
        return known

    def rhymed(self, tokens: Tokens) -> list[float] | None:
        """Scores for a text with another last word, which saves running the decoder again.

        If the transcript ended after its word, this text would end as surely after its own.
        """
        if (tokens[:-2], tokens[-1:], len(tokens)) != (
            self.tokens[:-2],
            self.tokens[-1:],
            len(self.tokens),
        ):
            return None
        return [float(step[token]) for step, token in zip(self.steps, tokens, strict=False)]


class WhisperModel:
    def __init__(self, folder: Path) -> None:
        try:
            self._tokenizer = Tokenizer(folder / "tokenizer.json")
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=1
            )
        except (OSError, RuntimeError, ValueError) as error:
            raise InputError(f"cannot load the Whisper model in {folder}: {error}") from error
        self._fewest_frames = 0 if (folder / ADAPTED).exists() else PLAIN_FRAMES
        language = ["en", "transcribe"] if self._model.is_multilingual else []
        self._start = [self.special(name) for name in ("startoftranscript", *language)]
        self.tokens = functools.lru_cache(4096)(self._tokenizer.encode)
        self.wordless = (self.special("endoftext"),), self.tokens(written(""))
        self._habits = self._on_noise()

    def encode(self, samples: Samples, frames: int = 0) -> Floats:
        frames = max(window(samples), frames, self._fewest_frames)
        hiss = np.random.default_rng(0).standard_normal(len(samples), np.float32) * HISS
        sound = at_one_level(samples) + hiss
        spectrogram = ctranslate2.StorageView.from_array(features(sound, frames)[None])
        return np.array(self._model.encode(spectrogram, to_cpu=True))

    def prompt(self, names: tuple[str, ...]) -> list[int]:
        """Names are given as earlier text, which teaches their spelling."""
        earlier = self.tokens(" " + " ".join(names)) if names else ()
        return [self.special("startofprev"), *earlier, *self._start] if names else self._start

    def transcribe(self, sound: Floats, prompt: list[int], most: int) -> Transcript:
        [result] = self._model.generate(
            ctranslate2.StorageView.from_array(sound),
            [[*prompt, self.special("notimestamps")]],
            beam_size=1,
            max_length=max(2 * most, len(prompt) + most),
            suppress_blank=False,
            return_logits_vocab=True,
        )
        # In place: each copy of a long sentence's scores would take 7 MB.
        steps = [np.asarray(step) for step in result.logits[0]]
        for step in steps:
            step.clip(SUPPRESSED, out=step)
            step -= step.max()
            step -= np.log(np.exp(step).sum())
        tokens = tuple(result.sequences_ids[0])
        return Transcript(self._tokenizer.decode(tokens).strip(), tokens, steps)

    def scores(self, sound: Floats, prompt: list[int], tokens: Tokens) -> list[float]:
        """The log probability of each token, given those before it and that the text goes on."""
        view = ctranslate2.StorageView.from_array(sound)
        [result] = self._model.align(view, prompt, [list(tokens)], 2, median_filter_width=1)
        return [math.log(max(each, 1e-12)) for each in result.text_token_probs]

    def rarity(self, tokens: Tokens) -> float:
        return within(-float(self._habits[tokens[0]]) - COMMON, 0, RAREST)

    def words(self, tokens: Tokens) -> list[tuple[str, list[int]]]:
        """Each word with its leading space, and each stop, with the places of its tokens."""
        words: list[tuple[str, list[int]]] = []
        for at, token in enumerate(tokens):
            text = self._tokenizer.decode([token])
            if words and not text.startswith((" ", ",", ".", "?", "!")):
                words[-1] = words[-1][0] + text, [*words[-1][1], at]
            else:
                words.append((text, [at]))
        return words

    def _on_noise(self) -> Floats:
        """The log probability of each first token on noise alone: what it says when in doubt."""
        noises = np.random.default_rng(0).standard_normal((3, RATE // 2), np.float32)
        firsts = [
            self.transcribe(self.encode(each), self.prompt(()), 1).steps[0] for each in noises
        ]
        return np.asarray(np.mean(firsts, axis=0), np.float32)

    def special(self, name: str) -> int:
        token = self._tokenizer.special.get(f"<|{name}|>")
        if token is None:
            raise InputError(f"the model's tokenizer.json is not Whisper's: it lacks <|{name}|>")
        return token
