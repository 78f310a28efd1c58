"""Sentences with pauses in them, said to the installed command on the virtual sound card.

Usage: python -m benchmarks.sound.pauses [--echo none|room|hall] [--talker flite:rms]
In the room the host cancels its echo. In the hall it cannot, and takes turns.
"""

import argparse
import tempfile
import time
from pathlib import Path

from tests.support.hosted import Hosted
from tests.support.sound_card import SoundCard, quiet_room, ringing_room
from tests.support.talkers import TALKERS, haltingly

TABLE = ("--players", "Emma,David,Sarah,Tom,Anna,Ben", "--mode", "soft", "--seed", "1")
ROOMS = {"none": None, "room": (0.3, 2), "hall": (1.2, 0.3)}
# Each with what may come of it: the one `heard`, or else what the host asks about.
ROWS = {
    "red (0.3) red": ["color red"],
    "red (0.6) red": ["color red"],
    "red (0.3) no (0.6) black": ["color black"],
    "black (0.5) I mean red": ["color red"],
    "not (0.5) red": ["nothing", "unsure"],
    "red (0.3) or black?": ["nothing", "unsure"],
    "cut (0.5) me off": ["cut_off None", "unsure"],
    "drinks mode (0.5) for Ben": ["Ben alone", "unsure"],
    "cut Ben (0.5) off": ["cut_off Ben", "unsure"],
}


def outcome(host: Hosted, script: str, talker: str) -> str:
    host.question()
    start = len(host.events)
    host.card.say(haltingly(script, talker))
    time.sleep(3)
    ask = host.question()
    events = host.events[start:]
    heard = [f"{each['intent']} {each['value']}" for each in events if each["event"] == "heard"]
    said = " ".join(each["text"] for each in events if each["event"] == "say")
    if ask["question"] != "color":
        host.type({"confirm": "no", "ready": "carry on"}.get(ask["question"], "Tom"))
        host.next("ask")
    if heard == ["mode drinks"] and ask["question"] == "confirm" and "Ben" in said:
        return "Ben alone"
    return ", ".join(heard) or ("unsure" if ask.get("about") == "unsure" else "nothing")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--echo", choices=ROOMS, default="none")
    parser.add_argument("--talker", choices=TALKERS, default=TALKERS[1])
    args = parser.parse_args()
    right = 0
    with SoundCard() as card, tempfile.TemporaryDirectory() as home:
        card.hum(quiet_room())
        if room := ROOMS[args.echo]:
            card.echo(0.1, ringing_room(*room))
        with Hosted(card, Path(home), *TABLE) as host:
            for script, wanted in ROWS.items():
                result = outcome(host, script, args.talker)
                right += result in wanted
                print(f"{script}: {result}{'' if result in wanted else ' (WRONG)'}", flush=True)
    print(f"{right} of {len(ROWS)} as wanted")


if __name__ == "__main__":
    main()
