"""`party-host demo`: synthetic players speak a whole night through the real recogniser."""

import argparse
import functools
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from host.errors import InputError
from host.frontends.opening import open_conversation
from host.frontends.voice.flags import add_sound_flags, flagged_settings
from host.frontends.voice.sound_system import chosen_recogniser
from host.hearing.listener import Listener
from host.paths import shipped
from host.speech.profiles import Profile, load_profile, read_profiles
from host.speech.synthesiser import SpeechError
from host.speech.voice import Voice
from host.storage.settings import Settings
from host.tools.demo.outputs import open_output
from host.tools.demo.players import DemoPlayers

SEED = 1

show = functools.partial(print, flush=True)
report = functools.partial(print, file=sys.stderr)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="FILE.wav", help="record it, without playing")
    parser.add_argument("--seed", type=int, default=SEED, metavar="N", help="another night")
    add_sound_flags(parser, "engine", "model", "voice")


def run(args: argparse.Namespace) -> int:
    settings = flagged_settings(args)
    profiles = read_profiles(shipped("voices") / "demo.yaml")
    with ExitStack() as stack:
        host = stack.enter_context(closing(Voice(load_profile(settings.voice), report)))
        listener = Listener(chosen_recogniser(settings, report))
        output = stack.enter_context(open_output(args.out, report))
        players = {
            name.title(): stack.enter_context(closing(_players_voice(profile)))
            for name, profile in profiles.items()
        }
        # A folder of its own keeps the demo out of the user's saved games and drink counts.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="party-host-")))
        table = Settings(players=tuple(players), game="night", seed=args.seed)
        conversation = stack.enter_context(closing(open_conversation(table, folder=folder)))
        demo = DemoPlayers(conversation, listener, host, players, output, show, args.seed)
        try:
            demo.play()
        except SpeechError as error:
            raise InputError(f"cannot speak: {error}") from None
    show(f"The host took {demo.taken} of {demo.utterances} utterances; {demo.typed} were typed.")
    return 0


def _players_voice(profile: Profile) -> Voice:
    voice = Voice(profile, report)
    try:
        voice.synthesiser.wait_until_loaded()
    except SpeechError:  # Only eSpeak NG has the profiles' voices.
        voice.close()
        return Voice(Profile(speed=profile.speed), report)
    return voice
