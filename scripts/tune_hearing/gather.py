"""Step one: gather the clean speech and the rooms that the adapter learns from."""

import argparse
import pickle
from pathlib import Path

from benchmarks.hearing.corpus import Corpus
from benchmarks.hearing.rooms import Room
from host.hearing.model_files import WHISPER
from host.hearing.whisper_convert import convert
from host.hearing.whisper_model import WhisperModel
from host.storage.download import download
from scripts.tune_hearing import WORK, lessons

REVERBERATIONS = (0.2, 0.25, 0.3, 0.35, 0.4, 0.4, 0.4, 0.4, 0.45, 0.5, 0.55, 0.65)
FIRST_ROOM = 100  # The benchmark's rooms have lower numbers.


def gather(corpus: Corpus) -> None:
    source, plain = WORK / "source", WORK / "plain"
    for folder in (source, plain):
        folder.mkdir(parents=True, exist_ok=True)
    for file in WHISPER:
        download(file, source)
    convert(source, plain)
    parts = {
        "words": lambda: lessons.human_words(corpus),
        "noises": lambda: [
            n for kind in ("cafe", "dishes", "party", "laugh", "music") for n in corpus.noises(kind)
        ],
        "rooms": lambda: [Room(corpus, n, t) for n, t in enumerate(REVERBERATIONS, FIRST_ROOM)],
        "passages": lambda: list(lessons.human_passages(corpus, WhisperModel(plain), 1200)),
        "synthetic": lambda: list(lessons.synthetic_speech(corpus, plain / "tokenizer.json", 5000)),
    }
    for name, make in parts.items():
        path = WORK / f"{name}.pickle"
        if not path.exists():
            made = make()
            path.write_bytes(pickle.dumps(made))
            print(len(made), name, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    gather(Corpus(parser.parse_args().corpus, "tuning"))
