"""Rebuilds what hearing has learnt, from the tuning speakers alone. See docs/hearing.md."""

from pathlib import Path

WORK = Path(__file__).parents[2] / "build" / "tune_hearing"
TOKENIZER = WORK / "source" / "tokenizer.json"
NATURAL = WORK / "natural.pickle"
