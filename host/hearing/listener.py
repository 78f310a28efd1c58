"""The pipeline that the microphone feeds: samples in, decisions out."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from host.audio.samples import RATE, History, Samples
from host.hearing.endpoint import FRAMES_A_SECOND, GAP, Endpointer, Span
from host.hearing.foreground import FRAME
from host.hearing.judge import PATIENCE, Candidate, Claim, Outcome, Sequel, Verdict, claim, judge
from host.hearing.protocol import Decoding, Guess, Recogniser
from host.hearing.talkers import change
from host.hearing.voice_activity import VoiceActivity
from host.phrases import Expectation, Meaning

__all__ = ["Heard", "Listener", "Outcome", "Utterance"]

LEAD_IN = 16  # frames before the rise, which may hold a soft first consonant
PAUSE = 5  # frames of quiet before the recogniser is asked: it works while the quiet goes on
# Longer sounds are mostly talk, and cost more to decode, so a breath in them is let pass.
SHORT, LONG_PAUSE = 94, 17  # frames
# Longer talk is searched for care alone, a stretch at a time, and the stretches overlap.
LONGEST, OVERLAP = 350, 110  # frames
PROMISING = 0.3  # the belief in a head for which its sequel is worth hearing
COMPARED = 60  # frames of talk before a dip, with which the voice after it is compared
CLEAR = 60.0  # dB: nothing else is to be heard
LONGEST_REPORTED = 2.5  # seconds
JOIN = 2  # frames kept on each side of a pause that is cut out

Judge = Callable[[list[Candidate], Expectation], Verdict | None]


@dataclass(frozen=True)
class Heard:
    outcome: Outcome
    text: str
    meaning: Meaning
    at: float  # seconds of the stream consumed at the decision
    began: float
    ended: float = 0.0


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
    voiced: bool = False
    judged: int = 0  # the end for which the verdict holds
    verdict: Verdict | None = None
    words: str = ""
    head: Claim | None = None  # its best start so far, should the rest prove to be no words


class Listener:
    """Use it from one thread. It keeps a few seconds of sound, in memory only."""

    def __init__(self, recogniser: Recogniser, judge: Judge = judge) -> None:
        self._recogniser, self._judge = recogniser, judge
        self._voice = VoiceActivity()
        self._endpointer = Endpointer()
        self._history = History(8)
        self._rest = np.zeros(0, np.float32)
        self._expectation: Expectation | None = None
        self._utterance: _Following | None = None
        self._deaf_until = 0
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
        """An utterance under way is heard against the new question."""
        if expectation is not self._expectation:
            self._expectation, self._utterance = expectation, None

    def reset(self) -> None:
        """Drop the utterance under way. The clock and the room's level are kept."""
        self._endpointer.close()
        self._utterance = None
        self._deaf_until = self._endpointer.frames

    def feed(self, samples: Samples, muted: bool = False) -> list[Heard]:
        """Take any number of samples at RATE. Muted ones only pass the time."""
        stream = np.concatenate([self._rest, np.zeros_like(samples) if muted else samples])
        whole = len(stream) // FRAME * FRAME
        self._rest = stream[whole:]
        heard = []
        for frame in stream[:whole].reshape(-1, FRAME):
            self._history.append(frame)
            if muted:
                self._endpointer.skip()
                self.reset()
            elif decision := self._follow(self._endpointer.push(frame)):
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
        edges[-1, 1] += PAUSE - JOIN
        decoding = self._recogniser.decode(expectation)
        for start, end in edges.tolist():
            decoding.add(self._history.read(start * FRAME, (end - start) * FRAME))
        span = Span(0, int(np.diff(edges).sum()) - LEAD_IN - PAUSE, CLEAR, CLEAR, certainty=1)
        verdict = self._judge([Candidate(span, decoding.guesses())], expectation)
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
            if quiet < (PAUSE if end - start <= SHORT else LONG_PAUSE):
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
        return None

    def _clip(
        self, utterance: _Following, start: int, end: int, expectation: Expectation
    ) -> Heard | None:
        span, guesses = self._endpointer.measure(start, end), self._guesses(utterance)
        verdict = self._judge([Candidate(span, guesses, clipped=True)], expectation)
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
        candidates = [Candidate(span, guesses, clipped=start == self._clipped_at)]
        if utterance.voiced:
            candidates += self._tails(end, expectation)
        if utterance.voiced and not utterance.judged and start != self._clipped_at:
            whole = claim(candidates[0], expectation)
            if not whole or whole.belief < PROMISING:
                utterance.head = self._first_word(start, expectation)
        if head := utterance.head:
            candidates.append(replace(head.candidate, sequel=self._sequel(head, end, expectation)))
        utterance.judged, utterance.verdict = end, self._judge(candidates, expectation)
        utterance.words = max(guesses, key=lambda guess: guess.probability).text if guesses else ""
        if utterance.verdict:
            utterance.head = utterance.verdict.claim

    def _guesses(self, utterance: _Following) -> list[Guess]:
        sound = self._read(utterance.start, utterance.added)
        utterance.voiced = utterance.voiced or self._voice.holds_voice(sound)
        return utterance.decoding.guesses() if utterance.voiced else []

    def _tails(self, end: int, expectation: Expectation) -> Iterator[Candidate]:
        for stop, resume in self._endpointer.turns():
            sound = self._read(max(resume - LEAD_IN, stop), end + PAUSE)
            if guesses := self._recognise(sound, expectation):
                voices = change(self._read(stop - COMPARED, stop), sound)
                yield Candidate(self._endpointer.measure(resume, end), guesses, voices)

    def _first_word(self, start: int, expectation: Expectation) -> Claim | None:
        """In a lively room laughter can begin before the word has died away."""
        if lull := self._endpointer.lull(start):
            guesses = self._recognise(self._read(start - LEAD_IN, lull), expectation) or []
            found = claim(Candidate(self._endpointer.measure(start, lull), guesses), expectation)
            if found and found.belief >= PROMISING:
                return found
        return None

    def _sequel(self, head: Claim, end: int, expectation: Expectation) -> Sequel:
        span, peak = head.candidate.span, self._endpointer.peak
        guesses = self._recognise(self._read(span.end, end + PAUSE), expectation)
        idle = sum(
            guess.probability
            for guess in ([Guess("", 1)] if guesses is None else guesses)
            if not guess.text or expectation.meaning(guess.text) == head.meaning
        )
        return Sequel(idle, peak(span.end, end) - peak(span.start, span.end))

    def _recognise(self, sound: Samples, expectation: Expectation) -> list[Guess] | None:
        """None for a sound with no voice in it."""
        if not self._voice.holds_voice(sound):
            return None
        decoding = self._recogniser.decode(expectation)
        decoding.add(sound)
        return decoding.guesses()

    def _decide(self, verdict: Verdict, likeliest: str) -> Heard:
        span = verdict.claim.candidate.span
        heard = self._heard(verdict, span.start / FRAMES_A_SECOND, span.end / FRAMES_A_SECOND)
        words = heard.text if verdict.outcome is Outcome.ACT else likeliest
        self._report(Utterance(heard.began, heard.ended, words))
        self.reset()
        return heard

    def _heard(self, verdict: Verdict, began: float, ended: float) -> Heard:
        now = self._endpointer.frames / FRAMES_A_SECOND
        return Heard(verdict.outcome, verdict.claim.text, verdict.claim.meaning, now, began, ended)

    def _report(self, utterance: Utterance) -> None:
        if utterance.ended - utterance.began <= LONGEST_REPORTED:
            self._said.append(utterance)

    def _catch_up(self, rise: int, expectation: Expectation) -> _Following:
        """Give the recogniser what it lacks, starting again if the start has moved far."""
        start, now = rise - LEAD_IN, self._endpointer.frames
        utterance = self._utterance
        if not utterance or not -LEAD_IN // 2 <= start - utterance.start <= LEAD_IN // 2:
            utterance = _Following(start, self._recogniser.decode(expectation), added=start)
        utterance.decoding.add(self._read(utterance.added, now))
        utterance.added = now
        self._utterance = utterance
        return utterance

    def _read(self, start: int, end: int) -> Samples:
        samples = self._history.read(start * FRAME, (end - start) * FRAME)
        samples[: max(self._deaf_until - start, 0) * FRAME] = 0
        return samples
