"""Care follows a person from one table of the server to another, as a copy."""

import threading
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from host.care.evening import Evening
from host.care.wishes import Wishes
from host.dialogue import care
from host.dialogue.turn import Turn
from host.frontends.text import report
from host.game.names import person
from host.storage import clock
from host.storage.disk import Disk
from host.storage.store import Store
from host.understanding.sounds import sound_the_same

REFRESH_AFTER = 300  # seconds


class PersonalCare(Struct):
    """One person's care at one table. It stays when lifted, so that no old copy comes back."""

    care: Wishes
    serial: int  # of the request that made it, which a copy shares
    drunk: int = 0  # so far, for someone with a limit, which must not start afresh

    @property
    def stands(self) -> bool:
        return bool(self.care.cared_for() or self.care.doubts)


class TableCare(Struct):
    played_at: int
    people: dict[str, PersonalCare]


class Register(Struct):
    tables: dict[str, TableCare] = field(default_factory=dict)


class Copy(NamedTuple):
    name: str
    known_as: str
    held: PersonalCare


class CareRegister:
    """following.json: who has care at which table. Any table's thread may use it."""

    def __init__(self, folder: Path) -> None:
        self._store = Store(Disk(folder), "following.json", Register)
        self._tables = (self._store.load() or Register()).tables
        self._lock = threading.Lock()
        self._report_problems()

    def owed(self, table: str, names: list[str]) -> list[Copy]:
        """What these people have asked for elsewhere since this table last knew, oldest first."""
        with self._lock:
            self._forget_past_evenings()
            own = self._people(table)
            known = {name: own[person(name)].serial for name in names if person(name) in own}
            copies = [
                Copy(name, key, held)
                for other, entry in self._tables.items()
                for key, held in entry.people.items()
                for name in names
                if other != table and held.serial > known.get(name, 0) and held.stands
                # Another speaker may have spelt Ana as Anna.
                if key == person(name)
                or (sound_the_same(key, name) and key not in map(person, names))
            ]
            return sorted(copies, key=lambda copy: copy.held.serial)

    def note(self, table: str, evening: Evening, copies: list[Copy]) -> None:
        """How a table's care stands, after a turn or after it has taken `copies`."""
        with self._lock:
            self._forget_past_evenings()
            before, people = self._people(table), {}
            copied = {person(copy.name): copy.held.serial for copy in copies}
            doubted = (person(name) for doubt in evening.doubts for name in doubt.who.names)
            for key in dict.fromkeys((*before, *evening.cared_for(), *doubted)):
                held, was = PersonalCare(evening.care_of(key), self._next_serial()), before.get(key)
                if was and (held.care == was.care or not held.stands):
                    held.serial = was.serial
                drunk = evening.count_of(key) if held.care.limits else 0
                people[key] = PersonalCare(held.care, copied.get(key, held.serial), drunk)
            if people and (people != before or self._idle_for(table) > REFRESH_AFTER):
                self._tables[table] = TableCare(clock.stamp(), people)
                self._store.save(Register(self._tables))
                self._report_problems()

    def _people(self, table: str) -> dict[str, PersonalCare]:
        return self._tables[table].people if table in self._tables else {}

    def _next_serial(self) -> int:
        serials = (held.serial for each in self._tables.values() for held in each.people.values())
        return max(serials, default=0) + 1

    def _idle_for(self, table: str) -> float:
        return clock.age(self._tables[table].played_at)

    def _forget_past_evenings(self) -> None:
        for table in [*self._tables]:
            if self._idle_for(table) > clock.EVENING_GAP + REFRESH_AFTER:
                del self._tables[table]

    def _report_problems(self) -> None:
        for problem, detail in self._store.disk.take_warnings():
            report(f"care may not follow people to another speaker ({problem}: {detail})")


def take_over(turn: Turn, copies: list[Copy]) -> None:
    """Give each their copy, and say so where that changes anything."""
    before = {copy.name: turn.evening.care_of(copy.name) for copy in copies}
    for name, known_as, held in copies:
        turn.care(Evening.take_over, name, held.care, known_as)
        turn.care(Evening.count_at_least, name, held.drunk)
    for name, had in before.items():
        now, key = turn.evening.care_of(name), person(name)
        if now.has_care(name) and replace(now, limits=had.limits, doubts=had.doubts) != had:
            turn.say("serve_followed", now.modes.get(key) or "soft", name=name)
        if now.limits != had.limits:
            turn.say("own_limit_stands", name=name, limit=turn.words.number(now.limits[key]))
    care.go_on(turn)
