"""Gathers the clean speech that everything else learns from."""

import itertools
import pickle

from benchmarks.hearing.corpus import Corpus
from host.hearing.model_files import WHISPER
from host.hearing.whisper_convert import convert
from host.storage.download import download
from scripts.tune_hearing import WORK, lessons

SYNTHETIC = 6000  # clips
RAREST_NEAR_TOKEN = 30000


def gather(corpus: Corpus) -> None:
    source, plain = WORK / "source", WORK / "plain"
    for folder in (source, plain):
        folder.mkdir(parents=True, exist_ok=True)
    for file in WHISPER:
        download(file, source)
    convert(source, plain)
    tokenizer = source / "tokenizer.json"
    near = lessons.near_words(lessons.common_words(tokenizer, RAREST_NEAR_TOKEN))
    laughs = itertools.cycle(lessons.read_lessons()["laughs"])
    parts = {
        "near": near,
        "words": lessons.human_words(corpus),
        "laughs": list(lessons.synthetic_speech(laughs, 60)),
        "passages": list(lessons.human_passages(corpus)),
        "synthetic": list(lessons.synthetic_speech(lessons.texts(tokenizer, near), SYNTHETIC)),
    }
    print({name: len(part) for name, part in parts.items()})
    (WORK / "lessons.pickle").write_bytes(pickle.dumps(parts))
