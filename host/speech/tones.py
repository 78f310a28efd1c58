"""Short signals, each of its own shape so that they are told apart by ear."""

import functools

import numpy as np

from host.audio.samples import VOICE_RATE, Samples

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


@functools.cache
def tone(name: str) -> Samples:
    level = 0.06 if name == "listening" else 0.14
    return np.concatenate([level * _note(*note) for note in NOTES[name]])


def _note(start: float, end: float, seconds: float) -> Samples:
    count = round(seconds * VOICE_RATE)
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, count)) / VOICE_RATE
    from_edge = np.minimum(np.arange(count), np.arange(count)[::-1]) / VOICE_RATE
    # The overtone carries a low note through a small speaker.
    wave = np.sin(phase) + 0.3 * np.sin(2 * phase)
    return np.asarray(wave * np.minimum(from_edge / FADE_SECONDS, 1), np.float32)
