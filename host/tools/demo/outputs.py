"""Where the demo's sound goes: a file, the speaker, or nowhere."""

import contextlib
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import soundfile

from host.audio.samples import VOICE_RATE, Samples
from host.audio.speaker import Speaker
from host.errors import InputError
from host.frontends.voice import remembered

Output = Callable[[Samples], None]


def open_output(
    path: Path | None, report: Callable[[str], None]
) -> contextlib.AbstractContextManager[Output]:
    return _file(path) if path else _speaker(report)


@contextlib.contextmanager
def _file(path: Path) -> Iterator[Output]:
    try:
        path.open("ab").close()  # libsndfile would say only "System error".
        with soundfile.SoundFile(path, "w", VOICE_RATE, 1, "PCM_16", format="WAV") as file:
            yield file.write
    except BrokenPipeError:
        raise
    except (OSError, soundfile.SoundFileError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot write {path}: {cause}") from error


@contextlib.contextmanager
def _speaker(report: Callable[[str], None]) -> Iterator[Output]:
    speaker = Speaker(remembered.recall("speaker"), report)
    speaker.start()

    def play(samples: Samples) -> None:
        number, opening = speaker.play(samples), speaker.openings
        while speaker.played < number and speaker.opened and speaker.openings == opening:
            time.sleep(0.01)

    with contextlib.closing(speaker):
        if fault := speaker.first_try():
            speaker.close()
            report(f"No sound: {fault.reason}. --out FILE.wav records the demo.")
        yield play
