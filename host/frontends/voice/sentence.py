"""What the newest words mean after those said just before them: "cut ... me off"."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from host.acts.intents import Stake
from host.acts.meaning import Expectation
from host.hearing.listener import Heard, Outcome, Utterance
from host.understanding.words import normal

SHORT_SECONDS = 0.7  # a word or two

Reread = Callable[[Sequence[tuple[float, float]]], Heard | None]


@dataclass(frozen=True)
class Sentence:
    pieces: Sequence[Utterance]
    expectation: Expectation
    reread: Reread  # the listener's second hearing of stretches of sound, as one
    so_far: Heard | None  # the answer that the earlier pieces made, if it is still open

    def read(self, alone: Heard | None) -> Heard | None:
        """`alone` is what the listener made of the last piece by itself."""
        if len(self.pieces) == 1:
            return alone
        clear = alone if is_clear(alone) else None
        joined = self._by_words(clear) or (None if clear else self._by_sound())
        negated = self.expectation.denials(self.pieces[-2].text).at_end
        if joined and not (negated and joined.began >= self.pieces[-1].began):
            return joined
        if alone and negated:
            return doubted(alone) if is_care(alone) else None
        return alone

    def _by_words(self, clear: Heard | None) -> Heard | None:
        """The longest ending that is understood, unless it adds nothing to what is `clear`."""
        # A correction comes out less clearly than a first answer, so it gets a second hearing.
        for start in range(len(self.pieces) - (0 if self.so_far else 1)):
            pieces = self.pieces[start:]
            text = " ".join(each.text for each in pieces)
            meaning = self.expectation.understand(text)
            if not meaning or not (pieces[0].text and pieces[-1].text):
                continue
            # The words before a clear request for care must not make a doubt of it.
            if clear and (clear.meaning == meaning or (is_care(clear) and not meaning.sure)):
                return None
            began, ended = pieces[0].began, pieces[-1].ended
            heard = Heard(Outcome.ACT, text, meaning, ended, began, ended)
            if self.so_far and (clear or meaning == self.so_far.meaning):
                return heard
            again = self._second_hearing(heard, pieces)
            if again and is_clear(again) and again.meaning == meaning:
                return heard
            alike = again and again.meaning.intent == meaning.intent and meaning.sure
            return doubted(heard) if alike or self.so_far or clear or is_care(heard) else None
        return None

    def _second_hearing(self, heard: Heard, pieces: Sequence[Utterance]) -> Heard | None:
        """Words that the listener did not vouch for must also sound like what they spell."""
        if self.expectation.understand(pieces[-1].text) == heard.meaning:
            pieces = pieces[-1:]
        return self._reread(pieces)

    def _by_sound(self) -> Heard | None:
        """Half a phrase is often misspelt: "caught ... me off". One good half is enough."""
        first, last = pieces = self.pieces[-2:]
        phrases = map(normal, self.expectation.phrases)
        start, end = f"{normal(first.text)} ", f" {normal(last.text)}"
        half = any(phrase.startswith(start) or phrase.endswith(end) for phrase in phrases)
        if not half and not (is_short(first) and is_short(last)):
            return None
        heard = self._reread(pieces)
        if not heard or heard.outcome is Outcome.MISSED or " " not in heard.text.strip():
            return None
        if half:
            return heard
        return doubted(heard) if is_care(heard) and is_clear(heard) else None

    def _reread(self, pieces: Sequence[Utterance]) -> Heard | None:
        return self.reread([(each.began, each.ended) for each in pieces])


def is_clear(heard: Heard | None) -> bool:
    return heard is not None and heard.outcome is Outcome.ACT


def is_care(heard: Heard | None) -> bool:
    return heard is not None and heard.meaning.stake is Stake.SAFETY


def is_short(said: Utterance) -> bool:
    return said.ended - said.began < SHORT_SECONDS


def doubted(heard: Heard) -> Heard:
    return replace(heard, outcome=Outcome.ASK) if is_clear(heard) else heard
