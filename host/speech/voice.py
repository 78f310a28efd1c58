"""The host's voice: sentences and tones, as the table likes them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from host.audio.samples import VOICE_RATE, Samples, silence
from host.paths import cache_folder
from host.speech.cache import SpeechCache
from host.speech.names import Names
from host.speech.profiles import Profile
from host.speech.repertoire import repertoire
from host.speech.synthesiser import SpeechError, Synthesiser
from host.speech.tones import tone
from host.storage.memory import PACE_STEP

LOUDER_STEP, QUIETER_STEP = 1.26, 1.6  # up is limited by full scale; down is not
PAUSE_SECONDS, PAUSE_BEFORE_TONE = 0.2, 0.07

Seating = tuple[tuple[str, ...], dict[str, str]]


class Voice:
    """Renders for one thread at a time. Any thread may call `seat`, or set these:

    `pace` and `volume` are steps from -3 to 3. `changes` is how often the table has asked for
    another voice, starting from `profile`.
    """

    def __init__(self, profile: Profile, report: Callable[[str], None]) -> None:
        if profile.engine == "piper":
            from host.speech.piper_voices import fetch_piper_voice  # slow to import

            profile = replace(profile, voice=str(fetch_piper_voice(profile.voice, report)))
        self.pace = 0
        self.volume = 0
        self.changes = 0
        self.synthesiser = Synthesiser(profile)
        self._report = report
        self._repertoire: list[Profile] = []  # found at the first change
        self._seating: Seating = ((), {})
        self._ever_seated: frozenset[str] = frozenset()
        self._names = Names((), {}, str)
        self._names_are_for: tuple[Seating, Profile] = (self._seating, profile)
        self._cache = SpeechCache(cache_folder() / "speech")
        self._closed = False

    def seat(self, names: Sequence[str], pronunciations: Mapping[str, str]) -> None:
        """The players in seat order, and how the table says any names."""
        self._ever_seated |= set(names)
        self._seating = (tuple(names), dict(pronunciations))

    def sentence(self, text: str) -> Samples:
        """One of `text.sentences`. Raises SpeechError."""
        self._follow_changes()
        self._follow_seating()
        pace, text = self.pace, self._names.respelt(text)
        key = repr((self.synthesiser.profile, pace, text))
        samples = self._cache.get(key)
        if samples is None:
            samples = self.synthesiser.render(text, PACE_STEP**pace)
            self._cache.put(key, samples)
        return samples * self._gain()

    def tone(self, name: str) -> Samples:
        """One of `tones.SOUNDS`."""
        return tone(name) * self._gain()

    def pause(self, before_tone: bool = False) -> Samples:
        seconds = PAUSE_BEFORE_TONE if before_tone else PAUSE_SECONDS
        return silence(seconds / PACE_STEP**self.pace, VOICE_RATE)

    def close(self) -> None:
        self._closed = True
        self.synthesiser.close()

    def _follow_changes(self) -> None:
        if self.changes and not self._repertoire:
            self._repertoire = repertoire(self.synthesiser)
        while self._repertoire and not self._closed:
            wanted = self._repertoire[self.changes % len(self._repertoire)]
            if wanted == self.synthesiser.profile:
                return
            fresh = Synthesiser(wanted)
            try:
                fresh.wait_until_loaded()
            except SpeechError as error:
                self._report(f"Passing over the voice {wanted.voice}: {error}.")
                self._repertoire.remove(wanted)
            else:
                self.synthesiser, fresh = fresh, self.synthesiser
            fresh.close()
        if self._closed:  # perhaps while a new voice was loading
            self.synthesiser.close()

    def _follow_seating(self) -> None:
        seating, synthesiser = self._seating, self.synthesiser
        if self._names_are_for != (seating, synthesiser.profile):
            self._names_are_for = (seating, synthesiser.profile)
            self._names = Names(*seating, synthesiser.sound_of, others=self._ever_seated)

    def _gain(self) -> np.float32:
        return np.float32((LOUDER_STEP if self.volume > 0 else QUIETER_STEP) ** self.volume)
