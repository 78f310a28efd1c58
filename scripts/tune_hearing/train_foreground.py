"""Learns where the nearest talker starts and stops."""

import numpy as np
import torch
from scipy.ndimage import binary_closing, uniform_filter1d

from benchmarks.hearing.corpus import Corpus
from benchmarks.hearing.rooms import at_level, carry
from host.audio.samples import Samples
from host.hearing.foreground import FEATURES, FRAME, WEIGHTS, Features
from scripts.tune_hearing.scenes import Scenes

FRAMES = 400
LENGTH = FRAMES * FRAME
STREAMS, STEPS, BATCH, WIDTH = 6000, 2000, 32, 64
BRIDGED = 14  # frames: a shorter pause lies within the utterance


class Network(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first = torch.nn.Linear(FEATURES, WIDTH)
        self.memory = torch.nn.GRU(WIDTH, WIDTH, batch_first=True)
        self.last = torch.nn.Linear(WIDTH, 1)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return self.last(self.memory(self.first(features).relu())[0])[..., 0]


def utterance(scenes: Scenes, kind: str) -> tuple[Samples, np.ndarray]:
    """Dry speech, and which of its frames sound."""
    dry = scenes.shifted(scenes.clip(kind).samples, 0.2)
    dry = at_level(np.pad(dry, (0, -len(dry) % FRAME)), 0)
    # Differencing lifts the weak consonants that end so many words.
    sounding = np.zeros(len(dry) // FRAME, bool)
    for signal in (dry, np.diff(dry, prepend=0)):
        energy = uniform_filter1d(signal**2, FRAME)[FRAME // 2 :: FRAME]
        sounding |= energy > max(energy.max() / 10**2.1, min(energy.min() * 4, energy.max() / 20))
    return dry, sounding


def speech(scenes: Scenes, frame: int, talkative: bool) -> tuple[Samples, np.ndarray]:
    """Answers with long gaps, or conversation, from `frame` on."""
    chance = scenes.chance
    track, active = np.zeros(LENGTH, np.float32), np.zeros(FRAMES, bool)
    while frame < FRAMES:
        shares = [1, 0, 6] if talkative else [5, 4, 2]
        [kind] = chance.choices(["synthetic", "words", "passages"], shares)
        dry, sounding = utterance(scenes, kind)
        sounding = sounding[: FRAMES - frame]
        place = slice(frame * FRAME, (frame + len(sounding)) * FRAME)
        track[place] = dry[: len(sounding) * FRAME] * 10 ** (chance.uniform(-4, 0) / 20)
        active[frame : frame + len(sounding)] = sounding
        frame += len(sounding) + (
            chance.choice([0, 0, 0, 5, 20]) if talkative else chance.randint(50, 220)
        )
    bridged = binary_closing(np.pad(active, BRIDGED), np.ones(BRIDGED))[BRIDGED:-BRIDGED]
    return at_level(scenes.colour(carry(track, scenes.room())), 0), bridged


def stream(scenes: Scenes) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Features, whether the nearest talker speaks, and which frames that can be known for."""
    chance, known = scenes.chance, np.ones(FRAMES, bool)
    [behind] = chance.choices(["nothing", "party", "late party", "talker"], [25, 55, 12, 8])
    begins = chance.randint(20, 120) if behind == "late party" else 0
    at_once = behind == "nothing" and chance.random() < 0.5
    first = chance.randint(0, 12) if at_once else begins + chance.randint(25, 260)
    sound, active = speech(scenes, first, behind != "talker" and chance.random() < 0.2)
    if behind == "talker":
        sound += speech(scenes, 0, True)[0] * 10 ** (-chance.uniform(10, 24) / 20)
        # Until someone nearer speaks, and soon after, the far talker is the nearest.
        known = np.convolve(active, np.ones(50))[:FRAMES] > 0
    elif behind != "nothing":
        noise = at_level(scenes.noise(LENGTH), -chance.triangular(4, 28, 9))
        sound[begins * FRAME :] += noise[begins * FRAME :]
        known[begins : begins + 20] = False
    sound = scenes.hissing(sound) * 10 ** (chance.uniform(-48, -10) / 20)
    if chance.random() < 0.5:
        sound[: begins * FRAME] = 0
    return Features()(sound.reshape(-1, FRAME))[0], active, known


def train_foreground(corpus: Corpus) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    scenes = Scenes(corpus)
    # Taught far talkers too, it takes babble for speech, and loses words at a loud party.
    scenes.move_to(scenes.venue.near)
    streams = zip(*(stream(scenes) for _ in range(STREAMS)), strict=True)
    features, active, known = (torch.from_numpy(np.stack(each)).float() for each in streams)
    network = Network()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 8e-3, total_steps=STEPS, pct_start=0.1
    )
    losses = []
    for step in range(1, STEPS + 1):
        batch = torch.randint(STREAMS, (BATCH,))
        loss = torch.nn.functional.binary_cross_entropy_with_logits(
            network(features[batch]), active[batch], known[batch]
        )
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 0.5)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 100 == 0:
            print(f"{step}: loss {np.mean(losses[-100:]):.4f}", flush=True)
    np.savez_compressed(WEIGHTS, **{k: v.half().numpy() for k, v in network.state_dict().items()})
