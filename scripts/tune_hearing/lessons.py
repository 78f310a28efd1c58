"""Clean speech for the adapter to learn from."""

import json
import random
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import yaml

from benchmarks.hearing.corpus import Clip, Corpus
from benchmarks.hearing.rooms import sounding
from host.audio.samples import RATE, Samples, resample
from host.speech.piper_voices import VOICES, fetch_piper_voice
from tests.support.talkers import spoken

# Kept from the adapter, so that the benchmark shows how it does on words that it never heard.
UNSEEN = {"marvin", "sheila", "bed", "tree", "follow", "house"}
ACCENTS = ["en-us", "en-us", "en-gb", "en-gb-scotland", "en-us-nyc", "en-029"]
VARIANTS = "m2 m4 m5 m6 m7 f1 f4 f5 klatt klatt2 klatt3 Andy Annie linda steph david paul".split()
COMMON_TOKENS = 7000


def teaches_adapter(speaker: str) -> bool:
    """Two tuning speakers in three. The judge is fitted on the rest, as on strangers."""
    return zlib.crc32(speaker.encode()) // 2 % 3 > 0


def human_words(corpus: Corpus) -> list[Clip]:
    return [
        Clip(clip.text, clip.speaker, clip.samples[slice(*_with_margin(clip.samples))])
        for clip in corpus.speech("words")
        if teaches_adapter(clip.speaker) and clip.text not in UNSEEN
    ]


def synthetic_speech(corpus: Corpus, tokenizer: Path, count: int) -> Iterator[Clip]:
    chance = random.Random(0)
    texts = _texts(corpus, tokenizer, chance)
    pipers = {name: _piper(name) for name in VOICES}
    for _ in range(count):
        text, kind = next(texts), chance.random()
        if kind < 0.55:
            voice = chance.choice(list(pipers))
            chunks = list(pipers[voice].synthesize(text + chance.choice("..!?")))
            whole = np.concatenate([chunk.audio_float_array for chunk in chunks])
            samples = resample(whole, chunks[0].sample_rate, RATE)
            yield Clip(text, voice, samples[slice(*_with_margin(samples))])
        else:
            espeak = f"espeak:{chance.choice(ACCENTS)}+{chance.choice(VARIANTS)}"
            voice = "flite:kal16" if kind < 0.7 else espeak
            yield Clip(text, voice, spoken(text, voice))


def _with_margin(samples: Samples) -> tuple[int, int]:
    first, last = sounding(samples)
    return max(first - RATE // 16, 0), last + RATE // 16


def _piper(name: str):
    import onnxruntime
    from piper import PiperVoice

    path = fetch_piper_voice(name, print)
    voice = PiperVoice.load(path)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    voice.session = onnxruntime.InferenceSession(path, options)
    return voice


def _texts(corpus: Corpus, tokenizer: Path, chance: random.Random) -> Iterator[str]:
    lessons = yaml.safe_load(Path(__file__).with_name("lessons.yaml").read_text())
    # Tokens are numbered by frequency. One with a plural or a capitalised twin
    # is a word; the others may be only the start of one.
    vocabulary = json.loads(tokenizer.read_bytes())["model"]["vocab"]
    common = [
        token[1:]
        for token, number in vocabulary.items()
        if number < COMMON_TOKENS
        and re.fullmatch("Ġ[a-z]{4,}", token)
        and (f"{token}s" in vocabulary or token.title() in vocabulary)
        and token[1:] not in UNSEEN
    ]
    talk = [clip.text.split() for clip in corpus.speech("talk") if clip.text]
    slots = {
        "short": lessons["short"],
        "name": lessons["names"].split(),
        "number": lessons["numbers"],
        "word": common,
        "near": lessons["near"],
    }
    while True:
        words = chance.choice(talk)
        start = chance.randrange(len(words))
        passage = " ".join(words[start : start + chance.randint(2, 7)])
        frames = ["{short}", "{name}", "{word}", "{near}", chance.choice(lessons["frames"]), passage]
        [frame] = chance.choices(frames, [22, 13, 30, 10, 17, 8])
        text = re.sub(r"{(\w+)}", lambda slot: chance.choice(slots[slot[1]]), frame)
        yield re.sub(r"\bi\b", "I", text)
