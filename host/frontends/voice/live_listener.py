"""Carries the microphone through the echo guard to the listener, on a thread of its own."""

import threading
from collections.abc import Callable
from typing import NamedTuple

from host.audio.microphone import Microphone, Recorded
from host.audio.samples import RATE
from host.audio.speaker import Speaker
from host.frontends.voice.room import Room
from host.frontends.voice.speech_queue import SpeechQueue
from host.hearing.listener import Heard, Listener
from host.phrases import Expectation, Stake


class Attention(NamedTuple):
    expectation: Expectation
    handle: Callable[[Heard], None]
    since: float  # by the monotonic clock


class LiveListener:
    def __init__(
        self,
        listener: Listener,
        microphone: Microphone,
        speaker: Speaker,
        speech: SpeechQueue,
        report: Callable[[str], None],
    ) -> None:
        self.room = Room(microphone, speaker)
        self._listener = listener
        self._microphone, self._speaker, self._speech = microphone, speaker, speech
        self._report = report
        self._attention: Attention | None = None
        self._expected: Expectation | None = None
        self._passing = False
        self._gap_told = False
        self._failure: Exception | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def attend(
        self, expectation: Expectation, handle: Callable[[Heard], None], since: float = 0
    ) -> None:
        """`handle` runs on this thread. What began before `since` was for an old question."""
        self._attention = Attention(expectation, handle, since)

    def rest(self) -> None:
        self._attention = None

    @property
    def ready(self) -> bool:
        """Whether an answer that began now would be heard, with none of the host's sound in it."""
        expecting = self._attention is not None and self._attention.expectation is self._expected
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
                if recorded := self._microphone.read(timeout=0.1):
                    self._notice_breaks(recorded)
                    self._hear(recorded)
                    self._microphone.idle(self._passing and not self._listener.speaking)
        except Exception as error:
            self._failure = error

    def _notice_breaks(self, recorded: Recorded) -> None:
        if recorded.after_gap:
            self._listener.reset()
            if self._attention and self._passing and not self._gap_told:
                self._gap_told = True
                self._report("This machine fell behind the microphone; old sound is dropped.")
        if self.room.devices_changed():
            self._listener.reset()

    def _hear(self, recorded: Recorded) -> None:
        samples = self.room.clean(recorded, host_speaking=bool(self._speech.unsaid()))
        # Without a speaker, a move would go unannounced.
        self._passing = bool(len(samples) and self._speaker.opened)
        if not (attention := self._attention):
            return
        if attention.expectation is not self._expected:
            self._listener.expect(attention.expectation)
            self._expected = attention.expectation
        if not self._passing:
            self._listener.feed(recorded.samples, muted=True)
            return
        for heard in self._listener.feed(samples):
            now = recorded.start + len(recorded.samples) / RATE
            began = now - (self._listener.seconds - heard.began)
            fresh = began >= attention.since or heard.meaning.stake is Stake.SAFETY
            if fresh and not self.room.guard.was_own_voice():
                attention.handle(heard)
