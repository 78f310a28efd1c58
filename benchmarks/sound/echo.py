"""Whole nights with the speaker mixed back into the microphone, side by side, one for each delay.

Usage: python -m benchmarks.sound.echo [--hall] [SECONDS...]
The players talk over every second question.
"""

import argparse
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import msgspec

from host.audio.samples import RATE, VOICE_RATE, Samples, resample
from host.events import SayEvent
from host.frontends.voice.script import Role, cues_of
from host.speech.profiles import Profile
from host.speech.voice import Voice
from tests.support.hosted import SHORT_NIGHT, Event, Hosted
from tests.support.sound_card import Recording, SoundCard, ringing_room

TALK_OVER_AFTER = 1.0  # seconds into the reply
ANSWER_SECONDS = 3.0  # An action any later after a player's words counts as the host's own.


def play(host: Hosted) -> list[Event]:
    """Returns the `heard` of each answer that cut the host short."""
    cuts = []
    ask = host.question()
    while ask["event"] != "end":
        if eager := len(host.tries) % 2 == 1 and not taking_turns(host):
            time.sleep(TALK_OVER_AFTER)
        else:
            ask = host.question()
        heard = host.say(host.answer(ask))
        if eager and host.all("listening")[-1]["at"] < ask["at"]:
            cuts.append(heard)
        ask = host.next("ask", "end") or host.question()
    host.process.wait(120)
    return cuts


def taking_turns(host: Hosted) -> bool:
    return "own echo" in host.said()


def sounds_of(events: list[Event], role: Role) -> dict[str, Samples]:
    says = [msgspec.convert(each, SayEvent) for each in events if each["event"] == "say"]
    with closing(Voice(Profile(), print)) as voice:
        return {
            cue.text: resample(voice.sentence(cue.text), VOICE_RATE, RATE)
            for cue in cues_of(says)
            if not cue.is_tone and cue.role is role
        }


def unannounced(host: Hosted, speaker: Recording) -> tuple[int, int]:
    """How many sentences of results were never played to their end, and how many there were."""
    starts = [index for index, each in enumerate(host.events) if each["event"] == "heard"]
    found = [
        speaker.find(sound, host.events[start]["at"] - ANSWER_SECONDS, 60)
        for start, end in zip(starts, [*starts[1:], None], strict=True)
        for sound in sounds_of(host.events[start:end], Role.RESULT).values()
    ]
    return found.count(None), len(found)


def night(delay: float, hall: bool) -> str:
    with SoundCard() as card, tempfile.TemporaryDirectory() as home:
        card.echo(delay, ringing_room(1.2, direct=0.3) if hall else ringing_room())
        speaker = card.record("speaker")
        with Hosted(card, Path(home), *SHORT_NIGHT, repeats=50) as host:
            cuts = play(host)
    own = [
        heard
        for heard in host.all("heard")
        if not any(start < heard["at"] < end + ANSWER_SECONDS for start, end in host.spoke)
    ]
    lost, results = unannounced(host, speaker)
    return (
        f"delay {delay} s: {len(own)} self-triggered actions{own or ''}; "
        f"{host.tries.count(1)} of {len(host.tries)} answers taken first time; "
        f"{len(cuts)} of {len(host.tries) // 2} talked over the host; "
        f"{lost} of {results} result sentences unsaid; "
        f"{'fell back to' if taking_turns(host) else 'no need for'} taking turns"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("delays", nargs="*", type=float, default=[0, 0.2, 0.6, 1.2])
    parser.add_argument("--hall", action="store_true", help="an echo too long to cancel")
    args = parser.parse_args()
    with ThreadPoolExecutor(len(args.delays)) as pool:
        for line in pool.map(lambda delay: night(delay, args.hall), args.delays):
            print(line, flush=True)


if __name__ == "__main__":
    main()
