"""Carries the room's sound to the listener, and its words to whoever asked, on its own thread."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from host.acts.meaning import Expectation
from host.audio.microphone import Microphone, Recorded
from host.audio.speaker import Speaker
from host.frontends.voice.acoustics import Acoustics
from host.frontends.voice.joining import Expecting, Joiner, paired
from host.frontends.voice.script import Role
from host.frontends.voice.sentence import doubted, is_care
from host.frontends.voice.speech_queue import SpeechQueue
from host.hearing.listener import Heard, Listener

# Before the question, and all through a pause, an answer is as likely as so many seconds after one.
USUAL_WAIT = 12.0


class _Asked(NamedTuple):
    question: Expecting
    since: float  # by the monotonic clock
    unhurried: bool  # A pause or a dare may rightly end at any moment.


class LiveListener:
    def __init__(
        self,
        listener: Listener,
        microphone: Microphone,
        speaker: Speaker,
        speech: SpeechQueue,
        report: Callable[[str], None],
    ) -> None:
        self.room = Acoustics(microphone, speaker)
        self._listener = listener
        self._joiner = Joiner(listener.reread)
        self._microphone, self._speaker, self._speech = microphone, speaker, speech
        self._report = report
        self._asked: _Asked | None = None
        self._followed: _Asked | None = None  # what the thread has caught up with
        self._passing = False
        self._only_said_back = False  # Since it was last inaudible, the host has said no more.
        self._gap_told = False
        self._failure: Exception | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def ask(self, question: Expecting, since: float = 0, unhurried: bool = False) -> None:
        """Its callbacks run on this thread. What began before `since` was for an old question."""
        self._asked = _Asked(question, since, unhurried)

    def attend(self, expectation: Expectation, handle: Callable[[Heard], None]) -> None:
        """Hand over each decision at once, with no wait for a correction."""
        self.ask(Expecting(expectation, handle))

    def rest(self) -> None:
        self._asked = None

    @property
    def ready(self) -> bool:
        """Whether an answer that began now would be heard, with none of the host's sound in it."""
        expecting = self._asked is not None and self._asked is self._followed
        clear = self._passing and not self.room.guard.host_audible
        return expecting and clear and self._microphone.opened is not None

    @property
    def someone_speaking(self) -> bool:
        return self._listener.speaking

    def check(self) -> None:
        """Raise whatever stopped the thread, lest the host carry on deaf."""
        if self._failure:
            raise self._failure

    def close(self) -> None:
        self._closed = True
        self._thread.join()
        self.room.close()

    def _run(self) -> None:
        try:
            while not self._closed:
                if recorded := self._microphone.read(timeout=0.2):
                    self._notice_breaks(recorded)
                    self._hear(recorded)
                    self._microphone.idle(not (self._listener.speaking or self._joiner.waiting))
        except Exception as error:
            self._failure = error

    def _notice_breaks(self, recorded: Recorded) -> None:
        if recorded.after_gap and self._asked and self._passing and not self._gap_told:
            self._gap_told = True
            self._report("This machine fell behind the microphone; old sound is dropped.")
        if self.room.devices_changed() or recorded.after_gap:
            self._listener.reset()

    def _hear(self, recorded: Recorded) -> None:
        listener, unsaid = self._listener, self._speech.unsaid()
        samples = self.room.clean(recorded, host_speaking=bool(unsaid))
        # Without a speaker, a move would go unannounced.
        self._passing = bool(len(samples) and self._speaker.opened)
        if not (asked := self._asked):
            return
        if asked is not self._followed:
            listener.expect(asked.question.expectation)
            self._joiner.ask(asked.question, listener.seconds + asked.since - recorded.start)
            self._followed = asked
        if asked.unhurried or (unsaid and unsaid[0].role is not Role.QUESTION):
            listener.invite(ago=USUAL_WAIT)
        elif unsaid:
            listener.invite()
        decisions = listener.feed(samples if self._passing else recorded.samples, not self._passing)
        if any(cue.role is not Role.GUESS for cue in unsaid):
            self._only_said_back = False
        elif not self.room.guard.host_audible:
            self._only_said_back = True
        for said, heard in paired(listener.take_utterances(), decisions):
            # Any word over a guess said back is like it in shape, and its echo only repeats it.
            trusted = self._joiner.waiting and self._only_said_back
            if trusted or not (heard and self._is_own(heard)):
                self._joiner.add(said, heard)
            elif heard and is_care(heard):  # The likeness may be chance, so it is asked about.
                self._joiner.add(said, doubted(heard))
        saying_back = any(cue.role is Role.GUESS for cue in unsaid)
        self._joiner.wait(listener.seconds, listener.speaking, saying_back)

    def _is_own(self, heard: Heard) -> bool:
        now = self._listener.seconds
        return self.room.guard.was_own_voice(now - heard.began, now - heard.ended)
