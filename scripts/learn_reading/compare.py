"""Other ways to choose the meaning, each put in the network's place on the tuning table.

They learn from the same lessons. The network still picks out the words that count.
Needs scikit-learn and onnxruntime.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import numpy as np
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.neural_network import MLPClassifier

from benchmarks.reading.__main__ import REPORTING, measure
from host.understanding.features import QUESTIONS, ROLES, STOPS, Token
from host.understanding.network import VECTORS, Network, Verdict
from scripts.learn_reading.lessons import Teacher
from scripts.learn_reading.vectors import Encoder

LINES = 20_000
STAND_INS = {"asked": "ana", "asked_owner": "ana's", "owner": "ben's", "first_name": "zoe"}


class Rival(Network):
    def __init__(self, encode: Callable[[list[str]], np.ndarray], examples: list[Any]) -> None:
        super().__init__()
        self._encode = encode
        features = self._features([(each.tokens, each.question) for each in examples])
        self._head = MLPClassifier(128, max_iter=20, learning_rate_init=0.003, random_state=0)
        self._head.fit(features, [each.meaning for each in examples])

    def judge(self, tokens: list[Token], question: str) -> Verdict:
        (chances,) = self._head.predict_proba(self._features([(tokens, question)])).tolist()
        named = dict(zip(map(str, self._head.classes_), chances, strict=True))
        return Verdict(named, super().judge(tokens, question).counts)

    def _features(self, lines: list[tuple[list[Token], str]]) -> np.ndarray:
        texts = [
            " ".join((text or STAND_INS.get(ROLES[r], "ben")) + STOPS[s] for text, r, s in tokens)
            for tokens, _ in lines
        ]
        asked = [[question == each for each in QUESTIONS] for _, question in lines]
        roles = [
            [any(t.role == n for t in tokens) for n in range(len(ROLES))] for tokens, _ in lines
        ]
        return np.hstack([3 * self._encode(texts), asked, roles], dtype=np.float32)


def main() -> None:
    with np.load(VECTORS) as file:
        words = file["words"].tobytes().decode().split("\n")
    examples = list(Teacher(0, words[200:14_000]).examples(LINES))
    pairs = HashingVectorizer(n_features=2048, ngram_range=(1, 2), token_pattern=r"\w+")
    flags = argparse.Namespace(
        table=REPORTING.with_name("tuning.tsv"), misses=False, bare=False, typed=False
    )
    for name, encode in {
        "The sentence encoder": Encoder("onnx/model_quantized.onnx").encode,
        "Words and word pairs": lambda texts: pairs.transform(texts).astype(np.float32).toarray(),
    }.items():
        rival = Rival(encode, examples)
        print(name, flush=True)
        with TemporaryDirectory() as home, patch("host.understanding.learned.network") as network:
            network.return_value = rival
            measure(flags, Path(home))


if __name__ == "__main__":
    main()
