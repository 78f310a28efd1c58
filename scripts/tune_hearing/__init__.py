"""Rebuilds what hearing has learnt, from the tuning speakers alone. See docs/hearing.md.

Training needs PyTorch and PocketSphinx, so give it an environment of its own:

    python3 -m venv build/torch
    build/torch/bin/pip install -e '.[benchmarks,piper]' torch pocketsphinx
    build/torch/bin/python -m scripts.tune_hearing CORPUS [--only STEP]

The steps, in order:

    gather            clips of human words, and of model-written lines in Piper, eSpeak NG and Flite
    gather_natural    1,600 clips of guesses, near words and sentences, in 34 of Kokoro's voices
    train_foreground  foreground.npz, from the clips in altered measured rooms and noise
    train_talkers     talkers.npz, from the same
    train_adapter     a first adapter, in 3,700 steps
    refine_adapter    adapter.npz, in 4,000 more, with a third hurried, shouted or slurred
    hear_cases        the listener's candidates, from speakers that the adapter never heard
    train_judge       weights.json, from those candidates

Of Kokoro's other voices, eight are kept for the judge and twelve for the figures.

A rebuild is alike but not identical, because Piper's voices vary from run to run. The cases
behind the shipped weights.json were heard with a foreground.npz that was taught far rooms too.
"""

from pathlib import Path

WORK = Path(__file__).parents[2] / "build" / "tune_hearing"
TOKENIZER = WORK / "source" / "tokenizer.json"
NATURAL = WORK / "natural.pickle"
