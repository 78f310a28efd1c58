"""Synthetic voices. No voice is in two groups."""

from benchmarks.hearing.corpus import Clip
from tests.support.talkers import spoken

VOICES = {
    "tuning": ("flite:awb", "espeak:en-us+f2", "espeak:en-gb+m3"),
    "reporting": ("flite:slt", "flite:rms", "espeak:en-us+f3", "espeak:en-gb-x-rp+m1"),
}


def say(text: str, voice: str) -> Clip:
    return Clip(text, voice, spoken(text, voice))
