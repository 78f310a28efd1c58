"""A real PulseAudio server with two null sinks, standing in for a speaker and a microphone."""

import contextlib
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
PIECE = 30 * BLOCK


class SoundCard:
    """The host plays into the sink `speaker`, and records the monitor of the sink `microphone`."""

    def __init__(self) -> None:
        # Not pytest's folder: a socket's path must be short.
        self._folder = Path(tempfile.mkdtemp(prefix="card"))
        self.env = {"PULSE_SERVER": f"unix:{self._folder}/socket"}
        self._processes: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> "SoundCard":
        with contextlib.ExitStack() as on_failure:
            on_failure.push(self)
            self.start()
            on_failure.pop_all()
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

    def hum(self, loop: Samples, sink: str = "microphone") -> None:
        """Play this over and over: as the room's own sound, or on the speaker as music."""
        player = self._stream("--playback", sink, latency_ms=200)

        def repeat() -> None:
            assert player.stdin
            with contextlib.suppress(OSError):
                while True:
                    os.write(player.stdin.fileno(), loop.tobytes())

        threading.Thread(target=repeat, daemon=True).start()

    def control(self, *words: str) -> str:
        """Run pactl on this server."""
        env = os.environ | self.env
        return subprocess.check_output(["pactl", *words], env=env, text=True).strip()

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


class PipeWireCard(SoundCard):
    """The same on PipeWire, for the benchmarks."""

    def start(self) -> None:
        socket = self._folder / "pulse" / "native"
        self.env = {"PULSE_SERVER": f"unix:{socket}"}
        private = {"HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)}
        bus = f"unix:path={self._folder}/bus"  # WirePlumber will not start without one.
        private |= {"DBUS_SESSION_BUS_ADDRESS": bus, "DBUS_SYSTEM_BUS_ADDRESS": bus}
        self._run(["dbus-daemon", "--session", "--nofork", f"--address={bus}"], private)
        self.server = self._run(["pipewire"], private)
        wait_until((self._folder / "pipewire-0").exists)
        self._run(["wireplumber"], private)
        self._run(["pipewire-pulse"], private)
        wait_until(socket.exists)
        for name in ("speaker", "microphone"):
            self.control("load-module", "module-null-sink", f"sink_name={name}")
        wait_until(lambda: self.control("get-default-sink") in ("speaker", "microphone"))
        self.control("set-default-sink", "speaker")
        self.control("set-default-source", "microphone.monitor")


def quiet_room(seconds: float = 1) -> Samples:
    """Hiss at -60 dBFS."""
    return np.random.default_rng(1).standard_normal(round(seconds * RATE), np.float32) / 1000


def ringing_room(seconds: float = 0.3, direct: float = 2) -> Callable[[Samples], Samples]:
    """For `SoundCard.echo`: it rings for so long, `direct` times weaker than the source."""
    moments = np.arange(seconds * RATE) / RATE
    response = np.random.default_rng(1).normal(size=len(moments)) * 1000 ** (-moments / seconds)
    response /= np.linalg.norm(response)
    response[0] += direct
    return room_with((response / (2 + 2 * direct)).astype(np.float32))


def room_with(response: Samples) -> Callable[[Samples], Samples]:
    recent = np.zeros(len(response) - 1, np.float32)

    def room(block: Samples) -> Samples:
        nonlocal recent
        joined = np.concatenate([recent, block])
        recent = joined[len(block) :]
        return np.convolve(joined, response, "valid")

    return room


class Recording:
    """What a sink played, and when by the monotonic clock, to the nearest 10 ms."""

    def __init__(self, recorder: "subprocess.Popen[bytes]") -> None:
        self._blocks: list[tuple[float, Samples]] = []
        self._loud: list[float] = []
        threading.Thread(target=self._read, args=(recorder,), daemon=True).start()

    def sounding(self, start: float = 0, end: float = float("inf")) -> list[float]:
        return [moment for moment in self._loud if start <= moment <= end]

    def find(self, sound: Samples, since: float = 0, within: float = np.inf) -> float | None:
        """When that very sound began, if it has been played to its end.

        Only its ends are sought, so that a drop-out between them does not hide it.
        """
        blocks = [block for block in self._blocks if since <= block[0] < since + within]
        if len(blocks) * BLOCK < len(sound):
            return None
        played = np.concatenate([samples for _, samples in blocks])
        first, last = _position(sound[:PIECE], played), _position(sound[-PIECE:], played)
        return None if first is None or last is None else blocks[first // BLOCK][0]

    def _read(self, recorder: "subprocess.Popen[bytes]") -> None:
        assert recorder.stdout
        while len(data := recorder.stdout.read(4 * BLOCK)) == 4 * BLOCK:
            now, samples = time.monotonic(), np.frombuffer(data, np.float32)
            self._blocks.append((now, samples))
            if np.abs(samples).max() > 0.01:
                self._loud.append(now)


def _position(piece: Samples, played: Samples) -> int | None:
    size = 1 << (len(played) + len(piece)).bit_length()
    spectrum = np.fft.rfft(played, size) * np.fft.rfft(piece, size).conj()
    # In thirds of a sample, as the card runs at 48 kHz, and a hiss matches only when in step.
    products = 3 * np.fft.irfft(spectrum, 3 * size).reshape(-1, 3).max(axis=1)
    sums = np.cumsum(np.square(played, dtype=np.float64))
    powers = sums[len(piece) :] - sums[: -len(piece)]
    cosines = products[1 : len(powers) + 1] / np.sqrt(powers * np.dot(piece, piece) + 1e-3)
    matches = np.flatnonzero(cosines > 0.85)
    return int(matches[0]) if len(matches) else None


def wait_until(condition: Callable[[], object], seconds: float = 20) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.01)
