"""Everything that this machine plays, as PulseAudio or PipeWire records it."""

import contextlib
import os
import select
import subprocess

from host.audio.samples import RATE, Samples, from_pcm

FRAME_BYTES = 4
SHAPE = ("--raw", "--format=s16le", f"--rate={RATE}", "--channels=2")
PROMPT_MS, LAZY_MS = 30, 250  # Waking up is most of the cost.


class Monitor:
    """Records one output. It gives nothing where there is no `parec`, or once that has ended."""

    def __init__(self, sink: str, prompt: bool) -> None:
        self.prompt = prompt
        latency = f"--latency-msec={PROMPT_MS if prompt else LAZY_MS}"
        self._process: subprocess.Popen[bytes] | None = None
        self._partial = b""
        with contextlib.suppress(OSError):
            self._process = subprocess.Popen(
                ["parec", "--client-name=party-host", f"--device={sink}.monitor", latency, *SHAPE],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Ctrl-C is the parent's to handle.
            )

    def read(self, timeout: float = 0) -> Samples:
        """What has come since the last call, a row for each stereo frame."""
        data = self._partial
        pipe = self._process.stdout if self._process else None
        if pipe and select.select([pipe], [], [], timeout)[0]:
            if not (more := os.read(pipe.fileno(), 1 << 16)):
                self.close()
            data += more
        whole = len(data) - len(data) % FRAME_BYTES
        self._partial = data[whole:]
        return from_pcm(data[:whole]).reshape(-1, 2)

    def close(self) -> None:
        if process := self._process:
            self._process = None
            with process:
                process.kill()
