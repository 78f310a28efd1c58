"""Each move of a device's clock costs the echo canceller seconds of relearning."""

import numpy as np

from host.audio.device import Clock
from host.audio.samples import RATE

BLOCK = 0.02


def origins(lateness):
    """After each block of an unbroken stream that began at 100 s."""
    clock, found = Clock(), []
    for number, late in enumerate(lateness, 1):
        clock.note(100 + number * BLOCK + late, round(number * BLOCK * RATE))
        found.append(clock.origin)
    return found


def test_blocks_that_come_a_little_early_or_late_do_not_move_it():
    lateness = np.repeat([0.06, 0.025, 0.03, 0, 0.03, 0.005], [3, 100, 100, 100, 100, 100])
    assert len(set(origins(lateness)[25:])) == 1


def test_dropped_sound_moves_it():
    assert round(origins(np.repeat([0, 0.1], 100))[-1], 3) == 100.1
