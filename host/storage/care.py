"""Drink counts and cut-offs, which outlive undo, resume and the game itself."""

import time
from copy import deepcopy
from typing import Any

from host.game.night import Night
from host.storage.disk import Disk

FILE = "care.json"
SHAPE = {"played_at": int, "drinks": dict, "cut_off": list}
LAPSES_AFTER = 6 * 3600
REFRESH_AFTER = 60


class Care:
    """A ledger of each game's drinks by name, so that no game is ever counted twice.

    An entry is [lapsed, drunk]: all that the player has drunk in that game, and how much of that
    came before a six-hour break.
    """

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._ledger: dict[str, Any] | None = None
        self._unsaved = False

    def apply(self, game: str, night: Night) -> None:
        """Give the night's players the counts and cut-offs that stand now."""
        ledger = self._current()
        if ledger is None:  # With no ledger, the saved game is the best that is known.
            return
        for player in night.players:
            name = player.name.casefold()
            lapsed = ledger["drinks"].get(game, {}).get(name, [player.drinks])[0]
            player.earlier_drinks = _in_other_games(ledger, game, name) - min(lapsed, player.drinks)
            player.cut_off = name in ledger["cut_off"]

    def record(self, game: str, night: Night) -> None:
        before = self._current() or _empty()
        ledger = deepcopy(before)
        cut_off = set(ledger["cut_off"])
        ledger["drinks"][game] = {}
        for player in night.players:
            name = player.name.casefold()
            earlier = _in_other_games(ledger, game, name)
            known = before["drinks"].get(game, {}).get(name)
            lapsed = known[0] if known else max(0, earlier - player.earlier_drinks)
            ledger["drinks"][game][name] = [min(lapsed, player.drinks), player.drinks]
            if player.cut_off:
                cut_off.add(name)
            elif known:  # Someone just seated has not been told of their cut-off yet.
                cut_off.discard(name)
        ledger["cut_off"] = sorted(cut_off)
        now = int(time.time())
        if ledger != before or abs(now - before["played_at"]) > REFRESH_AFTER:
            self._ledger = ledger | {"played_at": now}
            self._unsaved = not self._disk.save(FILE, self._ledger)

    def _current(self) -> dict[str, Any] | None:
        if not self._unsaved:  # Another host may have written since.
            self._ledger = self._disk.load(FILE, SHAPE) or self._ledger
        if self._ledger and time.time() - self._ledger["played_at"] > LAPSES_AFTER:
            return _empty()
        return self._ledger


def _in_other_games(ledger: dict[str, Any], game: str, name: str) -> int:
    entries = [each[name] for id, each in ledger["drinks"].items() if id != game and name in each]
    return sum(drunk - lapsed for lapsed, drunk in entries)


def _empty() -> dict[str, Any]:
    return {"played_at": 0, "drinks": {}, "cut_off": []}
