"""The host's voices: voices/profiles.yaml, and the user's file of the same name over it."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from host.errors import FileMistake, InputError
from host.paths import shipped, user_folder
from host.storage.userfiles import read_user_yaml, read_yaml

DEFAULT = "default"
ENGINES = ("pyttsx3", "piper")


@dataclass(frozen=True)
class Profile:
    engine: str = "pyttsx3"
    voice: str = ""  # empty: the system's own
    speed: float = 1.0


def load_profiles() -> dict[str, Profile]:
    profiles = read_profiles(shipped("voices") / "profiles.yaml")
    if (own := user_folder() / "voices" / "profiles.yaml").is_file():
        profiles |= _profiles(read_user_yaml(own) or {}, own)
    return profiles


def load_profile(name: str | None) -> Profile:
    profiles = load_profiles()
    if (wanted := (name or DEFAULT).casefold()) not in profiles:
        raise InputError(f"no voice is called {name!r} (there are: {', '.join(profiles)})")
    return profiles[wanted]


def read_profiles(path: Path) -> dict[str, Profile]:
    """A file that ships with the host."""
    return _profiles(read_yaml(path), path)


def _profiles(entries: Any, path: Path) -> dict[str, Profile]:
    if not isinstance(entries, dict):
        raise FileMistake(path, None, "expected a name for each voice, with its settings below it")
    return {
        str(name).casefold(): _profile(settings, f"{path}: {name}")
        for name, settings in entries.items()
    }


def _profile(settings: Any, where: str) -> Profile:
    known = [field.name for field in fields(Profile)]
    if not isinstance(settings, dict):
        raise InputError(f"{where}: expected the settings {', '.join(known)}")
    if unknown := [key for key in settings if key not in known]:
        raise InputError(f"{where}: {unknown[0]!r} is not one of {', '.join(known)}")
    profile = Profile(**settings)
    if profile.engine not in ENGINES:
        raise InputError(f"{where}: engine must be {' or '.join(ENGINES)}")
    if not isinstance(profile.voice, str) or (profile.engine == "piper" and not profile.voice):
        raise InputError(f"{where}: voice must be the name of a voice")
    if not isinstance(profile.speed, int | float) or not 0.5 <= profile.speed <= 2:
        raise InputError(f"{where}: speed must be a number from 0.5 to 2, without quotes")
    return profile
