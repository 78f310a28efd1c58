"""The command line, the handshake, and clients that misbehave."""

import argparse
import asyncio
import json
import signal
import socket
from contextlib import ExitStack, nullcontext, suppress

import psutil
import pytest
from wyoming.client import AsyncClient
from wyoming.event import Event
from wyoming.info import Describe, Info
from wyoming.ping import Ping

from host.cli import main
from host.frontends import serve
from host.frontends.serve import connections
from tests.support.served import START, Served

JUNK = {
    "http": b"GET / HTTP/1.1\r\n\r\n",
    "binary": bytes(range(255, -1, -1)),
    "a list": b"[1]\n",
    "no type": b"{}\n",
    "deep": b"[" * 60000 + b"\n",
    "endless line": b"x" * 200_000,
    "huge data": b'{"type": "transcript", "data_length": 1000000000000}\n',
    "huge payload": b'{"type": "audio-chunk", "payload_length": 1000000000}\n',
    "odd length": b'{"type": "transcript", "data_length": "many"}\n',
    "odd data": b'{"type": "transcript", "data": [1]}\n',
    "data that is a number": b'{"type": "transcript", "data_length": 1}\n7',
}


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=30)


def is_dropped(connection):
    with suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


def exchange(server, *messages, replies=1):
    async def run():
        async with AsyncClient.from_uri(server.uri, read_timeout=30) as client:
            for message in messages:
                await client.write_event(message)
            return [await client.read_event() for _ in range(replies)]

    return asyncio.run(run())


def test_an_agent_alone_describes_itself_as_nothing_else(server):
    info = Info.from_event(*exchange(server, Describe().event()))
    (program,) = info.handle
    assert program.installed and [(m.installed, m.languages) for m in program.models] == [
        (True, ["en"])
    ]
    assert not (info.satellite or info.asr or info.tts or info.intent)


def test_one_connection_carries_many_messages_and_unknown_ones_are_skipped(server):
    bad = [Event("transcript", data) for data in ({}, {"text": 7}, {"text": "", "context": [1]})]
    messages = Event("audio-chunk", payload=b"\0" * 640), *bad, Ping("hi").event()
    replies = exchange(server, *messages, replies=4)
    assert [reply.type for reply in replies] == ["error", "error", "error", "pong"]


@pytest.mark.parametrize("junk", JUNK)
def test_junk_costs_only_its_own_connection(server, speaker, junk):
    speaker(START)
    with connect(server) as connection:
        with suppress(ConnectionError):
            connection.sendall(JUNK[junk])
        assert is_dropped(connection)
    assert speaker("Red.").text.endswith("David, red or black?")


def test_stalled_clients_give_way_to_new_ones(server, speaker):
    with ExitStack() as stack:
        stalled = []
        for _ in range(connections.MOST_CONNECTIONS + 20):
            stalled.append(stack.enter_context(connect(server)))
            stalled[-1].sendall(b'{"type": "transcript", "data_length": 50}\n{"te')
        assert speaker(START).text.endswith("Emma, red or black?")
        assert is_dropped(stalled[0])


@pytest.mark.parametrize("sent", [b'{"type": "tra', b'{"type": "ping"}\n'])
def test_a_client_that_stops_sending_or_reading_is_dropped(monkeypatch, sent):
    monkeypatch.setattr(connections, "PATIENCE", 0.1)
    unread = bytes(30_000_000)  # More than a socket holds.

    async def answer(message):
        return Event("pong", payload=unread)

    async def run():
        async with await connections.Connections(lambda: nullcontext(answer)).listen(
            "127.0.0.1", 0
        ) as server:
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            writer.write(sent)
            await reader.readline()  # The start of a reply, or the end.
            while len(asyncio.all_tasks()) > 1:
                await asyncio.sleep(0.02)
            assert len(await reader.read()) < len(unread)
            writer.close()

    async def in_time():
        async with asyncio.timeout(30):
            await run()

    asyncio.run(in_time())


def test_a_device_id_is_never_a_path(server):
    outside = server.home.parent / "outside"
    for device in ("../../outside", str(outside), "a\0b", "\ud800", "x" * 30000, {"a": [1]}):
        data = {"text": "Let's play Ride the Bus with Emma and D\ud800vid.", "context": {}}
        data["context"]["device_id"] = device
        with connect(server) as connection:
            connection.sendall(json.dumps({"type": "transcript", "data": data}).encode() + b"\n")
            assert b'"handled"' in connection.recv(100)
    assert not outside.exists()
    assert all(len(path.name) == 32 for path in (server.home / "tables").iterdir())


def test_it_loads_no_audio_library_or_model(server, speaker):
    speaker(START)
    process = psutil.Process(server.process.pid)
    if not hasattr(process, "memory_maps"):
        pytest.skip("this system does not list a process's libraries")
    loaded = " ".join(each.path for each in process.memory_maps())
    assert "_asyncio" in loaded or "python" in loaded
    for library in ("portaudio", "sndfile", "vosk", "ctranslate2", "espeak", "onnx"):
        assert library not in loaded


def test_it_listens_on_loopback_unless_told_otherwise():
    parser = argparse.ArgumentParser()
    serve.add_arguments(parser)
    assert parser.parse_args([]).uri == "tcp://127.0.0.1:10500"


@pytest.mark.parametrize("uri", ["10500", "tcp://127.0.0.1", "tcp://:1", "tcp://127.0.0.1:99999"])
def test_a_wrong_uri_gets_one_line(uri, capsys):
    assert main(["serve", "--uri", uri]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert repr(uri) in line


def test_a_port_in_use_gets_one_line(server, capsys):
    assert main(["serve", "--agent-only", "--uri", server.uri]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert f"port {server.port}" in line and "in use" in line


@pytest.mark.parametrize(
    ("name", "content"),
    [("settings.toml", 'hands = "secret"'), ("lines.yaml", "welcome: [Hello.")],
)
def test_a_mistake_in_the_users_files_shows_at_the_start(home, capsys, name, content):
    (home / name).write_text(content)
    assert main(["serve", "--uri", "tcp://127.0.0.1:0"]) == 2
    assert name in capsys.readouterr().err


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGTERM, 0), (signal.SIGINT, 130)])
def test_it_stops_cleanly_with_a_client_connected(home, stop, status):
    with Served(home) as server, connect(server) as connection:
        connection.sendall(b'{"type": "ping"}\n')
        assert connection.recv(1)
        server.process.send_signal(stop)
        assert server.process.wait(30) == status
        assert len(server.log.splitlines()) == 1
