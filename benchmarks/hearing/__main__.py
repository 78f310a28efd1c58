"""Measure hearing: python -m benchmarks.hearing CORPUS. Prints Markdown tables."""

import argparse
import sys
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import psutil

from benchmarks.hearing import baseline, synthetic, talk, trials
from benchmarks.hearing.corpus import SPLITS, Corpus
from benchmarks.hearing.rooms import Room
from host.audio.samples import RATE
from host.errors import InputError
from host.hearing.engines import ENGINES, open_recogniser
from host.hearing.listener import Listener
from host.phrases import Expectation, Meaning, Stake
from scripts.fetch_test_models import vosk_stand_in

ROOMS = 4


def table(title, *columns):
    print(f"\n{title}\n\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def spread(seconds):
    return " / ".join(f"{1000 * each:.0f}" for each in np.percentile(seconds, [50, 95]))


def words(systems, corpus, rooms):
    everything = list(trials.trials(corpus))
    for system, recogniser in systems.items():
        groups, delays = defaultdict(lambda: defaultdict(list)), defaultdict(list)
        for condition in trials.CONDITIONS:
            for seed, trial in enumerate(everything):
                result = trials.attempt(recogniser, trial, condition, rooms, seed)
                groups[trial.voices, ""][condition].append(result)
                if system == "party-host" and trial.voices in ("human", "synthetic"):
                    groups[trial.voices, trial.kind][condition].append(result)
                if result.delay is not None and trial.voices == "human":
                    delays[condition].append(result.delay)
        table(
            f"{system}: % right / wrong / asked", "Voices", "Clips", "Speakers", *trials.CONDITIONS
        )
        for (voices, kind), results in sorted(groups.items()):
            speakers = len({result.trial.clip.speaker for result in results["dry"]})
            cells = map(trials.shares, results.values())
            row(f"{voices}: {kind}" if kind else voices, len(results["dry"]), speakers, *cells)
        cells = [spread(delays[each]) if delays[each] else "" for each in trials.CONDITIONS]
        row("human: ms of sound to the decision, median / 95th", "", "", *cells)


def chatter(systems, corpus, rooms):
    human, made = corpus.speech("talk"), synthetic.conversation(corpus.split)
    table(
        "Talk",
        "System",
        "Talk",
        "Distinct minutes",
        "Minutes",
        "Actions",
        "An hour",
        "Asks an hour",
    )
    for system, recogniser in systems.items():
        for name, clips, questions, minutes in (
            ("human", human, trials.QUESTIONS, 60),
            ("synthetic", made, trials.QUESTIONS, 20),
            ("human, asleep", human, ["wake"], 60),
            ("synthetic, asleep", made, ["wake"], 5),
        ):
            # The baseline acts so often that a part of the time shows its rate.
            share = 1 if system == "party-host" else 0.1
            passes = list(talk.overhear(recogniser, clips, rooms, questions, minutes * share))
            distinct = sum(len(clip.samples) for clip in clips) / RATE / 60
            row(system, name, f"{distinct:.1f}", talk.summary(passes))


def timing(systems, corpus, rooms):
    stand_in = vosk_stand_in()
    table("Vosk on the stand-in: ms from word to decision", "Rule", "Words", "Median / 95th")
    delays = baseline.stock_vosk_delays(stand_in, rooms)
    row("Vosk's own", len(delays), spread(delays))
    phrases = {word: Meaning("word", word, Stake.ANSWER) for word in baseline.LOANWORDS}
    recogniser, delays = open_recogniser("vosk", stand_in, print), []
    for end, samples in baseline.loanword_recordings(rooms):
        listener = Listener(recogniser)
        listener.expect(Expectation("word", phrases, list, phrases.get))
        delays += [
            heard.at - end for heard in listener.feed(samples) if heard.outcome.value == "act"
        ]
    row("party-host", len(delays), spread(delays))


def endurance(systems, corpus, rooms):
    """One listener for three hours: an answer every 15 s, and the party every other ten minutes."""
    answers = [trial for trial in trials.trials(corpus) if trial.kind != trials.OTHER]
    listener, random = Listener(systems["party-host"]), np.random.default_rng(0)
    table("Three hours of sound", "Hours", "This process, MB", "% of a core")
    for half_hour in range(1, 7):
        spent = 0.0
        while listener.seconds < half_hour * 1800:
            trial = answers[random.integers(len(answers))]
            ratio = 12 if listener.seconds // 600 % 2 else None
            samples = rooms[0].record(np.pad(trial.clip.samples, (11 * RATE, 0)), ratio, random)
            began = time.process_time()
            listener.expect(trials.expectation(trial.question))
            listener.feed(samples)
            spent += time.process_time() - began
        row(half_hour / 2, psutil.Process().memory_info().rss // 10**6, f"{spent / 18:.1f}")


PARTS = {part.__name__: part for part in (words, chatter, endurance, timing)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder laid out as docs/hearing.md says")
    parser.add_argument("--engine", choices=("auto", *ENGINES))
    parser.add_argument("--model", type=Path)
    parser.add_argument("--split", choices=SPLITS, default="reporting")
    parser.add_argument("--only", choices=PARTS, action="append", help="one part; repeatable")
    args = parser.parse_args()
    corpus = Corpus(args.corpus, args.split)
    recogniser = open_recogniser(args.engine, args.model, print)
    systems = {"party-host": recogniser, "baseline": baseline.Plain(recogniser.name, args.model)}
    rooms = [Room(corpus, number) for number in range(ROOMS)]
    print(f"Engine: {recogniser.name}. Speakers: {args.split}.")
    for part in args.only or PARTS:
        PARTS[part](systems, corpus, rooms)


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
