"""Writes what a player says, as a speaker's microphone would have it: 16 kHz, 16-bit, mono.

`play.py` runs this in the project's own environment, since Home Assistant's has none of the host.
"""

import sys

import numpy as np

from host.audio.samples import RATE, silence, to_pcm
from tests.support.talkers import spoken

if __name__ == "__main__":
    text, talker, before, after = sys.argv[1:]
    quiet = [silence(float(seconds), RATE) for seconds in (before, after)]
    samples = np.concatenate([quiet[0], spoken(text, talker), quiet[1]])
    hiss = np.random.default_rng(0).standard_normal(len(samples), np.float32) / 4000
    sys.stdout.buffer.write(to_pcm(samples + hiss))
