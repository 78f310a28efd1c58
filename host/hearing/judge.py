"""Whether to act on a recogniser's guesses, ask about them, or let them pass."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum

from host.hearing.endpoint import FRAMES_A_SECOND, Span
from host.hearing.protocol import Guess
from host.phrases import Expectation, Meaning, Stake


class Outcome(Enum):
    ACT = "act"
    ASK = "ask"  # "Was that hearts?"
    MISSED = "missed"  # perhaps meant for the host, but too unclear to ask about


@dataclass(frozen=True)
class Bar:
    """The belief needed to act and to ask, and the seconds of quiet that must follow."""

    act: float
    ask: float
    quiet: float


BARS = {
    Stake.SAFETY: Bar(act=0.4, ask=0.15, quiet=0.2),
    Stake.ANSWER: Bar(act=0.7, ask=0.3, quiet=0.11),
    Stake.COMMAND: Bar(act=0.7, ask=0.4, quiet=0.11),
    Stake.COSTLY: Bar(act=0.8, ask=0.5, quiet=0.3),
}
MISSED = 0.08
SURE = 0.8  # Below this, it waits to hear whether the talker goes on.
PATIENCE = 0.38  # seconds of quiet, when there is reason to think that they will
BREATH = 0.2  # seconds of quiet after words that begin a longer phrase
STANDS_OUT = 6.0  # dB over what came just before. Less is probably a turn in a conversation.
IN_CONVERSATION = 0.1  # what that multiplies the odds by
TOO_LONG = 0.1  # likewise, for a sound that lasts longer than its words could
SLOWEST_START, SLOWEST_LETTER = 0.65, 0.08  # seconds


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
    totals = {each: sum(g.probability for g in found) for each, found in by_meaning.items()}
    meaning = max(totals, key=totals.__getitem__)
    text, bar = by_meaning[meaning][0].text, BARS[meaning.stake]
    belief = _in_context(totals[meaning], text, meaning, span)
    if belief >= bar.act:
        quiet = max(bar.quiet, _wait_for_more(text, meaning, expectation))
        doubtful = belief < SURE or span.prominence < STANDS_OUT
        return Verdict(Outcome.ACT, text, meaning, PATIENCE if doubtful else quiet)
    if belief >= MISSED:
        outcome = Outcome.ASK if belief >= bar.ask else Outcome.MISSED
        return Verdict(outcome, text, meaning, PATIENCE)
    return None


def _in_context(probability: float, text: str, meaning: Meaning, span: Span) -> float:
    """The recogniser knows the words. The shape of the sound says whether they were for us."""
    weight = 1.0
    if span.prominence < STANDS_OUT and meaning.stake is not Stake.SAFETY:
        weight *= IN_CONVERSATION
    if (span.end - span.start) / FRAMES_A_SECOND > SLOWEST_START + SLOWEST_LETTER * len(text):
        weight *= TOO_LONG
    return span.certainty * weight * probability / (weight * probability + 1 - probability)


def _wait_for_more(text: str, meaning: Meaning, expectation: Expectation) -> float:
    """People breathe inside "two to Ben, one to Cy" and "Ana, Ben and Cy"."""
    start = f"{text.lower()} "
    others = {phrase.lower() + " ": each for phrase, each in expectation.phrases.items()}
    names_players = any(f" {name.lower()} " in f" {start}" for name in expectation.names)
    if (names_players and start.count(" ") > 1) or (
        expectation.open_vocabulary and start not in others
    ):
        return PATIENCE
    longer = any(phrase.startswith(start) and each != meaning for phrase, each in others.items())
    return BREATH if longer else 0
