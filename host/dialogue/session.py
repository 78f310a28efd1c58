"""A night kept safe: every move is on disk before anyone hears of it."""

from typing import Any

from host.game import table
from host.game.events import GameEvent
from host.game.machine import Game
from host.game.night import Night
from host.storage.care import Care
from host.storage.disk import Disk
from host.storage.journal import Journal
from host.storage.saves import new_journal, put_away


class Rehearsal:
    """A night whose moves are not kept."""

    def __init__(self, night: Night) -> None:
        self._game = Game(night)
        self.changes = 0

    @property
    def night(self) -> Night:
        return self._game.night

    def show(self, night: Night) -> None:
        self._game.night = night

    def move(self, move: str, *arguments: Any, amend: bool = False) -> list[GameEvent]:
        return self._game.move(move, *arguments)

    def undo(self) -> bool:
        return False

    def correct(self, night: Night) -> None:
        """Put this night in the place of the last change, cut-offs and all."""
        self.show(night)


class Session(Rehearsal):
    def __init__(self, disk: Disk, night: Night) -> None:
        super().__init__(night)
        self._disk = disk
        self._care = Care(disk)
        self._journal = new_journal(disk)

    def take_up(self, journal: Journal) -> None:
        self._journal = journal
        self.show(journal[-1])
        self._care.apply(journal.game_id, self.night)

    def start_afresh(self, night: Night) -> None:
        put_away(self._journal)
        self._journal = new_journal(self._disk)
        self.show(night)

    def move(self, move: str, *arguments: Any, amend: bool = False) -> list[GameEvent]:
        """An amending move is no step for undo: it changes the night at the same question."""
        self._care.apply(self._journal.game_id, self.night)
        if not len(self._journal) and not amend:
            self._journal.write(0, self.night)
        happened = super().move(move, *arguments)
        self._keep(max(0, len(self._journal) - amend))
        return happened

    def undo(self) -> bool:
        """Go back to the previous question that still stands. False when there is none."""
        now = self.night
        for depth in reversed(range(len(self._journal) - 1)):
            earlier = self._journal[depth]
            self._care.apply(self._journal.game_id, earlier)
            if table.carry_back(now, earlier):
                self.show(earlier)
                self._keep(depth)
                return True
        return False

    def correct(self, night: Night) -> None:
        self.show(night)
        self._keep(len(self._journal) - 1)

    def close(self) -> None:
        if self.night.state == "summary":
            put_away(self._journal)
        self._journal.close()

    def _keep(self, depth: int) -> None:
        # Care goes first: a cut-off must never be the thing that a power cut loses.
        if self.night.players:
            self._care.record(self._journal.game_id, self.night)
            self._care.apply(self._journal.game_id, self.night)
        self._journal.write(depth, self.night)
        self.changes += 1
