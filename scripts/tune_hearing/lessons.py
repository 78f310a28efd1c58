"""Clean speech to learn from: human words, cuts from readings, and synthetic voices."""

import functools
import itertools
import json
import random
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import jellyfish
import numpy as np
import onnxruntime
import pocketsphinx
import yaml
from piper import PiperVoice, SynthesisConfig

from benchmarks.hearing.corpus import Clip, Corpus
from benchmarks.hearing.rooms import sounding
from host.audio.samples import RATE, Samples, resample, to_pcm
from host.speech.piper_voices import VOICES, fetch_piper_voice
from host.understanding.learned import CARE
from scripts.learn_reading.lessons import PLAYERS, Line, Teacher
from tests.support.talkers import spoken

# Kept from the adapter, so that the judge and the benchmark meet words that it never heard.
UNSEEN = {"marvin", "sheila", "alexa", "amelia", "bed", "tree", "follow", "house"}
COMMON_TOKENS = 9000
ALIGNED_FRAME = RATE // 100
COMMA = 0.15 * RATE  # a pause that is written
LONGEST_LINE = 10  # words
CARE_SHARE = 0.25  # of the sentences. These must be made out in any noise.
FADE = np.linspace(0, 1, RATE // 100, dtype=np.float32)


@functools.cache
def read_lessons() -> dict:
    return yaml.safe_load(Path(__file__).with_name("lessons.yaml").read_text())


def teaches_adapter(speaker: str) -> bool:
    """Two tuning speakers in three. The judge is fitted on the rest, as on strangers."""
    return zlib.crc32(speaker.encode()) // 2 % 3 > 0


def human_words(corpus: Corpus) -> list[Clip]:
    return [
        Clip(clip.text, clip.speaker, _with_margin(clip.samples))
        for clip in corpus.speech("words") + corpus.speech("words_cut")
    ]


def human_passages(corpus: Corpus) -> Iterator[Clip]:
    """Single words and runs of words, cut from transcribed speech by forced alignment."""
    chance, aligner = random.Random(0), pocketsphinx.Decoder(lm=None, loglevel="FATAL")
    for clip in corpus.speech("readings") + corpus.speech("talk"):
        words = _aligned(aligner, clip)
        for at, (word, start, end) in enumerate(words):
            runs = [1] * (end - start > 0.33 * RATE and len(word) > 2)
            runs += [chance.choice([2, 2, 3, 3, 4, 5, 6, 8, 11])] * (chance.random() < 0.8)
            for run in (words[at : at + length] for length in runs):
                piece = clip.samples[start : run[-1][2] + len(FADE)].copy()
                piece[: len(FADE)] *= FADE
                piece[-len(FADE) :] *= FADE[::-1]
                if 0.3 < len(piece) / RATE < 3.5:
                    yield Clip(_punctuated(run), clip.speaker, piece)


def _punctuated(run: list[tuple[str, int, int]]) -> str:
    pairs = itertools.pairwise(run)
    words = [word + "," * (start - end > COMMA) for (word, _, end), (_, start, _) in pairs]
    return " ".join([*words, run[-1][0]])


def _aligned(aligner: pocketsphinx.Decoder, clip: Clip) -> list[tuple[str, int, int]]:
    """Each word with its first and last sample. Nothing, if the aligner lacks one."""
    if not clip.text or not all(map(aligner.lookup_word, clip.text.split())):
        return []
    aligner.set_align_text(clip.text)
    aligner.start_utt()
    aligner.process_raw(to_pcm(clip.samples), full_utt=True)
    aligner.end_utt()
    return [
        (
            each.word.partition("(")[0],
            each.start_frame * ALIGNED_FRAME,
            (each.end_frame + 1) * ALIGNED_FRAME,
        )
        for each in aligner.seg() or ()
        if each.word[0].isalpha()
    ]


def near_words(common: list[str]) -> dict[str, list[str]]:
    """For each short answer, the common words that are one sound away from it."""
    dictionary = pocketsphinx.Decoder(lm=None, loglevel="FATAL")
    letters: dict[str, str] = defaultdict(lambda: chr(ord("A") + len(letters)))
    short = read_lessons()["short"]
    sounds = {
        word: "".join(letters[phone] for phone in phones.split())
        for word in (*common, *short)
        if (phones := dictionary.lookup_word(word))
    }
    others = [word for word in common if word in sounds and word not in short]
    near = {
        word: [each for each in others if jellyfish.levenshtein_distance(own, sounds[each]) == 1]
        for word in short
        if (own := sounds.get(word))
    }
    return {word: found for word, found in near.items() if found}


def common_words(tokenizer: Path, most: int) -> list[str]:
    # Tokens are numbered by frequency. One with a plural or a capitalised twin
    # is a word; the others may be only the start of one.
    vocabulary = json.loads(tokenizer.read_bytes())["model"]["vocab"]
    return [
        token[1:]
        for token, number in vocabulary.items()
        if number < most
        and re.fullmatch("Ġ[a-z]{3,}", token)
        and (f"{token}s" in vocabulary or token.title() in vocabulary)
        and token[1:] not in UNSEEN
    ]


def invented_name(chance: random.Random) -> str:
    """Only the list of players can say how such a name is spelt."""
    onsets, vowels, ends = (read_lessons()[part] for part in ("onsets", "vowels", "ends"))
    syllables = [chance.choice(onsets) + chance.choice(vowels) for _ in range(chance.randint(1, 2))]
    return ("".join(syllables) + chance.choice(ends)).capitalize()


def synthetic_speech(texts: Iterable[str], natural: float = 0.4, seed: int = 0) -> Iterator[Clip]:
    """`natural` is the share of Piper's voices, which are slow."""
    chance, lessons = random.Random(seed), read_lessons()
    pipers = {name: _piper(name) for name in VOICES}
    for text in texts:
        if chance.random() < natural:
            voice = chance.choice(list(pipers))
            pace = SynthesisConfig(length_scale=chance.uniform(0.9, 1.4))
            chunks = list(pipers[voice].synthesize(text + chance.choice("..!?"), pace))
            whole = np.concatenate([chunk.audio_float_array for chunk in chunks])
            yield Clip(text, voice, _with_margin(resample(whole, chunks[0].sample_rate, RATE)))
        else:
            espeak = (
                f"espeak:{chance.choice(lessons['accents'])}+{chance.choice(lessons['variants'])}"
            )
            voice = chance.choice(["flite:kal16", "flite:awb", "flite:awb", *[espeak] * 4])
            yield Clip(text, voice, spoken(text, voice))


def _with_margin(samples: Samples) -> Samples:
    first, last = sounding(samples)
    return samples[max(first - RATE // 16, 0) : last + RATE // 16]


def _piper(name: str):
    path = fetch_piper_voice(name, print)
    voice = PiperVoice.load(path)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    voice.session = onnxruntime.InferenceSession(path, options)
    return voice


def texts(tokenizer: Path, near: dict[str, list[str]]) -> Iterator[str]:
    """Answers alone and inside natural sentences, names, near misses and other words."""
    chance, lessons = random.Random(0), read_lessons()
    slots = {
        "short": lessons["short"] + lessons["guesses"] * 2,
        "guess": lessons["guesses"],
        "name": lessons["names"].split() + [invented_name(chance) for _ in range(200)],
        "number": lessons["numbers"],
        "word": common_words(tokenizer, COMMON_TOKENS),
        "near": lessons["near"] + [chance.choice(each) for each in [*near.values()] * 6],
        "lead": lessons["leads"],
        "tag": lessons["tags"],
    }
    while True:
        frames = {
            "{short}": 30,
            "{name}": 10,
            "{word}": 14,
            "{near}": 24,
            chance.choice(lessons["frames"]): 12,
            chance.choice(["{lead} {guess}", "{guess} {tag}", "{lead} {guess} {tag}"]): 6,
            chance.choice(lessons["sentences"]): 4,
        }
        [frame] = chance.choices(list(frames), list(frames.values()))
        yield re.sub(r"{(\w+)}", lambda slot: chance.choice(slots[slot[1]]), frame)


def table_lines(tokenizer: Path, count: int, seed: int) -> list[Line]:
    """The reader's lessons that are short and can be said: answers, commands, care and chatter."""
    teacher = Teacher(seed, common_words(tokenizer, COMMON_TOKENS), read_lessons()["unfinished"])
    care, others = [], []
    for line in teacher.lines(8 * count):
        text = line.text
        if line.meaning.startswith("name"):
            text = re.sub(r"\*\w+", lambda name: name[0].title(), text)
        text = re.sub(r"[.?]", ",", text.replace("*", "")).strip(", ")
        if re.fullmatch("[A-Za-z', ]+", text) and 1 < len(text.split()) <= LONGEST_LINE:
            (care if line.meaning in CARE else others).append(line._replace(text=text))
    lines = care[: round(count * CARE_SHARE)]
    return random.Random(seed).sample(lines + others[: count - len(lines)], count)


def with_other_names(lines: list[Line]) -> Iterator[str]:
    chance, names = random.Random(0), read_lessons()["names"].split()
    for line in lines:
        text = line.text
        for player in PLAYERS:
            name = chance.choice(names) if chance.random() < 0.6 else invented_name(chance)
            text = re.sub(rf"\b{player}\b", name, text)
        yield text
