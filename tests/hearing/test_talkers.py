"""The likeness of voices, on ones that it was not learnt from."""

import numpy as np
import pytest

from host.hearing.talkers import likeness
from tests.support.talkers import spoken

TALK = "we walked all the way along the canal"
WORDS = ("black", "higher", "seven", "diamonds")
VOICES = ("flite:slt", "flite:rms")


@pytest.mark.parametrize(("own", "other"), [VOICES, VOICES[::-1]])
def test_a_word_is_more_like_its_own_talkers_sentence(own, other):
    for word in (spoken(text, own) for text in WORDS):
        assert likeness(spoken(TALK, own), word) > likeness(spoken(TALK, other), word)


def test_the_level_does_not_matter():
    word = spoken("black", "flite:slt")
    assert likeness(word, word / 50) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("length", [256, 16000])
def test_silence_of_any_length_is_less_like_a_word_than_its_talker_is(length):
    word, talk = spoken("black", "flite:slt"), spoken(TALK, "flite:slt")
    assert -1 <= likeness(np.zeros(length, np.float32), word) < likeness(talk, word)
