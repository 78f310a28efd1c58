"""Standard input, for a thread that will wait on it."""

import os


def taken_over() -> int:
    """A descriptor for it, with the null device left in its place.

    On Windows a native library looks at standard input as it loads, and so hangs for as long as
    another thread waits on a pipe there.
    """
    descriptor = os.dup(0)
    with open(os.devnull, "rb") as nothing:  # noqa: PTH123 (a device, not a path)
        os.dup2(nothing.fileno(), 0)
    return descriptor
