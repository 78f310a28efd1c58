"""Synthetic people, from the eSpeak NG and Flite programs."""

import functools
import io
import re
import shutil
import subprocess
import unittest

import numpy as np
import soundfile

from host.audio.samples import RATE, Samples, resample, silence

# None of these is the host's own voice.
TALKERS = ("flite:slt", "flite:rms", "flite:awb", "espeak:en-us+f3")


def song(seconds: int = 20) -> Samples:
    """Seeded music that never repeats or pauses: chords, a drum, and a singer with words."""
    random = np.random.default_rng(1)
    moments = np.arange(RATE // 4) / RATE
    beats = []
    for _ in range(4 * seconds):
        pitches = 110 * 2 ** (random.integers(0, 36, 3) / 12)
        chord = sum(np.sin(2 * np.pi * n * f * moments) / n for f in pitches for n in range(1, 8))
        drum = random.normal(size=len(moments)) * np.exp(-25 * moments)
        beats.append(0.02 * chord * np.exp(-4 * moments) + 0.05 * drum)
    singer = spoken("Paint it black, take me higher, oh my red red heart", TALKERS[3])
    return (np.concatenate(beats) + np.resize(singer, seconds * RATE) / 2).astype(np.float32)


@functools.cache
def spoken(text: str, talker: str = TALKERS[0]) -> Samples:
    """The words at RATE, without silence at either end."""
    program, voice = talker.split(":")
    if program == "flite":
        command = ["flite", "-voice", voice, "-t", text, "-o", "/dev/stdout"]
    else:
        command = ["espeak-ng", "-v", voice, "--stdout", text]
    if not shutil.which(command[0]):
        raise unittest.SkipTest(f"the synthetic talkers need {command[0]}")
    file = subprocess.run(command, capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(file), dtype="float32")
    samples = resample(samples * (0.4 / np.abs(samples).max()), rate, RATE)
    sounding = np.flatnonzero(np.abs(samples) > 0.01)
    return samples[sounding[0] : sounding[-1] + 1]


def haltingly(script: str, talker: str = TALKERS[0]) -> Samples:
    """With pauses of so many seconds: "red (0.3) no (0.6) black"."""
    parts = re.split(r" \(([\d.]+)\) ", script)
    return np.concatenate(
        [
            silence(float(part), RATE) if n % 2 else spoken(part, talker)
            for n, part in enumerate(parts)
        ]
    )
