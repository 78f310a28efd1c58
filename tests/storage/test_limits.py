"""Large and lopsided files, each through the command under a cap on memory and time."""

import os
import subprocess
import sys
import wave

import pytest

from tests.test_cli import COMMAND

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
PLAY = ("--text", "--players", "Ana,Ben")


def capped(*arguments, typed="red\n"):
    """At most 1 GB and five seconds of processor time, however busy the machine is."""
    caps = ["prlimit", f"--data={2**30}", "--cpu=5"]
    return subprocess.run(
        [*caps, *COMMAND, *arguments],
        input=typed,
        capture_output=True,
        text=True,
        timeout=120,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
    )


def nested(depth, body):
    parts = "".join(f'  p{n + 1}: "{body.replace("P", f"<p{n}>")}"\n' for n in range(depth))
    return f'parts:\n  p0: eh\n{parts}repeat: "<p{depth}>"'


FILES = {
    "blank lines": ("settings.toml", "\n" * 200_000 + "mode = soft", "line 200001: invalid"),
    "blank lines, then a name": ("settings.toml", " \n" * 50_000 + "x = 1", "line 50001: unknown"),
    "a long setting": ("settings.toml", "a" + " " * 900_000, "the limit of 1,000 characters"),
    "a full sheet": ("dares.csv", ("a," * 989 + "a\n") * 500, "the limit of 50,000 lines or cells"),
    "a long list": ("dares.txt", "a\n" * 400_000, "the limit of 50,000 lines or cells"),
    "parts in a row": ("phrases.yaml", nested(10, "P " * 10), "the limit of 20,000 characters"),
    "parts as choices": ("phrases.yaml", nested(16, "(P|P)"), "the limit of 20,000 characters"),
    "a chain of parts": ("phrases.yaml", nested(1500, "P"), "nested too deeply"),
}


@pytest.mark.parametrize(("name", "text", "cause"), FILES.values(), ids=FILES)
def test_it_is_refused_at_once(home, name, text, cause):
    (home / name).write_text(text)
    result = capped(*PLAY)
    [line] = result.stderr.splitlines()
    assert result.returncode == 2 and name in line and cause in line


def test_a_wide_and_empty_sheet_is_read(home):
    (home / "dares.csv").write_text("".join(f"{',' * 980}Hum {n}.\n" for n in range(500)))
    result = capped(*PLAY)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_recording_at_one_hertz_is_refused_at_once(home):
    with wave.open(str(home / "slow.wav"), "wb") as file:
        file.setparams((1, 2, 1, 0, "NONE", ""))
        file.writeframes(bytes(200_000))
    result = capped("hear", str(home / "slow.wav"))
    [line] = result.stderr.splitlines()
    assert result.returncode == 2 and "its rate is 1 Hz" in line


def test_a_stray_brace_in_a_line_never_raises(home):
    (home / "lines.yaml").write_text('list_or: "{first} or { {last}"\nlist_and: "{first}} {last}"')
    result = capped(*PLAY, typed="help\nbus rules\nscore\n")
    assert result.returncode == 0 and not {*"{}"} & {*result.stdout}
    assert ["left out: a brace" in line for line in result.stderr.splitlines()] == [True, True]
