"""pyttsx3: eSpeak NG on Linux, SAPI on Windows, the system's voices on macOS."""

import contextlib
import ctypes
import math
import re
import sys
import tempfile
import threading
import zlib
from pathlib import Path
from typing import Any

WORDS_A_MINUTE = 190  # brisk; eSpeak's own 175 drags over a night
# eSpeak's English voices are all one man in several accents, so variants tell them apart.
ESPEAK_VOICES = ("gmw/en-us", "gmw/en-us+f3", "gmw/en-gb-x-rp+m3", "gmw/en-gb-scotland+f2")
ESPEAK_IPA = 2
ENGLISH = re.compile(r"en\b|en_", re.IGNORECASE)
# These macOS voices sing, whisper or bleat.
NOVELTIES = re.compile(
    r"\.(Albert|BadNews|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|GoodNews|Hysterical|Organ"
    r"|Princess|Trinoids|Whisper|Zarvox)$"
)
# Parts of macOS voices' ids, from the most natural kind to the least.
QUALITIES = ("premium", "enhanced", "compact", "eloquence")
SAPI_WORDS_A_MINUTE, SAPI_STEP = 156.63, 1.11  # pyttsx3's scale for SAPI's whole-numbered rates


class SystemEngine:
    def __init__(self, voice: str) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._finished = threading.Event()
        self._error: Exception | None = None
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        self._engine.connect("error", self._note_error)
        english = self._english_voices()
        # With no English voice, the system's own is better than none.
        if chosen := self._find(voice) if voice else next(iter(english), None):
            self._engine.setProperty("voice", chosen)
        self._engine.proxy.setBusy(False)  # Until then, pyttsx3 only queues what it is asked.
        if self._error:
            raise self._error
        self.voice, self.english_voices = chosen or "", english

    def render(self, text: str, speed: float) -> bytes:
        with tempfile.TemporaryDirectory(prefix="party-host-") as folder:
            path = Path(folder, "line.wav")
            self._finished.clear()
            if sys.platform != "linux":
                # An idle driver would start at once, and runAndWait would then stop it (macOS)
                # or wait for an end that has passed (Windows).
                self._engine.proxy.setBusy(True)
            self._set_rate(WORDS_A_MINUTE * speed)
            self._engine.save_to_file(text, str(path))
            self._engine.runAndWait()
            if sys.platform == "linux":  # There, runAndWait can return before the file is written.
                self._finished.wait()
            if self._error:
                raise self._error
            return path.read_bytes()

    def sound_of(self, text: str) -> str:
        if sys.platform != "linux":  # These keep their phonemes to themselves.
            return str(zlib.crc32(self.render(text, 1)))  # hashlib would load 4 MB of OpenSSL.
        from pyttsx3.drivers import _espeak

        to_phonemes = _espeak.dll.espeak_TextToPhonemes
        to_phonemes.restype = ctypes.c_char_p
        rest, phonemes = ctypes.c_char_p(text.encode()), b""
        while rest.value:  # It takes a clause at a time.
            phonemes += to_phonemes(ctypes.byref(rest), _espeak.CHARS_UTF8, ESPEAK_IPA) or b""
        return phonemes.decode()

    def _note_error(self, exception: Exception, **_: object) -> None:
        """pyttsx3 catches whatever a driver raises, and tells of it only here."""
        self._error = exception
        self._engine.proxy.setBusy(False)  # or it would wait for speech that never began

    def _set_rate(self, wanted: float) -> None:
        if sys.platform == "win32":
            # pyttsx3 rounds toward zero, which gives two of our paces the same rate.
            step = math.floor(math.log(wanted / SAPI_WORDS_A_MINUTE, SAPI_STEP))
            wanted = SAPI_WORDS_A_MINUTE * SAPI_STEP ** (step + math.copysign(0.5, step))
        if self._engine.getProperty("rate") == round(wanted):
            return
        self._engine.setProperty("rate", round(wanted))
        if sys.platform == "linux":
            from pyttsx3.drivers import _espeak

            # runAndWait cancels whatever eSpeak has yet to do, and that includes a new rate.
            _espeak.Synchronize()

    def _english_voices(self) -> list[str]:
        """Their ids, best first. The user's own choice is the best, if it speaks English."""
        if sys.platform == "linux":
            return list(ESPEAK_VOICES)
        voices: list[Any] = []
        with contextlib.suppress(Exception):  # One oddly described voice breaks SAPI's listing.
            voices = self._engine.getProperty("voices")
        usual = self._engine.getProperty("voice")
        english = [str(v.id) for v in voices if any(ENGLISH.match(str(x)) for x in v.languages)]
        serious = [voice for voice in english if not NOVELTIES.search(voice)]
        return sorted(serious, key=lambda voice: (voice != usual, _quality(voice)))

    def _find(self, wanted: str) -> str:
        # A wrong id would fail silently.
        wanted, plus, variant = wanted.partition("+")
        voices = self._engine.getProperty("voices")
        ids = [str(v.id) for v in voices if wanted.casefold() in f"{v.id} {v.name}".casefold()]
        if not ids:
            raise LookupError(f"the system has no voice called {wanted!r}")
        return min(ids, key=len) + plus + variant


def _quality(voice: str) -> float:
    return next((rank for rank, kind in enumerate(QUALITIES) if kind in voice), 2.5)
