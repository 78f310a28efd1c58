"""A model hub on loopback, which can misbehave."""

import hashlib
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from huggingface_hub import constants

from host.storage.download import HubFile


class Hub:
    """While it is open, downloads come from it and go to an empty cache."""

    def __init__(self, monkeypatch, cache):
        self.files = {}
        self.requests = []  # for each download, its path and its headers
        self.fault = None  # "refuse", "down", "corrupt" or "endless"
        self.once = []  # faults for the next downloads: "cut", "down", "whole", or a status
        self.busy = 0  # how many requests of any kind get a 503
        self.waits = []  # seconds that the client would have slept
        self.revision = "main"
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.hub = self
        self.endpoint = f"http://127.0.0.1:{self._server.server_port}"
        monkeypatch.setenv("HF_ENDPOINT", self.endpoint)  # which is read at import
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, self.endpoint)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 1 << 18)  # so that small files resume
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        clock = SimpleNamespace(sleep=self.waits.append)
        monkeypatch.setattr("huggingface_hub.file_download.time", clock)
        monkeypatch.setattr("huggingface_hub.utils._http.time", clock)
        monkeypatch.setattr("host.storage.models.cache_folder", lambda: cache)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def offer(self, name, content):
        self.files[f"/some/model/resolve/{self.revision}/{name}"] = content
        return HubFile("some/model", name, len(content), hashlib.sha256(content).hexdigest())


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        hub = self.server.hub
        if hub.busy:
            hub.busy -= 1
            self._begin(503, {"Retry-After": 7})
        elif (content := hub.files.get(self.path)) is None:
            self._begin(403)
        else:
            about = {"X-Repo-Commit": "c0ffee0123" * 4, "ETag": hashlib.sha1(content).hexdigest()}
            self._begin(200, about | {"Content-Length": len(content)})

    def do_GET(self):
        hub = self.server.hub
        hub.requests.append((self.path, self.headers))
        fault = hub.once.pop(0) if hub.once else hub.fault
        if fault == "refuse" or self.path not in hub.files:
            self._begin(403)
        elif isinstance(fault, int):
            self._begin(fault, {"Retry-After": 30})
        elif fault != "down":
            self._send(hub.files[self.path], fault)

    def _send(self, whole, fault):
        start = int(self.headers.get("Range", "0").removeprefix("bytes=").rstrip("-"))
        start = 0 if fault == "whole" else start
        content = whole[start:]
        headers = {} if fault == "endless" else {"Content-Length": len(content)}
        if start:
            headers["Content-Range"] = f"bytes {start}-{len(whole) - 1}/{len(whole)}"
        self._begin(206 if start else 200, headers)
        faulty = {"cut": content[: len(content) // 2], "corrupt": content[::-1]}
        with suppress(ConnectionError):
            self.wfile.write(faulty.get(fault, content))
            while fault == "endless":
                self.wfile.write(content)

    def _begin(self, status, headers=None):
        self.send_response(status)
        for name, value in (headers or {}).items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_):
        pass
