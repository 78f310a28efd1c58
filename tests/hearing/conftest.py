import pytest

from host.hearing.engines import open_recogniser
from tests.support.vosk_model import vosk_stand_in


@pytest.fixture(scope="session")
def whisper():
    return open_recogniser("whisper", None, print)


@pytest.fixture(scope="session")
def stand_in():
    return vosk_stand_in()
