"""The voices that "change your voice" goes through. None of them needs the network."""

import contextlib
from dataclasses import replace

from host.errors import InputError
from host.speech.profiles import Profile, load_profiles
from host.speech.synthesiser import SpeechError, Synthesiser


def repertoire(first: Synthesiser) -> list[Profile]:
    """That synthesiser's voice, the Piper voices already fetched, and the system's English ones."""
    others = [*_piper_voices(), *_system_voices(first)]
    by_voice = {profile.voice: profile for profile in others if profile.voice != first.voice}
    return [first.profile, *by_voice.values()]


def _piper_voices() -> list[Profile]:
    from host.speech.piper_voices import piper_voice_at_hand  # slow to import

    with contextlib.suppress(InputError):  # The user's profiles may be half edited just now.
        return [
            replace(profile, voice=str(path))
            for profile in load_profiles().values()
            if profile.engine == "piper" and (path := piper_voice_at_hand(profile.voice))
        ]
    return []


def _system_voices(first: Synthesiser) -> list[Profile]:
    with contextlib.ExitStack() as stack, contextlib.suppress(SpeechError):
        system = first
        if first.profile.engine == "piper":
            system = stack.enter_context(contextlib.closing(Synthesiser(Profile())))
        system.wait_until_loaded()
        return [replace(system.profile, voice=voice) for voice in system.english_voices]
    return []
