"""The small recurrent network that scripts/learn_reading teaches, run with NumPy alone."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from host.understanding.features import QUESTIONS, Token

VECTORS = Path(__file__).with_name("word_vectors.npz")
WEIGHTS = Path(__file__).with_name("network.npz")

Floats = NDArray[np.float32]


class Chances(NamedTuple):
    meanings: dict[str, float]  # such as "speech.louder" or "none"
    counts: list[float]  # for each word, the chance that it is the answer, or a person meant


class Network:
    """Several members were taught apart. Where they disagree, their mean is unsure."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        with np.load(VECTORS) as file:
            self._vectors, self._scale = file["vectors"], np.float32(file["scale"])
            self._rows = _numbered(file["words"])
        with np.load(weights) as file:
            self._meanings = unpacked(file["meanings"])
            self._taught = _numbered(file["words"])
            # Each array has the members along its first axis.
            self._w = {
                key: file[key].astype(np.float32) * file[f"{key}:scale"]
                for key in file.files
                if f"{key}:scale" in file.files
            }

    def judge(self, tokens: list[Token], question: str) -> Chances:
        w, asked = self._w, QUESTIONS.index(question)
        texts = [self._known(token.text) for token in tokens]
        vectors = self._vectors[[self._rows.get(text, 0) for text in texts]] * self._scale
        inputs = self._linear("project", vectors)
        inputs += self._linear(
            "widen", w["word.weight"][:, [self._taught.get(t, 0) for t in texts]]
        )
        inputs += w["role.weight"][:, [token.role for token in tokens]]
        inputs += w["stop.weight"][:, [token.stop for token in tokens]]
        inputs += w["question.weight"][:, [asked]]
        states = self._both_ways(inputs)
        pooled = np.concatenate([states.max(1, keepdims=True), states.mean(1, keepdims=True)], 2)
        gist = np.maximum(self._linear("gist", pooled) + w["setting.weight"][:, [asked]], 0)
        scores = self._linear("meaning", gist)[:, 0]
        chances = np.exp(scores - scores.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        parts = np.maximum(self._linear("part", states) + self._linear("whole", gist), 0)
        counts = _sigmoid(self._linear("counts", parts))[..., 0]
        named = dict(zip(self._meanings, chances.mean(0).tolist(), strict=True))
        return Chances(named, counts.mean(0).tolist())

    def _known(self, text: str) -> str:
        """The word, or the one that "reeed", "drivin" and "wagers" come nearest to."""
        drawn_out = r"(.)\1{2,}"
        forms = [text, re.sub(drawn_out, r"\1", text), re.sub(drawn_out, r"\1\1", text), f"{text}g"]
        if stem := re.fullmatch(r"(\w{4,}?)(s|es|ed|ing|er|est|ly)", text):
            forms += [stem[1], f"{stem[1]}e", stem[1][:-1], f"{stem[1][:-1]}y"]
        return text and next((f for f in forms if f in self._taught or f in self._rows), "")

    def _linear(self, name: str, inputs: Floats) -> Floats:
        weight, bias = self._w[f"{name}.weight"], self._w[f"{name}.bias"]
        result: Floats = inputs @ weight.swapaxes(1, 2) + bias[:, None]
        return result

    def _both_ways(self, inputs: Floats) -> Floats:
        """A bidirectional GRU as PyTorch defines it, with the two directions run side by side."""
        members, size = len(inputs), self._w["recur.weight"].shape[2]
        fed = self._linear("feed", np.concatenate([inputs, inputs[:, ::-1]]))
        state, states = np.zeros((2 * members, 1, size), np.float32), []
        for step in range(inputs.shape[1]):
            now, before = fed[:, step : step + 1], self._linear("recur", state)
            gates = _sigmoid(now[..., : 2 * size] + before[..., : 2 * size])
            new = np.tanh(now[..., 2 * size :] + gates[..., :size] * before[..., 2 * size :])
            state = new + gates[..., size:] * (state - new)
            states.append(state)
        both = np.concatenate(states, 1)
        return np.concatenate([both[:members], both[members:, ::-1]], 2)


def unpacked(text: NDArray[np.uint8]) -> list[str]:
    return text.tobytes().decode().split("\n")


def _numbered(text: NDArray[np.uint8]) -> dict[str, int]:
    return {word: row for row, word in enumerate(unpacked(text))}


def _sigmoid(values: Floats) -> Floats:
    result: Floats = 0.5 + 0.5 * np.tanh(0.5 * values)
    return result
