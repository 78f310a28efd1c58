"""Answers taken while the host's own machine plays music, as loud at the microphone as the player.

Usage: python -m benchmarks.sound.music [--song FILE] [--room FILE] [--words FOLDER]
                                        [--pipewire] [--elsewhere] [--turns 24]
Without files, the song, the room and the players are synthetic.
"""

import argparse
import random
import tempfile
import time
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.sound.live import TABLE, THINKING_SECONDS
from host.audio.samples import RATE, Samples, decibels, resample
from tests.support.hosted import ANSWERS, Hosted
from tests.support.sound_card import PipeWireCard, SoundCard, ringing_room, room_with
from tests.support.talkers import TALKERS, song, spoken

QUESTIONS = ("color", "higher_lower", "in_out", "suit")
LEVEL_DB = -26  # of the music and of each word, at the microphone
MUSIC_DB = -24  # at the speaker, a little under the host's voice


def read(path: Path) -> Samples:
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    return resample(samples[:, 0].copy(), rate, RATE)


def at_level(samples: Samples, level: float) -> Samples:
    return samples * np.float32(10 ** ((level - decibels(samples)) / 20))


def an_answer(question: str, words: Path | None, choices: random.Random) -> tuple[str, Samples]:
    if words:
        options = [each.split()[-1] for each in ANSWERS[question]]
        clip = choices.choice(sorted(path for each in options for path in words.glob(f"{each}/*")))
        return clip.parent.name, read(clip)
    word = choices.choice(ANSWERS[question])
    return word, spoken(word, choices.choice(TALKERS[:3]))


def play(host: Hosted, turns: int, words: Path | None) -> str:
    """Each answer is said once. If it is not taken, it is typed."""
    choices, right, wrong, typed = random.Random(1), 0, 0, 0
    for _ in range(turns):
        while (ask := host.question())["question"] not in QUESTIONS:
            if ask["question"] != "confirm":
                return f"{right} right, then an unexpected question: {ask}"
            host.type("no")
            host.next("ask")
            typed += 1
        word, sound = an_answer(ask["question"], words, choices)
        time.sleep(THINKING_SECONDS)
        host.card.say(at_level(sound, LEVEL_DB))
        outcome = host.next("heard", "ask", seconds=4)
        if not outcome:
            print(f"missed: {word}")
            host.type(word)
            host.next("ask")
            typed += 1
        elif outcome["event"] == "heard":
            value = {"between": "inside", "in between": "inside"}.get(word, word)
            taken = outcome["value"] in (word, value, word.split()[-1])
            right, wrong = right + taken, wrong + (not taken)
    host.question()
    unprompted = len(host.all("heard")) - right - wrong - typed
    return f"{right} of {turns} right first time, {wrong} wrong, {unprompted} other actions"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--song", type=Path)
    parser.add_argument("--room", type=Path, help="the response from speaker to microphone")
    parser.add_argument("--words", type=Path, help="recordings, in a folder for each word")
    parser.add_argument("--pipewire", action="store_true", help="in place of PulseAudio")
    parser.add_argument("--elsewhere", action="store_true", help="another machine plays it")
    parser.add_argument("--turns", type=int, default=24, choices=range(1, 25), metavar="1..24")
    args = parser.parse_args()
    # A song's start and end are quieter than the rest.
    music = at_level(read(args.song)[15 * RATE : -10 * RATE] if args.song else song(60), MUSIC_DB)
    response = read(args.room)[:RATE] if args.room else ringing_room()(np.eye(1, RATE // 3)[0])
    size = len(music) + len(response)
    wet = np.fft.irfft(np.fft.rfft(music, size) * np.fft.rfft(response, size))
    gain = 10 ** ((LEVEL_DB - decibels(wet)) / 20)
    with (PipeWireCard if args.pipewire else SoundCard)() as card:
        card.echo(0, room_with((gain * response).astype(np.float32)))
        if args.elsewhere:
            card.hum((gain * wet).astype(np.float32))
        else:
            card.hum(music, "speaker")
        with (
            tempfile.TemporaryDirectory() as home,
            Hosted(card, Path(home), *TABLE, brisk=True) as host,
        ):
            print(play(host, args.turns, args.words))


if __name__ == "__main__":
    main()
