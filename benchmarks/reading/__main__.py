"""python -m benchmarks.reading [TABLE.tsv | TALK.txt] [--misses] [--bare] [--typed]"""

import argparse
import re
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.reading.table import (
    changes_the_game,
    conversation_at,
    label_of,
    outcome,
    rows_of,
    talk_in,
)
from host.acts.kinds import Care

REPORTING = Path(__file__).with_name("reporting.tsv")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how well phrasings are read.")
    parser.add_argument("table", nargs="?", type=Path, default=REPORTING)
    parser.add_argument("--misses", action="store_true", help="list the lines that go wrong")
    parser.add_argument("--bare", action="store_true", help="no capitals or punctuation, as Vosk")
    parser.add_argument("--typed", action="store_true")
    flags = parser.parse_args()
    if flags.misses and flags.table.stem.endswith(("reporting", "measure")):
        parser.error("a reporting table's misses stay unseen, so that nothing is tuned on them")
    with TemporaryDirectory() as home:
        measure(flags, Path(home))


def measure(flags: argparse.Namespace, home: Path) -> None:
    times = []
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    first = conversation_at("color", home)
    first.reader.read("load everything first", first.scope)
    for row in (talk_in if flags.table.suffix == ".txt" else rows_of)(flags.table):
        text = re.sub(r"[^\w\s']", "", row.utterance.lower()) if flags.bare else row.utterance
        conversation = conversation_at(row.question, home)
        scope, began = conversation.scope, time.process_time()
        reading = conversation.reader.read(text, scope, spoken=not flags.typed)
        times.append(1000 * (time.process_time() - began))
        if reading and not conversation.rehearse(reading, spoken=not flags.typed):
            reading = None  # as a doubt is, during a dare
        result, meant = outcome(row, reading), row.intent != "none"
        for group in (row.kind, *(("meant", f"meant, {row.english}") if meant else ())):
            counts[group].update([result, "lines"])
        counts[row.kind]["care"] += bool(reading) and isinstance(reading.acts[0], Care)
        if result == "wrong":
            counts[row.kind]["changes" if changes_the_game(reading) else "answered"] += 1
        if flags.misses and result != ("right" if meant else "missed"):
            got = reading and f"{[*map(label_of, reading.acts)]} {reading.confidence:.2f}"
            print(result, row.question, text, f"{row.intent} {row.value}", got or "", sep=" | ")

    def show(title: str, group: str, *results: str) -> None:
        if total := counts[group]["lines"]:
            shares = (
                f"{each} {counts[group][each] / total:.{1 + (total > 2000)}%}" for each in results
            )
            print(f"{title} ({total}): {', '.join(shares)}")

    show("Meant lines", "meant", "right", "asked", "missed", "wrong")
    show("  answers", "answer", "right", "asked", "missed", "wrong")
    show("  commands", "command", "right", "asked", "missed", "wrong")
    show("  questions about the game", "question", "right", "asked", "missed", "wrong")
    show("  rules in other words", "rule", "right", "asked", "missed", "wrong")
    show("  requests to stop drinking; care is taken or asked about", "care", "care", "right")
    show("Chatter with game words and names", "chatter", "changes", "answered", "asked")
    show("Ordinary talk", "talk", "changes", "answered", "asked")
    for group in sorted(each for each in counts if each.startswith("meant, ") and each[7:]):
        show(f"  {group}", group, "right")
    slow = statistics.quantiles(times, n=100)[-1]
    print(f"A line takes {statistics.median(times):.1f} ms; 99% take under {slow:.1f} ms.")


if __name__ == "__main__":
    main()
