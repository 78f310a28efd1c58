"""How long the host speaks in six-player nights, with the default voice and a first-time table.

Usage: python -m benchmarks.sound.talk [NIGHTS]
The players answer at random from the options, and turn down every offer.
"""

import random
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from host.audio.samples import VOICE_RATE
from host.events import Reply, SayEvent, only
from host.frontends.opening import open_conversation
from host.frontends.voice.script import cues_of, intent_of
from host.speech.profiles import Profile
from host.speech.voice import Voice
from host.storage.settings import Settings

PLAYERS = ("Emma", "David", "Sarah", "Tom", "Anna", "Ben")
GUESSES = ("color", "higher_lower", "in_out", "suit")


def replies(seed: int) -> Iterator[Reply]:
    choices = random.Random(seed)
    settings = Settings(players=PLAYERS, seed=seed)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_conversation(settings, folder=Path(folder))) as conversation,
    ):
        yield (reply := conversation.start())
        while not conversation.finished:
            ask = reply[-1]
            answer = "no" if ask.question == "confirm" else choices.choice(ask.options)
            yield (reply := conversation.respond(answer))


def seconds(voice: Voice, reply: Reply) -> float:
    """With its pauses and tones."""
    cues = cues_of(reply)
    sounds = [voice.tone(cue.text) if cue.is_tone else voice.sentence(cue.text) for cue in cues]
    pauses = [voice.pause(cue.is_tone) for cue in cues[1:]]
    return sum(map(len, sounds + pauses)) / VOICE_RATE


def main() -> None:
    nights = [list(replies(seed)) for seed in range(int(sys.argv[1]) if sys.argv[1:] else 9)]
    every = [reply for night in nights for reply in night]
    with closing(Voice(Profile(), print)) as voice:
        minutes = sorted(sum(seconds(voice, reply) for reply in night) / 60 for night in nights)
        turns = [seconds(voice, reply) for reply in every]
        says = [each for reply in every for each in only(SayEvent, reply)]
        longest, line = max((seconds(voice, [each]), each.text) for each in says)
    guesses = [took for took, it in zip(turns, every, strict=True) if intent_of(it) in GUESSES]
    print(
        f"speech in a night: median {statistics.median(minutes):.1f} minutes "
        f"({minutes[0]:.1f} to {minutes[-1]:.1f} in {len(nights)} nights)"
    )
    print(f"a guess's result and the next question: median {statistics.median(guesses):.1f} s")
    print(f"any reply: median {statistics.median(turns):.1f} s, longest {max(turns):.1f} s")
    print(f"longest line: {longest:.1f} s, {line!r}")


if __name__ == "__main__":
    main()
