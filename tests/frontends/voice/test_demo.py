import re
import subprocess

import soundfile

from tests.support.hosted import COMMAND


def demo(tmp_path, monkeypatch, out):
    monkeypatch.setenv("PARTY_HOST_HOME", str(tmp_path / "home"))
    return subprocess.run([COMMAND, "demo", "--out", out], capture_output=True, text=True)


def test_a_whole_night_is_spoken_recognised_and_recorded(tmp_path, monkeypatch):
    result = demo(tmp_path, monkeypatch, tmp_path / "night.wav")
    assert (result.returncode, result.stderr) == (0, "")
    taken, spoken, typed = map(int, re.findall(r"\d+", result.stdout.splitlines()[-1]))
    assert taken > 20 and spoken - taken <= 2 and typed == 0
    assert soundfile.info(tmp_path / "night.wav").duration > 3 * taken
    assert not (tmp_path / "home").exists()


def test_a_file_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    result = demo(tmp_path, monkeypatch, tmp_path / "nowhere" / "night.wav")
    assert result.returncode == 2
    [line] = result.stderr.splitlines()
    assert "night.wav: No such file" in line
