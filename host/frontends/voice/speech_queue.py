"""Renders cues and plays them in order, on a thread of its own."""

import collections
import threading
from collections.abc import Callable

import numpy as np

from host.audio.samples import Samples
from host.audio.speaker import Speaker
from host.frontends.voice.script import Cue
from host.speech.synthesiser import SpeechError
from host.speech.voice import Voice


class SpeechQueue:
    """A cue is owed until it has been played to its end, even if the speaker goes and returns."""

    def __init__(self, voice: Voice, speaker: Speaker, report: Callable[[str], None]) -> None:
        self.voice = voice
        self._speaker = speaker
        self._report = report
        self._changed = threading.Condition()
        self._waiting: collections.deque[Cue] = collections.deque()
        self._playing: collections.deque[tuple[int, Cue]] = collections.deque()
        self._ahead: list[str] = []
        self._opening = speaker.openings
        self._failing = False
        self._closed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def say(self, cues: list[Cue]) -> None:
        with self._changed:
            self._waiting += cues
            self._changed.notify_all()

    def wait_for_first_sound(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._playing or not self._waiting, seconds)

    def cut(self) -> list[Cue]:
        """Fall silent at once, and return what was not said to its end."""
        with self._changed:
            unsaid = self.unsaid()
            if self._playing:
                self._speaker.cut()
            self._playing.clear()
            self._waiting.clear()
            self._ahead = []
            return unsaid

    def unsaid(self) -> list[Cue]:
        with self._changed:
            self._catch_up()
            return [cue for _, cue in self._playing] + list(self._waiting)

    def replace(self, old: Cue, new: Cue) -> None:
        """Give a cue that is not yet over another role, without a break in its sound."""
        with self._changed:
            self._waiting = collections.deque(new if cue is old else cue for cue in self._waiting)
            self._playing = collections.deque(
                (number, new if cue is old else cue) for number, cue in self._playing
            )

    def sounding(self) -> Cue | None:
        with self._changed:
            self._catch_up()
            return self._playing[0][1] if self._playing else None

    def prepare(self, sentences: list[str]) -> None:
        """Render these into the cache when there is nothing else to do."""
        with self._changed:
            self._ahead = sentences[::-1]
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self.voice.close()
        self._thread.join(timeout=1)

    def _catch_up(self) -> None:
        if self._opening != self._speaker.openings:
            self._opening = self._speaker.openings
            self._waiting.extendleft(cue for _, cue in reversed(self._playing))
            self._playing.clear()
            self._changed.notify_all()
        while self._playing and self._playing[0][0] <= self._speaker.played:
            self._playing.popleft()

    def _run(self) -> None:
        while cue := self._next():
            samples = self._render(cue)
            with self._changed:
                self._catch_up()
                if self._waiting and self._waiting[0] is cue and self._speaker.opened:
                    if self._playing:
                        samples = np.concatenate([self.voice.pause(cue.is_tone), samples])
                    self._playing.append((self._speaker.play(samples), self._waiting.popleft()))
                    self._changed.notify_all()

    def _next(self) -> Cue | None:
        with self._changed:
            while not self._closed:
                if self._waiting and self._speaker.opened:
                    return self._waiting[0]
                if self._ahead and not self._failing:
                    return Cue(self._ahead.pop())
                self._changed.wait(0.1 if self._waiting else None)
            return None

    def _render(self, cue: Cue) -> Samples:
        if cue.is_tone:
            return self.voice.tone(cue.text)
        try:
            samples = self.voice.sentence(cue.text)
        except SpeechError as error:
            if not self._failing and not self._closed:
                self._report(f"Cannot speak: {error}. Lines are still printed.")
            self._failing = True
            return self.voice.tone("fault")
        self._failing = False
        return samples
