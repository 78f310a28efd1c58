"""A child process that holds one device open.

PortAudio freezes its device list at start, and may hang or abort when a device goes. A fresh
process mends all three. It also keeps callbacks clear of the recogniser's work, and without numpy
it starts quickly and stays small.
"""

import array
import collections
import queue
import random
import sys
import threading
import time
from typing import Any

from host.audio import alsa, server
from host.audio.protocol import Batch, Block, Clip, DeviceRefused, Open, Opened
from host.audio.worker import Parent
from host.mends import mend_for

BLOCK_SECONDS = 0.02  # Shorter blocks would nearly double an idle host's load.
BACKLOG_BLOCKS = 250
SILENT_BATCH = 25  # blocks
MME_LETTERS = 31  # of a device's name, which Windows' default interface cuts short


class Stream:
    def __init__(self) -> None:
        self.requests: queue.SimpleQueue[Open] = queue.SimpleQueue()
        self.blocks: queue.SimpleQueue[Block | DeviceRefused] = queue.SimpleQueue()
        self._arrivals: collections.deque[Clip] = collections.deque()
        self._playing: collections.deque[tuple[int, memoryview]] = collections.deque()
        self._played = 0
        self._batch = 1
        self._unreported: list[bytes] = []
        # Some speakers doze on digital silence, then swallow the next word. This is inaudible.
        self._hiss = array.array("h", random.choices((-1, 0, 1), k=16384)).tobytes()

    def receive(self, message: Open | Batch | Clip) -> None:
        if isinstance(message, Open):
            self.requests.put(message)
        elif isinstance(message, Batch):
            self._batch = message.blocks
        else:
            self._arrivals.append(message)

    def watch(self, request: Open, name: str) -> None:
        server.wait_until_unplugged(request.kind, name)
        self.blocks.put(DeviceRefused(f"the {request.kind} {name!r} was unplugged"))

    def record(self, data: Any, frames: int, _: Any, status: Any) -> None:
        self._unreported.append(bytes(data))
        if status or len(self._unreported) >= self._batch:
            self._report(status)

    def play(self, data: Any, frames: int, _: Any, status: Any) -> None:
        played = self._played
        sound = self._take(2 * frames)
        start = 2 * random.randrange(4096)
        mono = array.array("h", sound + self._hiss[start : start + 2 * frames - len(sound)])
        channels = len(data) // (2 * frames)
        output = memoryview(data).cast("h")
        for channel in range(channels):
            output[channel::channels] = mono
        # Silence is reported in batches, to let an idle parent sleep.
        self._unreported.append(sound.ljust(2 * frames, b"\0"))
        if sound or status or played != self._played or len(self._unreported) == SILENT_BATCH:
            self._report(status)

    def _report(self, status: Any) -> None:
        pcm = b"".join(self._unreported)
        self._unreported.clear()
        if self.blocks.qsize() < BACKLOG_BLOCKS:
            self.blocks.put(Block(time.monotonic(), pcm, bool(status), self._played))

    def _take(self, size: int) -> bytes:
        while self._arrivals:
            number, pcm = self._arrivals.popleft()
            if not pcm:
                self._playing.clear()
            self._playing.append((number, memoryview(pcm)))
        sound = b""
        while self._playing and len(sound) < size:
            number, rest = self._playing.popleft()
            wanted = size - len(sound)
            sound += rest[:wanted]
            if len(rest) > wanted:
                self._playing.appendleft((number, rest[wanted:]))
            else:
                self._played = number
        return sound


def best_match(name: str, names: list[str]) -> str | None:
    """Any part of a name will do. A recording of an output is the last resort."""
    if sys.platform == "win32":
        name = name[:MME_LETTERS].strip()
    matches = [each for each in names if name.casefold() in each.casefold()]
    return min(matches, key=lambda each: (each != name, each.endswith(".monitor")), default=None)


def open_device(request: Open, stream: Stream) -> tuple[Opened | DeviceRefused, Any]:
    served, hint = server.devices(request.kind), ""
    if served:  # Without a server, the user's default may lead to one of them.
        alsa.hide_heavy_devices()
    try:
        import sounddevice
    except OSError:
        return DeviceRefused(f"the PortAudio library is missing: {mend_for('sounddevice')}"), None
    except Exception as error:  # PortAudioError, which cannot be named until the import works
        mend = mend_for("library" if isinstance(error, ImportError) else "device")
        return DeviceRefused(f"PortAudio does not start ({error}): {mend}"), None

    way = "input" if request.kind == "microphone" else "output"
    devices = [each for each in sounddevice.query_devices() if each[f"max_{way}_channels"]]
    if sys.platform == "win32":
        # Each device is listed once for each host API, and WDM-KS would shut other programs out.
        devices = [each for each in devices if each["hostapi"] == sounddevice.default.hostapi]
    direct = {each["name"]: each for each in reversed(devices)}
    bridge = direct.get("pulse")
    if served and not bridge:  # The server has devices, and PortAudio has no way to them.
        served, hint = [], f"; for the sound server's devices, {mend_for('plugin')}"
    choices = served + sorted(direct)
    if not choices:
        return DeviceRefused(f"no {request.kind} was found{hint}"), None

    if request.name is None:
        default = sounddevice.default.device[way]
        device = next((each for each in devices if each["index"] == default), devices[0])
        name = device["name"]
        if served:  # ALSA's own default may pass the server by, as to a Pi's headphone jack.
            device = bridge
            name = server.default(request.kind) or "pulse"
            if request.last not in (None, name) and server.is_own_output(name):
                return DeviceRefused(f"no {request.kind} was found"), None
    elif (name := best_match(request.name, choices)) is None:
        reason = f"no {request.kind} is called {request.name!r} (there are: {', '.join(choices)})"
        return DeviceRefused(reason + hint, unknown_name=True), None
    elif name in served:
        server.choose(request.kind, name)
        device = bridge
    else:
        device = direct[name]

    create = sounddevice.RawInputStream if way == "input" else sounddevice.RawOutputStream
    # In mono, the system's own mix would cancel a microphone whose two channels are opposed.
    layouts = [2, 1] if way == "input" else [1, 2]
    for rate in dict.fromkeys([int(device["default_samplerate"]), 48000, 44100, 16000]):
        for channels in dict.fromkeys([*layouts, device[f"max_{way}_channels"]]):
            try:
                opened = create(
                    samplerate=rate,
                    blocksize=round(rate * BLOCK_SECONDS),
                    device=device["index"],
                    channels=channels,
                    dtype="int16",
                    latency=request.latency,
                    callback=stream.record if way == "input" else stream.play,
                )
                opened.start()
            except sounddevice.PortAudioError as error:
                problem = error.args[0]
            else:
                if name in served:
                    watch = threading.Thread(target=stream.watch, args=(request, name), daemon=True)
                    watch.start()
                return Opened(name, rate, channels if way == "input" else 1, choices), opened
    return DeviceRefused(f"the {request.kind} {name!r} would not open ({problem}){hint}"), None


def main() -> None:
    stream = Stream()
    parent = Parent(stream.receive)
    outcome, opened = open_device(stream.requests.get(), stream)
    parent.send(outcome)
    while opened:
        parent.send(stream.blocks.get())


if __name__ == "__main__":
    main()
