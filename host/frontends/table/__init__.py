"""The table page: one view for a television, and one for each player's phone."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from host.dialogue.setup import Invitation
from host.errors import InputError
from host.events import TableEvent
from host.frontends.loop import ConversationLoop, Watcher
from host.frontends.table.address import DEFAULT, Address, bind
from host.frontends.table.presenter import Presenter
from host.frontends.table.room import Room
from host.frontends.table.seats import Seats
from host.frontends.table.server import Server
from host.frontends.table.words import page_words
from host.paths import saves_folder
from host.storage.disk import Disk


class PageService:
    """A running server, which may outlive many conversations."""

    def __init__(self, server: Server, room: Room, seats: Seats) -> None:
        self._server = server
        self._room = room
        self._seats = seats

    def invite(self) -> Invitation:
        """The short address with a fresh code, which replaces the last. For any thread."""
        return self._server.invite()

    def has_phone(self, name: str) -> bool:
        return self._seats.holder(name) is not None

    @contextmanager
    def attend(self, loop: ConversationLoop) -> Iterator[None]:
        """Show one conversation on the pages, and take their taps."""
        call, room = self._server.call, self._room
        presenter = Presenter(loop, partial(call, room.show), partial(call, room.seat_newcomer))
        loop.conversation.session.show_on(self)
        call(room.open, presenter)
        try:
            yield
        finally:
            call(room.close, loop.conversation.finished)


@contextmanager
def open_table(address: str, show: Watcher) -> Iterator[PageService]:
    """Serve the page at HOST:PORT, or at a free loopback port for "". Raises InputError."""
    words, seats = page_words(), Seats(Disk(saves_folder()))
    bound, room = _bind_as_before(address or DEFAULT, seats.port), Room(seats)
    seats.serve_at(bound.port)
    with closing(Server(bound, seats.token, room, words)) as server:
        show([TableEvent(server.url())])
        yield PageService(server, room, seats)


def _bind_as_before(address: str, earlier_port: int) -> Address:
    """Where any port will do, the evening's own lets the open pages find the host again."""
    if address.endswith(":0"):
        with suppress(InputError):
            return bind(f"{address.removesuffix('0')}{earlier_port}")
    return bind(address)
