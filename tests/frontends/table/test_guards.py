"""What keeps the page safe on a party's wi-fi."""

import http.client
import io
import json
import socket
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

import aiohttp
import ifaddr
import pytest
import segno

from host.errors import InputError
from host.frontends.table import open_table
from host.frontends.table.address import bind
from host.frontends.table.server import MOST_OTHER_CONNECTIONS, STATIC
from host.frontends.table.sockets import LONGEST_MESSAGE, MOST_PAGES
from tests.frontends.table.party import COMMAND, PATIENCE_SECONDS, TWELVE

ROUTES = ["", "phone", "join.svg", "setup.js", *(path.name for path in STATIC.iterdir())]


@pytest.fixture
def url():
    shown = []
    with open_table("", shown.extend):
        yield shown[0].url


def get(url, path=None, **headers):
    parts = urlsplit(url)
    with closing(http.client.HTTPConnection(parts.netloc, timeout=PATIENCE_SECONDS)) as connection:
        connection.request("GET", path or parts.path, headers=headers)
        response = connection.getresponse()
        response.body = response.read()
        return response


def connect(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), PATIENCE_SECONDS)


def test_the_default_is_loopback_with_a_fresh_long_token(url, monkeypatch, tmp_path):
    shown = []
    monkeypatch.setenv("PARTY_HOST_HOME", str(tmp_path / "another home"))
    with open_table("", shown.extend):
        other = urlsplit(shown[0].url)
    assert other.hostname == "127.0.0.1"
    assert other.path != urlsplit(url).path
    assert len(other.path.strip("/")) >= 22


def test_every_route_needs_the_token(url):
    token = urlsplit(url).path.strip("/")
    for route in ROUTES:
        assert get(url + route).status == 200
    for route in [*ROUTES, "socket"]:
        for prefix in ("/", "/x/", f"/{token[:-1]}/", f"/{token}x/", "/%C3%A9/"):
            assert get(url, prefix + route).status == 403
    assert get(url, f"/{token}").getheader("Location") == f"/{token}/"


def test_only_the_pages_own_files_are_served(url):
    for route in ("../server.py", "..%2Fserver.py", "%2Fetc%2Fpasswd", "nothing.js"):
        assert get(url + route).status in (403, 404)


def test_another_sites_name_or_origin_is_refused(url, wire):
    port = urlsplit(url).port
    assert get(url, Host=f"localhost:{port}").status == 200
    for name in (f"party.example:{port}", f"127.0.0.1.example:{port}", "127.0.0.1:1", ""):
        assert get(url, Host=name).status == 403
    assert wire(url, headers={"Origin": f"http://127.0.0.1:{port}"}).view["phase"] == "idle"
    for origin in ("http://party.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            wire(url, headers={"Origin": origin})


def test_pages_and_refusals_carry_a_strict_policy(url):
    for response in (get(url), get(url, "/")):
        policy = response.getheader("Content-Security-Policy")
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        assert response.getheader("Referrer-Policy") == "no-referrer"


def test_the_qr_code_opens_the_phone_view(url):
    expected = io.BytesIO()
    segno.make_qr(f"{url}phone").save(expected, kind="svg", light="#fff", omitsize=True)
    assert get(f"{url}join.svg").body == expected.getvalue()


def test_on_every_interface_the_link_has_the_wifis_address(monkeypatch):
    def adapter(name, ip):
        return ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])

    adapters = [adapter("lo", "127.0.0.1")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    address = bind("0.0.0.0:0")
    address.listener.close()
    assert address.is_private()
    adapters += [adapter("docker0", "172.17.0.1"), adapter("wlan0", "192.168.1.20")]
    assert not address.is_private()
    assert address.reachable() == f"192.168.1.20:{address.port}"
    assert address.answers_to(address.reachable())
    assert not address.answers_to(f"192.168.1.21:{address.port}")


@pytest.mark.parametrize("address", ["8765", "localhost", ":80", "a:b", "127.0.0.1:70000", "::1:0"])
def test_a_malformed_address_is_named(address):
    with pytest.raises(InputError, match="HOST:PORT"):
        bind(address)


def test_a_port_in_use_gives_one_line(url):
    taken = urlsplit(url).netloc
    done = subprocess.run(
        [COMMAND, "--text", "--table", taken], input="", capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    assert taken in line
    assert "in use" in line


def test_the_servers_libraries_load_only_for_the_page():
    script = "import sys, host.cli; sys.exit(host.cli.main(['--text']) or 'aiohttp' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], input=b"", capture_output=True, check=True)


def test_pages_are_capped_and_a_place_is_freed(url, wire):
    pages = [wire(url) for _ in range(MOST_PAGES)]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        wire(url)
    pages[0].send_text("goodbye")
    pages[0].close_code()
    for _ in range(50):  # Each takes a turn of the server's loop, in which it can finish closing.
        get(url)
    assert wire(url).view["phase"] == "idle"


def test_idle_connections_are_dropped_and_lock_nobody_out(url, wire, stack):
    page, first = wire(url), stack.enter_context(connect(url))
    for _ in range(MOST_OTHER_CONNECTIONS + 1):
        stack.enter_context(connect(url))
    for _ in range(2):
        assert get(url).status == 200
    assert first.recv(1) == b""
    page.send_text("still here")
    assert page.close_code() == aiohttp.WSCloseCode.POLICY_VIOLATION


def test_rubbish_ends_only_its_own_connection(host, wire):
    party = host("--players", "Ana,Ben")
    table = wire(party.url)
    for text in (
        *("{", "[]", "null", "[" * 4000, '{"type": "say"}', '{"type": "sit", "name": []}'),
        json.dumps({"type": "say", "text": ["red"], "turn": None}),
        json.dumps({"type": "tap", "tap": {"intent": "quit"}, "turn": ""}),
        json.dumps({"type": "join", "name": None}),
        json.dumps({"type": "hello", "key": "\ud800" * 16, "name": None}),
        json.dumps({"type": "hello", "key": "", "name": "Ana"}),
        json.dumps({"type": "say", "text": "red" + " " * LONGEST_MESSAGE, "turn": None}),
    ):
        page = wire(party.url)
        page.send_text(text)
        assert page.close_code()
    for request in (b"\x16\x03\x01 hello\r\n\r\n", b"GET /" + b"a" * 20000 + b" HTTP/1.1\r\n\r\n"):
        with connect(party.url) as raw:
            raw.sendall(request)
            assert b" 400 " in raw.recv(100)
    table.say("red \ud800")
    table.say("black")
    assert party.reply()[0] == {"event": "heard", "intent": "color", "value": "black"}


def test_a_stalled_phone_delays_neither_the_game_nor_its_end(host, wire):
    party = host("--players", TWELVE, "--game", "river")
    wire(party.url, stalled=True)
    table = wire(party.url).follow(party)
    while sum(len(json.dumps(view)) for view in table.views) < 1_500_000:  # past every buffer
        said = table.view["said"]
        party.type("everyone's cards")
        table.until(lambda view, said=said: view["said"] != said)
    party.type("quit")
    party.type("yes")
    assert party.process.wait(PATIENCE_SECONDS) == 0
    table.until(lambda view: view["phase"] == "summary")
