"""Record what a release does and stores, for tests/release to replay against every later one.

git worktree add --detach ../release COMMIT
.venv/bin/python -m scripts.pin_release ../release tests/release/format1.zip
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import yaml

from tests.support.served import Served, say

Event = dict[str, Any]

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Zoë", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]
RULES = {
    "reward": "on",
    "suit_stake": "shot",
    "ties": "double",
    "pyramid": "double",
    "bus": "face_card",
    "face_values": "rising",
    "river_length": "5",
    "counting": "on",
    "dares": "every",
    "limit": "12",
}
COMMANDS = [
    *("undo", "undo", "repeat", "help", "pause", "my cards", "score", "whose turn", "last card"),
    *("where are we", "what are the odds", "what are the rules", "{0} is away", "{0} is back"),
    *("{0} is back", "soft mode", "dare mode", "drinks mode", "soft mode for {0}", "cut {0} off"),
    *("get off the bus", "quit", "long river", "{0}'s cards", "banana", ""),
]
# Where each saved game is cut short: a phase, and the fields of the open question.
SAVES: dict[str, tuple[str, str, Event]] = {
    "dealing": ("", "dealing", {"question": "in_out"}),
    "match": ("", "pyramid", {"question": "match"}),
    "gift": ("--rule pyramid=double", "pyramid", {"question": "give"}),
    "ride": ("", "bus", {"question": "in_out"}),
    "bus_offer": ("", "bus", {"about": "bus_offer"}),
    "face_card_bus": ("--rule bus=face_card", "bus", {"question": "ready"}),
    "dare": ("--mode dare", "dealing", {"about": "dare"}),
    "check_in": ("--rule pyramid=double", "pyramid", {"about": "check_in"}),
    "river": ("--game river", "river", {"question": "give"}),
    "again": ("--game river --rule counting=on", "river", {"about": "again"}),
}
START = "Let's play the river with Emma, David and Zoë."
TABLES = {
    "quit": [START, "next", "quit"],
    "who": [START, "cut me off"],
    "paused": [START, "dealer mode", "dealer, pause"],
    "lobby": ["three", "Emma"],
}
USERS_PHRASES = 'color:\n  red: [rouge]\ncut_off: ["no mas for {player}"]\n'


def typed(
    home: Path, flags: list[str], answer: Callable[[Event, list[Event]], str | None]
) -> dict[str, Any]:
    """Play until the end, or kill the host when `answer` gives None."""
    process = subprocess.Popen(
        [sys.executable, "-m", "host", "--text", "--json", *flags],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=home,
        env=os.environ | {"PARTY_HOST_HOME": str(home)},
        text=True,
    )
    assert process.stdin and process.stdout
    lines: list[str] = []
    events: list[Event] = []
    for each in map(json.loads, process.stdout):
        if each["event"] != "say":
            events.append(each)
        if each["event"] == "ask":
            if (line := answer(each, events)) is None:
                break
            lines.append(line)
            print(line, file=process.stdin, flush=True)
    process.kill()
    process.wait()
    return {"flags": flags, "lines": lines, "events": events}


def any_answer(random: Random, ask: Event) -> str:
    if ask.get("about") == "bus_offer" and random.random() < 0.4:
        return "get off the bus"
    if ask.get("about") in ("quit", "check_in", "bus_offer"):
        return "no"
    return str(random.choice(ask["options"]))


def night(home: Path, seed: int) -> dict[str, Any]:
    random = Random(seed)
    names = NAMES[: random.choice([2, 3, 4, 6, 10])]
    flags = ["--seed", str(seed), "--mode", random.choice(["drinks", "drinks", "soft", "dare"])]
    flags += [f"--rule={name}={RULES[name]}" for name in RULES if random.random() < 0.3]
    lobby = [str(len(names)), *names, random.choice(["the bus", "the river", "both"])]
    if seed % 4:
        lobby = []
        flags += ["--players", ",".join(names), "--game", random.choice(["night", "bus", "river"])]

    def answer(ask: Event, events: list[Event]) -> str | None:
        if len(events) > 700:
            return None
        if lobby:
            return "no" if ask["question"] == "confirm" else lobby.pop(0)
        if seed % 2 and random.random() < 0.15:
            return random.choice(COMMANDS).format(random.choice(names[1:]))
        return any_answer(random, ask)

    return typed(home, flags, answer)


def save(home: Path, more: str, phase: str, fields: Event) -> dict[str, Any]:
    """Leaves a game in `home`, and returns how a copy of it went on."""
    random = Random(1)

    def has_arrived(events: list[Event]) -> bool:
        phases = [each["phase"] for each in events if each["event"] == "phase"]
        return phases[-1] == phase and fields.items() <= events[-1].items()

    def on_the_way(ask: Event, events: list[Event]) -> str | None:
        if len(events) == 2:
            return "cut Zoë off"
        return None if has_arrived(events) else any_answer(random, ask)

    for seed in range(100):
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir(parents=True)
        flags = ["--players", "Ana,Ben,Zoë", "--seed", str(seed), *more.split()]
        if has_arrived(typed(home, flags, on_the_way)["events"]):
            break
    undos = ["undo"] * 2
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(home, copy, dirs_exist_ok=True)
        return typed(
            Path(copy),
            ["--resume"],
            lambda ask, _: undos.pop() if undos else any_answer(random, ask),
        )


def users_files(release: Path, home: Path) -> None:
    """Every key that a user could write, with every placeholder that it took."""
    home.mkdir()
    lines: dict[str, Any] = {}
    for path in sorted((release / "voices" / "lines").glob("*.yaml")):
        lines |= yaml.safe_load(path.read_text("utf-8"))
    lines |= {"ask_color": "{name}, rouge ou noir?", "penalty": "Santé, {name}: {amount}."}
    (home / "lines.yaml").write_text(yaml.safe_dump(lines, width=1000), "utf-8")
    (home / "phrases.yaml").write_text((release / "grammars/en.yaml").read_text() + USERS_PHRASES)
    (home / "settings.toml").write_text('players = "Ana,Ben"\nseed = 5\n[rules]\nties = "safe"\n')
    (home / "devices.json").write_text('{"version": 1, "microphone": "USB"}')


def main(release: Path, archive: Path) -> None:
    os.environ["PYTHONPATH"] = str(release.resolve())
    with tempfile.TemporaryDirectory() as scratch:
        out, nights, saves = Path(scratch) / "pinned", [], {}
        for seed in range(24):
            with tempfile.TemporaryDirectory() as home:
                nights.append(night(Path(home), seed))
        for name, where in SAVES.items():
            saves[name] = save(out / "saves" / name, *where)
        for name, utterances in TABLES.items():
            (out / "wyoming" / name).mkdir(parents=True)
            with Served(out / "wyoming" / name, seed=5) as served:
                for text in utterances:
                    asyncio.run(say(served.uri, text, device_id="kitchen"))
        users_files(release, out / "users")
        (out / "nights.json").write_text(json.dumps(nights))
        (out / "saves.json").write_text(json.dumps(saves))
        shutil.make_archive(str(archive.with_suffix("")), "zip", out)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
