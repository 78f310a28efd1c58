"""Whether to act on a recogniser's guesses, ask about them, or let them pass."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum

from host.hearing.endpoint import Span
from host.hearing.protocol import Guess
from host.phrases import Expectation, Meaning, Stake


class Outcome(Enum):
    ACT = "act"
    ASK = "ask"  # "Was that hearts?"
    MISSED = "missed"  # perhaps meant for the host, but too unclear to ask about


@dataclass(frozen=True)
class Bar:
    """The belief needed to act, and to ask, and the seconds of quiet that must follow."""

    act: float
    ask: float
    quiet: float


BARS = {
    Stake.SAFETY: Bar(act=0.35, ask=0.12, quiet=0.2),
    Stake.ANSWER: Bar(act=0.5, ask=0.25, quiet=0.0),
    Stake.COMMAND: Bar(act=0.65, ask=0.45, quiet=0.0),
    Stake.COSTLY: Bar(act=0.85, ask=0.55, quiet=0.35),
}
MISSED = 0.08
UNSURE_QUIET = 0.4


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    text: str
    meaning: Meaning
    quiet: float  # It stands once the talker has been quiet for this many seconds.


def judge(guesses: list[Guess], span: Span, expectation: Expectation) -> Verdict | None:
    """None for talk that was not meant for the host."""
    by_meaning: defaultdict[Meaning, list[Guess]] = defaultdict(list)
    for guess in sorted(guesses, key=lambda guess: -guess.probability):
        if meaning := expectation.phrases.get(guess.text) or expectation.understand(guess.text):
            by_meaning[meaning].append(guess)
    if not by_meaning:
        return None
    beliefs = {each: sum(g.probability for g in found) for each, found in by_meaning.items()}
    meaning = max(beliefs, key=beliefs.__getitem__)
    belief, text, bar = beliefs[meaning], by_meaning[meaning][0].text, BARS[meaning.stake]
    if belief >= bar.act:
        return Verdict(Outcome.ACT, text, meaning, bar.quiet)
    if belief >= MISSED:
        outcome = Outcome.ASK if belief >= bar.ask else Outcome.MISSED
        return Verdict(outcome, text, meaning, UNSURE_QUIET)
    return None
