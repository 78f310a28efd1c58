"""`party-host doctor`: checks what play by voice needs, and says how to mend each fault."""

import argparse
import dataclasses
import json
import os
import platform
import sys
from collections.abc import Iterator
from importlib import metadata

from host.frontends.doctor.finding import Finding
from host.frontends.doctor.libraries import check_libraries
from host.frontends.voice.flags import add_sound_flags, flagged_settings
from host.storage.settings import Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one object, for a bug report")
    add_sound_flags(parser)


def run(args: argparse.Namespace) -> int:
    findings = []
    for finding in _examine(flagged_settings(args)):
        findings.append(finding)
        if not args.json:
            print(finding, flush=True)
    can_play = all(finding.status != "fault" for finding in findings)
    if args.json:
        checks = [dataclasses.asdict(finding) for finding in findings]
        print(json.dumps({"can_play": can_play, "system": _system(), "checks": checks}))
    else:
        print("Ready to play." if can_play else "Not ready to play by voice; --text still works.")
    return 0 if can_play else 1


def _examine(settings: Settings) -> Iterator[Finding]:
    libraries = check_libraries()
    yield from libraries
    if libraries[0].status == "fault":
        return
    # Only now is it safe to import these.
    from host.frontends.doctor.hearing import check_hearing
    from host.frontends.doctor.sound import check_sound
    from host.frontends.voice.sound_system import SoundSystem

    with SoundSystem(settings, lambda line: print(line, file=sys.stderr)) as sound:
        yield from check_sound(sound)
        sound.remember_devices()
        sound.speech.cut()
        yield from check_hearing(settings, sound.speech.voice)


def _system() -> dict[str, object]:
    return {
        "party-host": metadata.version("party-host"),
        "python": platform.python_version(),
        "platform": platform.platform(),
        "cores": os.cpu_count(),
    }
