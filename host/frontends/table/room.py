"""The open pages, which phone holds which seat, and what each page is sent."""

import asyncio
from dataclasses import dataclass, field

from host.frontends.table.attendant import Attendant, Scene
from host.frontends.table.view import View

IDLE = Scene({"phase": "idle"})
KEY_LENGTHS = range(16, 65)


class BadMessage(Exception):
    """Nothing that the page's own script would send."""


@dataclass(eq=False)
class Page:
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    key: str = ""  # A browser's own secret. The token is everyone's, so it proves no seat.
    wanted: str | None = None  # the player whose seat it chose


class Room:
    """Lives on the server's thread."""

    def __init__(self) -> None:
        self.pages: set[Page] = set()
        self._scene = IDLE
        self._attendant: Attendant | None = None
        self._keys: dict[str, str] = {}  # By name, since seats shift in the lobby.

    def open(self, attendant: Attendant) -> None:
        self._attendant = attendant

    def close(self, keep_scene: bool) -> None:
        self._attendant = None
        self.show(self._scene if keep_scene else IDLE)

    def show(self, scene: Scene) -> None:
        self._scene = scene
        self.refresh()

    def refresh(self) -> None:
        for page in self.pages:
            if page.key:
                page.stale.set()

    def enter(self, page: Page) -> None:
        """It is sent nothing until it says hello."""
        self.pages.add(page)

    def leave(self, page: Page) -> None:
        self.pages.discard(page)
        self.refresh()

    def view_for(self, page: Page) -> View:
        player = self._player_of(page)
        seats = [[name, self._seat_for(page, name)] for name in self._scene.private]
        own = {} if player is None else self._scene.private[player]
        return self._scene.public | {"seats": seats, "lost": self._lost_seat(page)} | own

    def receive(self, page: Page, message: object) -> None:
        """Raises BadMessage."""
        player, attendant = self._player_of(page), self._attendant
        match message:
            case {"type": "say", "text": str(text), "turn": str() | None as turn}:
                # A phone that has just lost its seat must not speak as the whole table.
                if attendant and text.strip() and text.isprintable() and not self._lost_seat(page):
                    attendant.say(text, player, turn)
            case {"type": "play", "ticket": str(ticket)}:
                if attendant and player is not None:
                    attendant.play(player, ticket)
            case {"type": "hello", "key": str(key), "name": str() | None as name} if (
                len(key) in KEY_LENGTHS
            ):
                page.key, page.wanted = key, name
                self.refresh()
            case {"type": "sit", "name": str(name), "take_over": bool(take_over)} if page.key:
                self._sit(page, name, take_over)
                self.refresh()
            case {"type": "stand"}:
                if player is not None:
                    del self._keys[player]
                page.wanted = None
                self.refresh()
            case _:
                raise BadMessage

    def _sit(self, page: Page, name: str, take_over: bool) -> None:
        """A seat moves only from a phone that is not connected, and the host says so aloud."""
        if name not in self._scene.private:
            return
        seat = self._seat_for(page, name)
        if self._attendant and (seat == "free" or (seat == "asleep" and take_over)):
            self._keys[name] = page.key
            self._attendant.tell_of_seat(name, taken_over=seat == "asleep")
        if self._keys.get(name) == page.key:
            page.wanted = name

    def _player_of(self, page: Page) -> str | None:
        name = page.wanted
        return name if name in self._scene.private and self._keys.get(name) == page.key else None

    def _lost_seat(self, page: Page) -> str | None:
        """The player whose seat has moved from this page to another phone."""
        name = page.wanted
        moved = name in self._scene.private and self._keys.get(name, page.key) != page.key
        return name if moved else None

    def _seat_for(self, page: Page, name: str) -> str:
        if name not in self._keys:
            return "free"
        if self._keys[name] == page.key:
            return "yours"
        return "taken" if any(self._player_of(each) == name for each in self.pages) else "asleep"
