import json
import subprocess

import numpy as np
import pytest

from host.frontends.doctor.sound import judge_level
from tests.support.hosted import COMMAND


@pytest.fixture
def doctor(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_HOST_HOME", str(tmp_path))
    return lambda *flags: subprocess.run(
        [COMMAND, "doctor", *flags], capture_output=True, text=True
    )


def test_a_working_machine_with_an_echo(card, doctor):
    card.echo(delay=0.3)
    result = doctor("--json")
    report = json.loads(result.stdout)
    checks = {each["check"]: each for each in report["checks"]}
    assert list(checks) == [
        "libraries",
        "microphone",
        "speaker",
        "voice",
        "level",
        "echo",
        "model",
        "speed",
    ]
    assert (result.returncode, report["can_play"]) == (0, True), report
    assert checks["echo"]["figures"]["echo"] != "absent"
    assert checks["speed"]["figures"]["word_ms"] > 0


def test_each_fault_comes_with_its_mend(card, doctor, tmp_path, monkeypatch):
    card.kill()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    result = doctor()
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
