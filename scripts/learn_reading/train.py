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
from host.understanding.network import VECTORS, WEIGHTS, unpacked
from scripts.learn_reading.lessons import Example, Teacher
from scripts.learn_reading.vectors import packed

WIDTH, OWN_WIDTH, MEMORY, GIST = 96, 24, 96, 192
MEMBERS = 2
BATCH = 128
SMOOTHING = 0.01
LONGEST = 32
KEPT = 0.5  # of the change to existing weights. All of it would unsettle lines that were right.
# A line comes again in the next pass with a chance of its loss over HARD, or at least RARELY.
HARD, RARELY = 0.15, 0.15
# How often a word is hidden, is shown by its distilled vector alone, or gives way to a near one.
HIDDEN, UNTAUGHT, SWAPPED = 0.03, 0.25, 0.05
NEIGHBOURS = 8
COMMONEST = 150  # These words carry the grammar, so they are never swapped or hidden.
# Each of the GRU's arrays, with the stored array that holds it and the half of that.
STORED_AS = {
    f"gru.{kind}_{side}_l0{suffix}": (f"{name}.{kind}", half)
    for name, side in (("feed", "ih"), ("recur", "hh"))
    for kind in ("weight", "bias")
    for half, suffix in enumerate(("", "_reverse"))
}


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

    def __init__(self, count: int, real_talk: list[str], seed: int) -> None:
        with np.load(VECTORS) as file:
            known = unpacked(file["words"])
            self.vectors = torch.tensor(file["vectors"] * np.float32(file["scale"]))
        examples = [
            each
            for each in Teacher(seed, known[200:14_000], real_talk).examples(count)
            if len(each.tokens) <= LONGEST
        ]
        uses = Counter(token.text for each in examples for token in each.tokens if token.text)
        self.words = ["", *(word for word, n in uses.most_common() if n >= count / 30_000)]
        self.meanings = sorted({each.meaning for each in examples})
        self._rows = {word: row for row, word in enumerate(known)}
        self._own = {word: row for row, word in enumerate(self.words)}
        unit = nn.functional.normalize(self.vectors)
        taught = unit[[self._rows.get(word, 0) for word in self.words]]
        self._near = (taught @ unit[:12_000].T).topk(NEIGHBOURS + 1).indices[:, 1:]
        by_length = defaultdict(list)
        for each in examples:
            by_length[len(each.tokens)].append(each)
        self.groups = [self._tensors(group) for group in by_length.values()]

    def batches(self, losses: list[torch.Tensor]) -> list[tuple[int, torch.Tensor]]:
        """Each is a group and some of its rows. Lines that are known well are mostly left out."""
        found = []
        for group, loss in enumerate(losses):
            rows = (torch.rand(len(loss)) < (loss / HARD).clamp(RARELY)).nonzero()[:, 0]
            found += [(group, each) for each in rows[torch.randperm(len(rows))].split(BATCH)]
        found = [(group, rows) for group, rows in found if len(rows)]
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


def teach(member: Member, course: Course, passes: int, rate: float) -> None:
    optimiser = torch.optim.AdamW(member.parameters(), weight_decay=0.05, fused=True)
    losses = [torch.ones(len(group[0])) for group in course.groups]
    for done in range(passes):
        batches = course.batches(losses)
        for step, (group, rows) in enumerate(batches):
            progress = (done + step / len(batches)) / passes
            optimiser.param_groups[0]["lr"] = rate * min(progress / 0.02 + 0.01, 1 - progress)
            tokens, questions, meanings, counts = (each[rows] for each in course.groups[group])
            scores, marks = member(*course.blurred(tokens), questions)
            meant = (meanings != course.meanings.index("none"))[:, None]
            marking = nn.functional.binary_cross_entropy_with_logits(
                marks, counts, meant, reduction="none"
            ).sum(1)
            loss = nn.functional.cross_entropy(scores, meanings, reduction="none") + marking
            losses[group][rows] = loss.detach()
            doubt = -scores.log_softmax(1).mean(1)  # label smoothing
            optimiser.zero_grad()
            ((loss + SMOOTHING * doubt).sum() / BATCH).backward()
            nn.utils.clip_grad_norm_(member.parameters(), 1.0)
            optimiser.step()
        mean = torch.cat(losses).mean()
        print(f"loss {mean:.3f}, {len(batches)} steps, {time.process_time():.0f} s", flush=True)


def resume(path: Path, course: Course, members: list[Member]) -> None:
    """The reverse of `save`. Words and meanings that are new keep their random start."""
    with np.load(path) as file:
        arrays = {k: file[k] * file[f"{k}:scale"] for k in file.files if f"{k}:scale" in file.files}
        before = {"word": unpacked(file["words"]), "meaning": unpacked(file["meanings"])}
    now = {"word": course.words, "meaning": course.meanings}
    for at, member in enumerate(members):
        for key, tensor in member.state_dict().items():
            name, row = STORED_AS.get(key, (key, 0))
            saved = torch.tensor(arrays[name][row * len(members) + at])
            if (table := key.partition(".")[0]) in now:
                rows = {each: row for row, each in enumerate(before[table])}
                kept = [row for row, each in enumerate(now[table]) if each in rows]
                tensor[kept] = saved[[rows[now[table][row]] for row in kept]]
            else:
                tensor.copy_(saved)


def save(path: Path, course: Course, members: list[Member]) -> None:
    """As bytes with a scale for each row. The GRU's reverse halves follow its forward ones."""
    states = [member.state_dict() for member in members]
    arrays = defaultdict(list)
    for key in states[0]:
        arrays[STORED_AS.get(key, (key, 0))[0]] += [each[key] for each in states]
    stored = {"words": packed(course.words), "meanings": packed(course.meanings)}
    for key, tensors in arrays.items():
        values = torch.stack(tensors).numpy()
        scale = np.maximum(np.abs(values).max(-1, keepdims=True), 1e-6) / 127
        stored |= {key: np.round(values / scale).astype(np.int8), f"{key}:scale": scale}
    np.savez_compressed(path, **stored)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("talk", type=Path, help="real talk that is not for the host, one line each")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--lines", type=int, default=300_000)
    parser.add_argument("--passes", type=int, default=4)
    parser.add_argument("--rate", type=float, default=4e-3)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    flags = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(flags.seed)
    random.seed(flags.seed)
    course = Course(flags.lines, flags.talk.read_text(encoding="utf-8").splitlines(), flags.seed)
    print(f"{len(course.words)} words after {time.process_time():.0f} s", flush=True)
    sizes = course.vectors.shape[1], len(course.words), len(course.meanings)
    members = [Member(*sizes) for _ in range(MEMBERS)]
    if flags.start:
        resume(flags.start, course, members)
    for taught, member in enumerate(members, 1):
        before = [each.detach().clone() for each in member.parameters()]
        teach(member, course, flags.passes, flags.rate)
        if flags.start:
            for now, then in zip(member.parameters(), before, strict=True):
                now.data.lerp_(then, 1 - KEPT)
        save(flags.out, course, members[:taught])


if __name__ == "__main__":
    main()
