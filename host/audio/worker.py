"""Child processes for native libraries that can hang or abort: PortAudio and the synthesisers."""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from typing import IO, Any

from host import standard_input

WAIT_SECONDS = 0.25  # the longest wait for a child at a stretch: Windows holds Ctrl-C until it ends


class Worker:
    """The parent's end. Hands each of the child's messages to `receive`, then None at its end."""

    def __init__(self, module: str, receive: Callable[[Any], None]) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Ctrl-C is the parent's to handle. Windows ignores the first of these.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._sending = threading.Lock()
        self._reader = threading.Thread(target=self._read, args=(receive,), daemon=True)
        self._reader.start()

    def send(self, message: Any) -> None:
        """A message to a dead child is dropped: `receive` reports the death."""
        assert self._process.stdin
        with self._sending, contextlib.suppress(OSError, ValueError):
            _write(self._process.stdin, message)

    def kill(self) -> None:
        assert self._process.stdin
        self._process.kill()
        self._process.wait()
        with self._sending, contextlib.suppress(OSError):
            self._process.stdin.close()
        self._reader.join(timeout=1)

    def _read(self, receive: Callable[[Any], None]) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            for message in _messages(pipe):
                receive(message)
        receive(None)


class Parent:
    """The child's end. The child exits as soon as its parent has gone, whatever it is doing."""

    def __init__(self, receive: Callable[[Any], None]) -> None:
        # Libraries print, so messages get a descriptor of their own.
        self._pipe = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self._requests = os.fdopen(standard_input.taken_over(), "rb")
        threading.Thread(target=self._read, args=(receive,), daemon=True).start()

    def send(self, message: Any) -> None:
        _write(self._pipe, message)

    def _read(self, receive: Callable[[Any], None]) -> None:
        for message in _messages(self._requests):
            receive(message)
        os._exit(0)


def _write(pipe: IO[bytes], message: Any) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _messages(pipe: IO[bytes]) -> Iterator[Any]:
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)
