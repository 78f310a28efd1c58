"""What scripts/tune_hearing fits: a weight for each named sign, and the arrays of networks."""

import functools
import json
import math
from pathlib import Path

import numpy as np
import numpy.typing as npt

WEIGHTS = Path(__file__).with_name("weights.json")
Signs = dict[str, float]
Floats = npt.NDArray[np.float32]


def weigh(model: str, signs: Signs) -> float:
    """The log odds that the signs add up to."""
    known = weights()[model]
    return sum(known.get(name, 0) * value for name, value in signs.items())


def chance(model: str, signs: Signs) -> float:
    return 1 / (1 + math.exp(-weigh(model, signs)))


def within(value: float, lowest: float, highest: float) -> float:
    return min(max(value, lowest), highest)


@functools.cache
def weights() -> dict[str, Signs]:
    found: dict[str, Signs] = json.loads(WEIGHTS.read_bytes())
    return found


@functools.cache
def arrays(path: Path) -> dict[str, Floats]:
    with np.load(path) as file:
        return {name: file[name].astype(np.float32) for name in file}
