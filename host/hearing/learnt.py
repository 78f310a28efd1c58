"""The weights that scripts/tune_hearing fits: for each model, a number for each named sign."""

import functools
import json
from pathlib import Path

WEIGHTS = Path(__file__).with_name("weights.json")
Signs = dict[str, float]


def weigh(model: str, signs: Signs) -> float:
    """The log odds that the signs add up to."""
    known = weights()[model]
    return sum(known.get(name, 0) * value for name, value in signs.items())


def within(value: float, lowest: float, highest: float) -> float:
    return min(max(value, lowest), highest)


@functools.cache
def weights() -> dict[str, Signs]:
    found: dict[str, Signs] = json.loads(WEIGHTS.read_bytes())
    return found
