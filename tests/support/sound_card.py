"""A real PulseAudio server with two null sinks, standing in for a speaker and a microphone."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from host.audio.samples import RATE, Samples

BLOCK = RATE // 100


class SoundCard:
    """The host plays into the sink `speaker`, and records the monitor of the sink `microphone`."""

    def __init__(self) -> None:
        # Not pytest's folder: a socket's path must be short.
        self._folder = Path(tempfile.mkdtemp(prefix="card"))
        self.env = {"PULSE_SERVER": f"unix:{self._folder}/socket"}
        self._processes: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> "SoundCard":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        socket = self._folder / "socket"
        socket.unlink(missing_ok=True)
        # Without norewinds, an idle null sink renders two seconds ahead and is slow to settle.
        sink = "module-null-sink rate=48000 norewinds=1 sink_name="
        script = self._folder / "card.pa"
        script.write_text(
            f"load-module {sink}speaker\n"
            f"load-module {sink}microphone\n"
            "set-default-sink speaker\n"
            "set-default-source microphone.monitor\n"
            f"load-module module-native-protocol-unix socket={socket} auth-anonymous=1\n"
        )
        flags = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        private = {"HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)}
        self.server = self._run(["pulseaudio", *flags, "--disable-shm", "-F", str(script)], private)
        wait_until(socket.exists)

    def kill(self) -> None:
        while self._processes:
            process = self._processes.pop(0)
            process.kill()
            process.wait()

    def say(self, samples: Samples) -> None:
        """Speak into the microphone, and return when done."""
        player = self._stream("--playback", "microphone", latency_ms=60)
        player.communicate(samples.astype(np.float32).tobytes())
        self._processes.remove(player)

    def record(self, sink: str) -> "Recording":
        return Recording(self._stream("--record", f"{sink}.monitor", latency_ms=10))

    def echo(self, delay: float, room: Callable[[Samples], Samples] = lambda x: x / 2) -> None:
        """Mix the speaker back into the microphone: `delay` seconds late, plus about 0.1."""
        source = self._stream("--record", "speaker.monitor", latency_ms=10)
        sink = self._stream("--playback", "microphone", latency_ms=100)

        def carry() -> None:
            assert source.stdout and sink.stdin
            line = np.zeros(int(delay * RATE), np.float32)
            while data := source.stdout.read(4 * BLOCK):
                line = np.concatenate([line, room(np.frombuffer(data, np.float32))])
                try:
                    os.write(sink.stdin.fileno(), line[:BLOCK].astype(np.float32).tobytes())
                except OSError:
                    return
                line = line[BLOCK:]

        threading.Thread(target=carry, daemon=True).start()

    def _stream(self, direction: str, device: str, latency_ms: int) -> "subprocess.Popen[bytes]":
        shape = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"]
        command = ["pacat", direction, "-d", device, f"--latency-msec={latency_ms}", *shape]
        return self._run(command, self.env)

    def _run(self, command: list[str], env: dict[str, str]) -> "subprocess.Popen[bytes]":
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            command, env=os.environ | env, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
        )
        self._processes.append(process)
        return process


class Recording:
    """When a sink was sounding, by the monotonic clock, to the nearest 10 ms."""

    def __init__(self, recorder: "subprocess.Popen[bytes]") -> None:
        self._loud: list[float] = []
        threading.Thread(target=self._read, args=(recorder,), daemon=True).start()

    def sounding(self, start: float = 0, end: float = float("inf")) -> list[float]:
        return [moment for moment in self._loud if start <= moment <= end]

    def _read(self, recorder: "subprocess.Popen[bytes]") -> None:
        assert recorder.stdout
        while data := recorder.stdout.read(4 * BLOCK):
            if np.abs(np.frombuffer(data, np.float32)).max() > 0.01:
                self._loud.append(time.monotonic())


def wait_until(condition: Callable[[], object], seconds: float = 20) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.01)
