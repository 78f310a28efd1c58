"""Play a night on the table page by keyboard, with Orca, and print all that Orca says.

Run from the repository's root: python -m benchmarks.screen_reader [--phone] [--browser chromium]

It needs Debian's orca, xvfb, xdotool, dbus and firefox-esr. The keys are real, and a button is
found by tabbing until Orca names it. Orca's words come from its log: nothing is played aloud.
"""

import argparse
import os
import re
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks.desktop import running, virtual_screen
from tests.frontends.table.party import Party

QUIET_SECONDS = 1.5
START_SECONDS = 90
MOST_TABS = 40
SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)'\s*(?:voice=\w+)?\s*\{")
LOG_EACH_LINE = """
import orca.debug
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open({log!r}, "w", buffering=1)
import orca.settings
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
"""
FIRST_RUN_OFF = """
user_pref("browser.aboutwelcome.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("browser.preonboarding.enabled", false);
"""


class Listener:
    """Presses keys, and follows what Orca says."""

    def __init__(self, log: Path, environment: dict[str, str]) -> None:
        self._log, self._environment = log, environment
        self._read = 0

    def hear(self, patience: float = QUIET_SECONDS) -> list[str]:
        """What Orca says until it falls silent."""
        said: list[str] = []
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            time.sleep(0.1)
            with self._log.open("rb") as log:
                log.seek(self._read)
                lines = log.read().rpartition(b"\n")[0]
            self._read += len(lines)
            if fresh := [text.strip() for text in SPOKEN.findall(lines.decode()) if text.strip()]:
                said += fresh
                deadline = time.monotonic() + QUIET_SECONDS
        for text in said:
            print(f"    {text}", flush=True)
        return said

    def key(self, key: str) -> None:
        print(f"[{key}]", flush=True)
        subprocess.run(["xdotool", "key", key], env=self._environment, check=True)

    def tab_to(self, label: str) -> None:
        for _ in range(MOST_TABS):
            self.key("Tab")
            if any(text.lower().startswith(f"{label} push button".lower()) for text in self.hear()):
                return
        raise SystemExit(f"Orca never named {label!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--browser", choices=("firefox-esr", "chromium"), default="firefox-esr")
    parser.add_argument("--phone", action="store_true", help="Ana's phone, with secret hands")
    parser.add_argument("--game", choices=("night", "bus", "river"), default="night")
    args = parser.parse_args()
    flags = ["--players", "Ana,Ben,Cy", "--seed", "1040", "--game", args.game, "--stay"]
    with ExitStack() as stack:
        party = stack.enter_context(Party(*flags, *["--rule=hands=secret"] * args.phone))
        listener = start_desktop(stack, args.browser, party.url + "phone" * args.phone)
        if args.phone:
            listener.tab_to("Ana")
            listener.key("Return")
            party.next("say")  # that a phone has the seat
            listener.hear()
        else:
            listener.tab_to(party.ask["options"][0])
        play(party, listener, "Ana" if args.phone else None)


def start_desktop(stack: ExitStack, browser: str, url: str) -> Listener:
    home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
    environment = stack.enter_context(virtual_screen(home))
    environment |= {"GNOME_ACCESSIBILITY": "1", "ACCESSIBILITY_ENABLED": "1"}
    environment["SPEECHD_CMD"] = "/bin/false"  # No speech server, so no sound card is needed.
    log = home / "orca.log"
    log.touch()
    (home / "orca-customizations.py").write_text(LOG_EACH_LINE.format(log=str(log)))
    (home / "user.js").write_text(FIRST_RUN_OFF)
    stack.enter_context(running(["/usr/bin/orca", "--user-prefs", str(home)], environment))
    listener = Listener(log, environment)
    listener.hear(START_SECONDS)
    command = [browser, "--profile", str(home), "--width=1920", "--height=1080"]
    if browser == "chromium":
        command = [browser, f"--user-data-dir={home}", "--force-renderer-accessibility"]
        command += ["--no-first-run", "--disable-background-networking", "--window-size=1920,1080"]
        command += ["--no-sandbox"] * (os.geteuid() == 0)
    stack.enter_context(running([*command, url], environment))
    # There is no window manager to give the window the keyboard.
    focus = [
        "xdotool",
        "search",
        "--sync",
        "--onlyvisible",
        "--name",
        "· party-host",
        "windowfocus",
    ]
    subprocess.run(focus, env=environment, check=True, timeout=START_SECONDS)
    while listener.hear(10):
        pass
    return listener


def play(party: Party, listener: Listener, player: str | None) -> None:
    """Enter takes the first answer, where the focus rests. The other players type theirs."""

    def first_button() -> str | None:
        """None when the question is another player's."""
        mine = player in (None, party.ask.get("player", player))
        return party.buttons()[0] if mine else None

    replies = missed = doubled = unnamed = 0
    while not party.over:
        answer, focused = party.plain_answer(), first_button()
        if focused == party.plain_button():
            listener.key("Return")
            reply = party.reply()
        else:
            print(f"(typed: {answer})")
            reply = party.type(answer)
        spoken = " ".join(listener.hear(10))
        heard = words(spoken)
        lines = [words(each["text"]) for each in reply if each["event"] == "say"]
        replies += 1
        missed += sum(line not in heard for line in lines)
        questions = [each["text"] for each in reply if each.get("role") == "question"]
        doubled += sum(spoken.count(question) > 1 for question in questions)
        # At a secret card the focus is on Play, if the phone holds a match.
        if (button := first_button()) not in (None, focused) and party.ask.get("about") != "phones":
            namings = (f"{button} push button", f"Focus on {button}")
            if sum(heard.count(words(each)) for each in namings) != 1:
                unnamed += 1
                print(f"(not named exactly once: {button})")
    print(
        f"{replies} replies: {missed} of the host's lines missing, {doubled} questions doubled,"
        f" {unnamed} newly focused buttons not named exactly once"
    )


def words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.lower()))


if __name__ == "__main__":
    main()
