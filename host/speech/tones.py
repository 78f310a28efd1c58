"""Short signals and sound effects, each of its own shape so that they are told apart by ear."""

import functools
from collections.abc import Callable

import numpy as np

from host.audio.samples import VOICE_RATE, Samples, silence

# Each note glides from one pitch to another (Hz), for so many seconds.
NOTES = {
    "listening": [(1175, 1175, 0.06)],
    "right": [(659, 659, 0.07), (988, 988, 0.12)],
    "wrong": [(233, 220, 0.2)],
    "fault": [(440, 440, 0.05)] * 3,  # in place of a sentence that could not be rendered
    "rising": [(330, 880, 0.4)],
    "falling": [(880, 330, 0.4)],
}
FADE_SECONDS = 0.012
# The strength of each harmonic. An overtone carries a low note through a small speaker.
BEEP = (1, 0.3)
BRASS = (1, 0.8, 0.6, 0.45, 0.3, 0.2, 0.1)
EFFECT_PEAK = 0.3  # under the voice's


@functools.cache
def tone(name: str) -> Samples:
    if name in EFFECTS:
        effect = _faded(EFFECTS[name](), 0.002)
        return effect * np.float32(EFFECT_PEAK / np.abs(effect).max())
    level = 0.06 if name == "listening" else 0.14
    return np.concatenate([level * _note(*note) for note in NOTES[name]])


def _card() -> Samples:
    """A card slides off the deck and snaps down."""
    slide = _noise(0.05, 2000, 7000)
    slide *= np.linspace(0, 0.3, len(slide))
    return np.concatenate([slide, _dying(_noise(0.04, 700, 5000), 0.008)])


def _bus() -> Samples:
    """Two honks of a two-note horn."""
    short, long = (_chord((349, 440), seconds) for seconds in (0.13, 0.3))
    return np.concatenate([short, silence(0.06, VOICE_RATE), long])


def _fanfare() -> Samples:
    """A bugle climbs a major chord, and the band holds it."""
    call = [(392, 0.11), (523, 0.11), (659, 0.11), (784, 0.2), (659, 0.11)]
    held = _dying(_chord((523, 659, 784), 0.6), 0.35)
    return np.concatenate([*(_chord((pitch,), seconds) for pitch, seconds in call), held])


def _beat() -> Samples:
    """A snare roll swells and stops dead. The hush after it is the suspense."""
    roll = _noise(0.6, 1200, 6000) + 0.6 * _noise(0.6, 170, 330)
    since_stroke = np.arange(len(roll)) / VOICE_RATE % 0.04
    roll *= np.exp(-since_stroke / 0.02) * np.linspace(0.2, 1, len(roll))
    return np.concatenate([roll, silence(0.2, VOICE_RATE)])


EFFECTS: dict[str, Callable[[], Samples]] = {
    "card": _card,
    "bus": _bus,
    "fanfare": _fanfare,
    "beat": _beat,
}
SOUNDS = (*NOTES, *EFFECTS)


def _note(start: float, end: float, seconds: float, timbre: tuple[float, ...] = BEEP) -> Samples:
    count = round(seconds * VOICE_RATE)
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, count)) / VOICE_RATE
    harmonics = [strength * np.sin(n * phase) for n, strength in enumerate(timbre, 1)]
    return _faded(np.sum(harmonics, axis=0), FADE_SECONDS)


def _chord(pitches: tuple[float, ...], seconds: float) -> Samples:
    notes = [_note(pitch, pitch, seconds, BRASS) for pitch in pitches]
    return np.asarray(np.sum(notes, axis=0) / np.sqrt(len(notes)), np.float32)


def _noise(seconds: float, lowest: float, highest: float) -> Samples:
    count = round(seconds * VOICE_RATE)
    spectrum = np.fft.rfft(np.random.default_rng(0).normal(size=count))
    pitches = np.fft.rfftfreq(count, 1 / VOICE_RATE)
    noise = np.fft.irfft(spectrum * ((lowest < pitches) & (pitches < highest)), count)
    return np.asarray(noise / noise.std(), np.float32)


def _dying(sound: Samples, seconds: float) -> Samples:
    return np.asarray(sound * np.exp(-np.arange(len(sound)) / VOICE_RATE / seconds), np.float32)


def _faded(sound: Samples, seconds: float) -> Samples:
    """A sound that starts or stops at once would click."""
    from_start = np.arange(len(sound)) / VOICE_RATE
    from_edge = np.minimum(from_start, from_start[::-1])
    return np.asarray(sound * np.minimum(from_edge / seconds, 1), np.float32)
