"""Plays with a party-host that runs on an emulated system, and fails if it does not keep up.

Usage: python -m scripts.emulated.play CHECK... -- COMMAND...
Each CHECK is typed, console, heard or spoken.
"""

import json
import os
import pty
import select
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import soundfile

from host.audio.samples import RATE, silence
from tests.support import talkers
from tests.support.hosted import SHORT_NIGHT, Hosted
from tests.support.sound_card import SoundCard

SPOKEN_TURNS = 6


def typed(command: list[str], folder: Path) -> str:
    flags = ["--text", "--json", "--players", "Zoë,Ольга", "--seed", "3", "--rule", "bus=face_card"]
    pipe, answers = subprocess.PIPE, 0
    with subprocess.Popen([*command, *flags], stdin=pipe, stdout=pipe, text=True) as host:
        for event in map(json.loads, host.stdout):
            if event["event"] == "ask":
                usual = "no" if event["question"] == "confirm" else event["options"][0]
                print("you pick" if event["question"] == "give" else usual, file=host.stdin)
                host.stdin.flush()
                answers += 1
                assert answers < 1000, "the night does not end"
    assert host.returncode == 0 and list(event["totals"]) == ["Zoë", "Ольга"], event
    return f"a whole night in {answers} answers, ending {event['totals']}"


def console(command: list[str], folder: Path) -> str:
    """A person at a terminal types a name with an accent, then Ctrl-C."""
    process, terminal = pty.fork()
    if not process:
        os.execvp(command[0], [*command, "--text", "--json", "--players", "Ana,Ben"])
    shown = ""

    def wait_for(text: str) -> None:
        nonlocal shown
        while text not in shown:
            assert select.select([terminal], [], [], 60)[0], f"no {text} in {shown}"
            shown += os.read(terminal, 4096).decode(errors="replace")

    with os.fdopen(terminal, "wb", buffering=0) as keys:
        wait_for('"ask"')
        keys.write("Zoë is joining\r".encode())
        wait_for(json.dumps("Zoë")[1:-1])
        keys.write(b"\x03")
        status = os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])
    assert status == 130, status
    return "Zoë was read as typed, and Ctrl-C ended it"


def heard(command: list[str], folder: Path) -> str:
    wanted = {}
    for number, talker in enumerate(talkers.TALKERS[:3]):
        for word in ("red", "black"):
            path = str(folder / f"{word}-{number}.wav")
            hush = silence(1, RATE)
            soundfile.write(path, np.concatenate([hush, talkers.spoken(word, talker), hush]), RATE)
            wanted[path] = word
    printed = subprocess.check_output([*command, "hear", "--question", "color", "--json", *wanted])
    taken = {each["file"]: each["value"] for each in map(json.loads, printed.splitlines())}
    assert taken.items() <= wanted.items() and len(taken) > len(wanted) / 2, taken
    return f"{len(taken)} of {len(wanted)} words taken, none wrongly"


def spoken(command: list[str], folder: Path) -> str:
    # Hosted appends this system's own party-host, which `shift` drops.
    wrapper = ["sh", "-c", f'shift; exec {shlex.join(command)} "$@"', "sh"]
    with SoundCard() as card:
        speaker = card.record("speaker")
        flags = [*SHORT_NIGHT, "--natural-voice"]  # Wine's SAPI has no voices.
        with Hosted(
            card, folder, *flags, brisk=True, repeats=SPOKEN_TURNS, wrapper=wrapper
        ) as host:
            for _ in range(SPOKEN_TURNS):
                host.say(host.answer(host.question()))
            host.type("quit")  # A signal is no Ctrl-C to a Windows program with no console.
            host.type("yes")
            assert host.process.wait(240) == 0
    seconds = len(speaker.sounding()) / 100
    assert seconds > SPOKEN_TURNS and "Cannot speak" not in host.errors, host.errors
    return f"{SPOKEN_TURNS} answers in {sum(host.tries)} tries, and {seconds:.0f} s of speech"


if __name__ == "__main__":
    dashes = sys.argv.index("--")
    for name in sys.argv[1:dashes]:
        check = {"typed": typed, "console": console, "heard": heard, "spoken": spoken}[name]
        with tempfile.TemporaryDirectory() as home:
            os.environ["PARTY_HOST_HOME"] = home
            print(f"{name}: {check(sys.argv[dashes + 1 :], Path(home))}", flush=True)
