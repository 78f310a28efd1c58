"""The installed `party-host serve`, and a player who has only its words to go by.

The Wyoming benchmark and the Home Assistant script use this too, so it imports nothing of `host`.
"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncClient
from wyoming.handle import Handled
from wyoming.ping import Ping, Pong

COMMAND = str(Path(sys.executable).with_name("party-host"))
START = "Let's play Ride the Bus with Emma and David."
ANOTHER = r"same again[^?]*\?[^?]*|say same again, or no\."
# How a reply ends, and an answer as an open recogniser might write it.
ANSWERS = {
    r"red or black\?": "Read.",
    r"higher or lower[^?]*\?": "Hire!",
    r"or outside\?": "Um, outside.",
    r"suit[.?]|spades\?": "Hearts, please.",
    r"or hold\?": "Play it.",
    r"who to\?|who gets [^?]*\?": "You pick.",
    r"(swap|switch|another round)[^?]*\?": "No, thanks.",
    ANOTHER: "No, thanks.",
    r"truth or dare\?[^?]*": "Truth.",
    r"(done[^?]*pass[.?])[^?]*": "Done.",
    r"say next[^.]*\.|ready\?|next\?": "Next.",
}


def answer_to(reply):
    for ending, answer in ANSWERS.items():
        if re.search(f"(?i)({ending})$", reply):
            return answer
    raise AssertionError(f"no question at the end of {reply!r}")


async def say(uri, text, **context):
    """One turn as Home Assistant takes it: on a connection of its own."""
    async with AsyncClient.from_uri(uri, read_timeout=60) as client:
        await client.write_event(Transcript(text, context or None, "en").event())
        reply = await client.read_event()
    assert reply and Handled.is_type(reply.type), reply
    return Handled.from_event(reply)


async def transcribe(uri, pcm, rate=16000, channels=1):
    """The transcript, and the seconds of sound that had been sent. A ping keeps the two in step."""
    form, step = (rate, 2, channels), rate // 50 * 2 * channels
    async with AsyncClient.from_uri(uri, read_timeout=60) as client:
        await client.write_event(Transcribe(language="en").event())
        await client.write_event(AudioStart(*form).event())
        for end in range(step, len(pcm) + step, step):
            await client.write_event(AudioChunk(*form, pcm[end - step : end]).event())
            await client.write_event(Ping().event())
            if not Pong.is_type((reply := await client.read_event()).type):
                break
        else:
            await client.write_event(AudioStop().event())
            reply = await client.read_event()
    assert Transcript.is_type(reply.type), reply
    return Transcript.from_event(reply).text, end / step / 50


class Served:
    def __init__(self, home, seed=None, command=COMMAND, hears=False):
        self.home, self.uri = Path(home), "tcp://127.0.0.1:0"
        self._command = [command, "serve", *["--agent-only"] * (not hears)]
        self._log = self.home / "serve.log"
        if seed is not None:
            (self.home / "settings.toml").write_text(f"seed = {seed}\n")

    def __enter__(self):
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*self._command, "--uri", self.uri],
                env=os.environ | {"PARTY_HOST_HOME": str(self.home)},
                stdin=subprocess.DEVNULL,
                stderr=log,
            )
        deadline = time.monotonic() + 120
        while not (found := re.search(r"listening on (tcp://\S+:(\d+))\n", self.log)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise AssertionError(f"the server did not start: {self.log}")
            time.sleep(0.02)
        self.uri, self.port = found[1], int(found[2])
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        assert not re.search(r"Traceback|failed:", self.log), self.log

    @property
    def log(self):
        return self._log.read_text()

    def restart(self):
        """As after a power cut, and on the same port."""
        self.__exit__()
        self.__enter__()
