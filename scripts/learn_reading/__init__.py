"""Rebuilds what reading has learnt, from the lessons beside it. See docs/architecture.md.

The lessons are model-written and model-labelled. Real talk, all taught as talk, is not in the
repository: the shipped network had 45,000 lines from episodes 20 to 49 of the first campaign in
CRD3, which NOTICE credits. A talk file has one utterance of three to thirty words on each line,
without speakers or stage directions. In an environment of its own:

    sudo apt-get install wamerican-small wbritish-small
    pip install -e . torch onnxruntime tokenizers
    python -m scripts.learn_reading.vectors   # only when the lessons have many new words
    python -m scripts.learn_reading.train talk.txt --start host/understanding/network.npz
    python -m benchmarks.reading benchmarks/reading/tuning.tsv --misses
    python -m benchmarks.reading benchmarks/reading/game_tuning.tsv --misses
    python -m benchmarks.reading other_talk.txt --misses

`--start` goes on from existing weights, in about six minutes of one core, and keeps half of the
change. The shipped weights had several such runs, the last with `--rate 1.5e-3`, so a run from
nothing needs more `--lines` and `--passes` to equal them.

Tune on the two tuning tables, and on talk that was held back. The reporting tables are for figures
alone, and the benchmark refuses to list their misses.
"""

from pathlib import Path

LESSONS = Path(__file__).with_name("lessons")
