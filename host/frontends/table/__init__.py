"""The table page: one view for a television, and one for each player's phone."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial

from host.events import event
from host.frontends.loop import ConversationLoop, Watcher
from host.frontends.table.address import bind
from host.frontends.table.attendant import Attendant
from host.frontends.table.room import Room
from host.frontends.table.server import Server
from host.frontends.table.words import page_words


class Table:
    """A running server, which may outlive many nights."""

    def __init__(self, server: Server, room: Room) -> None:
        self._server = server
        self._room = room

    @contextmanager
    def attend(self, loop: ConversationLoop) -> Iterator[None]:
        """Show one night on the pages, and take their taps."""
        attendant = Attendant(loop, partial(self._server.call, self._room.show))
        self._server.call(self._room.open, attendant)
        try:
            yield
        finally:
            self._server.call(self._room.close, loop.conversation.finished)


@contextmanager
def open_table(address: str, show: Watcher) -> Iterator[Table]:
    """Serve the page at HOST:PORT, or at a free loopback port for "". Raises InputError."""
    words, room = page_words(), Room()
    with closing(Server(bind(address), room, words)) as server:
        show([event("table", url=server.url())])
        yield Table(server, room)
