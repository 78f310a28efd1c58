"""Learns the adapter: Whisper hears a short window, through rooms, parties and laughter."""

import itertools
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import jellyfish
import numpy as np
import torch

from benchmarks.hearing.corpus import Corpus
from benchmarks.hearing.rooms import at_level, carry, loudest, sounding, trimmed
from host.audio.samples import RATE, Samples
from host.hearing.whisper_model import WhisperModel, features, window, written
from scripts.tune_hearing import WORK
from scripts.tune_hearing.lessons import invented_name, read_lessons
from scripts.tune_hearing.network import Network
from scripts.tune_hearing.scenes import Scenes

FIRST_ADAPTER = WORK / "adapter.npz"
BATCH, WARM_UP = 12, 40
SYNTHETIC = ("synthetic", "sentences", "natural")
TABLES = (0, 2, 2, 3, 3, 4, 4, 6, 9)  # how many players are named in the prompt

Lesson = tuple[Samples, str]
Batch = list[tuple[Samples, tuple[str, ...], str]]


@dataclass(frozen=True)
class Course:
    shares: dict[str, int]  # of each kind of lesson
    steps: int
    learning_rate: float
    mannered: float = 0  # the share that is said at another pace, shouted or slurred


FIRST = Course(
    {"synthetic": 25, "sentences": 17, "words": 25, "cuts": 15, "passages": 14, "nothing": 4},
    steps=3700,
    learning_rate=1.1e-3,
)


def lesson(scenes: Scenes, course: Course) -> Lesson:
    """A sound, cut as the listener would cut it, and its words."""
    chance = scenes.chance
    [kind] = chance.choices(list(course.shares), list(course.shares.values()))
    if kind == "nothing":
        return nothing(scenes), ""
    clip, room = scenes.clip(kind), scenes.room()
    said = scenes.mannered(clip.samples) if chance.random() < course.mannered else clip.samples
    dry = np.pad(scenes.shifted(said, 0.2 if kind in SYNTHETIC else 0.15), (RATE, 2 * RATE))
    first, last = sounding(dry)
    if chance.random() < 0.08:
        laugh = scenes.laugh()[: round(chance.uniform(0.15, 1.2) * RATE)]
        at = last + round(chance.uniform(0.05, 0.35) * RATE)
        dry = at_level(dry, 0)
        dry[at : at + len(laugh)] += at_level(laugh, chance.uniform(-8, 3))
        last = at + len(laugh)
    start = first - round(RATE * chance.triangular(0, 0.34, 0.2))
    if chance.random() < 0.12:  # The room still rings with a neighbour's last word.
        before = trimmed(scenes.clip("passages").samples)[-start:]
        dry[start - len(before) : start] += before * (loudest(dry) / loudest(before))
    end = last + round(RATE * chance.triangular(0, 0.28, 0.1))
    sound = at_level(scenes.colour(carry(dry[:end], room)[start:]), 0)
    if chance.random() < 0.7:
        sound += at_level(scenes.noise(len(sound)), -chance.triangular(2, 24, 7))
    return scenes.hissing(sound), clip.text


def nothing(scenes: Scenes) -> Samples:
    length = scenes.chance.randint(RATE // 2, RATE)
    sound = at_level(scenes.noise(length), 0)
    if scenes.chance.random() < 0.4:
        laugh = np.pad(scenes.laugh(), (RATE // 5, RATE))[:length]
        sound = at_level(sound, -scenes.chance.uniform(8, 50)) + at_level(
            carry(laugh, scenes.room()), 0
        )
    return scenes.hissing(sound)


def batches(scenes: Scenes, course: Course) -> Iterator[Batch]:
    """Lessons of like length go together, with lists of names of like length."""
    chance = scenes.chance
    names = read_lessons()["names"].split() + [invented_name(chance) for _ in range(150)]

    def table(text: str, size: int) -> tuple[str, ...]:
        """Mostly those who are named, and often one who only sounds like what was said."""
        seated = [
            name
            for name in re.findall(r"\b(?!Ride|Bus)[A-Z][a-z]+\b", text)
            if chance.random() < 0.92
        ]
        if text and chance.random() < 0.4:
            word = chance.choice(text.lower().split())
            others = [name for name in chance.sample(names, 120) if name.lower() != word]
            seated.append(max(others, key=lambda n: jellyfish.jaro_similarity(n.lower(), word)))
        seated = list(dict.fromkeys(seated + chance.sample(names, size)))[:size]
        chance.shuffle(seated)
        return tuple(seated)

    while True:
        lessons = [lesson(scenes, course) for _ in range(BATCH * 25)]
        lessons.sort(key=lambda each: len(each[0]))
        for start in chance.sample(range(0, len(lessons), BATCH), 25):
            size = chance.choice(TABLES)
            yield [
                (sound, table(text, size), text) for sound, text in lessons[start : start + BATCH]
            ]


def loss_on(network: Network, plain: WhisperModel, batch: Batch) -> torch.Tensor:
    frames = max(window(sound) for sound, _, _ in batch)
    mels = torch.from_numpy(np.stack([features(sound, frames) for sound, _, _ in batch]))
    end = plain.special("endoftext")
    prompts = [[*plain.prompt(names), plain.special("notimestamps")] for _, names, _ in batch]
    texts = [written(text) if text else "" for _, _, text in batch]
    rows = [
        [*prompt, *plain.tokens(text), end] for prompt, text in zip(prompts, texts, strict=True)
    ]
    tokens = torch.full((len(rows), max(map(len, rows))), end)
    wanted = torch.zeros_like(tokens, dtype=torch.bool)
    for number, (prompt, row) in enumerate(zip(prompts, rows, strict=True)):
        tokens[number, : len(row)] = torch.tensor(row)
        wanted[number, len(prompt) : len(row)] = True
    logits = network.logits(mels, tokens[:, :-1], wanted[:, 1:])
    return torch.nn.functional.cross_entropy(logits, tokens[wanted], reduction="sum") / len(rows)


def new_network() -> Network:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    return Network(WORK / "source" / "model.safetensors")


def teach(network: Network, scenes: Scenes, course: Course, path: Path) -> None:
    plain, losses, began = WhisperModel(WORK / "plain"), [], time.monotonic()
    optimiser = torch.optim.AdamW(network.learnt.values(), betas=(0.9, 0.98), fused=True)
    for step, batch in enumerate(itertools.islice(batches(scenes, course), course.steps), 1):
        pace = min(step / WARM_UP, 1, 1.4 * (1 - step / course.steps))
        optimiser.param_groups[0]["lr"] = course.learning_rate * pace
        loss = loss_on(network, plain, batch)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.learnt.values(), 1)
        optimiser.step()
        losses.append(loss.item())
        if step % 50 == 0:
            seconds = time.monotonic() - began
            print(f"{step}: loss {np.mean(losses[-50:]):.2f}, {seconds:.0f} s", flush=True)
    network.save(path)


def train_adapter(corpus: Corpus) -> None:
    teach(new_network(), Scenes(corpus), FIRST, FIRST_ADAPTER)
