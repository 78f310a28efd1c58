"""Rebuild what hearing has learnt: python -m scripts.tune_hearing CORPUS."""

import argparse
import importlib
import time
from pathlib import Path

from benchmarks.hearing.corpus import Corpus

# Each is a module with a function of its own name, and needs those before it.
STEPS = (
    "gather",
    "gather_natural",
    "train_foreground",
    "train_talkers",
    "train_adapter",
    "refine_adapter",
    "hear_cases",
    "train_judge",
)

parser = argparse.ArgumentParser(prog="python -m scripts.tune_hearing", description=__doc__)
parser.add_argument("corpus", type=Path)
parser.add_argument("--only", choices=STEPS, action="append", help="one step; repeatable")
args = parser.parse_args()
for step in args.only or STEPS:
    began = time.monotonic()
    module = importlib.import_module(f"scripts.tune_hearing.{step}")
    getattr(module, step)(Corpus(args.corpus, "tuning"))
    print(f"{step} took {(time.monotonic() - began) / 60:.1f} minutes.", flush=True)
