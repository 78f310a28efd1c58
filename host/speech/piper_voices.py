"""Finds a Piper voice: one of ours, fetched once, or a file of the user's own."""

import importlib.util
from collections.abc import Callable
from pathlib import Path

from host.errors import InputError
from host.storage import models
from host.storage.download import HubFile, download


def _files(speaker: str, model_sha256: str, size: int, sha256: str) -> tuple[HubFile, HubFile]:
    path = f"en/en_US/{speaker}/medium/en_US-{speaker}-medium.onnx"
    return (
        HubFile("rhasspy/piper-voices", path, 63_531_379, model_sha256),
        HubFile("rhasspy/piper-voices", f"{path}.json", size, sha256),
    )


# The model, then its settings.
VOICES = {
    "en_US-john-medium": _files(
        "john",
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        4965,
        "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
    ),
    "en_US-ljspeech-medium": _files(
        "ljspeech",
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        4972,
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
}


def fetch_piper_voice(voice: str, report: Callable[[str], None]) -> Path:
    """The voice's .onnx file, which has its .onnx.json beside it."""
    if not importlib.util.find_spec("piper"):
        raise InputError("this voice needs the piper extra: run scripts/play --natural-voice")
    if voice not in VOICES:
        return _own_voice(voice)

    def build(folder: Path, _: Path) -> None:
        report(f"Fetching the Piper voice {voice}, once.")
        for file in VOICES[voice]:
            download(file, folder)

    return models.install(f"piper-{voice}", build) / f"{voice}.onnx"


def piper_voice_at_hand(voice: str) -> Path | None:
    """As `fetch_piper_voice`, if that needs no network and would not fail."""
    if voice in VOICES and not models.installed(f"piper-{voice}"):
        return None
    try:
        return fetch_piper_voice(voice, report=lambda _: None)
    except InputError:
        return None


def _own_voice(voice: str) -> Path:
    path = Path(voice).expanduser()
    if path.suffix != ".onnx":
        raise InputError(f"the Piper voice {voice!r} is not {', '.join(VOICES)} or an .onnx file")
    for needed in (path, Path(f"{path}.json")):
        if not needed.is_file():
            raise InputError(f"the Piper voice needs {needed}, which is not there")
    return path.resolve()
