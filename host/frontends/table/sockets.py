"""One WebSocket for each page: the latest view goes out, and taps come in."""

import asyncio
import json
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from host.frontends.table.room import BadMessage, Page, Room

MOST_PAGES = 40
LONGEST_MESSAGE = 4096
HEARTBEAT_SECONDS = 10.0
SIGN_OF_LIFE_SECONDS = 1.5  # A page raises the alarm after four seconds without one.
GAP_SECONDS = 0.02  # between one page's messages, so that it cannot bury the other players'
PARTING_SECONDS = 1.5
HOST_STOPPED = 4000  # a close code: the host has left, and has not merely gone out of reach


class Sockets:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._closing = False
        self.connections: dict[object, asyncio.Task[None] | None] = {}  # each with its sender

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if len(self.connections) >= MOST_PAGES:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=LONGEST_MESSAGE,
            compress=False,
            timeout=PARTING_SECONDS,
        )
        page, transport = Page(), request.transport
        self.connections[request.protocol] = None
        try:
            with suppress(ConnectionError):
                await socket.prepare(request)
                self._room.enter(page)
                self.connections[request.protocol] = asyncio.create_task(self._send(socket, page))
                await self._receive(socket, page)
        finally:
            self._room.leave(page)
            if sender := self.connections.pop(request.protocol):
                sender.cancel()
            if transport and transport.get_write_buffer_size():
                transport.abort()  # Closing would wait for ever on a phone that does not read.
        # A page may have given up while the host stood still, and cannot be answered twice.
        return socket if sender else web.Response()

    async def close(self) -> None:
        self._closing = True
        self._room.refresh()
        if senders := [sender for sender in self.connections.values() if sender]:
            await asyncio.wait(senders, timeout=PARTING_SECONDS)

    async def _receive(self, socket: web.WebSocketResponse, page: Page) -> None:
        async for message in socket:
            if message.type is not WSMsgType.TEXT:
                break
            try:
                self._room.receive(page, json.loads(message.data))
            except (BadMessage, ValueError, RecursionError):
                await socket.close(code=WSCloseCode.POLICY_VIOLATION, drain=False)
            await asyncio.sleep(GAP_SECONDS)

    async def _send(self, socket: web.WebSocketResponse, page: Page) -> None:
        """Nothing queues up: a slow page skips to the latest view."""
        sent = ""
        with suppress(ConnectionError):
            while True:
                try:
                    async with asyncio.timeout(SIGN_OF_LIFE_SECONDS):
                        await page.stale.wait()
                except TimeoutError:
                    await socket.send_str("{}")  # A script cannot see pings.
                    continue
                page.stale.clear()
                receipts = [page.receipts.popleft() for _ in range(len(page.receipts))]
                closing, view = self._closing, json.dumps(self._room.view_for(page))
                # Even a repeated view would tell the others that someone has a card to play.
                if view != sent:
                    await socket.send_str(sent := view)
                for receipt in receipts:
                    await socket.send_json({"receipt": receipt})
                if closing:
                    await socket.close(code=HOST_STOPPED)
                    return
