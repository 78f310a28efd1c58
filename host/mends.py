"""The mends that differ from one system to another."""

import platform
import sys
from contextlib import suppress

REINSTALL = "run scripts/setup, or reinstall party-host"
MENDS = {
    "linux": {
        "library": REINSTALL,
        "sounddevice": "install PortAudio ({portaudio})",
        "vosk": "install libatomic ({libatomic}), on a 64-bit system",
        "plugin": "install ALSA's PulseAudio plugin ({plugin})",
        "device": "plug one in, and see that PipeWire or PulseAudio runs for this user "
        "(pactl info)",
        "zeros": "unless it has a noise gate, unmute it",
        "voice": "install eSpeak NG ({espeak}), or choose another --voice",
    },
    "darwin": {
        "library": REINSTALL,
        "device": "plug one in, and choose it in System Settings, Sound",
        "zeros": "let the terminal use it in System Settings, Privacy & Security, Microphone",
        "voice": "add an English voice in System Settings, Accessibility, Spoken Content, "
        "or use --natural-voice",
    },
    "win32": {
        "library": "install Microsoft's Visual C++ Redistributable (x64), or reinstall party-host",
        "device": "plug one in, choose it in Settings, System, Sound, and let desktop apps use "
        "the microphone in Settings, Privacy & security",
        "zeros": "unmute it, and let desktop apps use it in Settings, Privacy & security",
        "voice": "add an English voice in Settings, Time & language, Speech, "
        "or use --natural-voice",
    },
}
PARTS = ("portaudio", "plugin", "espeak", "libatomic")
# For each family of Linux: how it installs, and its package for each of the parts.
PACKAGES = {
    "debian": ("apt install", "libportaudio2 libasound2-plugins libespeak-ng1 libatomic1"),
    "fedora": ("dnf install", "portaudio alsa-plugins-pulseaudio espeak-ng libatomic"),
    "arch": ("pacman -S", "portaudio alsa-plugins espeak-ng gcc-libs"),
}


def mend_for(fault: str) -> str:
    """A library with no mend of its own gets that of any library."""
    mends = MENDS.get(sys.platform, MENDS["linux"])
    install, packages = PACKAGES[_linux_family()]
    commands = [f"sudo {install} {package}" for package in packages.split()]
    return mends.get(fault, mends["library"]).format_map(dict(zip(PARTS, commands, strict=True)))


def _linux_family() -> str:
    release: dict[str, str] = {}
    with suppress(OSError):
        release = platform.freedesktop_os_release()
    names = [release.get("ID", ""), *release.get("ID_LIKE", "").split()]
    return next((name for name in names if name in PACKAGES), "debian")
