"""Where each engine's model comes from: the hub, once, or a folder or zip of the user's own."""

import subprocess
import sys
import zlib
from pathlib import Path

from host.errors import InputError
from host.hearing import vosk_model
from host.storage import models
from host.storage.download import HubFile, download

VOSK = HubFile(
    "rhasspy/vosk-models",
    "en/vosk-model-small-en-us-0.15.zip",
    41_205_931,
    "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
)
WHISPER = tuple(
    HubFile("openai/whisper-tiny.en", *file)
    for file in (
        ("config.json", 1937, "b5366317df280f79e6cc366f259f379674f81a8721d458acf2e00680ccb10b1d"),
        (
            "tokenizer.json",
            2_405_679,
            "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0",
        ),
        (
            "model.safetensors",
            151_060_136,
            "db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad",
        ),
    )
)
ADAPTER = Path(__file__).with_name("adapter.npz")
# The adapter is folded into the cached model, so another adapter means another model.
CACHE_NAMES = {
    "vosk": "vosk-small-en-us-0.15",
    "whisper": f"whisper-tiny-{zlib.crc32(ADAPTER.read_bytes()):08x}",
}

_MARKS = {"am/final.mdl": "vosk", "model.bin": "whisper", "model.safetensors": "whisper"}


def cached(engine: str) -> Path | None:
    folder = models.installed(CACHE_NAMES[engine])
    return _find(folder)[1] if folder else None


def fetch(engine: str) -> Path:
    def build(folder: Path, scratch: Path) -> None:
        if engine == "vosk":
            models.unzip(download(VOSK, scratch), folder)
        else:
            build_whisper(folder, scratch, ADAPTER)

    return _find(models.install(CACHE_NAMES[engine], build))[1]


def build_whisper(folder: Path, scratch: Path, *adapter: Path) -> None:
    for file in WHISPER:
        download(file, scratch)
    _convert(scratch, folder, *adapter)


def own_model(path: Path) -> tuple[str, Path]:
    """The engine that a user's folder or zip is for, and a folder that it can load."""
    if not path.exists():
        raise InputError(f"the model {path} does not exist")
    unpacked = path
    if not path.is_dir():

        def unpack(folder: Path, _: Path) -> None:
            models.unzip(path, folder)
            _find(folder, path)

        unpacked = models.install(f"own-{models.fingerprint(path)}", unpack)
    engine, source = _find(unpacked, path)
    if engine == "vosk":
        vosk_model.prepared(source, path)
    elif not (source / "model.bin").is_file():
        name = f"whisper-{models.fingerprint(source)}"
        return engine, models.install(name, lambda to, _: _convert(source, to))
    return engine, source


def _find(folder: Path, given: Path | None = None) -> tuple[str, Path]:
    """A model may lie one folder down, as it does in Vosk's zips."""
    for mark, engine in _MARKS.items():
        if (folder / mark).is_file():
            return engine, folder
        if len(below := list(folder.glob(f"*/{mark}"))) == 1:
            return engine, folder / below[0].relative_to(folder).parts[0]
    raise InputError(f"{given or folder} holds no Vosk or Whisper model")


def _convert(source: Path, target: Path, *adapter: Path) -> None:
    command = [sys.executable, "-m", "host.hearing.whisper_convert"]
    converted = subprocess.run([*command, source, target, *adapter], capture_output=True, text=True)
    if converted.returncode:
        cause = converted.stderr.strip().rpartition("\n")[2]
        raise InputError(f"cannot convert the Whisper model in {source}: {cause}")
