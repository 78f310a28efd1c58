"""Fetch what the tests listen with: Whisper tiny, and a stand-in model for Vosk.

With both in the cache this says nothing and uses no network.
"""

import sys

from host.errors import InputError
from host.hearing import model_files
from tests.support.vosk_model import vosk_stand_in

if __name__ == "__main__":
    try:
        model_files.fetch("whisper")
        vosk_stand_in()
    except InputError as error:
        sys.exit(f"party-host: {error}")
