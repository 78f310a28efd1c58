"""The parts of an utterance that may be an answer by themselves, and what lies beside them."""

from collections.abc import Iterator
from dataclasses import replace

from host.acts.intents import Stake
from host.acts.meaning import Expectation
from host.audio.samples import History, Samples
from host.hearing.endpoint import FRAMES_A_SECOND, Endpointer
from host.hearing.foreground import FRAME
from host.hearing.judge import Candidate, Claim, Lead, claim
from host.hearing.protocol import Hypothesis, Recogniser, likeliest
from host.hearing.talkers import likeness
from host.hearing.voice_activity import VoiceActivity
from host.understanding.words import normal

LEAD_IN = 16  # frames before the rise, which may hold a soft first consonant
LEAD_OUT = 6  # frames after the fall
PROMISING = 0.3  # the belief in a head for which its sequel is worth hearing
COMPARED = 60  # frames of talk before a span, with which its voice is compared
RECENT = 80  # frames within which that talk must have ended
FURTHER_OFF = 10.0  # dB. Talk that much fainter is someone else's, whatever its voice.
NEGATES = 2  # words before a tail, among which a negation voids it: "never pick ... black"


class Parts:
    """Times are in frames from the start of the stream."""

    def __init__(self, recogniser: Recogniser, endpointer: Endpointer, history: History) -> None:
        self.deaf_until = 0
        self.voice = VoiceActivity()
        self._recogniser, self._endpointer, self._history = recogniser, endpointer, history

    def read(self, start: int, end: int) -> Samples:
        samples = self._history.read(start * FRAME, (end - start) * FRAME)
        samples[: max(self.deaf_until - start, 0) * FRAME] = 0
        return samples

    def tails(
        self, whole: str, amid_talk: bool, end: int, expectation: Expectation
    ) -> Iterator[Candidate]:
        """`whole` is the text of all the utterance."""
        for stop, resume in self._endpointer.turns(amid_talk):
            guesses = self._recognise(max(resume - LEAD_IN, stop), end + LEAD_OUT, expectation)
            if guesses and not _is_negated(likeliest(guesses), whole, expectation):
                span = self._endpointer.measure(resume, end)
                yield Candidate(span, guesses, self.lead(stop, resume, end))

    def lead(self, stop: int, start: int, end: int) -> Lead | None:
        """The talk that stopped before this span, if it was near enough to be the same talker's."""
        if stop <= self.deaf_until or not 0 <= start - stop <= RECENT:
            return None
        peak = self._endpointer.peak
        if peak(start, end) - peak(stop - COMPARED, stop) > FURTHER_OFF:
            return None
        voices = self.read(stop - COMPARED, stop), self.read(start, min(end, start + COMPARED))
        return Lead(likeness(*voices), (start - stop) / FRAMES_A_SECOND)

    def first_word(self, start: int, expectation: Expectation) -> Claim | None:
        """In a lively room laughter can begin before the word has died away."""
        if lull := self._endpointer.lull(start):
            guesses = self._recognise(start - LEAD_IN, lull, expectation) or []
            found = claim(Candidate(self._endpointer.measure(start, lull), guesses), expectation)
            if found and found.belief >= PROMISING:
                return found
        return None

    def with_sequel(self, head: Claim, end: int, expectation: Expectation) -> Candidate:
        guesses = self._recognise(head.candidate.span.end, end + LEAD_OUT, expectation)
        idle = sum(
            guess.probability
            for guess in ([Hypothesis("", 1)] if guesses is None else guesses)
            if not guess.text or expectation.meaning(guess.text) == head.meaning
        )
        return replace(head.candidate, idle_sequel=idle)

    def _recognise(self, start: int, end: int, expectation: Expectation) -> list[Hypothesis] | None:
        """None for a sound with no voice in it."""
        sound = self.read(start, end)
        if not self.voice.holds_voice(sound):
            return None
        decoding = self._recogniser.decode(expectation)
        decoding.add(sound)
        return decoding.guesses()


def _is_negated(tail: str, whole: str, expectation: Expectation) -> bool:
    """A cut-off stands whatever came before it."""
    if (meaning := expectation.meaning(tail)) and meaning.stake is Stake.SAFETY:
        return False
    words, last = normal(whole).split(), normal(tail).split()
    # A transcript may stop at the breath, and leave the tail out.
    before = [word for word in words[-NEGATES - len(last) :] if word not in last]
    return expectation.denials(" ".join(before)).anywhere
