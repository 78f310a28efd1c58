"""The installed command on the virtual sound card, and synthetic people who play with it."""

import itertools
import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from host.storage.disk import Disk
from host.storage.memory import Memory, memory_store
from tests.support.sound_card import SoundCard, wait_until
from tests.support.talkers import TALKERS, spoken

Event = dict[str, Any]  # as JSON
COMMAND = str(Path(sys.executable).with_name("party-host"))
SHORT_NIGHT = ("--players", "Emma,David", "--seed", "124")
ANSWERS = {
    "color": ["red", "black"],
    "higher_lower": ["higher", "lower"],
    "in_out": ["outside", "in between"],
    "suit": ["hearts", "diamonds", "clubs", "spades"],
    "match": ["play", "play it"],
    "give": ["spread them", "you pick"],
    "confirm": ["no"],
    "truth_or_dare": ["truth"],
    "ready": ["next", "carry on"],
}


class Hosted:
    """Each event gets `at`, the moment when it was printed.

    A `brisk` host remembers being told "faster" and "shorter", which saves the tests minutes.
    `repeats` is how often, in the whole run, anyone may have to say a thing again or confirm it.
    """

    def __init__(
        self,
        card: SoundCard,
        home: Path,
        *flags: str,
        brisk: bool = False,
        repeats: int = 0,
        wrapper: Sequence[str] = (),
    ) -> None:
        self.card = card
        self.events: list[Event] = []
        self.tries: list[int] = []  # how many each utterance took
        self.spoke: list[tuple[float, float]] = []  # when each try began and ended
        self._repeats_left = repeats
        self._seen = 0
        self._stays = "--stay" in flags
        self._errors = home / "errors.txt"
        self._answers = {question: itertools.cycle(words) for question, words in ANSWERS.items()}
        self._talkers = itertools.cycle(TALKERS[:3])
        home.mkdir(exist_ok=True)
        if brisk:
            memory_store(Disk(home)).save(Memory(pace=3, wordiness=-1))
        self.started = time.monotonic()
        with self._errors.open("w") as errors:
            self.process = subprocess.Popen(
                [*wrapper, COMMAND, "--json", *flags],
                env=os.environ | card.env | {"PARTY_HOST_HOME": str(home)},
                cwd=home,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
            )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> "Hosted":
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self.process.send_signal(signal.SIGINT)
        try:
            self.process.wait(10)
        finally:
            self.process.kill()
            if failure:
                print(*self.events[-40:], self.errors, sep="\n")
        assert "Traceback" not in self.errors, self.errors

    @property
    def errors(self) -> str:
        return self._errors.read_text()

    def all(self, name: str) -> list[Event]:
        return [each for each in self.events if each["event"] == name]

    def said(self) -> str:
        return " ".join(each["text"] for each in self.all("say"))

    def next(self, *names: str, seconds: float = 120) -> Event | None:
        """The first such event after the one last returned. None if it does not come in time."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            running = self._reader.is_alive()
            for index, each in enumerate(self.events[self._seen :], self._seen):
                if each["event"] in names:
                    self._seen = index + 1
                    return each
            assert running, f"the host exited: {self.errors}"
            time.sleep(0.01)
        return None

    def question(self) -> Event:
        """The open `ask`, once the host has finished speaking; or the `end`."""
        last = ("listening",) if self._stays else ("listening", "end")
        wait_until(lambda: self.events and self.events[-1]["event"] in last, 120)
        self._seen = len(self.events)
        return [each for each in self.events if each["event"] in ("ask", "end")][-1]

    def type(self, line: str) -> None:
        assert self.process.stdin
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()

    def say(self, words: str) -> Event:
        """Returns the `heard`. A repeat is in another voice, and is a yes if the host asked."""
        self._seen = len(self.events)
        tries = 0
        while True:
            tries += 1
            unsure = any(ask.get("about") == "unsure" for ask in self.all("ask")[-1:])
            talker = next(self._talkers)
            sound = spoken("yes" if unsure else words, talker)
            began = time.monotonic()
            self.card.say(sound)
            self.spoke.append((began, time.monotonic()))
            outcome = self.next("heard", "ask", seconds=6)
            if outcome and outcome["event"] == "heard":
                self.tries.append(tries)
                return outcome
            assert self._repeats_left, f"{words!r} by {talker} was not taken, and no repeat is left"
            self._repeats_left -= 1
            if outcome:
                self.question()

    def answer(self, ask: Event) -> str:
        if ask.get("about") == "bus_offer":  # One mishearing must not make the night endless.
            return "get off the bus"
        return next(self._answers[ask["question"]])

    def _read(self) -> None:
        assert self.process.stdout
        for line in self.process.stdout:
            self.events.append(json.loads(line) | {"at": time.monotonic()})
