"""Step two: learn the adapter. Needs PyTorch, which nothing else does."""

import argparse
import time

import numpy as np
import torch

from host.hearing.whisper_model import WhisperModel, features, window
from scripts.tune_hearing import WORK
from scripts.tune_hearing.network import Network
from scripts.tune_hearing.scenes import Scene, Scenes

BATCH = 12
LEARNING_RATE = 1.2e-3
WARM_UP = 40
END, NO_TIMESTAMPS = 50257, 50363


def loss_on(network: Network, plain: WhisperModel, scenes: list[Scene]) -> torch.Tensor:
    frames = window(max((scene.samples for scene in scenes), key=len))
    mels = torch.from_numpy(np.stack([features(scene.samples, frames) for scene in scenes]))
    prompts = [[*plain.prompt(scene.names), NO_TIMESTAMPS] for scene in scenes]
    rows = [[*p, *plain.tokens(s.text), END] for p, s in zip(prompts, scenes, strict=True)]
    tokens = torch.full((len(rows), max(map(len, rows))), END)
    wanted = torch.zeros_like(tokens, dtype=torch.bool)
    for number, (prompt, row) in enumerate(zip(prompts, rows, strict=True)):
        tokens[number, : len(row)] = torch.tensor(row)
        wanted[number, len(prompt) : len(row)] = True
    logits = network.logits(mels, tokens[:, :-1], wanted[:, 1:])
    return torch.nn.functional.cross_entropy(logits, tokens[wanted], reduction="sum") / len(rows)


def train(steps: int) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    network, plain = Network(WORK / "source" / "model.safetensors"), WhisperModel(WORK / "plain")
    optimiser = torch.optim.AdamW(network.learnt.values(), LEARNING_RATE, (0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP, 1, 1.4 * (1 - step / steps))
    )
    losses, began = [], time.monotonic()
    for step, scenes in zip(range(1, steps + 1), Scenes().batches(BATCH), strict=False):
        loss = loss_on(network, plain, scenes)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.learnt.values(), 1)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 50 == 0 or step == steps:
            print(
                f"{step}: loss {np.mean(losses[-50:]):.2f}, {time.monotonic() - began:.0f} s",
                flush=True,
            )
            network.save(WORK / "adapter.npz")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=2400)
    train(parser.parse_args().steps)
