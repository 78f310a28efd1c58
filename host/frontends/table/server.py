"""The web server, on a thread of its own so that no page can keep the host waiting."""

import asyncio
import io
import json
import logging
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

import segno
from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from host.dialogue.setup import Invitation
from host.frontends.table.address import Address
from host.frontends.table.buttons import page_settings
from host.frontends.table.code_form import POLICY, code_form
from host.frontends.table.join_code import MINUTES, JoinCode
from host.frontends.table.room import Room
from host.frontends.table.sockets import LONGEST_MESSAGE, Sockets

STATIC = Path(__file__).with_name("static")
# Not from `mimetypes`: some systems list .js as plain text, and then no module loads.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
MOST_OTHER_CONNECTIONS = 100
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",  # The address holds the token.
    "X-Content-Type-Options": "nosniff",
}

# A malformed request is its sender's problem, and no reason for a traceback in the game.
log = logging.getLogger(__name__)
log.addFilter(
    lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
)


class Server:
    def __init__(self, address: Address, token: str, room: Room, words: dict[str, str]) -> None:
        self._address = address
        self._words = words
        self._settings = page_settings()
        self._token = token
        self._code = JoinCode()
        self._files = {path.name: path.read_bytes() for path in STATIC.iterdir()}
        self._sockets = Sockets(room)
        self._closing = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="table page", daemon=True)
        self._thread.start()

    def url(self) -> str:
        return f"http://{self._address.reachable()}/{self._token}/"

    def invite(self) -> Invitation:
        address = self._address.reachable().removesuffix(":80")
        return Invitation(address, self._code.issue(), MINUTES, self._address.is_private())

    def call(self, function: Callable[..., object], *arguments: object) -> None:
        """Run it on the server's thread, without waiting."""
        self._loop.call_soon_threadsafe(function, *arguments)

    def close(self) -> None:
        """Pages get the last scene first."""
        self.call(self._closing.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=LONGEST_MESSAGE)
        app.on_response_prepare.append(_add_headers)
        app.router.add_get("/", self._ask_for_code)
        app.router.add_get("/{token}/socket", self._sockets.serve)
        app.router.add_get("/{token}/join.svg", self._qr_code)
        app.router.add_get("/{token}/setup.js", self._setup)
        app.router.add_get("/{token}/{name:[^/]*}", self._file)
        app.router.add_get("/{token}", self._add_slash)
        runner = web.AppRunner(app, access_log=None, logger=log, shutdown_timeout=0.2)
        await runner.setup()
        http = runner.server
        assert http
        listening = await self._loop.create_server(
            lambda: self._accept(http), sock=self._address.listener
        )
        await self._closing.wait()
        listening.close()
        await self._sockets.close()
        await runner.cleanup()

    def _accept(self, http: web.Server) -> asyncio.Protocol:
        """The oldest connections make room, so that idle ones cannot lock the players out."""
        others = [each for each in http.connections if each not in self._sockets.connections]
        for connection in others[:-MOST_OTHER_CONNECTIONS]:
            connection.force_close()
        return http()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        token = request.match_info.get("token", "")
        has_token = token.isascii() and secrets.compare_digest(token, self._token)
        if not (
            (has_token or request.match_info.handler == self._ask_for_code)
            and self._address.answers_to(host)
            and request.headers.get("Origin") in (None, f"http://{host}")
        ):
            raise web.HTTPForbidden(text=self._words["forbidden"])
        return await handler(request)

    async def _ask_for_code(self, request: web.Request) -> web.Response:
        """The short address, where the code stands in for the token."""
        typed = request.query.get("code", "")
        if self._code.admits(typed):
            view = "" if request.query.get("view") == "table" else "phone"
            raise web.HTTPSeeOther(f"/{self._token}/{view}")
        return web.Response(
            status=HTTPStatus.FORBIDDEN,
            text=code_form(self._words, refused=bool(typed)),
            content_type=TYPES[".html"],
            headers={"Content-Security-Policy": POLICY},
        )

    async def _add_slash(self, _: web.Request) -> web.Response:
        raise web.HTTPFound(f"/{self._token}/")

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        name = "page.html" if name in ("", "phone") else name
        with suppress(KeyError):
            kind = TYPES[Path(name).suffix]
            return web.Response(body=self._files[name], content_type=kind, charset="utf-8")
        raise web.HTTPNotFound

    async def _setup(self, _: web.Request) -> web.Response:
        join = {"url": f"{self.url()}phone", "private": self._address.is_private()}
        values = {"words": self._words, "join": join, "settings": self._settings}
        script = "".join(f"export const {k} = {json.dumps(v)};" for k, v in values.items())
        return web.Response(text=script, content_type=TYPES[".js"])

    async def _qr_code(self, _: web.Request) -> web.Response:
        picture = io.BytesIO()
        segno.make_qr(f"{self.url()}phone").save(picture, kind="svg", light="#fff", omitsize=True)
        return web.Response(body=picture.getvalue(), content_type=TYPES[".svg"])


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
