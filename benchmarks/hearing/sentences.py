"""The reading benchmark's natural sentences, spoken by synthetic voices."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.hearing import kokoro, synthetic
from benchmarks.hearing.corpus import Clip
from benchmarks.hearing.rooms import Scene, Venue
from benchmarks.hearing.trials import listen
from benchmarks.reading import table
from host.acts.intents import Stake
from host.hearing.listener import Outcome
from host.hearing.protocol import Recogniser

OUTCOMES = ("right", "wrong", "corrected", "asked")

Spoken = tuple[table.Row, Clip]


def spoken_lines(split: str, kind: str, voices: str, every: int = 1) -> Iterator[Spoken]:
    """Voices take turns."""
    cast = kokoro.voices(split) if voices == "natural" else synthetic.VOICES[split]
    say = kokoro.say if voices == "natural" else synthetic.say
    lines = zip(synthetic.lines(split, kind), itertools.cycle(cast))
    for row, voice in itertools.islice(lines, 0, None, every):
        yield row, say(row.utterance, voice)


def outcomes(
    recogniser: Recogniser, lines: Iterable[Spoken], scene: Scene, venue: Venue
) -> Counter:
    counts = Counter()
    with TemporaryDirectory() as home:
        for seed, (row, clip) in enumerate(lines):
            sound = venue.record(clip.samples, scene, np.random.default_rng(seed))
            expectation = table.conversation_at(row.question, Path(home)).expectation()
            heard = listen(recogniser, expectation, sound)
            acts = [table.outcome(row, h.meaning) for h in heard if h.outcome is Outcome.ACT]
            asks = [h.meaning for h in heard if h.outcome is Outcome.ASK]
            # A question about something else does not help someone who wants to stop.
            asked = any(row.kind != "care" or each.stake is Stake.SAFETY for each in asks)
            counts[_outcome(acts, asked)] += 1
    return counts


def _outcome(acts: list[str], asked: bool) -> str:
    if "wrong" in acts:
        return "corrected" if acts[-1] == "right" else "wrong"
    return "right" if acts else "asked" if asked else "missed"
