"""Answers that are said while the host is still asking, heard through the echo canceller."""

import itertools
from collections import Counter

import numpy as np

from benchmarks.hearing import kokoro, synthetic, trials, turns
from benchmarks.hearing.rooms import Venue, at_level, carry, pick
from host.audio.echo import EchoGuard
from host.audio.samples import RATE, Samples
from host.hearing.listener import Listener, Outcome
from host.hearing.protocol import Recogniser
from tests.support.sound_card import ringing_room

ANSWERS = 60
WARMING = 3  # questions that nobody answers, while the canceller learns the room
RESULTS = ("Nine of hearts, Ana.", "Queen of clubs. One sip, Ben.", "Four of spades. Well done.")
DELAY, BLOCK, AFTER = RATE // 10, RATE // 25, 2 * RATE
LEVEL = -24  # dB, of the player at the microphone


def over_the_host(recogniser: Recogniser, venue: Venue, echo: float, every: int) -> Counter:
    """`echo` is the host's level at the microphone, in dB over the player's."""
    random, counts = np.random.default_rng(0), Counter()
    guard, listener, room = EchoGuard(), Listener(recogniser), ringing_room()
    bare = (turn for turn in turns.turns(venue.split) if turn.bare)
    for number, turn in enumerate(itertools.islice(bare, WARMING + ANSWERS // every)):
        line = f"{pick(RESULTS, random)} {' or '.join(turns.QUESTIONS[turn.question][1])}?"
        asked = synthetic.say(line, turns.HOST).samples
        played = np.pad(asked, (0, AFTER + -len(asked) % BLOCK))
        heard = at_level(room(np.roll(played, DELAY)), echo)
        if number >= WARMING:  # The whole word falls within the host's last second and a half.
            word = kokoro.say(turn.text, turn.voice).samples
            start = len(asked) - random.integers(len(word), max(3 * RATE // 2, len(word) + 1))
            dry = np.pad(word, (start, len(played) - start - len(word)))
            heard += at_level(carry(dry, pick(venue.near, random)), 0)
        listener.expect(trials.expectation(turn.question))
        acts = _acts(guard, listener, venue.microphone(heard, None, random, LEVEL), played)
        if number >= WARMING:
            right = acts == [trials.meant(turn.question, turn.text)]
            counts["right" if right else "wrong" if acts else "missed"] += 1
    return counts


def _acts(guard: EchoGuard, listener: Listener, heard: Samples, played: Samples) -> list:
    acts = []
    for start in range(0, len(heard), BLOCK):
        block, speaking = slice(start, start + BLOCK), start < len(heard) - AFTER
        clean = guard.process(heard[block], played[block], speaking)
        for each in listener.feed(clean if len(clean) else heard[block], muted=not len(clean)):
            ago = listener.seconds - each.began, listener.seconds - each.ended
            if each.outcome is Outcome.ACT and not guard.was_own_voice(*ago):
                acts.append(each.meaning)
    return acts
