"""How near the host's word on time comes to the games that it then hosts.

Usage: python -m benchmarks.timing [--nights N]
"""

import argparse
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.nights import Sensible, seconds, words
from host.game.night import Night
from host.narration.duration import seconds_left
from tests.support.narrated import NAMES
from tests.support.typed import Typed

PERFORMANCE_SECONDS = 30
TABLES = [(players, "drinks") for players in (2, 4, 6, 9, 12)] + [(6, "dare")]
MINUTES = (5, 10, 15, 30)


def chosen(players: int, mode: str, minutes: int) -> Night:
    """The game that a real conversation starts, on being told the time."""
    with TemporaryDirectory() as home:
        table = Typed(",".join(NAMES[:players]), folder=Path(home), mode=mode)
        table.type(f"we only have {minutes} minutes").close()
    return table.night


def played(plan: Night, seed: int) -> tuple[float, float, float]:
    """The time that it took, that of the speech alone, and the error of an estimate half-way."""
    table = Sensible(len(plan.players), seed, plan.game, plan.mode, **plan.rules.unusual())
    estimates = []
    while not table.night.over:
        estimates.append(seconds_left(table.night))
        table.move(table.likely_move())

    def time_from(turn: int) -> float:
        asks = [reply[-1].get("question") for reply in table.turns[turn:]]
        return seconds(table.turns[turn:]) + asks.count("performing") * PERFORMANCE_SECONDS

    half = len(estimates) // 2
    return time_from(0), seconds(table.turns, answer=0), estimates[half] / time_from(half + 1)


def seconds_a_word() -> float:
    """Of the default voice, with its pauses and sounds, over one night."""
    from host.speech.profiles import load_profile
    from host.speech.text import sentences
    from host.speech.tones import VOICE_RATE
    from host.speech.voice import Voice

    voice, log, samples = Voice(load_profile(None), print), Sensible().play().log, 0
    for each in log:
        said = sentences(each.get("text", ""))
        samples += sum(len(voice.sentence(it)) + len(voice.pause()) for it in said)
        samples += sum(len(voice.tone(each[it])) for it in ("sound", "tone") if it in each)
    voice.close()
    return samples / VOICE_RATE / words(log)


def within_a_third(ratios: list[float]) -> str:
    return f"{sum(abs(each - 1) <= 1 / 3 for each in ratios) / len(ratios):.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=20)
    seeds = range(1, parser.parse_args().nights + 1)
    print(f"The voice takes {seconds_a_word():.3f} s a word")
    whole, spoken, halfway, seen = [], [], [], []
    for players, mode in TABLES:
        for minutes in MINUTES:
            plan = chosen(players, mode, minutes)
            if plan in seen:
                continue
            seen.append(plan)
            said = max(1, round(seconds_left(plan) / 60))
            times, speech, halves = zip(*(played(plan, seed) for seed in seeds), strict=True)
            whole += [each / 60 / said for each in times]
            spoken += [each / 60 / said for each in speech if mode != "dare"]
            halfway += [1 / each for each in halves]
            print(
                f"{players:2} players, {mode:6}, {minutes:2} minutes: {plan.game} "
                f"{plan.rules.unusual()}, said {said}, took {median(times) / 60:.1f} "
                f"({min(times) / 60:.1f} to {max(times) / 60:.1f}), "
                f"speech {median(speech) / 60:.1f}, half-way estimate x{median(halves):.2f}"
            )
    print(f"Within a third of what was said: {within_a_third(whole)} of {len(whole)} games")
    print(f"By the speech alone, without dare mode: {within_a_third(spoken)}")
    print(f"Asked half-way how long is left: {within_a_third(halfway)}")


if __name__ == "__main__":
    main()
