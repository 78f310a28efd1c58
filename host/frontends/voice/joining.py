"""Makes one answer of words that are said round a pause: "red ... no ... black"."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from host.acts.intents import Stake
from host.acts.meaning import Expectation, Meaning
from host.frontends.voice.sentence import Reread, Sentence, doubted, is_care, is_clear, is_short
from host.hearing.listener import Heard, Outcome, Utterance
from host.understanding.words import normal

PAUSE_SECONDS = 0.9  # Words that start within this of the last belong to the same sentence.
REPEAT_SECONDS = 1.3  # The same answer within this is a repeat, whatever is asked by then.
BREATH_SECONDS = 0.15  # between a guess said back and its card
PATIENCE_SECONDS = 2.0  # Talk that goes on keeps an answer open for this much longer at most.
MOST_PIECES = 4


@dataclass(frozen=True)
class Expecting:
    expectation: Expectation
    settle: Callable[[Heard], None]  # takes what is final
    # Takes the answer so far, which another may replace, or None if it came to nothing. Without
    # it every answer is final at once.
    propose: Callable[[Heard | None], None] | None = None


_NO_QUESTION = Expecting(Expectation("", {}, list, lambda _: None), settle=lambda _: None)


@dataclass
class _OpenAnswer:
    heard: Heard
    until: float
    taken_back: bool = False
    talked_on: bool = False  # A voice followed it, made out or not.
    next: Heard | None = None  # a second thing that was said: "red ... what's the score?"
    doubt: Heard | None = None  # perhaps a correction, to be asked about if no clearer one comes


class Joiner:
    """Times are the listener's, and so is the thread."""

    def __init__(self, reread: Reread) -> None:
        self._reread = reread
        self._question = self._earlier = _NO_QUESTION
        self._since = 0.0
        self._pieces: list[Utterance] = []
        self._open: _OpenAnswer | None = None
        self._last: Heard | None = None

    @property
    def waiting(self) -> bool:
        return self._open is not None

    def ask(self, question: Expecting, since: float) -> None:
        """An open answer goes with its question. Care, and words that may begin it, do not."""
        if self._open and is_care(self._open.heard):
            self._finish(self._open)
        self._close()
        self._earlier = question if self._question is _NO_QUESTION else self._question
        self._question, self._since = question, since

    def add(self, said: Utterance, alone: Heard | None) -> None:
        """`alone` is what the listener made of these words by themselves."""
        paused = self._pieces and said.began - self._pieces[-1].ended < PAUSE_SECONDS
        self._pieces = [*self._pieces, said][-MOST_PIECES:] if paused or self._open else [said]
        so_far = self._open.heard if self._open else None
        heard = Sentence(self._pieces, self._question.expectation, self._reread, so_far).read(alone)
        if self._open:
            self._go_on(self._open, said, heard)
        elif not self._is_afterthought(said, heard) and heard:
            self._begin(heard)

    def wait(self, now: float, someone_speaking: bool, saying_back: bool) -> None:
        """An answer is final once the host has said it back, and the talker has stopped."""
        if answer := self._open:
            if saying_back:
                answer.until = max(answer.until, now + BREATH_SECONDS)
            answer.talked_on |= someone_speaking
            if now >= answer.until + PATIENCE_SECONDS * someone_speaking:
                self._finish(answer)

    def _begin(self, heard: Heard) -> None:
        if heard.began < self._since:  # It was for the question before.
            if is_care(heard):
                self._earlier.settle(heard)
            return
        before, propose = self._open, self._question.propose
        if propose and is_clear(heard) and _may_go_on(heard.meaning):
            self._open = _OpenAnswer(heard, heard.ended + PAUSE_SECONDS)
            if not before or before.heard.meaning != heard.meaning:
                propose(heard)
        else:
            self._open = None
            if is_clear(heard):
                self._pieces = []
            self._question.settle(heard)

    def _go_on(self, answer: _OpenAnswer, said: Utterance, heard: Heard | None) -> None:
        if self._takes_back(answer.heard, said, heard):
            answer.taken_back, answer.until = True, said.ended + PAUSE_SECONDS
        elif heard and heard.outcome is not Outcome.MISSED and _replaces(heard, answer.heard):
            beside = is_clear(heard) and is_care(heard) and heard.began > answer.heard.began
            if beside and answer.heard.meaning.stake is Stake.ANSWER and not answer.taken_back:
                heard = replace(heard, meaning=heard.meaning.then(answer.heard.meaning))
            heard = replace(heard, began=max(heard.began, self._since))
            if is_clear(heard) or is_care(heard) or answer.taken_back or not is_short(said):
                self._begin(heard)
            else:
                answer.doubt, answer.until = heard, said.ended + PAUSE_SECONDS
        elif heard and is_clear(heard) and heard.meaning.stake is not Stake.ANSWER:
            answer.next, answer.until = heard, max(answer.until, said.ended + PAUSE_SECONDS)
        elif answer.taken_back:
            return
        elif answer.heard.meaning.stake is Stake.COSTLY or self._names_a_rival(answer.heard, said):
            self._begin(doubted(answer.heard))  # Its end was badly heard: "red ... over black?"
        elif is_short(said) and said.began < answer.heard.ended + PAUSE_SECONDS:
            answer.until = said.ended + PAUSE_SECONDS  # perhaps "no", with a correction to come

    def _names_a_rival(self, answer: Heard, said: Utterance) -> bool:
        meanings = map(self._question.expectation.phrases.get, normal(said.text).split())
        return any(
            each and each.intent == answer.meaning.intent and each.value != answer.meaning.value
            for each in meanings
        )

    def _finish(self, answer: _OpenAnswer) -> None:
        self._close()
        if not answer.taken_back:
            # "Drinks mode ..." may have gone on "for Ben", and must not reach the whole table.
            partial = answer.talked_on and answer.heard.meaning.intent == "mode"
            heard = doubted(answer.heard) if partial else answer.heard
            self._question.settle(answer.doubt or heard)
        elif self._question.propose:
            self._question.propose(None)
        if answer.next:
            self._question.settle(answer.next)

    def _close(self) -> None:
        if answer := self._open:
            self._open, self._last = None, None if answer.taken_back else answer.heard
            self._pieces = [each for each in self._pieces if each.began > answer.heard.ended]

    def _is_afterthought(self, said: Utterance, heard: Heard | None) -> bool:
        """The end of an answer that has been acted on must not answer the next question."""
        if not (last := self._last):
            return False
        pause = said.began - last.ended
        if heard and _gist(heard) == _gist(last):
            belongs = pause < REPEAT_SECONDS
        elif heard and is_clear(heard):
            belongs = pause < PAUSE_SECONDS and heard.meaning.stake is Stake.ANSWER
        else:
            belongs = pause < PAUSE_SECONDS and self._takes_back(last, said, heard)
        if belongs:
            self._last = replace(last, ended=said.ended)
        return belongs

    def _takes_back(self, answer: Heard, said: Utterance, heard: Heard | None) -> bool:
        if is_care(heard):
            return False
        denials = self._question.expectation.denials(said.text)
        if heard and is_clear(heard):
            undone = heard.meaning.intent == "undo" and answer.meaning.intent != "undo"
            return undone or denials.at_start
        return denials.retracts


def paired(said: list[Utterance], decisions: list[Heard]) -> list[tuple[Utterance, Heard | None]]:
    """Each utterance with the decision on it. A long one is known only by its decision."""
    pairs: dict[float, tuple[Utterance, Heard | None]] = {each.ended: (each, None) for each in said}
    for heard in decisions:
        words, _ = pairs.get(heard.ended, (Utterance(heard.began, heard.ended, heard.text), None))
        pairs[heard.ended] = words, heard
    return [pairs[ended] for ended in sorted(pairs)]


def _may_go_on(meaning: Meaning) -> bool:
    """Care and harmless commands are acted on at once, but "soft mode" may go on "for Ben"."""
    for_table = meaning.intent == "mode" and meaning.acts[0].who.everyone
    return meaning.stake in (Stake.ANSWER, Stake.COSTLY) or meaning.intent == "wake" or for_table


def _replaces(heard: Heard, earlier: Heard) -> bool:
    same_sentence = heard.began <= earlier.began or heard.meaning.intent == earlier.meaning.intent
    return same_sentence or is_care(heard) or heard.meaning.intent == "pause"


def _gist(heard: Heard) -> tuple[str, str | None]:
    return heard.meaning.intent, heard.meaning.value
