"""Time that passes, and a clock that only says so."""

import sys
import time
from collections import OrderedDict

from host.storage import clock


def jump(monkeypatch, hours):
    """The wall clock alone moves, as when a Pi finds wi-fi."""
    before = time.time
    monkeypatch.setattr(time, "time", lambda: before() + hours * 3600)


def sleep(monkeypatch, hours):
    """The lid is shut: every clock moves but the monotonic one."""
    jump(monkeypatch, hours)
    before = time.clock_gettime
    stopped = (time.CLOCK_MONOTONIC,) * (sys.platform == "linux")
    monkeypatch.setattr(
        time, "clock_gettime", lambda it: before(it) + hours * 3600 * (it not in stopped)
    )


def restart(monkeypatch, hours_later=0):
    """What the next host to start will know of the time."""
    jump(monkeypatch, hours_later)
    monkeypatch.setattr(clock, "_started", (time.time(), clock.steady()))
    monkeypatch.setattr(clock, "_made_at", OrderedDict())
