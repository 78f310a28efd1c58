"""The installed command, with typed input."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

COMMAND = [str(Path(sys.executable).with_name("party-host"))]
NIGHT = ["--text", "--json", "--players", "Ana,Ben,Cy", "--seed", "3", "--rule", "bus=face_card"]


def run(*arguments, typed=b""):
    return subprocess.run([*COMMAND, *arguments], input=typed, capture_output=True, timeout=60)


def start(*arguments):
    pipe = subprocess.PIPE
    return subprocess.Popen([*COMMAND, *arguments], stdin=pipe, stdout=pipe, stderr=pipe, text=True)


def play(process, answers=10**6):
    """The totals, or None once this many questions are answered."""
    for line in process.stdout:
        event = json.loads(line)
        if event["event"] == "end":
            return event["totals"]
        if event["event"] == "ask":
            answer = "no" if event["question"] == "confirm" else event["options"][0]
            print(
                "yes" if event.get("about") == "resume" else answer, file=process.stdin, flush=True
            )
            answers -= 1
            if not answers:
                return None
    raise AssertionError(process.stderr.read())


def test_killed_at_random_moments_a_night_ends_with_the_same_totals(home, monkeypatch):
    with start(*NIGHT) as process:
        undisturbed = play(process)
    assert process.returncode == 0

    monkeypatch.setenv("PARTY_HOST_HOME", str(home / "disturbed"))
    random, kills, totals, flags = Random(1), 0, None, NIGHT
    while totals is None:
        with start(*flags) as process:
            # After a kill the last answer may or may not have been saved, and either must do.
            totals = play(process, random.randint(2, 8))
            if totals is None:
                time.sleep(random.uniform(0, 0.004))
                process.kill()
                kills += 1
        ended = list((home / "disturbed" / "games").glob("finished/*"))
        if totals is None and ended:  # The kill came too late: the night was over.
            last = json.loads(ended[0].read_text().splitlines()[-1])["night"]
            totals = {player["name"]: player["total"] for player in last["players"]}
        flags = ["--text", "--json", "--resume"]
    assert kills >= 4
    assert totals == undisturbed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--colour", "--colour"),
        ("--game poker", "poker"),
        ("--seed x", "--seed"),
        ("--players Ana", "2 to 12"),
        ("--players Ana,ana", "two players"),
        ("--players Ana,,Ben", "empty"),
        ("--rule ties", "NAME=VALUE"),
        ("--rule tise=safe", "did you mean 'ties'"),
        ("--rule limit=-1", "limit"),
        ("--rule hands=secret", "--table"),
        ("--model no/such/model", "no/such/model"),
        ("docter", "did you mean 'doctor'"),
    ],
)
def test_a_wrong_flag_exits_2_with_one_line(arguments, cause):
    done = run(*arguments.split(), "--text")
    assert (done.returncode, done.stdout) == (2, b"")
    (line,) = done.stderr.decode().splitlines()
    assert cause in line


def test_junk_and_an_overlong_line_are_refused_and_the_game_goes_on():
    done = run(*NIGHT, typed=b"\xff\x00\n" + b"red " * 5_000_000 + b"\nred")
    events = [json.loads(line) for line in done.stdout.splitlines()]
    assert [e["player"] for e in events if e["event"] == "ask"] == ["Ana", "Ana", "Ana", "Ben"]
    assert (done.returncode, done.stderr) == (0, b"")


def test_flags_override_settings(home):
    (home / "settings.toml").write_text('game = "river"\n[rules]\nties = "safe"\ncounting = "on"')
    said = run("--text", "--players", "-a,Ben", "--rule", "ties=double", typed=b"rules").stdout
    assert all(words in said for words in (b"-a deals", b"Ties cost double", b"counting round"))


def test_ctrl_c_leaves_no_traceback():
    with start(*NIGHT) as process:
        play(process, 1)
        process.send_signal(signal.SIGINT)
        assert process.stderr.read() == ""
    assert process.returncode == 130


def test_text_play_loads_no_audio_library_or_server(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = {line.split()[-1] for line in run(*NIGHT, typed=b"red").stderr.decode().splitlines()}
    assert "transitions" in imported
    assert not imported & {"sounddevice", "vosk", "pyttsx3", "numpy", "ctranslate2", "aiohttp"}
