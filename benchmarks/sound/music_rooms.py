"""The music canceller and the listener alone, in several rooms, with no sound card or real time.

Usage: python -m benchmarks.sound.music_rooms --songs FILE... --rooms FILE... [--words FOLDER]
Each song plays in stereo through two of the rooms' responses, with the clocks 50 ppm apart.
"""

import argparse
import collections
import random
from pathlib import Path

import numpy as np
import soxr

from benchmarks.sound.music import LEVEL_DB, MUSIC_DB, QUESTIONS, an_answer, at_level, read
from host.audio.music import BLOCK, MusicCanceller
from host.audio.samples import RATE, Samples
from host.dialogue.expectations import standing_expectation
from host.frontends.opening import load_grammar
from host.hearing.engines import open_recogniser
from host.hearing.listener import Listener, Outcome
from tests.support.sound_card import quiet_room

WORDS_A_SONG = 20
LEAD_IN, SLOT, DELAY = 6 * RATE, 3 * RATE, RATE // 10
LENGTH = LEAD_IN + WORDS_A_SONG * SLOT


def played_and_heard(song: Path, rooms: list[Path]) -> tuple[Samples, Samples]:
    """A mono recording is widened with a later part of itself, 10 dB down."""
    middle = at_level(np.resize(read(song)[10 * RATE :], LENGTH), MUSIC_DB)
    side = np.roll(middle, 7 * RATE) / 3
    channels, size = (middle + side, middle - side), 2 * LENGTH
    spectra = (
        np.fft.rfft(channel, size) * np.fft.rfft(np.pad(read(room), (DELAY, 0)), size)
        for channel, room in zip(channels, rooms, strict=True)
    )
    heard = soxr.resample(np.fft.irfft(sum(spectra)), RATE, RATE * 1.00005)[:LENGTH]
    return np.stack(channels, axis=1), at_level(heard.astype(np.float32), LEVEL_DB)


def cancelled(heard: Samples, played: Samples) -> Samples:
    canceller, rest = MusicCanceller(), []
    for start in range(0, LENGTH, BLOCK):
        canceller.add_output(played[start : start + BLOCK])
        rest.append(canceller.process(heard[start : start + BLOCK]))
    return np.concatenate(rest)


def results(listener: Listener, sound: Samples, asked: list[tuple[str, str]]) -> list[str]:
    listener.feed(sound[:LEAD_IN])
    found = []
    for (question, word), slot in zip(asked, sound[LEAD_IN:].reshape(-1, SLOT), strict=True):
        listener.expect(expectation := standing_expectation(load_grammar(), question, ()))
        acts = [each.meaning for each in listener.feed(slot) if each.outcome is Outcome.ACT]
        found.append("right" if acts == [expectation.understand(word)] else "wrong" if acts else "")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--songs", type=Path, nargs="+", required=True)
    parser.add_argument("--rooms", type=Path, nargs="+", required=True)
    parser.add_argument("--words", type=Path, help="recordings, in a folder for each word")
    args = parser.parse_args()
    recogniser, choices = open_recogniser("auto", None, print), random.Random(1)
    counts = collections.defaultdict(collections.Counter)
    for song in args.songs:
        played, music = played_and_heard(song, choices.sample(args.rooms, 2))
        voices, asked = quiet_room(LENGTH / RATE), []
        for start in range(LEAD_IN + RATE // 2, LENGTH, SLOT):
            question = choices.choice(QUESTIONS)
            word, sound = an_answer(question, args.words, choices)
            voices[start : start + len(sound)] += at_level(sound, LEVEL_DB)
            asked.append((question, word))
        scenes = {
            "no music": voices,
            "music, left in": voices + music,
            "music, cancelled": cancelled(voices + music, played),
        }
        for name, sound in scenes.items():
            counts[name].update(results(Listener(recogniser), sound, asked))
    for name, count in counts.items():
        print(f"{name}: {count['right']} right and {count['wrong']} wrong of {count.total()}")


if __name__ == "__main__":
    main()
