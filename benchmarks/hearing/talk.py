"""Talk and songs that are not meant for the host, with a question open."""

import itertools
from collections.abc import Iterator

import numpy as np

from benchmarks.hearing import synthetic
from benchmarks.hearing.corpus import Clip
from benchmarks.hearing.rooms import Venue, at_level, carry, pick
from benchmarks.hearing.trials import QUESTIONS
from host.audio.samples import RATE, Samples, silence

RATIOS = (None, 18, 12)  # Passes take turns in a quiet room and at a party.
PASS_SECONDS = 45

Wait = tuple[str, list[Samples]]  # a question, and the passes for which it stays open


def conversation(clips: list[Clip], venue: Venue, pause: float = 0.9) -> Iterator[Samples]:
    """Every clip once, from where a player sits, with gaps of up to `pause` seconds."""
    random, ratios = np.random.default_rng(0), itertools.cycle(RATIOS)
    waiting = [clips[at] for at in random.permutation(len(clips))]
    while waiting:
        room, turns = pick(venue.near, random), []
        while waiting and sum(map(len, turns)) < PASS_SECONDS * RATE:
            gap = silence(random.uniform(0.2, pause), RATE)
            turn = np.concatenate([gap, waiting.pop().samples, silence(0.25, RATE)])
            turns.append(at_level(carry(turn, room), random.uniform(-3, 3)))
        yield venue.microphone(np.concatenate(turns), next(ratios), random)


def songs(venue: Venue, times: int) -> Iterator[Samples]:
    """Each song with words, as loud as a player, in one room after another."""
    random = np.random.default_rng(0)
    for room in itertools.islice(itertools.cycle(venue.near + venue.far), times):
        for song in venue.songs:
            for part in np.array_split(song, -(-len(song) // (PASS_SECONDS * RATE))):
                yield venue.microphone(at_level(carry(part, room), 0), None, random)


def shared_out(passes: Iterator[Samples]) -> list[Wait]:
    """Among the questions in turn."""
    every = list(passes)
    return [(each, every[at :: len(QUESTIONS)]) for at, each in enumerate(QUESTIONS[: len(every)])]


def about_the_game(venue: Venue) -> Iterator[Wait]:
    """Remarks full of the game's words, each under the question whose words it holds."""
    rows = synthetic.lines(venue.split, "chatter")
    for at, question in enumerate(QUESTIONS):
        texts = [row.utterance for row in rows if row.question.partition("(")[0] == question]
        texts += synthetic.CHATTER[at :: len(QUESTIONS)]
        clips = [
            synthetic.say(text, voice) for text in texts for voice in synthetic.VOICES[venue.split]
        ]
        yield question, list(conversation(clips, venue, pause=3.2))
