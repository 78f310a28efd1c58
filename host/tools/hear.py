"""`party-host hear`: what the host would act on in recordings."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from host.audio.samples import RATE, Downmix, Samples
from host.dialogue.expectations import standing_expectation
from host.errors import InputError
from host.frontends import text
from host.frontends.opening import load_grammar
from host.frontends.voice.flags import add_sound_flags, flagged_settings
from host.frontends.voice.remembered import recall
from host.game.names import checked_names
from host.hearing.engines import open_recogniser
from host.hearing.listener import Heard, Listener, Outcome

LOWEST_RATE = 4000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a WAV or FLAC recording")
    parser.add_argument("--question", default="color", help="the open question (default: color)")
    parser.add_argument("--players", default="Ana,Ben", help="names, with commas between")
    add_sound_flags(parser, "engine", "model")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(args: argparse.Namespace) -> int:
    """A file that cannot be read costs one line and status 2. The others are still heard."""
    players = checked_names(args.players.split(","))
    expectation = standing_expectation(load_grammar(), args.question, players)
    settings = flagged_settings(args)
    recogniser, status = None, 0
    for file in args.files:
        try:
            _open(file).close()
        except InputError as error:
            status = _complain(error)
            continue
        if not recogniser:
            recogniser = open_recogniser(settings.engine, settings.model, _report, recall("engine"))
            for name in recogniser.unknown_words(players):
                _report(f"The {recogniser.name} model cannot hear {name}: use the seat number.")
        listener = Listener(recogniser)
        listener.expect(expectation)
        try:
            for block in _blocks(file):
                _show(file, listener.feed(block), args.json)
        except InputError as error:
            status = _complain(error)
        _show(file, listener.finish(), args.json)
    return status


def _open(path: str | Path) -> soundfile.SoundFile:
    try:
        Path(path).open("rb").close()  # libsndfile would call every failure a "system error".
        file = soundfile.SoundFile(path)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except (soundfile.SoundFileError, TypeError) as error:
        raise InputError(f"cannot read {path}: it is not a WAV or FLAC recording") from error
    if file.samplerate < LOWEST_RATE:  # No speech fits, and a small file would last for hours.
        file.close()
        limit = f"the lowest that is heard is {LOWEST_RATE:,} Hz"
        raise InputError(f"cannot read {path}: its rate is {file.samplerate:,} Hz, and {limit}")
    return file


def _blocks(path: str | Path) -> Iterator[Samples]:
    with _open(path) as file:
        resampler = soxr.ResampleStream(file.samplerate, RATE, 1, dtype="float32")
        downmix = Downmix()
        try:
            while len(block := file.read(file.samplerate, "float32", always_2d=True)):
                mono = downmix(np.clip(np.nan_to_num(block), -8, 8))
                yield resampler.resample_chunk(mono)
        except soundfile.SoundFileError as error:
            raise InputError(f"cannot read all of {path}: it is damaged or cut short") from error
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)


def _show(file: str, decisions: list[Heard], as_json: bool) -> None:
    for heard in decisions:
        if heard.outcome is not Outcome.ACT:
            continue
        intent, value, at = heard.meaning.intent, heard.meaning.value, round(heard.at, 2)
        if as_json:
            line = json.dumps({"file": file, "intent": intent, "value": value, "at": at})
        else:
            line = f"{file} at {at:.2f} s: {intent} {value or ''}".rstrip()
        print(line, flush=True)


def _complain(error: InputError) -> int:
    text.report(str(error))
    return 2


def _report(line: str) -> None:
    print(line, file=sys.stderr)
