"""The installed command with its page up, played by typing and watched through its events."""

import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("party-host"))
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
# The address bar's two pages cost a second for each window. This list replaces Playwright's own,
# so it repeats those features that would use the network or hold back a paint.
CHROMIUM_FLAGS = [
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
]
TELEVISION = {"width": 1920, "height": 1080}
PHONE = {"width": 390, "height": 664}
ZOOMED = {"width": 480, "height": 270}  # the television at 400%
SMALLEST = {"width": 320, "height": 256}  # 1280 by 1024 at 400%
GEOMETRY = Path(__file__).with_name("geometry.js").read_text()
LONG_NAMES = (
    *("Ana", "Bartholomew-Fitzgerald", "Cy", "Maria de los Angeles Fernandez", "Eli"),
    *("Wolfeschlegelsteinhausen", "Gus", "Hannah", "Ivan", "Josephine", "Kwame", "Maximilian"),
)
TWELVE = "Ana,Ben,Cy,Dee,Eli,Fatima,Gus,Hannah,Ivan,Josephine,Kwame,Maximilian"
PATIENCE_SECONDS = 30
# The pyramid starts with a four: Ana holds two, Ben one and Cy none.
SECRET_NIGHT = ("--players", "Ana,Ben,Cy", "--seed", "1040", "--rule", "hands=secret")
SECRET_HANDS = {
    "Ana": ["4S", "9S", "4D", "8S"],
    "Ben": ["AC", "KD", "4H", "8C"],
    "Cy": ["7H", "10C", "JD", "5C"],
}


class Party:
    """`ask` is the open question's event, or the `end`."""

    def __init__(self, *flags, address="127.0.0.1:0", home=None):
        self.events = []
        self._names = flags[flags.index("--players") + 1].split(",") if "--players" in flags else []
        self._stays, self._killed = "--stay" in flags, False
        self._unread = queue.SimpleQueue()
        self._home = tempfile.TemporaryDirectory()
        self._errors = Path(self._home.name, "errors.txt")
        with self._errors.open("w") as errors:
            self.process = subprocess.Popen(
                [COMMAND, "--text", "--json", "--table", address, *flags],
                env=os.environ | {"PARTY_HOST_HOME": str(home or self._home.name)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )
        threading.Thread(target=self._read, daemon=True).start()
        self.url = self.next("table")["url"]
        self.reply()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.stdin.close()
        try:
            status = self.process.wait(PATIENCE_SECONDS)
            assert self._killed or (status, self._errors.read_text()) == (0, "")
        finally:
            self.process.kill()
            self._home.cleanup()

    @property
    def over(self):
        return self.ask["event"] == "end" or self.ask.get("about") == "another"

    @property
    def phase(self):
        return next(each["phase"] for each in reversed(self.events) if "phase" in each)

    def kill(self):
        self._killed = True
        self.process.kill()
        self.process.wait()

    @contextmanager
    def frozen(self):
        """Its sockets stay open, and nothing answers."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def all(self, name):
        return [each for each in self.events if each["event"] == name]

    def next(self, *names):
        while each := self._unread.get(timeout=PATIENCE_SECONDS):
            self.events.append(each)
            if each["event"] in names:
                return each
        raise AssertionError(f"the host exited: {self._errors.read_text()}")

    def reply(self):
        """The events up to the next question."""
        start = len(self.events)
        self.ask = self.next("ask", "end")
        if self.ask["event"] == "end" and self._stays:
            self.ask = self.next("ask")
        self.last_reply = self.events[start:]
        return self.last_reply

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)
        return self.reply()

    def plain_answer(self):
        """One that ends the night soon: no second round, and no long ride."""
        ask = self.ask
        if self.phase == "bus" and sum(each["to"] == "bus" for each in self.all("card")) >= 4:
            return "get off the bus"
        return "no" if ask["question"] == "confirm" else ask["options"][0]

    def plain_button(self):
        """The name of the page's button for `plain_answer`."""
        return self.buttons()[0] if self.ask["question"] == "give" else self.plain_answer()

    def buttons(self):
        """The names of the page's buttons for the open question. A gift's are in seat order."""
        options = self.ask["options"]
        if self.ask["question"] != "give":
            return options
        return [f"Give {self.ask['amount']} to {name}" for name in self._names if name in options]

    def type_until(self, reached):
        while not reached():
            self.type(self.plain_answer())

    def _read(self):
        for line in self.process.stdout:
            self._unread.put(json.loads(line))
        self._unread.put(None)
