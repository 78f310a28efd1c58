"""The variables that a download heeds. They are read at import, so each case is a process."""

import os
import socket
import socketserver
import subprocess
import sys
import threading

import pytest

from tests.support.hub import Hub

# As in the host, the recogniser's libraries are loaded first.
FETCH = """
import sys
from pathlib import Path
from host.errors import InputError
from host.storage.download import HubFile, download
import host.hearing.whisper_model
try:
    download({file!r}, Path(sys.argv[1]))
except InputError as error:
    sys.exit(str(error))
"""


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with Hub(monkeypatch, tmp_path) as hub:
        yield hub


@pytest.fixture
def fetch(hub, tmp_path):
    """Gives the lines that were printed. With none, the file has arrived."""
    script = FETCH.format(file=hub.offer("weights.bin", b"weights"))
    kept = {k: v for k, v in os.environ.items() if "proxy" not in k.lower() and "HF_HUB" not in k}

    def fetch(**variables):
        command = [sys.executable, "-c", script, tmp_path]
        done = subprocess.run(command, env=kept | variables, capture_output=True, text=True)
        assert (tmp_path / "weights.bin").exists() == (not done.stderr), done.stderr
        return done.stderr.splitlines()

    return fetch


class Socks(socketserver.BaseRequestHandler):
    """A SOCKS5 proxy that leads only to the test's hub."""

    def handle(self):
        self.request.recv(100)
        self.request.sendall(b"\5\0")
        self.server.asked.append(int.from_bytes(self.request.recv(100)[-2:]))
        self.request.sendall(b"\5\0\0\1" + bytes(6))
        with socket.create_connection(("127.0.0.1", self.server.hub_port)) as hub:
            hub.sendall(self.request.recv(4096))
            while answer := hub.recv(4096):
                self.request.sendall(answer)


def test_a_socks_proxy_is_used(hub, fetch):
    with socketserver.TCPServer(("127.0.0.1", 0), Socks) as proxy:
        proxy.asked, proxy.hub_port = [], int(hub.endpoint.rpartition(":")[2])
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        printed = fetch(ALL_PROXY=f"socks5://127.0.0.1:{proxy.server_address[1]}")
        proxy.shutdown()
    assert (printed, set(proxy.asked)) == ([], {proxy.hub_port})


def test_a_proxy_of_another_kind_gets_one_line(hub, fetch):
    [line] = fetch(ALL_PROXY=hub.endpoint.replace("http", "socks4"))
    assert "socks4" in line and "socks5://" in line


def test_a_timeout_may_be_a_fraction_or_empty(fetch):
    assert fetch(HF_HUB_DOWNLOAD_TIMEOUT="2.5", HF_HUB_ETAG_TIMEOUT="") == []


def test_a_timeout_that_is_no_number_gets_one_line(fetch):
    assert fetch(HF_HUB_ETAG_TIMEOUT="soon") == ["HF_HUB_ETAG_TIMEOUT must be a number, not 'soon'"]


def test_the_hub_is_told_nothing_about_the_user(hub, fetch, tmp_path):
    assert fetch(HF_TOKEN="hf_private", HF_HOME=str(tmp_path / "hf")) == []
    [(_, headers)] = hub.requests  # Telemetry would make a request of its own.
    assert "hf_private" not in str(headers)
    assert not (tmp_path / "hf").exists()
