"""Keeps the memory of Linux's C library small."""

import ctypes
import platform

# The numbers of mallopt's settings.
TRIM_THRESHOLD, MMAP_THRESHOLD, ARENA_MAX = -1, -3, -8


def keep_small() -> None:
    """Call it before threads start. Each would get a heap that holds on to its longest sentence."""
    if platform.libc_ver()[0] == "glibc":
        adjust = ctypes.CDLL(None).mallopt
        adjust(ARENA_MAX, 1)
        adjust(MMAP_THRESHOLD, 400_000)  # bytes. A larger block goes back as soon as it is free.
        adjust(TRIM_THRESHOLD, 4_000_000)
