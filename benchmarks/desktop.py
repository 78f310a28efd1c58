"""A private screen and session bus, for browsers and screen readers that need a desktop."""

import os
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator[subprocess.Popen[str]]:
    """It ends with all that it started."""
    with subprocess.Popen(
        command,
        env=environment,
        stdout=subprocess.PIPE if command[0] in ("Xvfb", "dbus-daemon") else subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def virtual_screen(home: Path) -> Iterator[dict[str, str]]:
    """Gives the environment of a program that is to run on it."""
    environment = {"PATH": os.defpath, "LANG": "C.UTF-8"}
    environment |= {"HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
    with running(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24"], environment
    ) as screen:
        environment["DISPLAY"] = f":{screen.stdout.readline().strip()}"
        bus = ["dbus-daemon", "--session", "--print-address", f"--address=unix:dir={home}"]
        with running(bus, environment) as daemon:
            yield environment | {"DBUS_SESSION_BUS_ADDRESS": daemon.stdout.readline().strip()}
