"""Synthetic people, from the eSpeak NG and Flite programs."""

import functools
import io
import subprocess

import numpy as np
import soundfile

from host.audio.samples import RATE, Samples, resample

# None of these is the host's own voice.
TALKERS = ("flite:slt", "flite:rms", "flite:awb", "espeak:en-us+f3")


@functools.cache
def spoken(text: str, talker: str = TALKERS[0]) -> Samples:
    """The words at RATE, without silence at either end."""
    program, voice = talker.split(":")
    if program == "flite":
        command = ["flite", "-voice", voice, "-t", text, "-o", "/dev/stdout"]
    else:
        command = ["espeak-ng", "-v", voice, "--stdout", text]
    file = subprocess.run(command, capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(file), dtype="float32")
    samples = resample(samples * (0.4 / np.abs(samples).max()), rate, RATE)
    sounding = np.flatnonzero(np.abs(samples) > 0.01)
    return samples[sounding[0] : sounding[-1] + 1]
