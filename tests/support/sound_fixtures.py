"""Fixtures for tests that need the virtual sound card."""

import contextlib
import shutil

import pytest

from host.audio.samples import RATE, VOICE_RATE, resample
from host.speech.profiles import Profile
from host.speech.voice import Voice
from tests.support.sound_card import SoundCard


@pytest.fixture
def card(monkeypatch):
    """A running card, which this process and its children use by default."""
    if not shutil.which("pulseaudio"):
        pytest.skip("the virtual sound card needs pulseaudio")
    with SoundCard() as card:
        for name, value in card.env.items():
            monkeypatch.setenv(name, value)
        yield card


@pytest.fixture
def hosts_voice():
    """Gives a sentence as the host plays it, to be sought in a recording of the speaker."""
    with contextlib.closing(Voice(Profile(), print)) as voice:
        yield lambda sentence: resample(voice.sentence(sentence), VOICE_RATE, RATE)
