"""Play a night by clicks in Firefox or WebKit, and check the page's geometry at every question.

Run from the repository's root: python -m benchmarks.other_browsers firefox|webkit [--shots FOLDER]

It needs Debian's xvfb and dbus, and firefox-esr or webkit2gtk-driver. The night is played three
times: on the table view at a television's size, and on a phone view upright and zoomed to 400%.
"""

import argparse
import asyncio
import base64
import json
import socket
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Protocol

import aiohttp
import requests

from benchmarks.desktop import running, virtual_screen
from tests.frontends.table.party import GEOMETRY, LONG_NAMES, PHONE, TELEVISION, ZOOMED, Party

PATIENCE_SECONDS = 90
PLAYERS = LONG_NAMES[:4]
MIDDLE_OF_BUTTON = """(label) => {
    const named = (each) => (each.ariaLabel ?? each.textContent).toLowerCase() === label;
    const button = [...document.querySelectorAll("main button")].find(named);
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
}"""
AT_REST = """(line) =>
    Boolean(document.querySelector("#live :last-child")?.textContent.endsWith(line))
    && !document.querySelector(".settling")
    && !document.getAnimations().length"""


class Browser(Protocol):
    def open(self, url: str, size: dict[str, int]) -> None: ...
    def evaluate(self, function: str, argument: object = None) -> Any: ...
    def click(self, x: int, y: int) -> None: ...
    def screenshot(self) -> bytes: ...


class Firefox:
    """The system's own, through WebDriver BiDi. Playwright drives only newer ones than an ESR."""

    def __init__(self, runner: asyncio.Runner, link: aiohttp.ClientWebSocketResponse) -> None:
        self._runner, self._link = runner, link
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def open(self, url: str, size: dict[str, int]) -> None:
        self._call("browsingContext.setViewport", viewport=size, **self._tab)
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, function: str, argument: object = None) -> Any:
        script = f"JSON.stringify((\n{function}\n)({json.dumps(argument)}))"
        done = self._call("script.evaluate", expression=script, target=self._tab, awaitPromise=True)
        return json.loads(done["result"]["value"])

    def click(self, x: int, y: int) -> None:
        self._call("input.performActions", actions=click_at(x, y), **self._tab)

    def screenshot(self) -> bytes:
        return base64.b64decode(
            self._call("browsingContext.captureScreenshot", **self._tab)["data"]
        )

    def _call(self, method: str, **params: object) -> Any:
        self._runner.run(self._link.send_json({"id": 1, "method": method, "params": params}))
        answer = self._runner.run(self._link.receive_json(timeout=PATIENCE_SECONDS))
        if answer["type"] != "success" or "exceptionDetails" in answer["result"]:
            raise SystemExit(f"Firefox refused {method}: {answer}")
        return answer["result"]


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
        time.sleep(2)
        inner = self.evaluate("() => ({ width: innerWidth, height: innerHeight })")
        self._call("/window/rect", {side: size[side] + outer[side] - inner[side] for side in size})

    def evaluate(self, function: str, argument: object = None) -> Any:
        script = f"return (\n{function}\n)(arguments[0])"
        return self._call("/execute/sync", {"script": script, "args": [argument]})

    def click(self, x: int, y: int) -> None:
        self._call("/actions", {"actions": click_at(x, y)})

    def screenshot(self) -> bytes:
        return base64.b64decode(self._call("/screenshot"))

    def _call(self, route: str, body: object = None) -> Any:
        method = "GET" if body is None else "POST"
        response = self._http.request(
            method, self._url + route, json=body, timeout=PATIENCE_SECONDS
        )
        if not response.ok:
            raise SystemExit(f"WebKitWebDriver refused {route or 'a session'}: {response.text}")
        return response.json()["value"]


def click_at(x: int, y: int) -> list[dict[str, object]]:
    steps = [{"type": "pointerMove", "x": x, "y": y}]
    steps += [{"type": each, "button": 0} for each in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


def start(stack: ExitStack, name: str) -> Browser:
    home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
    environment = stack.enter_context(virtual_screen(Path(home)))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    firefox = ["firefox-esr", "--headless", "--profile", home, f"--remote-debugging-port={port}"]
    command = firefox if name == "firefox" else ["WebKitWebDriver", f"--port={port}"]
    stack.enter_context(running(command, environment))

    def listening() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    wait_until(listening, f"{command[0]} to start")
    if name == "webkit":
        return WebKit(f"http://127.0.0.1:{port}")

    async def connect() -> Any:
        session = aiohttp.ClientSession()
        stack.callback(lambda: runner.run(session.close()))
        return await session.ws_connect(f"ws://127.0.0.1:{port}/session")

    runner = stack.enter_context(asyncio.Runner())
    return Firefox(runner, runner.run(connect()))


def wait_until(reached: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not reached():
        if time.monotonic() > deadline:
            raise SystemExit(f"Gave up waiting for {what}")
        time.sleep(0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browser", choices=("firefox", "webkit"))
    parser.add_argument("--shots", type=Path, help="keep a picture of each phase here")
    args = parser.parse_args()
    with ExitStack() as stack:
        browser = start(stack, args.browser)
        print(browser.evaluate("() => navigator.userAgent"))
        views = {"television": TELEVISION, "phone": PHONE, "zoomed": ZOOMED}
        faults = sum(play(browser, name, size, args.shots) for name, size in views.items())
    raise SystemExit(bool(faults))


def play(browser: Browser, view: str, size: dict[str, int], shots: Path | None) -> int:
    """The page answers all that it may, and the other players type."""

    def press(label: str) -> None:
        browser.click(*browser.evaluate(MIDDLE_OF_BUTTON, label.lower()))

    def wait_for(line: str) -> None:
        wait_until(lambda: browser.evaluate(AT_REST, line), f"the page to show {line!r}")

    player = None if view == "television" else PLAYERS[1]
    questions = clicks = faults = 0
    pictured = None
    with Party("--players", ",".join(PLAYERS), "--seed", "3", "--stay") as party:
        browser.open(party.url + ("phone" if player else ""), size)
        wait_for(party.all("say")[-1]["text"])
        if player:
            press(player)
            wait_for(f"You are {player}.")
        while True:
            questions += 1
            found = browser.evaluate(GEOMETRY)
            for fault in found:
                print(f"{view}, {party.phase}: {fault}")
            faults += len(found)
            if shots and pictured != (pictured := party.phase):
                (shots / f"{view}-{party.phase}.png").write_bytes(browser.screenshot())
            if party.over:
                break
            if player in (None, party.ask.get("player", player)):
                press(party.plain_button())
                party.reply()
                clicks += 1
            else:
                party.type(party.plain_answer())
            wait_for(party.all("say")[-1]["text"])
        inner = browser.evaluate("() => `${innerWidth} by ${innerHeight}`")
    print(f"{view}, {inner}: {questions} questions, {clicks} clicks, {faults} faults")
    return faults


if __name__ == "__main__":
    main()
