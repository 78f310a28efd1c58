"""The microphone and speaker that were last chosen by name."""

import contextlib
import json
from pathlib import Path

from host.audio.protocol import Kind
from host.paths import saves_folder

VERSION = 1
SYSTEM_DEFAULT = "default"  # as a name, it forgets the choice


def choice(kind: Kind, named: str | None) -> str | None:
    """The name to open: the one just given, or else the remembered one. None is the default."""
    return None if named == SYSTEM_DEFAULT else named or recall(kind)


def recall(kind: Kind) -> str | None:
    name = _read().get(kind)
    return name if isinstance(name, str) else None


def remember(kind: Kind, name: str | None) -> None:
    if name == recall(kind):
        return
    with contextlib.suppress(OSError):  # It only saves typing the name again.
        _path().parent.mkdir(parents=True, exist_ok=True)
        fresh = _path().with_suffix(".part")
        fresh.write_text(json.dumps(_read() | {"version": VERSION, kind: name}))
        fresh.replace(_path())


def _read() -> dict[str, object]:
    try:
        stored = json.loads(_path().read_bytes())
    except (OSError, ValueError):
        return {}
    return stored if isinstance(stored, dict) and stored.get("version") == VERSION else {}


def _path() -> Path:
    return saves_folder() / "devices.json"
