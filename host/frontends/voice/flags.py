"""The flags that choose a recogniser, a voice and devices. Loads no audio library."""

import argparse
import dataclasses
from pathlib import Path
from typing import Any

from host.storage.settings import ENGINES, Settings, load_settings

DEVICE_HELP = "part of its name, remembered; 'default' goes back to the system's"
FLAGS: dict[str, dict[str, Any]] = {
    "engine": {"choices": ENGINES, "help": "the recogniser (default: auto)"},
    "model": {"type": Path, "metavar": "PATH", "help": "a model folder or zip of your own"},
    "voice": {"metavar": "NAME", "help": "a profile from voices/profiles.yaml"},
    "microphone": {"metavar": "NAME", "help": DEVICE_HELP},
    "speaker": {"metavar": "NAME", "help": DEVICE_HELP},
}


def add_sound_flags(parser: argparse.ArgumentParser, *names: str) -> None:
    """Those named, or all of them."""
    for name in names or FLAGS:
        parser.add_argument(f"--{name}", **FLAGS[name])
    if "voice" in (names or FLAGS):
        natural = "the natural Piper voice, as --voice piper; scripts/play installs it"
        parser.add_argument(
            "--natural-voice", dest="voice", action="store_const", const="piper", help=natural
        )


def flagged_settings(args: argparse.Namespace) -> Settings:
    """The user's settings, with these flags over them."""
    given = {name: value for name in FLAGS if (value := getattr(args, name, None))}
    return dataclasses.replace(load_settings(), **given)
