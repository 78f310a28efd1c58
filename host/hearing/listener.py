"""The pipeline that the microphone feeds: samples in, decisions out."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from host.audio.samples import RATE, History, Samples
from host.hearing.endpoint import FRAMES_A_SECOND, GAP, Endpointer, Span
from host.hearing.foreground import FRAME
from host.hearing.judge import PATIENCE, Outcome, Verdict, judge
from host.hearing.protocol import Decoding, Recogniser
from host.hearing.voice_activity import VoiceActivity
from host.phrases import Expectation, Meaning

__all__ = ["Heard", "Listener", "Outcome", "Utterance"]

LEAD_IN = 16  # frames before the rise, which may hold a soft first consonant
PAUSE = 5  # frames of quiet before the recogniser is asked: it works while the quiet goes on
LONGEST = 6.0  # seconds: anything longer is conversation
LONGEST_REPORTED = 2.5  # seconds
JOIN = 2  # frames kept on each side of a pause that is cut out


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
    words: str | None = None  # not yet reported


class Listener:
    """Use it from one thread. It keeps a few seconds of sound, in memory only."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._voice = VoiceActivity()
        self._endpointer = Endpointer()
        self._history = History(LONGEST + 2)
        self._rest = np.zeros(0, np.float32)
        self._expectation: Expectation | None = None
        self._utterance: _Following | None = None
        self._deaf_until = 0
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
        verdict = judge(decoding.guesses(), Span(0, 0, prominence=60, certainty=1), expectation)
        times = self.seconds, stretches[0][0], stretches[-1][1]
        return Heard(verdict.outcome, verdict.text, verdict.meaning, *times) if verdict else None

    def _follow(self, span: Span | None) -> Heard | None:
        expectation, now = self._expectation, self._endpointer.frames
        if not span or not expectation or span.end - span.start > LONGEST * FRAMES_A_SECOND:
            self._utterance = None
            return None
        utterance = self._catch_up(span, expectation)
        if now - span.end < PAUSE:
            return None
        if utterance.judged != span.end:
            utterance.judged = span.end
            utterance.voiced = utterance.voiced or self._voice.holds_voice(
                self._read(utterance.start, now)
            )
            guesses = utterance.decoding.guesses() if utterance.voiced else []
            utterance.verdict = judge(guesses, span, expectation)
            best = max(guesses, key=lambda guess: guess.probability, default=None)
            utterance.words = best.text if best else "" if utterance.voiced else None
        verdict = utterance.verdict
        if now - span.end < (verdict.quiet if verdict else PATIENCE) * FRAMES_A_SECOND:
            return None
        at, began, ended = (frame / FRAMES_A_SECOND for frame in (now, span.start, span.end))
        if utterance.words is not None and ended - began <= LONGEST_REPORTED:
            self._said.append(Utterance(began, ended, verdict.text if verdict else utterance.words))
        if not verdict:
            if utterance.words is not None:
                self._endpointer.close()
            return None
        self.reset()
        return Heard(verdict.outcome, verdict.text, verdict.meaning, at, began, ended)

    def _catch_up(self, span: Span, expectation: Expectation) -> _Following:
        """Give the recogniser what it lacks, starting again if the start has moved far."""
        start, now = span.start - LEAD_IN, self._endpointer.frames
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
