import json
import os
import re
import shutil
import subprocess
from subprocess import PIPE

import numpy as np
import pytest

from host.frontends.opening import load_lines
from host.frontends.voice import remembered
from host.hearing.model_files import CACHE_NAMES, cached
from host.storage.models import CONTENTS
from host.tools.doctor.listening import Score, advice, clearly_better
from host.tools.doctor.sound import judge_level
from tests.support.hosted import COMMAND
from tests.support.talkers import spoken
from tests.support.vosk_model import vosk_stand_in


@pytest.fixture
def doctor(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_HOST_HOME", str(tmp_path))
    return lambda *flags: subprocess.run(
        [COMMAND, "doctor", *flags], capture_output=True, text=True
    )


def test_the_sound_check_in_a_room_with_an_echo(card, tmp_path, monkeypatch, home):
    """The Korean stand-in is the second engine: real, and clearly worse at English."""
    models = tmp_path / "party-host" / "models"
    shutil.copytree(vosk_stand_in(), models / CACHE_NAMES["vosk"], copy_function=os.symlink)
    (models / CACHE_NAMES["vosk"] / CONTENTS).write_text("{}")
    whisper = cached("whisper")
    (models / whisper.name).symlink_to(whisper)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (home / "voices").mkdir()
    (home / "voices" / "profiles.yaml").write_text("default: {engine: pyttsx3, speed: 1.8}")
    card.echo(delay=0.3)

    command = [COMMAND, "doctor", "--listen", "--json"]
    with subprocess.Popen(command, stdout=PIPE, stderr=PIPE, text=True) as result:
        for line in result.stderr:
            if word := re.fullmatch(r"Say (.+)\.\n", line):
                card.say(spoken("clubs" if word[1] == "hearts" else word[1], "flite:rms"))
        report = json.load(result.stdout)
    checks = {each["check"]: each for each in report["checks"]}
    assert list(checks) == [
        "own files",
        "libraries",
        "microphone",
        "speaker",
        "voice",
        "level",
        "echo",
        "model",
        "speed",
        "listening",
    ]
    assert (result.returncode, report["can_play"]) == (0, True), report
    assert checks["echo"]["figures"]["echo"] != "absent"
    assert checks["speed"]["figures"]["word_ms"] > 0
    figures = checks["listening"]["figures"]
    whisper, vosk = figures["engines"]["whisper"], figures["engines"]["vosk"]
    assert figures["prompted"] == 12 and whisper["taken"] >= 8 and vosk["taken"] == 0, figures
    assert whisper["words"]["hearts"] != "taken", "the prompt's own echo was scored"
    assert figures["better"] == remembered.recall("engine") == "whisper"
    assert [
        path.name for path in home.rglob("*") if path.is_file() and path.stat().st_size > 999
    ] == []


def test_an_engine_must_be_clearly_better():
    def better(taken, wrong):
        return clearly_better({"a": Score(8, 0, 0, 4, {}), "b": Score(taken, 0, wrong, 0, {})})

    assert [better(10, 0), better(11, 0), better(11, 1), better(7, 1)] == [None, "b", None, "a"]


@pytest.mark.parametrize(
    ("levels", "words"),
    [
        ((None, -60, False), "not muted"),
        ((-3, -50, True), "gain down"),
        ((-25, -33, False), "music down"),
        ((-58, -85, False), "gain up"),
        ((-25, -60, False), "middle of the table"),
    ],
)
def test_the_sound_check_says_what_would_help(levels, words):
    assert words in load_lines().say(advice(*levels))


def test_each_fault_comes_with_its_mend(card, doctor, tmp_path, monkeypatch):
    card.kill()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    result = doctor("--listen")
    faults = [line for line in result.stdout.splitlines() if ": fault" in line]
    assert [line.partition(":")[0] for line in faults] == ["microphone", "speaker", "model"]
    assert all("To mend it" in line for line in faults)
    assert result.returncode == 1


def test_a_library_that_aborts_its_importer_is_named(doctor, tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("import os; os._exit(134)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    result = doctor()
    assert "sounddevice does not load" in result.stdout and "libportaudio2" in result.stdout
    assert result.returncode == 1


@pytest.mark.parametrize(
    ("gain", "advice"),
    [(0, "unmute"), (1e-5, "gain up"), (0.003, ""), (0.1, "music"), (2, "gain down")],
)
def test_the_microphones_level(gain, advice):
    noise = gain * np.random.default_rng(1).standard_normal(16000, np.float32)
    finding = judge_level(np.clip(noise, -1, 1))
    assert finding.status == ("warning" if advice else "ok")
    assert advice in finding.mend
