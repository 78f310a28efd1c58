"""Speech-to-text through the installed command, with the real recogniser and synthetic voices."""

import asyncio
import json
import socket
from contextlib import ExitStack, suppress

import numpy as np
import pytest
from wyoming.client import AsyncClient
from wyoming.info import Describe, Info

from host.audio.samples import RATE, resample, silence, to_pcm
from host.cli import main
from host.frontends.serve.stream import LONGEST_SECONDS
from host.frontends.serve.table import DOUBT_MARK
from host.frontends.serve.transcriber import MOST_STREAMS, Ears, Transcriber
from host.hearing import model_files
from tests.support.served import START, Served, say, transcribe
from tests.support.talkers import haltingly

BEFORE, AFTER = 0.4, 4.0  # seconds of quiet


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    model_files.fetch("whisper")
    with Served(tmp_path_factory.mktemp("hearing"), seed=1, hears=True) as served:
        yield served


def sound(script):
    return np.concatenate([silence(BEFORE, RATE), haltingly(script), silence(AFTER, RATE)])


def hear(server, script):
    """The transcript, which must come while sound is still arriving."""
    samples = sound(script)
    text, seconds = asyncio.run(transcribe(server.uri, to_pcm(samples)))
    assert seconds < len(samples) / RATE - AFTER / 3
    return text


def described(server):
    async def describe():
        async with AsyncClient.from_uri(server.uri, read_timeout=30) as client:
            await client.write_event(Describe().event())
            return Info.from_event(await client.read_event())

    return asyncio.run(describe())


def start_stream(server, **form):
    """The connection, and the first reply to a stream's start and a ping."""
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    start = {"type": "audio-start", "data": {"rate": RATE, "width": 2, "channels": 1} | form}
    connection.sendall(json.dumps(start).encode() + b'\n{"type": "ping"}\n')
    with connection.makefile("rb") as replies:
        return connection, json.loads(replies.readline())["type"]


def test_it_offers_to_find_the_end_of_speech_itself(server):
    info = described(server)
    assert info.handle and [program.requires_external_vad for program in info.asr] == [False]


def test_a_game_is_started_and_played_by_voice(server, speaker):
    reply = speaker(hear(server, "Let's play Ride the Bus with Susan and David"))
    assert reply.text.endswith("Susan, red or black?")
    assert speaker(hear(server, "red")).text.startswith("Red?")


@pytest.mark.parametrize(
    ("script", "then"),
    [
        ("red, no wait, black", ["Black?"]),
        ("red (0.25) no wait (0.6) black", ["Black?"]),
        ("red, and cut Marcus off", ["Marcus is in soft mode", "Red?"]),
        ("red (0.25) cut Marcus off", ["Marcus is in soft mode", "Red?"]),
        ("did anybody order the pizza (1.0) black", ["Black?"]),
    ],
)
def test_an_utterance_arrives_whole(server, speaker, script, then):
    speaker("Let's play Ride the Bus with Olga and Marcus.")
    reply = speaker(text := hear(server, script))
    assert all(words in reply.text for words in then), (text, reply.text)
    assert reply.text.endswith("Marcus, red or black?")


def test_a_doubted_hearing_reaches_the_agent_as_a_doubt(server, speaker):
    speaker(START)
    text = hear(server, "bread")
    assert text.endswith(DOUBT_MARK) and speaker(text).text == "Was that red?"
    assert speaker("Yes.").text.startswith("Red?")


def test_the_hosts_own_question_puts_nobody_back_on_alcohol(server, speaker):
    speaker("Let's play Ride the Bus with Olga and Peter.")
    speaker("Cut Peter off.")
    assert "say yes, Peter." in speaker("Put Peter back on drinks.").text
    echo = to_pcm(sound("For that, say (0.5) yes, Peter (0.7) Otherwise, say no"))
    speaker(asyncio.run(transcribe(server.uri, echo))[0])
    assert "Peter is in soft mode" in speaker("Which mode?").text
    assert "Peter is on drinks" in speaker(hear(server, "yes, Peter")).text


def test_speakers_that_talk_at_once_are_each_heard_for_their_own_question(server):
    async def play(device, texts, script, rate, channels):
        for text in texts:
            await say(server.uri, text, device_id=device)
        pcm = to_pcm(np.repeat(resample(sound(script), RATE, rate), channels))
        text, _ = await transcribe(server.uri, pcm, rate, channels)
        return (await say(server.uri, text, device_id=device)).text.partition("?")[0]

    async def both():
        return await asyncio.gather(
            play("first", [START], "black", RATE, 1),
            play("second", [START, "Red.", "Red."], "lower", 48000, 2),
        )

    assert asyncio.run(both()) == ["Black", "Lower"]


def test_a_stream_ends_at_its_limit_or_when_it_is_stopped_and_leaves_no_file(server, speaker):
    speaker(START)
    files = {*server.home.rglob("*")}
    text, seconds = asyncio.run(transcribe(server.uri, to_pcm(silence(60, RATE))))
    assert (text, round(seconds)) == ("", LONGEST_SECONDS)
    cut_short = to_pcm(sound("black")[: -round(AFTER * RATE)]) + b"\0"
    assert asyncio.run(transcribe(server.uri, cut_short))[0].lower() == "black"
    assert {*server.home.rglob("*")} == files


def test_streams_beyond_the_limit_are_refused_until_one_ends(server):
    with ExitStack() as stack:
        streams = [start_stream(server) for _ in range(MOST_STREAMS + 1)]
        for connection, _ in streams:
            stack.enter_context(connection)
        assert [reply for _, reply in streams] == ["pong"] * MOST_STREAMS + ["error"]
        first = streams[0][0]
        first.shutdown(socket.SHUT_WR)
        with suppress(ConnectionError):
            first.recv(1)  # It returns once the server has let go.
        assert asyncio.run(transcribe(server.uri, to_pcm(silence(0.1, RATE))))[0] == ""


def test_a_stalled_stream_gives_way_once_it_is_stale(monkeypatch):
    ears = Ears([object()])
    first, *others, newcomer = (Transcriber(ears, None) for _ in range(MOST_STREAMS + 1))
    assert all(map(ears.lend, (first, *others))) and not ears.lend(newcomer)
    monkeypatch.setattr("host.frontends.serve.transcriber.STALE_SECONDS", 0)
    assert ears.lend(newcomer)


@pytest.mark.parametrize("form", [{"rate": 1}, {"rate": "fast"}, {"width": 3}, {"channels": [1]}])
def test_sound_in_an_unknown_form_is_refused(server, form):
    connection, reply = start_stream(server, **form)
    connection.close()
    assert reply == "error"


def test_with_no_model_and_no_network_it_says_so_once_and_is_an_agent_alone(
    home, tmp_path, monkeypatch
):
    for name, value in {"HOME": tmp_path, "XDG_CACHE_HOME": tmp_path, "HF_HUB_OFFLINE": 1}.items():
        monkeypatch.setenv(name, str(value))
    with Served(home, hears=True) as alone:
        assert described(alone).asr == []
        assert asyncio.run(say(alone.uri, START, device_id="a")).continue_conversation
        connection, reply = start_stream(alone)
        connection.close()
        assert reply == "error" and alone.log.count("agent alone") == 1


def test_a_model_that_was_named_must_exist(capsys):
    assert main(["serve", "--uri", "tcp://127.0.0.1:0", "--model", "no-such-model"]) == 2
    assert "no-such-model" in capsys.readouterr().err
