"""The installer runs in a copy of the checkout, against stand-ins for systemd and apt."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")

SCRIPTS = Path(__file__).parents[2] / "scripts"
LOGGER = '#!/bin/sh\necho "$(basename "$0") $*" >>"$CALLS"\n'


def program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    path.chmod(0o755)


@pytest.fixture
def checkout(tmp_path):
    checkout = tmp_path / "party 100% & co"
    shutil.copytree(SCRIPTS, checkout / "scripts")
    for name in ("scripts/setup", ".venv/bin/python", ".venv/bin/party-host"):
        program(checkout / name, LOGGER)
    return checkout


@pytest.fixture
def install_pi(checkout, tmp_path):
    for name in ("systemctl", "loginctl", "sudo"):
        program(tmp_path / "bin" / name, LOGGER)
    program(tmp_path / "bin" / "id", '#!/bin/sh\n[ "$1" = -u ] && echo "$USER_ID" || echo pi\n')

    def install_pi(*words, user_id="1000"):
        env = os.environ | {
            "PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}",
            "XDG_CONFIG_HOME": str(tmp_path / "config"),
            "CALLS": str(tmp_path / "calls"),
            "USER_ID": user_id,
        }
        command = [checkout / "scripts" / "install-pi", *words]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    return install_pi


def test_installing_twice_then_uninstalling_twice(install_pi, tmp_path):
    unit = tmp_path / "config/systemd/user/party-host.service"
    assert install_pi().returncode == 0
    first = unit.read_text()
    assert install_pi().returncode == 0
    assert unit.read_text() == first
    calls = (tmp_path / "calls").read_text()
    assert "sudo loginctl enable-linger pi" in calls
    assert "systemctl --user enable party-host.service" in calls

    assert [install_pi("--uninstall").returncode for _ in range(2)] == [0, 0]
    assert not unit.exists()
    assert "disable --now party-host.service" in (tmp_path / "calls").read_text()


def test_the_natural_voice_is_installed_used_and_kept_until_uninstalled(install_pi, tmp_path):
    unit = tmp_path / "config/systemd/user/party-host.service"
    assert install_pi("--natural-voice").returncode == 0
    calls = (tmp_path / "calls").read_text()
    assert "setup --pipewire piper" in calls and "fetch_models.py piper" in calls
    install_pi()
    assert '/party-host" --appliance --natural-voice\n' in unit.read_text()
    install_pi("--uninstall")
    install_pi()
    assert '/party-host" --appliance\n' in unit.read_text()


def test_root_is_turned_down(install_pi):
    result = install_pi(user_id="0")
    assert result.returncode == 2
    assert "without sudo" in result.stderr


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_unit(install_pi, tmp_path):
    unit = tmp_path / "party-host.service"
    unit.write_text(install_pi("--print-unit").stdout)
    result = subprocess.run(
        ["systemd-analyze", "--user", "verify", unit],
        env=os.environ | {"XDG_RUNTIME_DIR": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert "party-host" not in result.stderr
