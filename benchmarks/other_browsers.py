"""Play a night by clicks in Firefox or WebKit, and check the page's geometry at every question.

Run from the repository's root: python -m benchmarks.other_browsers firefox|webkit [--shots FOLDER]

It needs Debian's xvfb and dbus, and firefox-esr or webkit2gtk-driver. The night is played three
times: on the table view at a television's size, and on a phone view upright and zoomed to 400%.
"""

import argparse
import base64
import shutil
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, Protocol

import requests
from playwright.sync_api import Page, sync_playwright

from benchmarks.desktop import running, virtual_screen
from tests.frontends.table.party import GEOMETRY, LONG_NAMES, PHONE, TELEVISION, ZOOMED, Party

SETTLE_SECONDS = 0.8
PLAYERS = LONG_NAMES[:6]
MIDDLE_OF_BUTTON = """(label) => {
    const named = (each) => (each.ariaLabel ?? each.textContent).toLowerCase() === label;
    const button = [...document.querySelectorAll("main button")].find(named);
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
}"""
QUESTION = "() => document.getElementById('question').textContent"


class Browser(Protocol):
    def open(self, url: str, size: dict[str, int]) -> None: ...
    def evaluate(self, function: str, argument: object = None) -> Any: ...
    def click(self, x: int, y: int) -> None: ...
    def screenshot(self) -> bytes: ...


class Firefox:
    """The system's own, through WebDriver BiDi."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self.evaluate, self.click, self.screenshot = (
            page.evaluate,
            page.mouse.click,
            page.screenshot,
        )

    def open(self, url: str, size: dict[str, int]) -> None:
        self._page.set_viewport_size(size)
        self._page.goto(url)


class WebKit:
    """WebKitGTK's MiniBrowser, through WebDriver."""

    def __init__(self, driver: str) -> None:
        self._url = f"{driver}/session"
        self._http = requests.Session()
        self._http.trust_env = False  # A proxy cannot reach this computer's loopback.
        self._url += "/" + self._call("", {"capabilities": {}})["sessionId"]

    def open(self, url: str, size: dict[str, int]) -> None:
        self._call("/url", {"url": url})
        outer = self._call("/window/rect", size)
        time.sleep(SETTLE_SECONDS)
        inner = self.evaluate("() => ({ width: innerWidth, height: innerHeight })")
        self._call("/window/rect", {side: size[side] + outer[side] - inner[side] for side in size})

    def evaluate(self, function: str, argument: object = None) -> Any:
        script = f"return (\n{function}\n)(arguments[0])"
        return self._call("/execute/sync", {"script": script, "args": [argument]})

    def click(self, x: int, y: int) -> None:
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": each, "button": 0} for each in ("pointerDown", "pointerUp")]
        self._call("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def screenshot(self) -> bytes:
        return base64.b64decode(self._call("/screenshot"))

    def _call(self, route: str, body: object = None) -> Any:
        method = "GET" if body is None else "POST"
        response = self._http.request(method, self._url + route, json=body, timeout=60)
        if not response.ok:
            raise SystemExit(f"WebKitWebDriver refused {route or 'a session'}: {response.text}")
        return response.json()["value"]


@contextmanager
def firefox() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        path = shutil.which("firefox-esr") or shutil.which("firefox")
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=path)
        # An ESR cannot emulate these yet.
        unset = dict.fromkeys(
            ("color_scheme", "reduced_motion", "forced_colors", "contrast"), "null"
        )
        yield Firefox(browser.new_page(**unset))
        browser.close()


@contextmanager
def webkit() -> Iterator[Browser]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        virtual_screen(Path(home)) as environment,
        running(["WebKitWebDriver", f"--port={port}"], environment),
    ):
        time.sleep(2)
        yield WebKit(f"http://127.0.0.1:{port}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browser", choices=("firefox", "webkit"))
    parser.add_argument("--shots", type=Path, help="keep a picture of each phase here")
    args = parser.parse_args()
    launch: AbstractContextManager[Browser] = {"firefox": firefox, "webkit": webkit}[args.browser]()
    with launch as browser:
        print(browser.evaluate("() => navigator.userAgent"))
        views = {"television": TELEVISION, "phone": PHONE, "zoomed": ZOOMED}
        faults = sum(play(browser, name, size, args.shots) for name, size in views.items())
    raise SystemExit(bool(faults))


def play(browser: Browser, view: str, size: dict[str, int], shots: Path | None) -> int:
    """The page answers all that it may, and the other players type."""

    def press(label: str) -> None:
        browser.click(*browser.evaluate(MIDDLE_OF_BUTTON, label.lower()))

    player = None if view == "television" else PLAYERS[1]
    questions = clicks = faults = 0
    with Party("--players", ",".join(PLAYERS), "--seed", "3", "--stay") as party:
        browser.open(party.url + ("phone" if player else ""), size)
        time.sleep(2)
        if player:
            press(player)
        while True:
            time.sleep(SETTLE_SECONDS)
            questions += 1
            found = browser.evaluate(GEOMETRY)
            if browser.evaluate(QUESTION) != party.all("say")[-1]["text"]:
                found.append("the question is not the host's")
            for fault in found:
                print(f"{view}, {party.phase}: {fault}")
            faults += len(found)
            if shots:
                (shots / f"{view}-{party.phase}.png").write_bytes(browser.screenshot())
            if party.over:
                break
            if player in (None, party.ask.get("player", player)):
                press(party.plain_button())
                party.reply()
                clicks += 1
            else:
                party.type(party.plain_answer())
        inner = browser.evaluate("() => `${innerWidth} by ${innerHeight}`")
    print(f"{view}, {inner}: {questions} questions, {clicks} clicks, {faults} faults")
    return faults


if __name__ == "__main__":
    main()
