import platform
import re
import sys

import pytest

from host.mends import mend_for
from host.tools.doctor.libraries import LIBRARIES


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_nobody_is_told_to_run_another_systems_commands(monkeypatch, platform):
    faults = ["device", "zeros", "voice", *LIBRARIES.values()]
    monkeypatch.setattr(sys, "platform", platform)
    mends = [mend_for(fault) for fault in faults]
    assert not re.search(r"\b(apt|pactl|sudo|PipeWire|eSpeak)\b", " ".join(mends))
    assert all("Settings" in mend for mend in mends[:3])


@pytest.mark.parametrize(
    ("release", "command"),
    [
        ({"ID": "ubuntu", "ID_LIKE": "debian"}, "apt install libasound2-plugins"),
        ({"ID": "fedora"}, "dnf install alsa-plugins-pulseaudio"),
        ({"ID": "rocky", "ID_LIKE": "rhel centos fedora"}, "dnf install alsa-plugins-pulseaudio"),
        ({"ID": "manjaro", "ID_LIKE": "arch"}, "pacman -S alsa-plugins"),
    ],
)
def test_each_linux_is_told_its_own_packages(monkeypatch, release, command):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)
    assert f"(sudo {command})" in mend_for("plugin")
    assert all(command.split()[0] in mend_for(fault) for fault in ("sounddevice", "vosk", "voice"))


def test_windows_is_told_of_its_runtime(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert all("Visual C++" in mend_for(library) for library in LIBRARIES)
