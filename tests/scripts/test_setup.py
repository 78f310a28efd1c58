"""The set-up scripts, in a copy of the checkout on a stand-in for a Mac."""

import shutil
import subprocess
import sys

import pytest

from tests.scripts.test_install_pi import LOGGER, SCRIPTS, program

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has scripts of its own")


@pytest.fixture
def play(tmp_path):
    shutil.copytree(SCRIPTS, tmp_path / "scripts")
    program(tmp_path / ".venv/bin/party-host", LOGGER)
    program(tmp_path / "bin/uname", '#!/bin/sh\n[ "$1" = -s ] && echo Darwin || echo arm64\n')
    for name in ("dirname", "basename"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))

    def play(*words):
        env = {"PATH": str(tmp_path / "bin"), "CALLS": str(tmp_path / "calls")}
        command = [tmp_path / "scripts/play", *words]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    return play


@pytest.mark.parametrize(("flags", "extra"), [("--text", ""), ("doctor --natural-voice", " piper")])
def test_piper_is_installed_only_for_the_natural_voice(play, tmp_path, flags, extra):
    program(tmp_path / "bin/python3.12", LOGGER)
    assert play(*flags.split()).returncode == 0
    assert (tmp_path / "calls").read_text().splitlines()[-2:] == [
        f"python3.12 scripts/setup_venv.py{extra}",
        f"party-host {flags}",
    ]


@pytest.mark.parametrize("version", [9, 15])
def test_with_no_suitable_python_it_says_how_to_get_one(play, tmp_path, version):
    pretend = f"import sys, ensurepip; sys.version_info = (3, {version})"
    program(tmp_path / "bin/python3", f'#!/bin/sh\nexec "{sys.executable}" -c "{pretend}; $2"\n')
    done = play()
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and "3.11 to 3.14" in line and "brew install" in line
