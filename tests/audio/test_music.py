import functools

import numpy as np
import pytest
import soxr

from host.audio.music import BLOCK, MusicCanceller, MusicDetector
from host.audio.samples import RATE, decibels, silence
from tests.audio.test_echo import HOST, late, ringing
from tests.support.talkers import song, spoken

SECONDS = 12


@functools.cache
def stereo():
    middle, side = song(SECONDS), song(SECONDS)[::-1] / 3
    return np.stack([middle + side, middle - side], axis=1)


def in_the_room(delay):
    left, right = stereo().T
    return (
        ringing(late(left, delay), 0.3, 1) / 2 + ringing(late(right, delay + 0.004), 0.4, 0.3) / 2
    )


def cleaned(heard, output):
    canceller, rest = MusicCanceller(), []
    for start in range(0, len(heard), BLOCK):
        block = slice(start, start + BLOCK)
        canceller.add_output(output[block])
        rest.append(canceller.process(heard[block]))
    return np.concatenate(rest)


def drifting(echo):
    return soxr.resample(echo, RATE, RATE * 1.0001)[: len(echo)]


def dropping_out(echo):
    return np.concatenate([echo[: 6 * RATE], late(echo, 0.0233)[6 * RATE :]])


def turned_up(echo):
    return np.concatenate([echo[: 6 * RATE] / 3, echo[6 * RATE :]])


@pytest.mark.parametrize(
    ("delay", "trouble"), [(0.03, drifting), (0.3, dropping_out), (1.2, turned_up)]
)
def test_a_player_comes_through_music_as_loud(delay, trouble):
    music = trouble(in_the_room(delay))
    word = spoken("outside")
    word = word * 10 ** ((decibels(music[-RATE:]) - decibels(word)) / 20)
    music[-len(word) :] += word
    damage = cleaned(music, stereo())[-len(word) :] - word
    assert decibels(damage) < decibels(word) - 15


def test_music_that_was_overheard_is_gone_from_the_first_moment():
    heard, canceller = in_the_room(0.1), MusicCanceller()
    canceller.add_output(stereo()[: 2 * RATE])
    canceller.overhear(heard[: 2 * RATE])
    canceller.add_output(stereo()[2 * RATE : 3 * RATE])
    first = heard[2 * RATE : 2 * RATE + RATE // 2]
    assert decibels(canceller.process(first)[BLOCK:]) < decibels(first) - 12


def test_music_in_headphones_changes_nothing():
    talk = np.resize(spoken("So I told him that it is all the same"), 6 * RATE)
    assert np.array_equal(cleaned(talk, stereo()), talk)


@pytest.mark.parametrize("music", [False, True])
def test_music_is_told_from_the_hosts_own_voice(music):
    line = np.concatenate([spoken("Ana, red or black?", HOST), silence(0.2, RATE)])
    own = np.resize(np.concatenate([line, line, silence(2, RATE)]), SECONDS * RATE)
    output = late(own, 0.25)[:, None] + stereo() * music
    detector = MusicDetector()
    pieces = zip(np.split(output, 5 * SECONDS), np.split(own, 5 * SECONDS), strict=True)
    assert any(detector.hears_music(*piece) for piece in pieces) == music
