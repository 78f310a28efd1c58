"""A page's socket without a browser, to see exactly what each page is sent."""

import asyncio
import json
import secrets
import threading
import time

import aiohttp

from host.frontends.table.captions import KEPT_REPLIES
from tests.frontends.table.party import PATIENCE_SECONDS

_loop = asyncio.new_event_loop()
threading.Thread(target=_loop.run_forever, daemon=True).start()


def _run(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, _loop).result(PATIENCE_SECONDS)


class Wire:
    """`views` holds all that it was sent. A `stalled` one never reads."""

    def __init__(self, url, name=None, key=None, stalled=False, headers=None, **hello):
        self.key = key or secrets.token_hex(16)
        self.views = []
        self.received_at = 0.0
        self._ended = False
        self._changed = threading.Condition()
        _run(self._open(url, stalled, headers))
        self.send(type="hello", key=self.key, name=name, **hello)
        if not stalled:
            self.until(lambda view: view["phase"])

    @property
    def view(self):
        return self.views[-1]

    @property
    def player(self):
        return self.view.get("you", {}).get("name")

    def send(self, **message):
        self.send_text(json.dumps(message))

    def send_text(self, text):
        _run(self._socket.send_str(text))

    def say(self, text, turn=None):
        self.send(type="say", text=text, turn=turn or self.view["turn"])

    def tap(self, tap, turn=None):
        self.send(type="tap", tap=tap, turn=turn or self.view["turn"])

    def follow(self, party):
        """Until it shows the host's last lines."""
        said = [each["text"] for each in party.all("say")]

        def shows_them(view):
            lines = [line for each in view["said"] for line in each["lines"] + each["asking"]]
            return lines == said[-len(lines) :] and (
                len(view["said"]) == KEPT_REPLIES or lines == said
            )

        self.until(shows_them)
        return self

    def sit(self, name, take_over=False):
        self.send(type="sit", name=name, take_over=take_over)
        self.until(lambda view: view.get("you", {}).get("name") == name)
        return self

    def until(self, reached):
        with self._changed:
            self._changed.wait_for(
                lambda: self._ended or (self.views and reached(self.view)), PATIENCE_SECONDS
            )
            assert reached(self.view), self.view
            return self.view

    def close_code(self):
        """Once the host has closed it."""
        with self._changed:
            assert self._changed.wait_for(lambda: self._ended, PATIENCE_SECONDS)
        return self._socket.close_code

    def close(self):
        _run(self._session.close())

    async def _open(self, url, stalled, headers):
        self._session = aiohttp.ClientSession()
        try:
            self._socket = await self._session.ws_connect(f"{url}socket", headers=headers)
        except aiohttp.ClientError:
            await self._session.close()
            raise
        self._reader = None if stalled else asyncio.create_task(self._read())

    async def _read(self):
        async for message in self._socket:
            if message.type is aiohttp.WSMsgType.TEXT and (view := json.loads(message.data)):
                with self._changed:
                    self.views.append(view)
                    self.received_at = time.time()
                    self._changed.notify_all()
        with self._changed:
            self._ended = True
            self._changed.notify_all()
