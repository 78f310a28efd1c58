"""Measure hearing: python -m benchmarks.hearing CORPUS. Prints Markdown tables."""

import argparse
import itertools
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import psutil

from benchmarks.hearing import talk, trials
from benchmarks.hearing import turns as whole_turns
from benchmarks.hearing.corpus import SPLITS, Corpus
from benchmarks.hearing.over_host import over_the_host
from benchmarks.hearing.rooms import SCENES, Venue
from benchmarks.hearing.sentences import OUTCOMES, outcomes, spoken_lines
from host.audio.samples import RATE
from host.errors import InputError
from host.hearing.engines import ENGINES, open_recogniser
from host.hearing.listener import Listener, Outcome

SONG_PLAYS = 1
TURNS = 300
# Of each kind, one line in so many is said, because natural voices are slow.
SENTENCES = (("answer", "quiet", 2), ("care", "quiet", 1), ("care", "party", 1))
TURN_SCENES = ("quiet", "party", "loud")


def table(title, *columns):
    print(f"\n{title}\n\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def spread(seconds):
    return " / ".join(f"{1000 * each:.0f}" for each in np.percentile(seconds, [50, 95]))


def _scenes(recogniser, venue, everything, scenes, every):
    groups, delays = defaultdict(lambda: defaultdict(list)), defaultdict(list)
    for number, scene in enumerate(scenes):
        for seed, trial in list(enumerate(everything))[::every]:
            result = trials.attempt(recogniser, trial, SCENES[scene], venue, seed * 10 + number)
            delays[scene] += [] if result.delay is None else [result.delay]
            for group in trial.groups:
                groups[group][scene].append(result)
    table("% right / wrong / asked", "Voices", "Clips", "Speakers", *scenes)
    for group, results in sorted(groups.items()):
        clips = [result.trial.clip for result in results[scenes[0]]]
        speakers = len({clip.speaker for clip in clips})
        row(group, len(clips), speakers, *map(trials.shares, results.values()))
    row("ms of sound to the decision, median / 95th", "", "", *map(spread, delays.values()))


def turns(recogniser, corpus, venue, every):
    chosen = list(enumerate(itertools.islice(whole_turns.turns(corpus.split), TURNS)))[::every]
    groups = defaultdict(lambda: defaultdict(Counter))
    for number, scene in enumerate(TURN_SCENES):
        for seed, turn in chosen:
            result = whole_turns.play(recogniser, turn, SCENES[scene], venue, seed * 10 + number)
            for group in (
                "all",
                f"said {result.timing}",
                "a bare word" if turn.bare else "a sentence",
            ):
                groups[group][scene][result.outcome] += 1
    table("Turns, % right first time / within two tries / ended wrongly", "Turns", *TURN_SCENES)
    for group, scenes in sorted(groups.items()):
        row(group, *(_turn_shares(counts) for counts in scenes.values()))


def _turn_shares(counts):
    parts = counts["first"], counts["first"] + counts["second"], counts["wrong"]
    return (
        " / ".join(f"{100 * each / counts.total():.1f}" for each in parts) + f" of {counts.total()}"
    )


def over_host(recogniser, corpus, venue, every):
    table("A word said over the host", "Its echo", "Words", "Right", "Wrong")
    for echo in (-6, 0):
        counts = over_the_host(recogniser, venue, echo, every)
        row(f"{echo} dB", counts.total(), counts["right"], counts["wrong"])


def words(recogniser, corpus, venue, every):
    everything = trials.human_trials(corpus.speech("words"), "human")
    _scenes(recogniser, venue, list(everything), list(SCENES), every)


def guesses(recogniser, corpus, venue, every):
    """The game's own words, which hardly anyone has recorded alone."""
    _scenes(recogniser, venue, list(trials.game_trials(corpus)), ["quiet", "party"], every)


def sentences(recogniser, corpus, venue, every):
    table("Natural sentences, %", "Kind", "Voices", "Lines", *OUTCOMES)
    for voices, (kind, scene, one_in) in itertools.product(("natural", "robotic"), SENTENCES):
        lines = spoken_lines(corpus.split, kind, voices, one_in * every)
        counts = outcomes(recogniser, lines, SCENES[scene], venue)
        shares = (f"{100 * counts[each] / counts.total():.1f}" for each in OUTCOMES)
        row(f"{kind}, {scene}", voices, counts.total(), *shares)


def chatter(recogniser, corpus, venue, every):
    """Each question is asked once, and left open for all the talk that comes under it."""
    human = corpus.speech("talk")
    table(
        "Not for the host", "Sound", "Minutes", "Actions", "An hour", "Asks an hour", "% of a core"
    )
    for name, waits in (
        ("talk", talk.shared_out(talk.conversation(human + corpus.speech("readings"), venue))),
        ("talk about the game", talk.about_the_game(venue)),
        ("songs", talk.shared_out(talk.songs(venue, SONG_PLAYS))),
        ("talk, asleep", [("wake", list(talk.conversation(human, venue)))]),
    ):
        seconds, spent, counts = 0.0, 0.0, Counter()
        for question, passes in waits:
            samples, began = np.concatenate(passes[::every]), time.process_time()
            heard = trials.listen(recogniser, trials.expectation(question), samples)
            counts.update(each.outcome for each in heard)
            seconds, spent = seconds + len(samples) / RATE, spent + time.process_time() - began
        rates = (f"{3600 * counts[each] / seconds:.1f}" for each in (Outcome.ACT, Outcome.ASK))
        row(
            name, f"{seconds / 60:.0f}", counts[Outcome.ACT], *rates, f"{100 * spent / seconds:.1f}"
        )


def cost(recogniser, corpus, venue, every):
    """One listener, fed as the microphone feeds it."""
    random, block = np.random.default_rng(0), RATE // 50
    answers = [t.clip.samples for t in trials.human_trials(corpus.speech("words"), "human")]
    listener, process = Listener(recogniser), psutil.Process()
    listener.expect(trials.expectation("count"))
    table("Cost", "Sound", "% of a core", "Longest block, ms: median / 95th", "Growth, MB")

    def answer(scene):
        dry = np.pad(answers[random.integers(len(answers))], (10 * RATE, 0))
        return venue.record(dry, SCENES[scene], random)

    for name, sound in (
        ("quiet room", lambda: venue.microphone(np.zeros(15 * RATE), None, random)),
        ("quiet room, a word every 15 s", lambda: answer("quiet")),
        ("party, a word every 15 s", lambda: answer("party")),
    ):
        start, memory, spent = listener.seconds, process.memory_info().rss, []
        while listener.seconds < start + 600 / every:
            samples = sound()
            spent.append([])
            for at in range(0, len(samples), block):
                began = time.process_time()
                listener.feed(samples[at : at + block])
                spent[-1].append(time.process_time() - began)
        load = 100 * sum(map(sum, spent)) / (listener.seconds - start)
        growth = (process.memory_info().rss - memory) // 10**6
        row(name, f"{load:.1f}", spread([max(each) for each in spent]), growth)


PARTS = {
    part.__name__: part for part in (turns, over_host, words, guesses, sentences, chatter, cost)
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder laid out as corpus.py says")
    parser.add_argument("--engine", choices=ENGINES, default="whisper")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--split", choices=SPLITS, default="reporting")
    parser.add_argument("--only", choices=PARTS, action="append", help="one part; repeatable")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="one trial in N")
    args = parser.parse_args()
    corpus = Corpus(args.corpus, args.split)
    recogniser = open_recogniser(args.engine, args.model, print)
    venue = Venue(corpus)
    print(f"Engine: {recogniser.name}. Speakers: {args.split}.")
    for part in args.only or PARTS:
        PARTS[part](recogniser, corpus, venue, args.every)


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
