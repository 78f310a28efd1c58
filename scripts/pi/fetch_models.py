"""Fetch the speech model, and the voice of any profile named, for scripts/install-pi."""

import sys

from host.errors import InputError
from host.hearing.engines import open_recogniser
from host.speech.profiles import load_profile
from host.speech.voice import Voice

if __name__ == "__main__":
    try:
        open_recogniser("auto", None, print)
        for name in sys.argv[1:]:
            Voice(load_profile(name), print).close()
    except InputError as error:
        sys.exit(f"party-host: {error}")
