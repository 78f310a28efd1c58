"""The host's voice: sentences and tones, at the table's pace and volume."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from host.audio.samples import VOICE_RATE, Samples, silence
from host.paths import cache_folder
from host.speech.cache import SpeechCache
from host.speech.profiles import Profile
from host.speech.synthesiser import Synthesiser
from host.speech.tones import tone

PACE_STEP = 1.12
LOUDER_STEP, QUIETER_STEP = 1.26, 1.6  # up is limited by full scale; down is not
PAUSE_SECONDS, PAUSE_BEFORE_TONE = 0.2, 0.07
RENDERING = 1  # Raise it when a change to rendering makes cached speech wrong.


class Voice:
    """For one thread at a time. `pace` and `volume` are steps from -3 to 3."""

    def __init__(self, profile: Profile, report: Callable[[str], None]) -> None:
        if profile.engine == "piper":
            from host.speech.piper_voices import fetch_piper_voice  # slow to import

            profile = replace(profile, voice=str(fetch_piper_voice(profile.voice, report)))
        self.pace = 0
        self.volume = 0
        self.synthesiser = Synthesiser(profile)
        self._cache = SpeechCache(cache_folder() / "speech")

    def sentence(self, text: str) -> Samples:
        """One of `text.sentences`. Raises SpeechError."""
        pace = self.pace  # It may be changed from another thread.
        key = repr((RENDERING, self.synthesiser.profile, pace, text))
        samples = self._cache.get(key)
        if samples is None:
            samples = self.synthesiser.render(text, PACE_STEP**pace)
            self._cache.put(key, samples)
        return samples * self._gain()

    def tone(self, name: str) -> Samples:
        return tone(name) * self._gain()

    def pause(self, before_tone: bool = False) -> Samples:
        seconds = PAUSE_BEFORE_TONE if before_tone else PAUSE_SECONDS
        return silence(seconds / PACE_STEP**self.pace, VOICE_RATE)

    def close(self) -> None:
        self.synthesiser.close()

    def _gain(self) -> np.float32:
        return np.float32((LOUDER_STEP if self.volume > 0 else QUIETER_STEP) ** self.volume)
