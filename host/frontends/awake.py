"""Keeps the computer from going to sleep during a game in which nobody touches it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from wakepy import keep


@contextmanager
def kept_awake() -> Iterator[None]:
    """The screen may still blank and lock. A refusal is usual where there is no desktop."""
    hold = ExitStack()
    with suppress(RuntimeError):
        hold.enter_context(keep.running(on_fail="pass"))
    try:
        yield
    finally:
        with suppress(RuntimeError):  # The desktop may have ended before the game.
            hold.close()
