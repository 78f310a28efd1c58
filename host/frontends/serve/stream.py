"""One stream of sound from a speaker, heard as the microphone is, until it has a transcript."""

import math
from collections.abc import Sequence

from host.audio.samples import RATE, Downmix, StreamResampler, decibels, from_pcm
from host.frontends.opening import load_grammar
from host.frontends.serve.in_play import expectation_of
from host.frontends.serve.table import DOUBT_MARK, Asking
from host.frontends.voice.joining import (
    PATIENCE_SECONDS,
    PAUSE_SECONDS,
    Expecting,
    Joiner,
    paired,
)
from host.frontends.voice.sentence import doubted, is_care, is_clear
from host.hearing.listener import Heard, Listener, Outcome, Utterance
from host.hearing.protocol import Recogniser

STEP = 320  # samples between two looks at whether the talker has finished
# At the microphone the host says a guess back while it waits for a correction. Here the wait is
# silent, so after words that mean something it is cut to this.
BREATH_SECONDS = 0.32
STIR = 18.0  # dB under the loudest sound. More may be a next word, before the listener can tell.
TALK_SECONDS = 1.5  # of quiet after words that mean nothing, in which an answer may still come
LONGEST_SECONDS = 15.0


class SpeechStream:
    """Only one thread may use the streams of one recogniser."""

    def __init__(
        self, recogniser: Recogniser, tables: Sequence[Asking], rate: int, channels: int
    ) -> None:
        self._tables, self._channels = tables, channels
        self._downmix = Downmix()
        self._resampler = None if rate == RATE else StreamResampler(rate)
        self._expectation = expectation_of(tables)
        self._listener = Listener(recogniser)
        self._listener.expect(self._expectation)
        self._first_sound, self._loudest = math.inf, -math.inf
        self._start_afresh()

    def feed(self, pcm: bytes) -> str | None:
        """The transcript, once the utterance has ended."""
        samples = self._downmix(from_pcm(pcm).reshape(-1, self._channels))
        samples = self._resampler(samples) if self._resampler else samples
        for start in range(0, len(samples), STEP):
            step = samples[start : start + STEP]
            self._hear(self._listener.feed(step))
            self._loudest = max(self._loudest, level := decibels(step))
            if self._has_ended(still=level < self._loudest - STIR):
                return self._transcript()
            if self._listener.seconds >= LONGEST_SECONDS:
                return self.finish()
        return None

    def finish(self) -> str:
        self._hear(self._listener.finish())
        self._joiner.wait(math.inf, someone_speaking=False, saying_back=False)
        return self._transcript()

    def _start_afresh(self) -> None:
        self._joiner = Joiner(self._listener.reread)
        self._joiner.ask(Expecting(self._expectation, self._settle, self._propose), since=0)
        self._said: list[Utterance] = []
        self._proposed: Heard | None = None
        self._settled: list[Heard] = []
        self._pause = PAUSE_SECONDS

    def _hear(self, decisions: list[Heard]) -> None:
        listener = self._listener
        if listener.speaking:
            self._first_sound = min(self._first_sound, listener.seconds)
        for said, heard in paired(listener.take_utterances(), decisions):
            if not is_clear(heard) and self._is_the_host(said):
                if not any(map(is_care, self._settled)):
                    self._start_afresh()  # What came before was the host too.
            elif said.text:
                self._said.append(said)
                # Unclear words after an answer may be the "no, wait" before another.
                complete = is_clear(heard) or (heard and not self._joiner.waiting)
                self._pause = BREATH_SECONDS if complete else PAUSE_SECONDS
                self._joiner.add(said, heard)

    def _is_the_host(self, said: Utterance) -> bool:
        return " " in said.text and any(each.last_words.hold(said.text) for each in self._tables)

    def _propose(self, heard: Heard | None) -> None:
        self._proposed = heard

    def _settle(self, heard: Heard) -> None:
        if heard.outcome is Outcome.MISSED:
            return
        answer, own = self._proposed, self._expectation.meaning(heard.text)
        if answer and own and answer.meaning.acts[0] in {*heard.meaning.acts} - {*own.acts}:
            self._settled.append(answer)  # In "red ... cut Ben off", the text is only the care's.
        # The host's own question holds the "yes, Ben" that puts Ben back on alcohol.
        consents = heard.meaning.intent == "confirm" and heard.meaning.acts[0].who
        self._settled.append(
            doubted(heard) if consents and heard.began > self._first_sound else heard
        )

    def _has_ended(self, still: bool) -> bool:
        now, speaking = self._listener.seconds, self._listener.speaking
        pause = self._pause if still and not speaking else PAUSE_SECONDS
        self._joiner.wait(now + PAUSE_SECONDS - pause, speaking, saying_back=False)
        if not self._said or self._joiner.waiting:
            return False
        if speaking:
            return any(now > each.ended + pause + PATIENCE_SECONDS for each in self._settled)
        return now - self._said[-1].ended >= (pause if self._settled else TALK_SECONDS)

    def _transcript(self) -> str:
        """Words that the listener did not vouch for are marked, so that the agent only asks."""
        kept = [each for each in self._settled if is_clear(each) or is_care(each)]
        kept = kept or self._settled[-1:]
        whole, read = ", ".join(each.text for each in self._said), self._expectation.meaning
        if not kept:
            return whole and whole + DOUBT_MARK
        joiner = f", {load_grammar().words('and')[0]} "
        text = joiner.join(dict.fromkeys(map(self._usual, kept))) if kept[1:] else kept[0].text
        if not read(text):  # Then one must do, and care goes first.
            text = next(filter(is_care, kept), kept[-1]).text
        elif (all_of_it := read(whole)) and all_of_it == read(text) and not all_of_it.unsure:
            text = whole
        return text if all(map(is_clear, kept)) else text + DOUBT_MARK

    def _usual(self, heard: Heard) -> str:
        """Loose words that were clear alone may be in doubt beside others."""
        phrases, own = self._expectation.phrases, self._expectation.meaning(heard.text)
        return next((text for text in phrases if phrases[text] == own), heard.text)
