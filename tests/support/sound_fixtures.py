"""Fixtures for tests that need the virtual sound card."""

import shutil

import pytest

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
