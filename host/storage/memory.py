"""What the host remembers from one night to the next."""

from typing import Annotated

from msgspec import Meta, Struct

from host.storage.disk import Disk
from host.storage.store import Store

Step = Annotated[int, Meta(ge=-3, le=3)]
PACE_STEP = 1.12  # how much faster each step of `pace` speaks


class Memory(Struct):
    last_table: list[str] = []
    last_mode: str = ""
    last_rules: dict[str, str] = {}  # those that were not the default
    pace: Step = 0
    volume: Step = 0
    wordiness: Step = 0
    remarks: bool = True
    voice_changes: int = 0  # how often "change your voice" was said
    # The settings as they last were, so that a change to one outranks what was said before it.
    voice_setting: str = ""
    remarks_setting: bool = True
    pronunciations: dict[str, str] = {}
    # For each phase, the names of those who have heard it explained.
    explained: dict[str, list[str]] = {}
    # How often each kind of remark has been made, so that the next night uses other words.
    remarked: dict[str, int] = {}
    # Where the truths and dares have got to, so that the next night does not repeat them.
    dare_seed: int = 0
    drawn: dict[str, int] = {}
    # Saved games that cannot be opened, and have been named once.
    unusable: list[str] = []


def memory_store(disk: Disk) -> Store[Memory]:
    return Store(disk, "memory.json", Memory)
