"""The microphone and speaker that were last chosen by name, and the engine that heard best."""

from typing import Literal

from msgspec import Struct

from host.audio.protocol import Kind
from host.paths import saves_folder
from host.storage.disk import Disk
from host.storage.store import Store
from host.storage.userfiles import warn

SYSTEM_DEFAULT = "default"  # as a name, it forgets the choice
PROBLEMS = {"file_damaged": "is damaged", "file_newer": "is from a newer version"}


class Choices(Struct):
    microphone: str | None = None
    speaker: str | None = None
    engine: str | None = None


def choice(kind: Kind, named: str | None) -> str | None:
    """The name to open: the one just given, or else the remembered one. None is the default."""
    return None if named == SYSTEM_DEFAULT else named or recall(kind)


def recall(kind: Kind | Literal["engine"]) -> str | None:
    name: str | None = getattr(_load()[1], kind)
    return name


def remember(kind: Kind | Literal["engine"], name: str | None) -> None:
    store, choices = _load()
    if getattr(choices, kind) != name:
        setattr(choices, kind, name)
        store.save(choices)


def _load() -> tuple[Store[Choices], Choices]:
    disk = Disk(saves_folder())
    store = Store(disk, "devices.json", Choices)
    choices = store.load() or Choices()
    for problem, path in disk.take_warnings():
        warn(f"{path} {PROBLEMS[problem]}, so it is kept and not used")
    return store, choices
