"""The sockets. Whatever a client sends or withholds costs only its own connection."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, suppress

from wyoming.event import Event, async_read_event, async_write_event

MOST_BYTES = 64 * 1024  # of each part of a message: header, data and payload
MOST_CONNECTIONS = 256
PATIENCE = 60.0  # seconds for a whole message to arrive, or for a reply to be taken

Answer = Callable[[Event], Awaitable[Event | None]]


class CappedReader(asyncio.StreamReader):
    """The library would read any length that a header declares."""

    def __init__(self) -> None:
        super().__init__(limit=MOST_BYTES)

    async def readexactly(self, n: int) -> bytes:
        if n > MOST_BYTES:
            raise ValueError("message too long")
        return await super().readexactly(n)


class Connections:
    def __init__(self, answerer: Callable[[], AbstractContextManager[Answer]]) -> None:
        """`answerer` is entered once for each connection."""
        self._answerer = answerer
        # Whether each is being answered. The one that has been silent longest comes first.
        self._busy: dict[asyncio.StreamWriter, bool] = {}

    async def listen(self, host: str, port: int) -> asyncio.Server:
        return await asyncio.get_running_loop().create_server(
            lambda: asyncio.StreamReaderProtocol(CappedReader(), self._attend), host, port
        )

    async def _attend(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # With no buffer of ours, a reply that has been written cannot be lost by the abort below.
        writer.transport.set_write_buffer_limits(0)
        try:
            # Python 3.11 prints a traceback for a handler that ends cancelled, as all do at exit.
            with suppress(OSError, asyncio.CancelledError):
                if self._make_room():
                    with self._answerer() as answer:
                        await self._converse(reader, writer, answer)
        finally:
            self._busy.pop(writer, None)
            writer.transport.abort()

    def _make_room(self) -> bool:
        """The newcomer wins, or stalled clients could lock everybody out."""
        if len(self._busy) >= MOST_CONNECTIONS:
            idlest = next((writer for writer, busy in self._busy.items() if not busy), None)
            if idlest is None:
                return False
            del self._busy[idlest]
            idlest.transport.abort()
        return True

    async def _converse(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, answer: Answer
    ) -> None:
        self._busy[writer] = False
        while (message := await _next_message(reader)) and not writer.is_closing():
            del self._busy[writer]
            self._busy[writer] = True
            reply = await answer(message)
            self._busy[writer] = False
            if reply is not None:
                async with asyncio.timeout(PATIENCE):
                    await async_write_event(reply, writer)
            await asyncio.sleep(0)  # A flood is read from the buffer, which lets nobody else in.


async def _next_message(reader: asyncio.StreamReader) -> Event | None:
    """None at the end of the stream, and for anything that is not a message."""
    try:
        async with asyncio.timeout(PATIENCE):
            message = await async_read_event(reader)
    except (AttributeError, KeyError, TypeError, RecursionError, EOFError):
        return None  # The library trusts the shape of the JSON.
    return message if message and isinstance(message.data, dict | None) else None
