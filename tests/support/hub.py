"""A model hub on loopback, which can misbehave."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from host.storage.download import HubFile


class Hub:
    """While it is open, downloads come from it and go to an empty cache."""

    def __init__(self, monkeypatch, cache):
        self.files = {}
        self.requests = []
        self.fault = None  # "refuse", "cut", "corrupt" or "endless"
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.hub = self
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{self._server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr("host.storage.models.cache_folder", lambda: cache)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def offer(self, name, content):
        self.files[f"/some/model/resolve/main/{name}"] = content
        return HubFile("some/model", name, len(content), hashlib.sha256(content).hexdigest())


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server.hub
        hub.requests.append(self.path)
        if hub.fault == "refuse" or self.path not in hub.files:
            self.send_error(403)
            return
        content = hub.files[self.path]
        self.send_response(200)
        if hub.fault != "endless":
            self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        faulty = {"cut": content[: len(content) // 2], "corrupt": content[::-1]}
        try:
            self.wfile.write(faulty.get(hub.fault, content))
            while hub.fault == "endless":
                self.wfile.write(content)
        except ConnectionError:
            pass

    def log_message(self, *_):
        pass
