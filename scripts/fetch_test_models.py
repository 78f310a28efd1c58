"""Fetch what the tests use: Whisper tiny, the Piper voices, and a stand-in model for Vosk.

With all of them in the cache this says nothing and uses no network.
"""

import sys

from host.errors import InputError
from host.hearing import model_files
from host.speech.piper_voices import VOICES, fetch_piper_voice
from tests.support.vosk_model import vosk_stand_in

if __name__ == "__main__":
    try:
        model_files.fetch("whisper")
        vosk_stand_in()
        for voice in VOICES:
            fetch_piper_voice(voice, lambda line: print(line, file=sys.stderr))
    except InputError as error:
        sys.exit(f"party-host: {error}")
