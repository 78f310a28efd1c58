"""How long ago something was saved, on a machine whose clock may jump, as a Pi's does."""

import sys
import time
from collections import OrderedDict

EVENING_GAP = 6 * 3600  # seconds without play that end an evening
MOST_REMEMBERED = 4096


def steady() -> float:
    """Seconds that really pass, also while the lid is shut. `time.monotonic` may stop then."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


_started = time.time(), steady()
_made_at: OrderedDict[int, float] = OrderedDict()  # this process's stamps, by the steady clock


def stamp(seconds_ago: float = 0) -> int:
    """A moment, as files hold it."""
    moment = int(time.time() - seconds_ago)
    _made_at[moment] = steady() - seconds_ago
    if len(_made_at) > MOST_REMEMBERED:
        _made_at.popitem(last=False)
    return moment


def age(made: int) -> float:
    """Seconds since a stamp was made. Only time that really passed counts while the host runs."""
    if (then := _made_at.get(made)) is not None:
        return steady() - then
    running_for = steady() - _started[1]
    if made <= _started[0]:
        return _started[0] - made + running_for
    return min(max(time.time() - made, 0), running_for)  # Another host has made it since.


def has_jumped_since(made: int) -> bool:
    """Whether the next host to start would misjudge this stamp's age."""
    return abs(time.time() - made - age(made)) > 60
