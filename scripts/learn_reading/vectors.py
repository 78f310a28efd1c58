"""Step one: the list of ordinary words, and a short vector for each common one.

The vectors are distilled from all-MiniLM-L6-v2, so that "queasy" starts out near "sick".
Needs onnxruntime, and Debian's wamerican-small and wbritish-small.
"""

import re
import textwrap
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from host.paths import shipped
from host.understanding.lexicon import is_first_name
from host.understanding.network import VECTORS, unpacked
from host.understanding.words import folded
from scripts.learn_reading import LESSONS

ENCODER = "Xenova/all-MiniLM-L6-v2"
DICTIONARIES = ("american-english-small", "british-english-small")
WIDTH = 128
LEVELS = 15  # on each side of zero: coarse numbers compress well
BATCH = 256


class Encoder:
    def __init__(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        model = hf_hub_download(ENCODER, "onnx/model.onnx")
        self._session = onnxruntime.InferenceSession(model, options)
        self._tokenizer = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json")).compile()

    def encode(self, texts: list[str]) -> np.ndarray:
        pieces = [[int(n) for n in self._tokenizer.encode(text).ids if n] for text in texts]
        vectors = np.zeros((len(texts), 384), np.float32)
        for length in set(map(len, pieces)):
            rows = [row for row, each in enumerate(pieces) if len(each) == length]
            for at in range(0, len(rows), BATCH):
                ids = np.array([pieces[row] for row in rows[at : at + BATCH]])
                feed = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
                vectors[rows[at : at + BATCH]] = self._session.run(None, feed)[0].mean(1)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def packed(words: list[str]) -> np.ndarray:
    return np.frombuffer("\n".join(words).encode(), np.uint8)


def aligned(vectors: np.ndarray, words: list[str]) -> np.ndarray:
    """Turned to lie as the present vectors do, so that teaching can go on from the same weights."""
    with np.load(VECTORS) as file:
        present = dict(zip(unpacked(file["words"]), file["vectors"], strict=True))
    rows = [row for row, word in enumerate(words) if word in present]
    left, _, right = np.linalg.svd(vectors[rows].T @ [present[words[row]] for row in rows])
    return vectors @ left @ right


def main() -> None:
    lessons = " ".join(
        re.sub(r"(?m)^\S*[#:].*?(: |$)", "", p.read_text()) for p in LESSONS.iterdir()
    )
    taught = set(re.findall(r"\b[A-Za-z]+(?:'[a-z]+)?\b", lessons))
    listed = {
        word for name in DICTIONARIES for word in Path("/usr/share/dict", name).read_text().split()
    }
    ordinary = {word for word in listed if re.fullmatch("[a-z]+", word)}
    ordinary |= {folded(w) for w in taught if (w.islower() or "I'" in w) and not is_first_name(w)}
    path = shipped("grammars") / "ordinary_words.txt"
    notice = [line for line in path.read_text().splitlines() if line.startswith("#")]
    path.write_text("\n".join([*notice, *textwrap.wrap(" ".join(sorted(ordinary)), 200), ""]))

    encoder = Encoder()
    common = Path(hf_hub_download(ENCODER, "vocab.txt")).read_text().split("\n")  # by frequency
    spellings = {word: word for word in common if word in ordinary}
    spellings |= {folded(word): word for word in sorted(taught, key=lambda w: ("'" in w, w))}
    vectors = encoder.encode(list(spellings.values()))
    vectors -= vectors.mean(0)
    _, spread, axes = np.linalg.svd(vectors, full_matrices=False)
    short = aligned(vectors @ axes[:WIDTH].T / np.sqrt(spread[:WIDTH]), list(spellings))
    scale = 3.5 / LEVELS
    coarse = np.clip(np.round(short / short.std() / scale), -LEVELS, LEVELS).astype(np.int8)
    unknown = np.zeros((1, WIDTH), np.int8)
    np.savez_compressed(
        VECTORS, words=packed(["", *spellings]), vectors=np.vstack([unknown, coarse]), scale=scale
    )
    print(f"{len(ordinary)} ordinary words, {len(spellings)} vectors")


if __name__ == "__main__":
    main()
