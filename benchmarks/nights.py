"""What a default night asks of six players: sips, time on the bus, dares and words to listen to.

Usage: python -m benchmarks.nights [--nights N]
"""

import argparse
import re
from statistics import mean, median, quantiles
from typing import Any

from host.game import giving, guesses, moves
from tests.support.narrated import Narrated

Reply = list[dict[str, Any]]  # events, as JSON

SECONDS_A_WORD = 0.35  # the default voice with its pauses, which benchmarks.timing measures
ANSWER_SECONDS = 1.5
LONG_REPLY = 45  # words


class Sensible(Narrated):
    """Guesses with the odds, gives at random, and neither stops drinking nor gets off the bus."""

    def likely_move(self) -> moves.Move:
        night, random = self.night, self.random
        match night.state:
            case "guess" | "ride":
                odds = guesses.odds(night.rules, guesses.held(night), night.deck)
                by_rank = len(guesses.held(night)) in (1, 2)
                best = max(odds, key=odds.__getitem__)
                return moves.Guess(best if by_rank else random.choice([*odds]))
            case "give":
                return moves.Give({random.choice(giving.recipients(night)): night.gifts[0].amount})
            case "bus_offer":
                return moves.Decline()
        return super().likely_move()


def words(reply: Reply) -> int:
    return sum(len(re.findall(r"[\w']+", each.get("text", ""))) for each in reply)


def seconds(replies: list[Reply], answer: float = ANSWER_SECONDS) -> float:
    return sum(words(reply) * SECONDS_A_WORD + answer for reply in replies)


def opening(replies: list[Reply], phase: str) -> int:
    """The place of the reply in which that phase begins."""
    return next(n for n, it in enumerate(replies) if any(e.get("phase") == phase for e in it))


def spread(values: list[float]) -> str:
    top = quantiles(values, n=20)[-1]
    return f"median {median(values):.1f}, 95th percentile {top:.1f}, most {max(values):.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=300)
    seeds = range(1, parser.parse_args().nights + 1)
    nights = [Sensible(seed=seed).play() for seed in seeds]
    print("Worst-off player's sips:", spread([max(it.night.totals().values()) for it in nights]))
    told = [each.turns for each in nights]
    rides = [seconds(it[opening(it, "bus") + 1 : opening(it, "river")]) / 60 for it in told]
    print("Minutes on the bus:", spread(rides), f"({sum(it > 5 for it in rides)} over five)")
    print(f"Words in a night: mean {mean(words(each.log) for each in nights):.0f}")
    for phase in ("dealing", "pyramid", "bus", "river", "summary"):
        print(
            f"Words as the {phase} opens:", spread([words(it[opening(it, phase)]) for it in told])
        )
    long = [sum(words(reply) > LONG_REPLY for reply in each) for each in told]
    print(f"Replies of over {LONG_REPLY} words: {mean(long):.1f} of {mean(map(len, told)):.0f}")
    dared = [Sensible(seed=seed, mode="dare").play().night.drawn for seed in seeds]
    print("Truths and dares in dare mode:", spread([sum(each.values()) for each in dared]))


if __name__ == "__main__":
    main()
