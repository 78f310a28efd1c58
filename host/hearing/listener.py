"""The pipeline that the microphone feeds: samples in, decisions out."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from host.acts.meaning import Expectation, Meaning
from host.audio.samples import RATE, History, Samples
from host.hearing.endpoint import FRAMES_A_SECOND, GAP, Endpointer, Span
from host.hearing.foreground import FRAME
from host.hearing.judge import PATIENCE, Candidate, Claim, Outcome, Verdict, claim, judge
from host.hearing.parts import LEAD_IN, LEAD_OUT, PROMISING, Parts
from host.hearing.protocol import Decoding, Hypothesis, Recogniser, likeliest
from host.hearing.turn import TurnMemory, TurnSoFar

__all__ = ["Heard", "Listener", "Outcome", "Utterance"]

PAUSE = 6  # frames of quiet before the recogniser is asked: it works while the quiet goes on
CLEAN_PAUSE, CLEAN_FALL = 2, 32.0  # frames, once the sound has fallen by this many dB
# Longer sounds are mostly talk, and cost more to decode, so a breath in them is let pass.
SHORT, LONG_PAUSE = 94, 17  # frames
# Longer talk is searched for care alone, a stretch at a time, and the stretches overlap.
LONGEST, OVERLAP = 350, 110  # frames
TAKEN_OVER = 110  # frames within which swelling laughter may follow a first word
CLEAR = 60.0  # dB: nothing else is to be heard
LONGEST_REPORTED = 2.5  # seconds
JOIN = 2  # frames kept on each side of a pause that is cut out

Judge = Callable[[list[Candidate], Expectation, TurnSoFar], Verdict | None]


@dataclass(frozen=True)
class Heard:
    outcome: Outcome
    text: str
    meaning: Meaning
    at: float  # seconds of the stream consumed at the decision
    began: float
    ended: float = 0.0
    clarity: float = CLEAR  # dB by which the words topped the room


@dataclass(frozen=True)
class Utterance:
    """Words of the nearest talker, whether or not they meant anything alone."""

    began: float
    ended: float
    text: str


@dataclass
class _Following:
    start: int  # in frames, as are the rest
    decoding: Decoding
    added: int
    opened: int  # where the sound first rose, though a louder one may have taken over since
    voiced: bool = False
    judged: int = 0  # the end for which the verdict holds
    verdict: Verdict | None = None
    words: str = ""
    head: Claim | None = None  # its best start so far, should the rest prove to be no words


class Listener:
    """Use it from one thread. It keeps a few seconds of sound, in memory only."""

    def __init__(self, recogniser: Recogniser, judge: Judge = judge) -> None:
        self._recogniser, self._judge = recogniser, judge
        self._endpointer = Endpointer()
        self._history = History(8)
        self._parts = Parts(recogniser, self._endpointer, self._history)
        self._rest = np.zeros(0, np.float32)
        self._expectation: Expectation | None = None
        self._turn = TurnMemory()
        self._utterance: _Following | None = None
        self._talk_ended = 0  # the last that meant nothing
        self._clipped_at: int | None = None
        self._said: deque[Utterance] = deque(maxlen=8)

    @property
    def seconds(self) -> float:
        """How much has been fed, muted or not."""
        return (self._history.end + len(self._rest)) / RATE

    @property
    def speaking(self) -> bool:
        """Whether something that may be an answer is under way."""
        return self._utterance is not None

    def expect(self, expectation: Expectation | None) -> None:
        """The question has just been asked. An utterance under way is heard against it."""
        if expectation is not self._expectation:
            self._expectation, self._utterance = expectation, None
        self.invite()

    def invite(self, ago: float = 0) -> None:
        """The question ended so many seconds ago. The longer the wait, the more an answer needs."""
        self._turn.asked_at = self.seconds - ago

    def reset(self) -> None:
        """Drop the utterance under way. The clock and the room's level are kept."""
        self._endpointer.close()
        self._utterance = None
        self._parts.deaf_until = self._endpointer.frames

    def feed(self, samples: Samples, muted: bool = False) -> list[Heard]:
        """Take any number of samples at RATE. Muted ones only pass the time."""
        stream = np.concatenate([self._rest, np.zeros_like(samples) if muted else samples])
        whole = len(stream) // FRAME * FRAME
        self._rest = stream[whole:]
        frames, heard = stream[:whole].reshape(-1, FRAME), []
        if muted:
            for frame in frames:
                self._history.append(frame)
                self._endpointer.skip()
                self.reset()
        elif whole:
            for frame, edges in zip(frames, self._endpointer.follow(frames), strict=True):
                self._history.append(frame)
                if decision := self._follow(edges):
                    heard.append(decision)
        return heard

    def finish(self) -> list[Heard]:
        """The stream has ended, or the talk button is up: decide on what is left."""
        end = self.seconds
        heard = self.feed(np.zeros((GAP + 2) * FRAME, np.float32))
        self.reset()
        return [replace(each, at=min(each.at, end)) for each in heard]

    def take_utterances(self) -> list[Utterance]:
        """The short ones that have ended since the last call, understood or not."""
        said = list(self._said)
        self._said.clear()
        return said

    def reread(self, stretches: Sequence[tuple[float, float]]) -> Heard | None:
        """What these recent stretches, in seconds, mean when heard as one without their pauses."""
        if not (expectation := self._expectation):
            return None
        edges = np.rint(np.array(stretches) * FRAMES_A_SECOND).astype(int) + np.array([-JOIN, JOIN])
        edges[0, 0] -= LEAD_IN - JOIN
        edges[-1, 1] += LEAD_OUT - JOIN
        decoding = self._recogniser.decode(expectation)
        for start, end in edges.tolist():
            decoding.add(self._history.read(start * FRAME, (end - start) * FRAME))
        span = Span(0, int(np.diff(edges).sum()) - LEAD_IN - LEAD_OUT, CLEAR, CLEAR)
        # With no doubts: they came from this very sound.
        moment = TurnSoFar(stretches[0][0] - self._turn.asked_at)
        verdict = self._judge([Candidate(span, decoding.guesses())], expectation, moment)
        return self._heard(verdict, stretches[0][0], stretches[-1][1]) if verdict else None

    def _follow(self, edges: tuple[int, int] | None) -> Heard | None:
        if not edges or not (expectation := self._expectation):
            self._utterance = None
            if edges and edges[1] - edges[0] >= LONGEST:
                self._endpointer.close()
            return None
        (start, end), utterance = edges, self._catch_up(edges[0], expectation)
        quiet = self._endpointer.frames - end
        if end - start >= LONGEST:
            return self._clip(utterance, start, end, expectation)
        if utterance.judged != end:
            if quiet < CLEAN_PAUSE or quiet < self._pause(start, end):
                return None
            self._consider(utterance, start, end, expectation)
        verdict = utterance.verdict
        if quiet < (verdict.quiet if verdict else PATIENCE) * FRAMES_A_SECOND:
            return None
        if verdict:
            return self._decide(verdict, utterance.words)
        if utterance.voiced:
            self._report(Utterance(start / FRAMES_A_SECOND, end / FRAMES_A_SECOND, utterance.words))
            self._endpointer.close()
            self._talk_ended = end
        return None

    def _pause(self, start: int, end: int) -> int:
        if end - start > SHORT:
            return LONG_PAUSE
        peak, now = self._endpointer.peak, self._endpointer.frames
        return CLEAN_PAUSE if peak(start, end) - peak(now - 1, now) > CLEAN_FALL else PAUSE

    def _clip(
        self, utterance: _Following, start: int, end: int, expectation: Expectation
    ) -> Heard | None:
        span, guesses = self._endpointer.measure(start, end), self._guesses(utterance)
        verdict = self._verdict([Candidate(span, guesses, clipped=True)], expectation)
        if verdict and verdict.outcome is not Outcome.MISSED:
            return self._decide(verdict, verdict.claim.text)
        self._clipped_at = end - OVERLAP
        self._endpointer.start_at(self._clipped_at)
        return None

    def _consider(
        self, utterance: _Following, start: int, end: int, expectation: Expectation
    ) -> None:
        """Judges the whole, its tail after a dip, and its head if that meant something."""
        span, guesses = self._endpointer.measure(start, end), self._guesses(utterance)
        lead = self._parts.lead(self._talk_ended, start, end) if guesses else None
        candidates = [Candidate(span, guesses, lead, clipped=start == self._clipped_at)]
        utterance.words = likeliest(guesses)
        if utterance.voiced:
            amid_talk = lead is not None or start != utterance.opened
            candidates += self._parts.tails(utterance.words, amid_talk, end, expectation)
        if utterance.voiced and not (utterance.judged or utterance.head or candidates[0].clipped):
            whole = claim(candidates[0], expectation)
            if not whole or whole.belief < PROMISING:
                utterance.head = self._parts.first_word(utterance.opened, expectation)
        if head := utterance.head:
            candidates.append(self._parts.with_sequel(head, end, expectation))
        utterance.judged, utterance.verdict = end, self._verdict(candidates, expectation)
        if utterance.verdict:
            utterance.head = utterance.verdict.claim

    def _verdict(self, candidates: list[Candidate], expectation: Expectation) -> Verdict | None:
        began = candidates[0].span.start / FRAMES_A_SECOND
        return self._judge(candidates, expectation, self._turn.moment(began))

    def _guesses(self, utterance: _Following) -> list[Hypothesis]:
        sound = self._parts.read(utterance.start, utterance.added)
        utterance.voiced = utterance.voiced or self._parts.voice.holds_voice(sound)
        return utterance.decoding.guesses() if utterance.voiced else []

    def _decide(self, verdict: Verdict, transcript: str) -> Heard:
        span = verdict.claim.candidate.span
        heard = self._heard(verdict, span.start / FRAMES_A_SECOND, span.end / FRAMES_A_SECOND)
        words = heard.text if verdict.outcome is Outcome.ACT else transcript
        self._report(Utterance(heard.began, heard.ended, words))
        if verdict.outcome is Outcome.ACT:
            self._turn.settle()
        else:
            self._turn.doubt(heard.meaning, verdict.claim.belief, heard.ended)
        self.reset()
        return heard

    def _heard(self, verdict: Verdict, began: float, ended: float) -> Heard:
        now = self._endpointer.frames / FRAMES_A_SECOND
        found, clarity = verdict.claim, verdict.claim.candidate.span.clarity
        return Heard(verdict.outcome, found.text, found.meaning, now, began, ended, clarity)

    def _report(self, utterance: Utterance) -> None:
        if utterance.ended - utterance.began <= LONGEST_REPORTED:
            self._said.append(utterance)

    def _catch_up(self, rise: int, expectation: Expectation) -> _Following:
        """Give the recogniser what it lacks, starting again if the start has moved far."""
        start, now = rise - LEAD_IN, self._endpointer.frames
        utterance = earlier = self._utterance
        if not utterance or not -LEAD_IN // 2 <= start - utterance.start <= LEAD_IN // 2:
            utterance = _Following(start, self._recogniser.decode(expectation), start, rise)
            if earlier and rise - earlier.opened <= TAKEN_OVER:
                utterance.opened, utterance.head = earlier.opened, earlier.head
        utterance.decoding.add(self._parts.read(utterance.added, now))
        utterance.added = now
        self._utterance = utterance
        return utterance
