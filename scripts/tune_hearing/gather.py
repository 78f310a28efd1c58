"""Gathers the clean speech that everything else learns from."""

import itertools
import pickle
from concurrent.futures import ProcessPoolExecutor

from benchmarks.hearing.corpus import Clip, Corpus
from host.hearing.model_files import WHISPER
from host.hearing.whisper_convert import convert
from host.storage.download import download
from scripts.tune_hearing import TOKENIZER, WORK, lessons

SHORT, SENTENCES = 6000, 7000  # synthetic clips
RAREST_NEAR_TOKEN = 30000


def passages(corpus: Corpus) -> list[Clip]:
    return list(lessons.human_passages(corpus))


def sentences() -> list[Clip]:
    texts = lessons.with_other_names(lessons.table_lines(TOKENIZER, SENTENCES, seed=1))
    return list(lessons.synthetic_speech(texts, natural=0.25))


def short(near: dict[str, list[str]]) -> list[Clip]:
    return list(lessons.synthetic_speech(itertools.islice(lessons.texts(TOKENIZER, near), SHORT)))


def gather(corpus: Corpus) -> None:
    source, plain = TOKENIZER.parent, WORK / "plain"
    for folder in (source, plain):
        folder.mkdir(parents=True, exist_ok=True)
    for file in WHISPER:
        download(file, source)
    near = lessons.near_words(lessons.common_words(TOKENIZER, RAREST_NEAR_TOKEN))
    with ProcessPoolExecutor() as pool:
        slow = {
            "sentences": pool.submit(sentences),
            "synthetic": pool.submit(short, near),
            "passages": pool.submit(passages, corpus),
        }
    parts = {name: made.result() for name, made in slow.items()} | {
        "near": near,
        "words": lessons.human_words(corpus),
        "laughs": list(lessons.synthetic_speech(lessons.read_lessons()["laughs"] * 9)),
    }
    convert(source, plain)
    print({name: len(part) for name, part in parts.items()})
    (WORK / "lessons.pickle").write_bytes(pickle.dumps(parts))
