"""PulseAudio's or PipeWire's devices, which PortAudio shows as one."""

import os
import subprocess
import time

from host.audio.protocol import Kind

NOUNS = {"microphone": "source", "speaker": "sink"}
POLL_SECONDS = {"microphone": 3.0, "speaker": 6.0}  # Each question costs a process.


def devices(kind: Kind) -> list[str]:
    listing = _ask("list", "short", f"{NOUNS[kind]}s")
    return [line.split("\t")[1] for line in listing.splitlines() if "\t" in line]


def default(kind: Kind) -> str:
    return os.environ.get(_variable(kind)) or _ask(f"get-default-{NOUNS[kind]}").strip()


def default_output() -> str:
    """Where other programs play, whatever this process has chosen. Empty with no server."""
    return _ask("get-default-sink").strip()


def choose(kind: Kind, name: str) -> None:
    """For the streams that this process opens from now on."""
    os.environ[_variable(kind)] = name


def is_own_output(name: str) -> bool:
    """With no microphone, the server offers a recording of the speaker in its place."""
    return name == f"{default('speaker')}.monitor"


def wait_until_unplugged(kind: Kind, name: str) -> None:
    """The server gives no sign of it: it moves the stream to whatever device is left."""
    while name in (devices(kind) or [name]):
        time.sleep(POLL_SECONDS[kind])


def _variable(kind: Kind) -> str:
    return f"PULSE_{NOUNS[kind].upper()}"


def _ask(*words: str) -> str:
    try:
        return subprocess.run(["pactl", *words], capture_output=True, text=True, timeout=2).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""
