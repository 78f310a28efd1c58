"""The reading benchmark's natural sentences, spoken by synthetic voices."""

import itertools
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.hearing import synthetic
from benchmarks.hearing.rooms import Scene, Venue
from benchmarks.hearing.trials import listen
from benchmarks.reading import table
from host.acts.intents import Stake
from host.hearing.listener import Outcome
from host.hearing.protocol import Recogniser

OUTCOMES = ("right", "wrong", "corrected", "asked")


def spoken_sentences(
    recogniser: Recogniser, kind: str, scene: Scene, venue: Venue, every: int
) -> Counter:
    """How many lines of this kind had each outcome. Voices take turns."""
    voices, counts = itertools.cycle(synthetic.VOICES[venue.split]), Counter()
    with TemporaryDirectory() as home:
        for seed, (row, voice) in list(
            enumerate(zip(synthetic.lines(venue.split, kind), voices, strict=False))
        )[::every]:
            dry = synthetic.say(row.utterance, voice).samples
            sound = venue.record(dry, scene, np.random.default_rng(seed))
            expectation = table.conversation_at(row.question, Path(home)).expectation()
            heard = listen(recogniser, expectation, sound)
            acts = [table.outcome(row, h.meaning) for h in heard if h.outcome is Outcome.ACT]
            asks = [h.meaning for h in heard if h.outcome is Outcome.ASK]
            # A question about something else does not help someone who wants to stop.
            asked = any(kind != "care" or each.stake is Stake.SAFETY for each in asks)
            counts[_outcome(acts, asked)] += 1
    return counts


def _outcome(acts: list[str], asked: bool) -> str:
    if "wrong" in acts:
        return "corrected" if acts[-1] == "right" else "wrong"
    return "right" if acts else "asked" if asked else "missed"
