"""The reading benchmark's natural sentences, spoken by synthetic voices in a quiet room."""

import itertools
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.hearing import synthetic
from benchmarks.hearing.rooms import SCENES, Venue
from benchmarks.hearing.trials import listen
from benchmarks.reading import table
from host.hearing.listener import Outcome
from host.hearing.protocol import Recogniser

KINDS = ("answer", "care", "chatter")
OUTCOMES = ("right", "wrong", "corrected", "asked")


def spoken_sentences(
    recogniser: Recogniser, split: str, venue: Venue, every: int
) -> dict[str, Counter]:
    """For each kind of line, how many had each outcome. Voices take turns."""
    rows = table.rows_of(Path(table.__file__).with_name(f"{split}.tsv"))
    voices, random = itertools.cycle(synthetic.VOICES[split]), np.random.default_rng(0)
    counts = defaultdict(Counter)
    with TemporaryDirectory() as home:
        for row in [row for row in rows if row.kind in KINDS][::every]:
            conversation = table.conversation_at(row.question, Path(home))
            dry = synthetic.say(row.utterance, next(voices)).samples
            sound = venue.record(dry, SCENES["quiet"], random)
            heard = listen(recogniser, conversation.expectation(), sound)
            acts = [table.outcome(row, h.meaning) for h in heard if h.outcome is Outcome.ACT]
            counts[row.kind][_outcome(acts, any(h.outcome is Outcome.ASK for h in heard))] += 1
    return counts


def _outcome(acts: list[str], asked: bool) -> str:
    if "wrong" in acts:
        return "corrected" if acts[-1] == "right" else "wrong"
    return "right" if acts else "asked" if asked else "missed"
