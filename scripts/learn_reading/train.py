"""Step two: teach the network. Needs PyTorch, which the host itself does not."""

import argparse
import random
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import torch
from torch import nn

from host.understanding.features import QUESTIONS, ROLES, STOPS
from host.understanding.network import VECTORS, WEIGHTS
from scripts.learn_reading.lessons import Example, Teacher
from scripts.learn_reading.vectors import packed

WIDTH, OWN_WIDTH, MEMORY, GIST = 96, 24, 96, 192
BATCH = 128
LEARNING_RATE = 5e-3
LONGEST = 40
# How often a word is hidden, is shown by its distilled vector alone, or gives way to a near one.
HIDDEN, UNTAUGHT, SWAPPED = 0.03, 0.25, 0.05
NEIGHBOURS = 8
COMMONEST = 150  # These words carry the grammar, so they are never swapped or hidden.


class Member(nn.Module):
    """host/understanding/network.py computes the same."""

    def __init__(self, vector_width: int, words: int, meanings: int) -> None:
        super().__init__()
        self.project = nn.Linear(vector_width, WIDTH)
        self.word = nn.Embedding(words, OWN_WIDTH, padding_idx=0)
        self.widen = nn.Linear(OWN_WIDTH, WIDTH)
        self.role = nn.Embedding(len(ROLES), WIDTH)
        self.stop = nn.Embedding(len(STOPS), WIDTH)
        self.question = nn.Embedding(len(QUESTIONS), WIDTH)
        self.setting = nn.Embedding(len(QUESTIONS), GIST)
        self.gru = nn.GRU(WIDTH, MEMORY, batch_first=True, bidirectional=True)
        self.gist = nn.Linear(4 * MEMORY, GIST)
        self.meaning = nn.Linear(GIST, meanings)
        self.part = nn.Linear(2 * MEMORY, 48)
        self.whole = nn.Linear(GIST, 48)
        self.counts = nn.Linear(48, 1)
        for table in (self.word, self.stop, self.question, self.setting):
            table.weight.data *= 0.1
        self.role.weight.data *= 0.5

    def forward(self, vectors, words, roles, stops, questions):
        drop = nn.functional.dropout
        inputs = self.project(vectors) + self.widen(self.word(words))
        inputs = inputs + self.role(roles) + self.stop(stops) + self.question(questions)[:, None]
        states, _ = self.gru(drop(inputs, 0.15))
        pooled = torch.cat([states.amax(1), states.mean(1)], 1)
        gist = torch.relu(self.gist(drop(pooled, 0.15)) + self.setting(questions))
        parts = torch.relu(self.part(states) + self.whole(gist)[:, None])
        return self.meaning(gist), self.counts(parts)[..., 0]


class Course:
    """The examples as tensors, in batches of one length."""

    def __init__(self, count: int) -> None:
        with np.load(VECTORS) as file:
            known = file["words"].tobytes().decode().split("\n")
            self.vectors = torch.tensor(file["vectors"] * np.float32(file["scale"]))
        examples = [
            each
            for each in Teacher(0, known[200:14_000]).examples(count)
            if len(each.tokens) <= LONGEST
        ]
        uses = Counter(token.text for each in examples for token in each.tokens if token.text)
        self.words = ["", *(word for word, n in uses.most_common() if n >= count / 25_000)]
        self.meanings = sorted({each.meaning for each in examples})
        self._rows = {word: row for row, word in enumerate(known)}
        self._own = {word: row for row, word in enumerate(self.words)}
        unit = nn.functional.normalize(self.vectors)
        taught = unit[[self._rows.get(word, 0) for word in self.words]]
        self._near = (taught @ unit[:12_000].T).topk(NEIGHBOURS + 1).indices[:, 1:]
        by_length = defaultdict(list)
        for each in examples:
            by_length[len(each.tokens)].append(each)
        self._groups = [self._tensors(group) for group in by_length.values()]

    def batches(self) -> list[list[torch.Tensor]]:
        found = [
            [tensor[rows] for tensor in group]
            for group in self._groups
            for rows in torch.randperm(len(group[0])).split(BATCH)
        ]
        return random.sample(found, len(found))

    def blurred(self, tokens: torch.Tensor) -> tuple[torch.Tensor, ...]:
        """As if other words had been chosen, so that the network leans on what words mean."""
        rows, own, roles, stops = tokens.unbind(2)
        luck = torch.rand(rows.shape) + (own <= COMMONEST)
        near = self._near[own, torch.randint(NEIGHBOURS, rows.shape)]
        rows = torch.where(luck < HIDDEN, 0, torch.where(luck < HIDDEN + SWAPPED, near, rows))
        return self.vectors[rows], own * (luck > UNTAUGHT), roles, stops

    def _tensors(self, group: list[Example]) -> list[torch.Tensor]:
        rows, own = self._rows, self._own
        tokens = [[(rows.get(t, 0), own.get(t, 0), r, s) for t, r, s in e.tokens] for e in group]
        return [
            torch.from_numpy(np.array(tokens)),
            torch.tensor([QUESTIONS.index(each.question) for each in group]),
            torch.tensor([self.meanings.index(each.meaning) for each in group]),
            torch.tensor([each.counts for each in group], dtype=torch.float32),
        ]


def taught_member(course: Course, passes: int) -> Member:
    member = Member(course.vectors.shape[1], len(course.words), len(course.meanings))
    optimiser = torch.optim.AdamW(member.parameters(), weight_decay=0.05, fused=True)
    steps = passes * len(course.batches())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, steps, pct_start=0.1)
    for _ in range(passes):
        losses = []
        for tokens, questions, meanings, counts in course.batches():
            scores, marks = member(*course.blurred(tokens), questions)
            meant = (meanings != course.meanings.index("none"))[:, None]
            loss = nn.functional.cross_entropy(
                scores, meanings, reduction="sum", label_smoothing=0.01
            )
            loss += nn.functional.binary_cross_entropy_with_logits(
                marks, counts, meant, reduction="sum"
            )
            optimiser.zero_grad()
            (loss / BATCH).backward()
            nn.utils.clip_grad_norm_(member.parameters(), 1.0)
            optimiser.step()
            schedule.step()
            losses.append(loss.item() / BATCH)
        print(f"loss {np.mean(losses):.3f} after {time.process_time():.0f} s", flush=True)
    return member


def save(path: Path, course: Course, members: list[Member]) -> None:
    """As bytes with a scale for each row. The GRU's reverse halves follow its forward ones."""
    states = [member.state_dict() for member in members]
    arrays = {key: [each[key] for each in states] for key in states[0] if "gru" not in key}
    for name, side in (("feed", "ih"), ("recur", "hh")):
        for kind in ("weight", "bias"):
            keys = (f"gru.{kind}_{side}_l0", f"gru.{kind}_{side}_l0_reverse")
            arrays[f"{name}.{kind}"] = [each[key] for key in keys for each in states]
    stored = {"words": packed(course.words), "meanings": packed(course.meanings)}
    for key, tensors in arrays.items():
        values = torch.stack(tensors).numpy()
        scale = np.maximum(np.abs(values).max(-1, keepdims=True), 1e-6) / 127
        stored |= {key: np.round(values / scale).astype(np.int8), f"{key}:scale": scale}
    np.savez_compressed(path, **stored)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=340_000)
    parser.add_argument("--passes", type=int, default=4)
    parser.add_argument("--members", type=int, default=2)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    flags = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    random.seed(0)
    course, members = Course(flags.lines), []
    print(f"{len(course.words)} words after {time.process_time():.0f} s", flush=True)
    for _ in range(flags.members):
        members.append(taught_member(course, flags.passes))
        save(flags.out, course, members)


if __name__ == "__main__":
    main()
