"""Makes one answer of words that are said round a pause: "red ... no ... black"."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from host.hearing.listener import Heard, Outcome, Utterance
from host.phrases import Expectation, Meaning, Stake
from host.understanding.words import normal

PAUSE_SECONDS = 0.9  # Words that start within this of the last belong to the same sentence.
REPEAT_SECONDS = 1.3  # The same answer within this is a repeat, whatever is asked by then.
BREATH_SECONDS = 0.15  # between a guess said back and its card
PATIENCE_SECONDS = 2.0  # Talk that goes on keeps an answer open for this much longer at most.
SHORT_SECONDS = 0.7  # a word or two
MOST_PIECES = 4

Reread = Callable[[Sequence[tuple[float, float]]], Heard | None]


@dataclass(frozen=True)
class Question:
    expectation: Expectation
    settle: Callable[[Heard], None]  # takes what is final
    # Takes the answer so far, which another may replace, or None if it came to nothing. Without
    # it every answer is final at once.
    propose: Callable[[Heard | None], None] | None = None
    negations: Collection[str] = ()  # They void the answer that follows them,
    retractions: Collection[str] = ()  # and these the one before them.


_NO_QUESTION = Question(Expectation("", {}, list, lambda _: None), settle=lambda _: None)


@dataclass
class _OpenAnswer:
    heard: Heard
    until: float
    taken_back: bool = False
    talked_on: bool = False  # A voice followed it, made out or not.
    next: Heard | None = None  # a second thing that was said: "red ... what's the score?"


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

    def ask(self, question: Question, since: float) -> None:
        """An open answer goes with its question. Loose words stay: they may begin a cut-off."""
        self._close()
        self._earlier = question if self._question is _NO_QUESTION else self._question
        self._question, self._since = question, since

    def add(self, said: Utterance, alone: Heard | None) -> None:
        """`alone` is what the listener made of these words by themselves."""
        paused = self._pieces and said.began - self._pieces[-1].ended < PAUSE_SECONDS
        self._pieces = [*self._pieces, said][-MOST_PIECES:] if paused or self._open else [said]
        heard = self._as_sentence(alone)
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
            if _is_cut_off(heard):
                self._earlier.settle(heard)
            return
        before, propose = self._open, self._question.propose
        if propose and heard.outcome is Outcome.ACT and _may_go_on(heard.meaning):
            self._open = _OpenAnswer(heard, heard.ended + PAUSE_SECONDS)
            if not before or before.heard.meaning != heard.meaning:
                propose(heard)
        else:
            self._open = None
            if heard.outcome is Outcome.ACT:
                self._pieces = []
            self._question.settle(heard)

    def _go_on(self, answer: _OpenAnswer, said: Utterance, heard: Heard | None) -> None:
        clear = heard is not None and heard.outcome is Outcome.ACT
        if self._takes_back(answer.heard, said, heard):
            answer.taken_back, answer.until = True, said.ended + PAUSE_SECONDS
        elif heard and heard.outcome is not Outcome.MISSED and _replaces(heard, answer.heard):
            self._begin(replace(heard, began=max(heard.began, self._since)))
        elif heard and clear and heard.meaning.stake is not Stake.ANSWER:
            answer.next, answer.until = heard, max(answer.until, said.ended + PAUSE_SECONDS)
        elif answer.taken_back:
            return
        elif answer.heard.meaning.stake is Stake.COSTLY or self._names_a_rival(answer.heard, said):
            self._begin(_doubted(answer.heard))  # Its end was badly heard: "red ... over black?"
        elif _is_short(said) and said.began < answer.heard.ended + PAUSE_SECONDS:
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
            self._question.settle(_doubted(answer.heard) if partial else answer.heard)
        elif self._question.propose:
            self._question.propose(None)
        if answer.next:
            self._question.settle(answer.next)

    def _close(self) -> None:
        if answer := self._open:
            self._open, self._last = None, None if answer.taken_back else answer.heard
            self._pieces = [each for each in self._pieces if each.began > answer.heard.ended]

    def _as_sentence(self, alone: Heard | None) -> Heard | None:
        """What the newest words mean after those just before them."""
        if len(self._pieces) == 1:
            return alone
        clear = alone if alone and alone.outcome is Outcome.ACT else None
        joined = self._by_words(clear) or (None if clear else self._by_sound())
        negated = _ends_with(self._pieces[-2].text, self._question.negations)
        if joined and not (negated and joined.began >= self._pieces[-1].began):
            return joined
        if alone and negated:
            return _doubted(alone) if _is_cut_off(alone) else None
        return alone

    def _by_words(self, clear: Heard | None) -> Heard | None:
        """The longest ending that is understood, unless it adds nothing to what is `clear`."""
        # A correction comes out less clearly than a first answer, so it gets a second hearing.
        for start in range(len(self._pieces) - (0 if self._open else 1)):
            pieces = self._pieces[start:]
            text = " ".join(each.text for each in pieces)
            meaning = self._question.expectation.understand(text)
            if not meaning or not (pieces[0].text and pieces[-1].text):
                continue
            if clear and clear.meaning == meaning:
                return None
            began, ended = pieces[0].began, pieces[-1].ended
            heard = Heard(Outcome.ACT, text, meaning, ended, began, ended)
            if self._open and (clear or meaning == self._open.heard.meaning):
                return heard
            return self._checked(heard, pieces, clear)
        return None

    def _checked(self, heard: Heard, pieces: list[Utterance], clear: Heard | None) -> Heard | None:
        """Words that the listener did not vouch for must also sound like what they spell."""
        if self._question.expectation.understand(pieces[-1].text) == heard.meaning:
            pieces = pieces[-1:]
        again = self._reread([(each.began, each.ended) for each in pieces])
        if again and again.meaning == heard.meaning and again.outcome is Outcome.ACT:
            return heard
        return _doubted(heard) if self._open or clear or _is_cut_off(heard) else None

    def _by_sound(self) -> Heard | None:
        """Half a phrase is often misspelt: "caught ... me off". One good half is enough."""
        first, last = pieces = self._pieces[-2:]
        phrases = [normal(phrase) for phrase in self._question.expectation.phrases]
        start, end = f"{normal(first.text)} ", f" {normal(last.text)}"
        half = any(phrase.startswith(start) or phrase.endswith(end) for phrase in phrases)
        if not half and not (_is_short(first) and _is_short(last)):
            return None
        heard = self._reread([(each.began, each.ended) for each in pieces])
        if not heard or heard.outcome is Outcome.MISSED or " " not in heard.text.strip():
            return None
        if half:
            return heard
        return _doubted(heard) if _is_cut_off(heard) and heard.outcome is Outcome.ACT else None

    def _is_afterthought(self, said: Utterance, heard: Heard | None) -> bool:
        """The end of an answer that has been acted on must not answer the next question."""
        if not (last := self._last):
            return False
        pause = said.began - last.ended
        if heard and _gist(heard) == _gist(last):
            belongs = pause < REPEAT_SECONDS
        elif heard and heard.outcome is Outcome.ACT:
            belongs = pause < PAUSE_SECONDS and heard.meaning.stake is Stake.ANSWER
        else:
            belongs = pause < PAUSE_SECONDS and self._takes_back(last, said, heard)
        if belongs:
            self._last = replace(last, ended=said.ended)
        return belongs

    def _takes_back(self, answer: Heard, said: Utterance, heard: Heard | None) -> bool:
        if _is_cut_off(heard):
            return False
        if heard and heard.outcome is Outcome.ACT:
            undone = heard.meaning.intent == "undo" and answer.meaning.intent != "undo"
            return undone or _starts_with(said.text, self._question.negations)
        return _starts_with(said.text, self._question.retractions)


def paired(said: list[Utterance], decisions: list[Heard]) -> list[tuple[Utterance, Heard | None]]:
    """Each utterance with the decision on it. A long one is known only by its decision."""
    pairs: dict[float, tuple[Utterance, Heard | None]] = {each.ended: (each, None) for each in said}
    for heard in decisions:
        words, _ = pairs.get(heard.ended, (Utterance(heard.began, heard.ended, heard.text), None))
        pairs[heard.ended] = words, heard
    return [pairs[ended] for ended in sorted(pairs)]


def _may_go_on(meaning: Meaning) -> bool:
    """A cut-off, "stop" and the other harmless commands are acted on at once."""
    return meaning.stake in (Stake.ANSWER, Stake.COSTLY) or meaning.intent == "wake"


def _replaces(heard: Heard, earlier: Heard) -> bool:
    same_sentence = heard.began <= earlier.began or heard.meaning.intent == earlier.meaning.intent
    return same_sentence or _is_cut_off(heard) or heard.meaning.intent == "pause"


def _is_cut_off(heard: Heard | None) -> bool:
    return heard is not None and heard.meaning.stake is Stake.SAFETY


def _doubted(heard: Heard) -> Heard:
    return replace(heard, outcome=Outcome.ASK) if heard.outcome is Outcome.ACT else heard


def _is_short(said: Utterance) -> bool:
    return said.ended - said.began < SHORT_SECONDS


def _gist(heard: Heard) -> tuple[str, str | None]:
    return heard.meaning.intent, heard.meaning.value


def _starts_with(text: str, starts: Collection[str]) -> bool:
    return any(f"{normal(text)} ".startswith(f"{each} ") for each in starts)


def _ends_with(text: str, endings: Collection[str]) -> bool:
    return any(f" {normal(text)}".endswith(f" {each}") for each in endings)
