"""How much the host says: words a turn, and remarks a night.

Usage: python -m benchmarks.narration [--nights N] [--read]
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from random import Random
from typing import Any

from tests.support.typed import spoken_lines

Event = dict[str, Any]  # as JSON
Reply = list[Event]

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
ANSWERS = {
    "color": ["red", "black"],
    "suit": ["hearts", "diamonds", "clubs", "spades"],
    "match": ["play", "play", "play", "hold"],
    "truth_or_dare": ["truth", "dare"],
    "confirm": ["no"],
    "ready": ["next"],
    "bet": ["three", "six", "ten"],
}
FACES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def answer(log: Reply, names: tuple[str, ...], random: Random) -> str:
    """As a sensible player would, from the events alone."""
    ask = log[-1]
    cards = [
        e["card"] for e in log if e["event"] == "card" and e.get("player") == ask.get("player")
    ]
    ranks = [FACES.index(card[:-1]) for card in cards[-2:]]
    match ask["question"]:
        case "higher_lower":
            return "higher" if ranks[-1] < len(FACES) / 2 else "lower"
        case "in_out":
            return "inside" if abs(ranks[0] - ranks[1]) > len(FACES) / 2 else "outside"
        case "give":
            return random.choice([name for name in names if name != ask["player"]])
    return random.choice(ANSWERS[ask["question"]])


def night(players: int, mode: str, seed: int) -> Reply:
    names, random, log = NAMES[:players], Random(seed), []
    command = [sys.executable, "-m", "host", "--text", "--json", "--players", ",".join(names)]
    with (
        tempfile.TemporaryDirectory() as home,
        subprocess.Popen(
            [*command, "--mode", mode, "--seed", str(seed)],
            env=os.environ | {"PARTY_HOST_HOME": home},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as host,
    ):
        assert host.stdin and host.stdout
        for line in host.stdout:
            log.append(json.loads(line))
            if log[-1]["event"] == "ask":
                print(answer(log, names, random), file=host.stdin, flush=True)
    return log


def words_a_turn(log: Reply) -> float:
    words = sum(len(re.findall(r"[\w']+", line)) for line in spoken_lines(log))
    return words / sum(each["event"] == "ask" for each in log)


def remarks(log: Reply) -> list[Event]:
    """Without the awards."""
    return [each for each in log if not each.get("remark", "award").startswith("award")]


def transcript(log: Reply) -> str:
    said = {"say": "{text} ", "heard": "\n> {value}\n"}
    return "".join(said.get(each["event"], "").format(**{"value": ""} | each) for each in log)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=10)
    parser.add_argument("--read", action="store_true", help="print each night too")
    options = parser.parse_args()
    for players, mode in ((6, "drinks"), (6, "soft"), (6, "dare"), (2, "drinks"), (12, "drinks")):
        logs = [night(players, mode, seed) for seed in range(1, options.nights + 1)]
        if options.read:
            print(*map(transcript, logs), sep="\n\n")
        counts = [len(remarks(log)) for log in logs]
        kinds = min(len({each["remark"] for each in remarks(log)}) for log in logs)
        words = statistics.mean(map(words_a_turn, logs))
        line = f"{players:2} players, {mode:6}: {min(counts)} to {max(counts)} remarks"
        line += f" of at least {kinds} kinds; {words:.1f} words a turn"
        print(line, flush=True)


if __name__ == "__main__":
    main()
