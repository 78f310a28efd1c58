"""How long a typed move, an undo, a resume and a start in text take.

Usage: python -m benchmarks.moves
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from host.dialogue.conversation import Conversation
from host.dialogue.setup import Manner
from host.frontends.opening import open_conversation
from host.storage.settings import Settings

PLAYERS = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo")
LONG_NIGHT = 500  # moves: about twice what six players make in a whole night
REPEATS = 15


def milliseconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return (time.perf_counter() - started) * 1000


def play(conversation: Conversation, moves: int) -> list[float]:
    """Random answers, always with another round of the river."""
    random, times = Random(0), []
    for _ in range(moves):
        ask = conversation.ask()
        answer = "yes" if ask.about == "again" else random.choice(ask.options)
        times.append(milliseconds(partial(conversation.respond, answer)))
    return times


def resume() -> None:
    with closing(open_conversation(Settings(), Manner(resume=True))) as conversation:
        conversation.start()


def first_question() -> float:
    command = [str(Path(sys.executable).with_name("party-host")), "--text", "--json"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"PARTY_HOST_HOME": home}
        started = time.perf_counter()
        with subprocess.Popen(
            [*command, "--players", ",".join(PLAYERS)],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        ) as process:
            assert process.stdout is not None
            next(line for line in process.stdout if b'"ask"' in line)
            return (time.perf_counter() - started) * 1000


def report(measure: str, times: list[float]) -> None:
    median = statistics.median(times)
    print(f"{measure:44} median {median:7.1f} ms   worst {max(times):7.1f} ms   of {len(times)}")


def main() -> None:
    home = Path(tempfile.mkdtemp())
    os.environ["PARTY_HOST_HOME"] = str(home)
    with closing(open_conversation(Settings(PLAYERS, seed=1))) as conversation:
        conversation.start()
        with patch("os.fsync"):  # The target leaves out the wait for the disk.
            report("typed move, without waiting for the disk", play(conversation, LONG_NIGHT))
        report("typed move, saved to disk", play(conversation, 9 * LONG_NIGHT))
        undo = partial(conversation.respond, "undo")
        report(f"undo, {10 * LONG_NIGHT} moves in", [milliseconds(undo) for _ in range(REPEATS)])
    size = sum(path.stat().st_size for path in home.glob("games/*.jsonl")) / 1e6
    report(f"resume, {size:.1f} MB journal", [milliseconds(resume) for _ in range(REPEATS)])
    report("start of --text to the first question", [first_question() for _ in range(REPEATS)])
    shutil.rmtree(home)


if __name__ == "__main__":
    main()
