"""Whether to act on a recogniser's guesses, ask about them, or let them pass."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from host.acts.intents import Stake
from host.acts.meaning import Expectation, Meaning
from host.hearing.endpoint import Span
from host.hearing.learnt import Signs, chance, within
from host.hearing.protocol import Hypothesis
from host.hearing.turn import JUST_ASKED, TurnSoFar


class Outcome(Enum):
    ACT = "act"
    ASK = "ask"  # "Was that hearts?"
    MISSED = "missed"  # perhaps meant for the host, but too unclear to ask about


@dataclass(frozen=True)
class Bar:
    """The chance of being right that is worth an action or a question, and the quiet to wait."""

    act: float
    ask: float
    quiet: float  # seconds


BARS = {
    Stake.SAFETY: Bar(act=0.4, ask=0.15, quiet=0.2),
    Stake.ANSWER: Bar(act=0.65, ask=0.25, quiet=0.08),
    Stake.COMMAND: Bar(act=0.7, ask=0.35, quiet=0.11),
    Stake.COSTLY: Bar(act=0.75, ask=0.5, quiet=0.3),
}
MISSED = 0.08
PLAIN = 0.9  # a reading's confidence
LOOSEST = 0.4  # Less counts as this, so that clear words draw the question that typed ones would.
ANOTHER_WORD = 0.5  # its probability by sound alone
SURE = 0.8  # Below this, it waits to hear whether the talker goes on.
PATIENCE = 0.38  # seconds of quiet, when there is reason to think that they will
BREATH = 0.2  # seconds of quiet after words that begin a longer phrase
HESITATION = 0.6  # seconds, after which the same voice may be starting afresh
STANDS_OUT = 6.0  # dB over what came just before. Less may be a turn in a conversation.
PROMPT, LONG_WAIT = 3.5, 60.0  # seconds after the question, between which an answer grows rarer
SLOW = 8.0  # seconds after it. Later words are more often the start of talk, so they wait.
# The odds that stray talk reaches. What an earlier hearing had beyond it counts.
COINCIDENCE = 0.1
USUAL_START, USUAL_LETTER = 0.45, 0.07  # seconds that words take
HURRIED = 0.4  # the log of how much less they may take


@dataclass(frozen=True)
class Lead:
    """The talk that came just before a span."""

    likeness: float  # of the two voices: 1 for the same, about 0 for another
    gap: float  # seconds


@dataclass(frozen=True)
class Candidate:
    """An utterance or a part of one, with what the recogniser made of it."""

    span: Span
    guesses: list[Hypothesis]
    lead: Lead | None = None
    # For the head of an utterance: the probability that the sound which followed without a gap
    # holds no words, or only the same again.
    idle_sequel: float | None = None
    clipped: bool = False  # It is only some of a long stretch of talk.


@dataclass(frozen=True)
class Claim:
    """What a candidate most probably means, and the signs for and against."""

    candidate: Candidate
    text: str
    meaning: Meaning
    said: Signs  # that these were the words
    meant: Signs  # that they were for the host
    share: float  # of the probability of all meanings
    earlier: float  # the belief in the same meaning, when it was half heard just now

    @property
    def alone(self) -> float:
        """A product, so that no clearness of the words makes up for their being chatter."""
        return min(chance("said", self.said), self.share) * chance("meant", self.meant)

    @property
    def belief(self) -> float:
        """The same thing said twice is no accident."""
        alone, earlier = self.alone, min(self.earlier, 0.5)
        support = max(earlier / (1 - earlier) / COINCIDENCE, 1)
        return alone * support / (alone * support + 1 - alone)


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    claim: Claim
    quiet: float  # It stands once the talker has been quiet for this many seconds.


def judge(
    candidates: Iterable[Candidate], expectation: Expectation, moment: TurnSoFar = JUST_ASKED
) -> Verdict | None:
    """None for talk that was not meant for the host."""
    claims = [found for each in candidates if (found := claim(each, expectation, moment))]
    verdicts = [given for each in claims if (given := _verdict(each, expectation, moment))]
    return max(verdicts, key=_rank, default=None)


def claim(
    candidate: Candidate, expectation: Expectation, moment: TurnSoFar = JUST_ASKED
) -> Claim | None:
    by_meaning: defaultdict[Meaning, list[tuple[Hypothesis, Meaning]]] = defaultdict(list)
    for guess in sorted(candidate.guesses, key=lambda guess: -guess.probability):
        meaning = expectation.meaning(guess.text)
        if meaning and (_is_plain_care(meaning) or not candidate.clipped):
            by_meaning[meaning].append((guess, meaning))
    if not by_meaning:
        return None
    found = max(by_meaning.values(), key=lambda found: sum(g.probability for g, _ in found))
    (best, meaning), total = found[0], sum(guess.probability for guess, _ in found)
    said = _signs_of_words(candidate, best.text, total, expectation)
    earlier, waiting = moment.doubts.get(meaning, 0), _signs_of_waiting(meaning, moment)
    if _is_plain_care(meaning):
        return Claim(candidate, best.text, meaning, said, {"plain care": 1}, 1, earlier)
    # A recogniser writes a comma or a full stop for any breath: "I would not go for, diamonds".
    on_stop = expectation.meaning(without_stops(best.text)) != meaning
    meant = _signs_of_manner(candidate, best.text, meaning) | {"rests on a stop": on_stop}
    negated = on_stop and expectation.denials(best.text).anywhere
    misheard = _is_another_word(candidate, meaning, expectation)
    if meaning.stake is not Stake.SAFETY and (negated or misheard):
        meaning = meaning.doubted()
    # However welcome an answer is, that says nothing about which of two it was.
    whole = sum(guess.probability for each in by_meaning.values() for guess, _ in each)
    share = 1 if meaning.stake is Stake.SAFETY else total / max(whole, 1e-9)
    return Claim(candidate, best.text, meaning, said | waiting, meant | waiting, share, earlier)


def without_stops(text: str) -> str:
    return re.sub("[,.]", "", text)


def _is_another_word(candidate: Candidate, meaning: Meaning, expectation: Expectation) -> bool:
    """A clear "bread" is asked about, however likely "red" was."""
    for guess in candidate.guesses:
        if guess.by_sound >= ANOTHER_WORD and len(guess.text.split()) == 1:
            own = expectation.meaning(guess.text)
            return not (own and own == meaning and own.sure)
    return False


def _is_plain_care(meaning: Meaning) -> bool:
    """It counts whatever is said round it. Any stretch of talk holds something loosely like it."""
    return meaning.stake is Stake.SAFETY and meaning.sure and meaning.confidence >= PLAIN


def _signs_of_words(
    candidate: Candidate, text: str, probability: float, expectation: Expectation
) -> Signs:
    odds = math.log(within(probability, 1e-6, 0.999) / (1 - within(probability, 0, 0.999)))
    answers = {each for each in expectation.phrases.values() if each.stake is Stake.ANSWER}
    return {
        "always": 1,
        "odds": odds,
        "long odds": min(odds, 0),
        "odds of a sentence": odds * (" " in text),
        # One of ten numbers is more easily misheard than one of two colours.
        "many answers": math.log(max(len(answers), 1)),
        "too short": within(-_stretch(candidate.span, text) - HURRIED, 0, 2),
    }


def _stretch(span: Span, text: str) -> float:
    """The log of how much longer the sound was than those words usually take."""
    return math.log(max(span.seconds, 0.01) / (USUAL_START + USUAL_LETTER * len(text)))


def _signs_of_waiting(meaning: Meaning, moment: TurnSoFar) -> Signs:
    """Care and the wake phrase are as welcome at one moment as at another."""
    if meaning.stake is Stake.SAFETY or meaning.intent == "wake":
        return {}
    kind = "answer" if meaning.stake is Stake.ANSWER else "command"
    return {f"late {kind}": within((moment.waited - PROMPT) / (LONG_WAIT - PROMPT), 0, 1)}


def _signs_of_manner(candidate: Candidate, text: str, meaning: Meaning) -> Signs:
    span = candidate.span
    signs: Signs = {
        "always": 1,
        "loosely worded": -math.log(within(meaning.confidence, LOOSEST, 1)),
        "command": meaning.stake is not Stake.ANSWER,
        "care": meaning.stake is Stake.SAFETY,
        "under talk": within(-span.prominence / STANDS_OUT, 0, 2),
        "too long": within(_stretch(span, text), 0, 2),
    }
    if lead := candidate.lead:
        soon = within(2 * (1 - lead.gap / HESITATION), 0, 1)
        alike = within(lead.likeness, 0.2, 0.9) - 0.2
        signs |= {
            "follows talk": 1,
            "same voice": alike,
            "same voice, soon": alike * soon,
            "soon": soon,
            "in one breath": within(1 - lead.gap / BREATH, 0, 1),
        }
    if candidate.idle_sequel is not None:
        signs["words follow"] = -math.log(within(candidate.idle_sequel, 0.002, 1))
    return signs


def _verdict(claim: Claim, expectation: Expectation, moment: TurnSoFar) -> Verdict | None:
    belief, bar = claim.belief, BARS[claim.meaning.stake]
    if belief >= bar.act and claim.meaning.sure:
        quiet = max(bar.quiet, _wait_for_more(claim.text, claim.meaning, expectation))
        doubtful = belief < SURE or claim.candidate.span.prominence < STANDS_OUT
        late = moment.waited > SLOW and claim.meaning.stake is not Stake.SAFETY
        return Verdict(Outcome.ACT, claim, PATIENCE if doubtful or late else quiet)
    if belief >= MISSED:
        return Verdict(Outcome.ASK if belief >= bar.ask else Outcome.MISSED, claim, PATIENCE)
    return None


def _rank(verdict: Verdict) -> tuple[bool, bool, float]:
    """Care goes before all else, even if it is only to be asked about."""
    care = verdict.claim.meaning.stake is Stake.SAFETY and verdict.outcome is not Outcome.MISSED
    return care, verdict.outcome is Outcome.ACT, verdict.claim.belief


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
