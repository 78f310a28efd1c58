"""Many tables on one `party-host serve`: python -m benchmarks.wyoming_tables.

Every table has its own players and the same seed. So each reply must be, word for word, what one
table was told when it played alone, with the names changed: any mix-up shows. Exits 1 if a target
is missed.
"""

import argparse
import asyncio
import itertools
import os
import random
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.served import Served, answer_to, say

NAMES = ("Emma", "David", "Olga", "Priya", "Yusuf", "Chloe", "Marcus", "Ingrid")
SEATS = 4
SECONDS_A_TURN = 2.0
TARGET_MS = 50
FLAT_MB = 3  # The most that memory may grow in the second half of the run.


class Player:
    """One device, which follows the script of the table that played alone."""

    def __init__(self, uri, names, script):
        self._uri, self._device, self._script = uri, "-".join(names), script
        self._names = dict(zip(NAMES, names, strict=False))
        self.turns = self.wrong = 0

    async def take_turn(self):
        text, expected = map(self._renamed, self._script[self.turns])
        began = time.perf_counter()
        reply = await say(self._uri, text, device_id=self._device, conversation_id=self._device)
        taken = time.perf_counter() - began
        self.turns, self.wrong = self.turns + 1, self.wrong + (reply.text != expected)
        return taken

    def _renamed(self, text):
        return re.sub("|".join(self._names), lambda found: self._names[found[0]], text)


async def play_alone(uri, more_turns):
    """What is said and answered in one game and `more_turns` after it, and that game's length."""
    start = f"Let's play Ride the Bus with {', '.join(NAMES[: SEATS - 1])} and {NAMES[SEATS - 1]}."
    script, text, length = [], start, None
    while length is None or len(script) < length + more_turns:
        reply = await say(uri, text, device_id="alone", conversation_id="alone")
        script.append((text, reply.text))
        text = answer_to(reply.text) if reply.continue_conversation else start
        if not reply.continue_conversation:
            length = length or len(script)
    return script, length


async def hurry(player, turns):
    for _ in range(turns):
        await player.take_turn()


async def keep_playing(player, until, rng):
    delays = []
    await asyncio.sleep(rng.uniform(0, SECONDS_A_TURN))
    while time.monotonic() < until:
        delays.append(await player.take_turn())
        await asyncio.sleep(SECONDS_A_TURN * rng.uniform(0.75, 1.25) - delays[-1])
    return delays


async def watch_memory(process, seconds):
    sizes = [process.memory_info().rss / 1e6]
    for _ in range(2):
        await asyncio.sleep(seconds / 2)
        sizes.append(process.memory_info().rss / 1e6)
    return sizes


async def measure(server, tables, seconds):
    script, length = await play_alone(server.uri, int(seconds / SECONDS_A_TURN / 0.75) + 2)
    seatings = itertools.islice(itertools.permutations(NAMES, SEATS), tables)
    players = [Player(server.uri, names, script) for names in seatings]
    # Spread over the game, so that the timed turns include every phase, endings and new games.
    await asyncio.gather(
        *(hurry(player, 1 + n * (length - 1) // tables) for n, player in enumerate(players))
    )
    process, rng = psutil.Process(server.process.pid), random.Random(0)
    until, worked = time.monotonic() + seconds, sum(process.cpu_times()[:2])
    sizes, *each = await asyncio.gather(
        watch_memory(process, seconds), *(keep_playing(player, until, rng) for player in players)
    )
    worked = sum(process.cpu_times()[:2]) - worked
    delays = [1000 * delay for delays in each for delay in delays]
    percentiles = statistics.quantiles(delays, n=100)
    wrong, turns = sum(p.wrong for p in players), sum(p.turns for p in players)
    rows = {
        "Timed turns": f"{len(delays)} in {seconds} s, at {len(players)} tables",
        "Turn, median / 95th / 99th percentile": (
            " / ".join(f"{percentiles[n - 1]:.1f}" for n in (50, 95, 99)) + " ms"
        ),
        "Slowest turn": f"{max(delays):.0f} ms",
        "Server's processor time a turn": f"{1000 * worked / len(delays):.1f} ms",
        "Replies that differ from the table playing alone": f"{wrong} of {turns}",
        "Server's memory at start / middle / end": " / ".join(f"{s:.1f}" for s in sizes) + " MB",
    }
    print("| Measure | Result |\n|---|---|")
    for name, value in rows.items():
        print(f"| {name} | {value} |")
    return percentiles[94] < TARGET_MS and not wrong and sizes[2] - sizes[1] < FLAT_MB


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=60)
    args = parser.parse_args()
    print(f"Load average before: {os.getloadavg()[0]:.1f}", file=sys.stderr)
    # Not the temporary folder, which may be in memory: every turn waits for a real disk.
    with (
        tempfile.TemporaryDirectory(dir=Path.home(), prefix=".party-host-") as home,
        Served(home, seed=1) as server,
    ):
        return 0 if asyncio.run(measure(server, args.tables, args.seconds)) else 1


if __name__ == "__main__":
    sys.exit(main())
