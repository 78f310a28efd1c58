"""The terminal: whole lines appended, so that a screen reader can follow."""

import json
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from host.dialogue.reader import LONGEST_LINE
from host.events import Reply

CHUNK = 65536
# Enough to tell that a line is too long, in any encoding, without holding all of it.
KEPT_BYTES = 4 * LONGEST_LINE + 8


def print_lines(reply: Reply) -> None:
    for each in reply:
        if each["event"] == "say":
            print(each["text"], flush=True)
        elif each["event"] == "table":
            print(each["url"], flush=True)


def print_events(reply: Reply) -> None:
    for each in reply:
        print(json.dumps(each), flush=True)


def report(line: str) -> None:
    """For whoever set the host up. Standard output is kept for the game."""
    print(f"party-host: {line}", file=sys.stderr, flush=True)


def has_no_input() -> bool:
    try:
        return os.path.samestat(os.fstat(0), Path(os.devnull).stat())
    except OSError:
        return True


def read_keyboard(on_line: Callable[[str], None], on_end: Callable[[], None]) -> None:
    """Reads on a thread of its own."""

    def read() -> None:
        for line in _typed_lines():
            on_line(line)
        on_end()

    threading.Thread(target=read, name="keyboard", daemon=True).start()


def _typed_lines() -> Iterator[str]:
    # Not through sys.stdin: a thread that holds its lock would abort the interpreter at exit.
    encoding = getattr(sys.stdin, "encoding", None) or "utf-8"
    pending = b""
    with suppress(OSError):
        while sys.stdin and (chunk := os.read(sys.stdin.fileno(), CHUNK)):
            *lines, pending = (pending + chunk).split(b"\n")
            pending = pending[:KEPT_BYTES]
            yield from (
                line[:KEPT_BYTES].decode(encoding, "replace").rstrip("\r") for line in lines
            )
    if pending:
        yield pending.decode(encoding, "replace")
