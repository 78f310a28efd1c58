"""Talk that is not meant for the host, with a question open."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from benchmarks.hearing.corpus import Clip
from benchmarks.hearing.rooms import HISS, LEVELS, Room, at_level
from benchmarks.hearing.trials import listen
from host.audio.samples import RATE, Samples, silence
from host.hearing.listener import Heard, Outcome
from host.hearing.protocol import Recogniser

RATIOS = (None, 18, 12)  # Passes take turns in a quiet room and at a party.


def play(clips: list[Clip], room: Room, ratio: int | None, seed: int) -> Samples:
    """Every clip once, from where a player sits, with short gaps."""
    random = np.random.default_rng(seed)
    level = random.uniform(LEVELS[0] + 3, LEVELS[1] - 3)
    turns = []
    for number in random.permutation(len(clips)):
        turn = np.concatenate([silence(random.uniform(0.2, 0.9), RATE), clips[number].samples])
        turns.append(
            at_level(room.carry(turn), level + random.uniform(-3, 3))[: len(turn) + RATE // 4]
        )
    heard = np.concatenate(turns)
    heard += random.standard_normal(len(heard), np.float32) * 10 ** (HISS / 20)
    if ratio is not None:
        heard += at_level(room.party(len(heard), random), level - ratio)
    return heard


def overhear(
    recogniser: Recogniser,
    clips: list[Clip],
    rooms: list[Room],
    questions: Sequence[str],
    minutes: float,
) -> Iterator[tuple[str, float, list[Heard]]]:
    """Passes of the talk, until `minutes` are played: the question, its minutes, what was heard."""
    for number, question in enumerate(itertools.cycle(questions)):
        samples = play(clips, rooms[number % len(rooms)], RATIOS[number % len(RATIOS)], number)
        played = len(samples) / RATE / 60
        yield question, played, listen(recogniser, question, samples)
        minutes -= played
        if minutes <= 0:
            return


def summary(passes: list[tuple[str, float, list[Heard]]]) -> str:
    minutes = sum(played for _, played, _ in passes)
    counts = Counter(each.outcome for _, _, heard in passes for each in heard)
    acts, asks = counts[Outcome.ACT], counts[Outcome.ASK]
    return f"{minutes:.0f} | {acts} | {60 * acts / minutes:.1f} | {60 * asks / minutes:.1f}"
