"""Learns whether a word is in the same voice as the talk just before it."""

import random
from collections import defaultdict

import numpy as np
import torch
from torch.nn import functional

from benchmarks.hearing.corpus import Clip, Corpus
from benchmarks.hearing.rooms import at_level, carry, trimmed
from host.audio.samples import RATE, Samples, resample
from host.hearing.mel import BANDS
from host.hearing.talkers import CONTEXT, WEIGHTS, features
from scripts.tune_hearing.scenes import Scenes

GROUPS, TALKERS, STEPS, WIDTH = 900, 20, 9000, 96
TALK, WORD = RATE * 96 // 100, RATE * 48 // 100  # samples
HUMAN_SHARE = 0.75
ANOTHER_VOICE = 0.1  # in the log. Played this much faster, a speaker stands for someone else.
SHARPNESS = 10


class Network(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = torch.nn.Conv1d(BANDS, WIDTH, CONTEXT, stride=2)
        self.second = torch.nn.Conv1d(WIDTH, WIDTH, CONTEXT)
        self.heed = torch.nn.Linear(WIDTH, 1, bias=False)
        self.last = torch.nn.Linear(WIDTH, WIDTH // 2, bias=False)

    def forward(self, mels: torch.Tensor) -> torch.Tensor:
        seen = self.second(self.first(mels).relu()).relu().transpose(1, 2)
        return functional.normalize(self.last((self.heed(seen).softmax(1) * seen).sum(1)))


def by_speaker(scenes: Scenes, *kinds: str) -> list[list[Clip]]:
    found = defaultdict(list)
    for clip in (clip for kind in kinds for clip in scenes.parts[kind]):
        if "unknown" not in clip.speaker and "+" not in clip.speaker.partition(":")[0]:
            found[clip.speaker].append(clip)
    return [clips for clips in found.values() if len(clips) > 1]


def talk_and_word(clips: list[Clip], shift: float, chance: random.Random) -> list[Samples]:
    word, *others = (trimmed(clip.samples) for clip in chance.sample(clips, min(len(clips), 4)))
    at = chance.randint(0, max(len(word) - WORD, 0))
    # An answer is not pitched quite like the talk before it.
    pairs = (np.concatenate(others * 4)[: 2 * TALK], 0), (word[at:], chance.uniform(-0.04, 0.04))
    return [resample(dry, round(RATE * np.exp(shift + more), -2), RATE) for dry, more in pairs]


def group(scenes: Scenes, humans: list, synthetic: list) -> tuple[torch.Tensor, ...]:
    """Talkers in one room: their talk, their words, and which two are too alike to tell apart."""
    chance, room = scenes.chance, scenes.room()
    noise = at_level(scenes.noise(4 * RATE), -chance.choice([60, chance.uniform(8, 26)]))
    sizes = [min(len(clips), 60) ** 0.6 for clips in humans]
    voices = chance.choices(humans, sizes, k=round(HUMAN_SHARE * TALKERS))
    voices += chance.choices(synthetic, k=TALKERS - len(voices))
    shifts = [chance.uniform(-0.16, 0.16) for _ in voices]

    def heard(dry: Samples, length: int) -> np.ndarray:
        sound = at_level(carry(np.pad(dry, (0, length))[:length], room), 0)
        return features(scenes.hissing(sound + noise[chance.randrange(3 * RATE) :][:length]))

    pairs = [talk_and_word(*each, chance) for each in zip(voices, shifts, strict=True)]
    talk = np.stack([heard(dry, TALK) for dry, _ in pairs])
    words = np.stack([heard(dry, WORD) for _, dry in pairs])
    same = np.array([[one is other for one in voices] for other in voices])
    twins = same & (abs(np.subtract.outer(shifts, shifts)) < ANOTHER_VOICE)
    np.fill_diagonal(twins, False)
    return torch.tensor(talk).half(), torch.tensor(words).half(), torch.tensor(twins)


def groups(scenes: Scenes, count: int) -> list[tuple[torch.Tensor, ...]]:
    humans = by_speaker(scenes, "words", "cuts", "passages")
    synthetic = by_speaker(scenes, "synthetic", "sentences")
    return [group(scenes, humans, synthetic) for _ in range(count)]


def compared(network: Network, talk: torch.Tensor, words: torch.Tensor) -> torch.Tensor:
    return network(words.float()) @ network(talk.float()).T


def train_talkers(corpus: Corpus) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    scenes, network = Scenes(corpus), Network()
    lessons, exam = groups(scenes, GROUPS), groups(Scenes(corpus, strangers=True), 30)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, STEPS, pct_start=0.1)
    for step in range(1, STEPS + 1):
        talk, words, twins = scenes.chance.choice(lessons)
        scores = SHARPNESS * compared(network, talk, words).masked_fill(twins, -1)
        loss = sum(functional.cross_entropy(s, torch.arange(TALKERS)) for s in (scores, scores.T))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        if step % 1500 == 0:
            scores = torch.stack([compared(network, *each[:2]).detach() for each in exam])
            own = scores.diagonal(dim1=1, dim2=2)[..., None]
            print(f"{step}: another stranger is likelier in {(scores > own).float().mean():.1%}")
    np.savez_compressed(WEIGHTS, **{k: v.half().numpy() for k, v in network.state_dict().items()})
