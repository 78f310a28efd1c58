"""Clean speech for the adapter to learn from."""

import json
import random
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnxruntime
import yaml
from piper import PiperVoice, SynthesisConfig

from benchmarks.hearing.corpus import Clip, Corpus
from benchmarks.hearing.rooms import loudest, sounding
from host.audio.samples import RATE, Samples, resample
from host.hearing.whisper_model import WhisperModel
from host.speech.piper_voices import VOICES, fetch_piper_voice
from tests.support.talkers import spoken

# Kept from the adapter, so that the benchmark shows how it does on words that it never heard.
UNSEEN = {"marvin", "sheila", "bed", "tree", "follow", "house"}
ACCENTS = ["en-us", "en-us", "en-gb", "en-gb-scotland", "en-us-nyc", "en-029"]
VARIANTS = [
    "m2",
    "m4",
    "m5",
    "m6",
    "m7",
    "f1",
    "f4",
    "f5",
    "klatt",
    "klatt2",
    "klatt3",
    "Andy",
    "Annie",
    "linda",
    "steph",
    "david",
    "paul",
]
COMMON_TOKENS = 9000


def teaches_adapter(speaker: str) -> bool:
    """Two tuning speakers in three. The judge is fitted on the rest, as on strangers."""
    return zlib.crc32(speaker.encode()) // 2 % 3 > 0


def human_words(corpus: Corpus) -> list[Clip]:
    return [
        Clip(clip.text, clip.speaker, clip.samples[slice(*_with_margin(clip.samples))])
        for clip in corpus.speech("words")
        if teaches_adapter(clip.speaker) and clip.text not in UNSEEN
    ]


def human_passages(corpus: Corpus, teacher: WhisperModel, count: int) -> Iterator[Clip]:
    """Pieces of talk, cut at its dips. The plain model says which words each one holds."""
    chance = random.Random(0)
    talk = [clip for clip in corpus.speech("talk") if teaches_adapter(clip.speaker)]
    weights = [len(clip.samples) ** 0.7 for clip in talk]
    for clip in chance.choices(talk, weights, k=count):
        start = _dip(clip.samples, chance.randrange(len(clip.samples)))
        end = _dip(clip.samples, start + round(RATE * chance.uniform(0.6, 1.5) ** 2))
        piece = clip.samples[start:end]
        if len(piece) < RATE // 4 or loudest(piece) < loudest(clip.samples) / 5:
            continue
        free = teacher.transcribe(teacher.encode(piece, 900), teacher.prompt(()), 14)
        text = " ".join(re.findall(r"[a-z']+", free.text.lower()))
        sure = sum(free.known(free.tokens)) > -0.45 * len(free.tokens) and not re.search(
            r"\d", free.text
        )
        if text and (f" {text} " in f" {clip.text} " if clip.text else sure):
            yield Clip(text, clip.speaker, piece)


def _dip(samples: Samples, near: int) -> int:
    first = min(max(near - RATE // 7, 0), len(samples) - RATE // 10)
    energy = np.convolve(samples[first : near + RATE // 7] ** 2, np.ones(480), "valid")
    return first + int(energy.argmin()) + 240


def invented_name(chance: random.Random) -> str:
    """Only the list of players can say how such a name is spelt."""
    onsets = [
        "b",
        "ch",
        "d",
        "f",
        "g",
        "h",
        "j",
        "k",
        "kh",
        "l",
        "m",
        "n",
        "p",
        "r",
        "s",
        "sh",
        "t",
        "th",
        "v",
        "w",
        "y",
        "z",
        "br",
        "dr",
        "kr",
        "st",
        "tr",
    ]
    vowels = ["a", "a", "a", "e", "i", "i", "o", "o", "u", "ee", "ai", "ia", "ei", "ou", "y"]
    syllables = [chance.choice(onsets) + chance.choice(vowels) for _ in range(chance.randint(1, 2))]
    name = "".join(syllables) + chance.choice(["", "", "", "n", "l", "m", "sh", "k", "na", "ra"])
    return name.capitalize()


def read_lessons() -> dict:
    return yaml.safe_load(Path(__file__).with_name("lessons.yaml").read_text())


def synthetic_speech(corpus: Corpus, tokenizer: Path, count: int) -> Iterator[Clip]:
    chance = random.Random(0)
    texts = _texts(corpus, tokenizer, chance)
    pipers = {name: _piper(name) for name in VOICES}
    for _ in range(count):
        text, kind = next(texts), chance.random()
        if kind < 0.55:
            voice = chance.choice(list(pipers))
            pace = SynthesisConfig(length_scale=chance.uniform(0.9, 1.4))
            chunks = list(pipers[voice].synthesize(text + chance.choice("..!?"), pace))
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
    path = fetch_piper_voice(name, print)
    voice = PiperVoice.load(path)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    voice.session = onnxruntime.InferenceSession(path, options)
    return voice


def _texts(corpus: Corpus, tokenizer: Path, chance: random.Random) -> Iterator[str]:
    lessons = read_lessons()
    # Tokens are numbered by frequency. One with a plural or a capitalised twin
    # is a word; the others may be only the start of one.
    vocabulary = json.loads(tokenizer.read_bytes())["model"]["vocab"]
    common = [
        token[1:]
        for token, number in vocabulary.items()
        if number < COMMON_TOKENS
        and re.fullmatch("Ġ[a-z]{3,}", token)
        and (f"{token}s" in vocabulary or token.title() in vocabulary)
        and token[1:] not in UNSEEN
    ]
    talk = [clip.text.split() for clip in corpus.speech("talk") if clip.text]
    slots = {
        "short": lessons["short"],
        "name": lessons["names"].split() + [invented_name(chance) for _ in range(200)],
        "number": lessons["numbers"],
        "word": common,
        "near": lessons["near"],
    }
    while True:
        words = chance.choice(talk)
        start = chance.randrange(len(words))
        passage = " ".join(words[start : start + chance.randint(2, 7)])
        frames = [
            "{short}",
            "{name}",
            "{word}",
            "{near}",
            chance.choice(lessons["frames"]),
            passage,
        ]
        [frame] = chance.choices(frames, [22, 10, 28, 10, 22, 8])
        text = re.sub(r"{(\w+)}", lambda slot: chance.choice(slots[slot[1]]), frame)
        yield re.sub(r"\bi\b", "I", text)
