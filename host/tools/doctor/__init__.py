"""`party-host doctor`: checks what play by voice needs, and says how to mend each fault."""

import argparse
import dataclasses
import json
import os
import platform
import sys
from collections.abc import Iterator
from importlib import metadata

from host.frontends.voice.flags import add_sound_flags, flagged_settings
from host.storage.settings import Settings
from host.tools.doctor.finding import Finding
from host.tools.doctor.libraries import check_libraries
from host.tools.doctor.own_files import CHECK, check_own_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one object, for a bug report")
    listen = "also say a dozen words, to measure hearing in this room"
    parser.add_argument("--listen", action="store_true", help=listen)
    add_sound_flags(parser)


def run(args: argparse.Namespace) -> int:
    findings = []
    for finding in _examine(flagged_settings(args), args.listen):
        findings.append(finding)
        if not args.json:
            print(finding, flush=True)
    can_play = all(finding.status != "fault" for finding in findings)
    if args.json:
        checks = [dataclasses.asdict(finding) for finding in findings]
        print(json.dumps({"can_play": can_play, "system": _system(), "checks": checks}))
    elif any((finding.check, finding.status) == (CHECK, "fault") for finding in findings):
        print("Not ready to play until your files are mended.")
    else:
        print("Ready to play." if can_play else "Not ready to play by voice; --text still works.")
    return 0 if can_play else 1


def _examine(settings: Settings, listen: bool) -> Iterator[Finding]:
    yield from check_own_files()
    libraries = check_libraries()
    yield from libraries
    if libraries[0].status == "fault":
        return
    # Only now is it safe to import these.
    from host.frontends.voice.sound_system import SoundSystem
    from host.tools.doctor.hearing import check_hearing
    from host.tools.doctor.listening import check_listening
    from host.tools.doctor.sound import check_sound

    with SoundSystem(settings, _report) as sound:
        faults = False
        for finding in check_sound(sound):
            faults |= finding.status == "fault"
            yield finding
        sound.remember_devices()
        sound.speech.cut()
        for finding in check_hearing(settings, sound.speech.voice):
            faults |= finding.status == "fault"
            yield finding
        if listen and faults:
            yield Finding("listening", "warning", "it was not tried", "mend the faults above")
        elif listen:
            yield check_listening(settings, sound, _report)
            sound.finish_speaking()


def _report(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def _system() -> dict[str, object]:
    return {
        "party-host": metadata.version("party-host"),
        "python": platform.python_version(),
        "platform": platform.platform(),
        "cores": os.cpu_count(),
    }
