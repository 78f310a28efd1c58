"""The terminal: whole lines appended, so that a screen reader can follow."""

import functools
import json
import os
import stat
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from host import standard_input
from host.events import Reply, SayEvent, TableEvent, as_json
from host.understanding.reader import LONGEST_LINE

CHUNK = 65536
# Enough to tell that a line is too long, in any encoding, without holding all of it.
KEPT_BYTES = 4 * LONGEST_LINE + 8


def print_lines(reply: Reply) -> None:
    for each in reply:
        if isinstance(each, SayEvent):
            print(each.text, flush=True)
        elif isinstance(each, TableEvent):
            print(each.url, flush=True)


def print_events(reply: Reply) -> None:
    for each in reply:
        print(json.dumps(as_json(each)), flush=True)


def report(line: str) -> None:
    """For whoever set the host up. Standard output is kept for the game."""
    print(f"party-host: {line}", file=sys.stderr, flush=True)


def at_terminal() -> bool:
    """Whether a person can type. On Windows, `isatty` says the same of the null device."""
    if sys.platform == "win32":
        raw = getattr(getattr(sys.stdin, "buffer", None), "raw", None)
        return type(raw).__name__ == "_WindowsConsoleIO"
    return os.isatty(0)


@functools.cache  # Reading a pipe on Windows leaves the null device in its place.
def has_no_input() -> bool:
    """Whether standard input is closed, or is the null device."""
    try:
        return stat.S_ISCHR(os.fstat(0).st_mode) and not at_terminal()
    except OSError:
        return True


def read_keyboard(on_line: Callable[[str], None], on_end: Callable[[], None]) -> None:
    """Reads on a thread of its own."""

    piped_on_windows = sys.platform == "win32" and not (has_no_input() or at_terminal())
    descriptor = standard_input.taken_over() if piped_on_windows else 0

    def read() -> None:
        for line in _typed_lines(descriptor):
            on_line(line)
        on_end()

    threading.Thread(target=read, name="keyboard", daemon=True).start()


def _typed_lines(descriptor: int) -> Iterator[str]:
    # Not through sys.stdin: a thread that holds its lock would abort the interpreter at exit.
    # Nor through os.read, which gives a Windows console's old code page where this gives UTF-8.
    encoding = getattr(sys.stdin, "encoding", None) or "utf-8"
    pending = b""
    with suppress(OSError), open(descriptor, "rb", buffering=0, closefd=False) as keyboard:
        while sys.stdin and (chunk := keyboard.read(CHUNK)):
            *lines, pending = (pending + chunk).split(b"\n")
            pending = pending[:KEPT_BYTES]
            yield from (
                line[:KEPT_BYTES].decode(encoding, "replace").rstrip("\r") for line in lines
            )
    if pending:
        yield pending.decode(encoding, "replace")
