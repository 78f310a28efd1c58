"""The open pages: whose each one is, what it is sent, and what its messages do."""

import asyncio
import time
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from host.frontends.table.presenter import GUEST, Presenter, Scene
from host.frontends.table.receipts import NOT_TAKEN, PageRequest
from host.frontends.table.seats import Seats
from host.frontends.table.view import View
from host.game.names import JOINERS, person

IDLE = Scene({"phase": "idle"})
MOST_RECEIPTS = 16  # kept for a page that does not read
KEY_LENGTHS = range(16, 65)
# Two people who reach for Undo mean one slip, even if the second tap finds a new question up.
ONE_UNDO_SECONDS = 2.0


class BadMessage(Exception):
    """Nothing that the page's own script would send."""


@dataclass(eq=False)
class Page:
    stale: asyncio.Event = field(default_factory=asyncio.Event)
    key: str = ""  # the browser's own secret
    wanted: str | None = None  # the player whose seat it chose
    is_phone: bool = False
    awaited: set[str] = field(default_factory=set)  # its requests that have no receipt yet
    receipts: deque[View] = field(default_factory=lambda: deque(maxlen=MOST_RECEIPTS))


class Room:
    """Lives on the server's thread."""

    def __init__(self, seats: Seats) -> None:
        self.pages: set[Page] = set()
        self._seats = seats
        self._scene = IDLE
        self._presenter: Presenter | None = None
        self._undoer: Page | None = None
        self._undone_at = 0.0

    def open(self, presenter: Presenter) -> None:
        self._presenter = presenter

    def close(self, keep_scene: bool) -> None:
        self._presenter = None
        self._scene = self._scene if keep_scene else IDLE
        for page in self.pages:
            for id in list(page.awaited):
                _acknowledge(page, id, NOT_TAKEN)
        self.refresh()

    def show(self, scene: Scene, renamed: Mapping[str, str]) -> None:
        before, self._scene = self._scene, scene
        self._seats.note_play()
        if renamed:
            self._seats.rename(renamed)
            for page in self.pages:
                page.wanted = page.wanted and renamed.get(page.wanted, page.wanted)
        self._free_departed({renamed.get(name, name) for name in before.staying})
        self.refresh()

    def seat_newcomer(self, name: str, key: str) -> None:
        """The seat was made by this browser's own request."""
        self._seats.give(name, key)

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
        promised = self._scene.public.get("promised", ())
        waiting = next((name for name in promised if self._seats.holder(name) == page.key), None)
        about_page = {"seats": seats, "lost": self._lost_seat(page), "next_game": waiting}
        return self._scene.public | about_page | own

    def receive(self, page: Page, message: object) -> None:
        """A message with an `id` gets a receipt. Raises BadMessage."""
        player, request = self._player_of(page), _request(page, message)
        sender = player or (GUEST if page.is_phone else None)
        # A phone that has just lost its seat must not speak as the whole table.
        presenter = None if self._lost_seat(page) else self._presenter
        match message:
            case {"type": "tap", "tap": str(tap), "turn": str(turn)}:
                if presenter and (tap != "undo" or self._may_undo(page)):
                    return presenter.tap(tap, sender, turn, request)
            case {"type": "say", "text": str(text), "turn": str() | None as turn}:
                if presenter and _is_words(text):
                    return presenter.say(text, sender, turn, request)
            case {"type": "join", "name": str(text)} if page.key:
                if sender == GUEST and (name := self._free_seat_of(text)):
                    self._sit(page, name, take_over=False)
                    self.refresh()
                elif presenter and _is_words(text):
                    return presenter.join(text, page.key if sender == GUEST else None, request)
            case {"type": "rename", "name": str(name), "to": str(text)}:
                if presenter and sender in (None, name):
                    return presenter.rename(name, text, sender, request)
            case {"type": "play", "ticket": str(ticket)}:
                if presenter and player is not None:
                    return presenter.play(player, ticket, request)
            case {"type": "skip"}:
                if presenter:
                    presenter.skip()
            case {"type": "hello", "key": str(key), "name": str() | None as name, **more} if (
                len(key) in KEY_LENGTHS and key.isprintable()
            ):
                page.key, page.wanted, page.is_phone = key, name, more.get("phone") is True
                self.refresh()
            case {"type": "sit", "name": str(name), "take_over": bool(take_over)} if page.key:
                self._sit(page, name, take_over)
                self.refresh()
            case {"type": "stand"}:
                if player is not None:
                    self._seats.free(player)
                page.wanted = None
                self.refresh()
            case _:
                raise BadMessage
        if request:
            request.acknowledge(NOT_TAKEN | {"taken": self._player_of(page) != player})
        return None

    def _free_departed(self, earlier: set[str]) -> None:
        """Or their phone would be shown the cards of the next player of that name.

        An empty lobby is a table that has yet to sit down again.
        """
        staying = self._scene.staying
        seated = {each["name"] for each in self._scene.public["players"]}
        for name in (earlier | seated) - {*staying} if staying else ():
            if self._seats.holder(name):
                self._seats.free(name)
            for page in self.pages:
                page.wanted = None if page.wanted == name else page.wanted

    def _free_seat_of(self, typed: str) -> str | None:
        free = (name for name in self._scene.private if not self._seats.holder(name))
        return next((name for name in free if person(name) == person(typed.strip())), None)

    def _may_undo(self, page: Page) -> bool:
        now = time.monotonic()
        if self._undoer not in (None, page) and now - self._undone_at < ONE_UNDO_SECONDS:
            return False
        self._undoer, self._undone_at = page, now
        return True

    def _sit(self, page: Page, name: str, take_over: bool) -> None:
        """A seat moves only from a phone that is not connected, and the host says so aloud."""
        if name not in self._scene.private:
            return
        seat = self._seat_for(page, name)
        if self._presenter and (seat == "free" or (seat == "asleep" and take_over)):
            self._seats.give(name, page.key)
            self._presenter.tell_of_seat(name, taken_over=seat == "asleep")
        if self._seats.holder(name) == page.key:
            page.wanted = name

    def _player_of(self, page: Page) -> str | None:
        """A phone need not know its seat: its tab may be new, or its player renamed."""
        held = [name for name in self._seats.held_by(page.key) if name in self._scene.private]
        if page.wanted in held:
            return page.wanted
        return held[0] if held and page.is_phone else None

    def _lost_seat(self, page: Page) -> str | None:
        """The player whose seat has moved from this page to another phone."""
        name = page.wanted
        taken = name in self._scene.private and self._seats.holder(name) is not None
        return name if taken and self._player_of(page) is None else None

    def _seat_for(self, page: Page, name: str) -> str:
        if (holder := self._seats.holder(name)) is None:
            return "free"
        if holder == page.key:
            return "yours"
        return "taken" if any(self._player_of(each) == name for each in self.pages) else "asleep"


def _request(page: Page, message: object) -> PageRequest | None:
    if not (isinstance(message, dict) and isinstance(id := message.get("id"), str)):
        return None
    page.awaited.add(id)
    soon = asyncio.get_running_loop().call_soon_threadsafe
    return PageRequest(id, lambda receipt: soon(_acknowledge, page, id, receipt))


def _acknowledge(page: Page, id: str, receipt: View) -> None:
    page.awaited.discard(id)
    page.receipts.append(receipt | {"id": id})
    page.stale.set()


def _is_words(text: str) -> bool:
    words = "".join(text.translate(JOINERS).split())
    return bool(words) and words.isprintable()
