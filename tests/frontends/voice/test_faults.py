"""Devices are missing or fail in the middle of a game, on a real sound server."""

import json
import shutil
import subprocess

import pytest

from host.speech.text import sentences
from tests.support.hosted import COMMAND, SHORT_NIGHT, Hosted
from tests.support.sound_card import wait_until


def test_nothing_is_lost_when_the_sound_server_dies_in_mid_sentence(card, tmp_path, hosts_voice):
    with Hosted(card, tmp_path, *SHORT_NIGHT) as host:
        host.next("ask")
        host.type("red")
        card.kill()
        result, asked = host.next("say")["text"], host.next("ask")
        wait_until(lambda: "Waiting for the speaker" in host.errors)

        card.start()
        speaker = card.record("speaker")
        again = host.next("ask")
        assert (again["question"], again["player"]) == (asked["question"], asked["player"])
        host.question()
        assert speaker.find(hosts_voice(sentences(result)[1])), "the card was never announced"
        assert host.say("black")["value"] == "black"
        assert "I can hear again" in host.said()


def test_an_unplugged_microphone_is_spoken_of_and_taken_back(card, tmp_path):
    plug = ("load-module", "module-remap-source", "master=microphone.monitor", "source_name=usb")
    module = card.control(*plug)
    with Hosted(card, tmp_path, *SHORT_NIGHT, "--microphone", "USB", brisk=True) as host:
        host.next("ask")
        card.control("unload-module", module)
        wait_until(lambda: "can't find my microphone" in host.said())
        card.control(*plug)
        assert host.next("ask")["player"] == "Emma"
        host.question()
        assert host.say("red")["value"] == "red"
    stored = json.loads((tmp_path / "devices.json").read_text())
    assert stored["microphone"] == "USB"


def test_a_remembered_device_is_used_and_an_absent_one_gives_way(card, tmp_path):
    remembered = {"version": 1, "microphone": "usb", "speaker": "microphone"}
    (tmp_path / "devices.json").write_text(json.dumps(remembered))
    other_speaker = card.record("microphone")
    with Hosted(card, tmp_path, *SHORT_NIGHT) as host:
        wait_until(other_speaker.sounding, 60)
        assert "'usb' is not here; using the default" in host.errors
    assert json.loads((tmp_path / "devices.json").read_text()) == remembered


@pytest.mark.parametrize(
    ("flag", "cause"),
    [("--speaker", "no speaker is called 'gramophone'"), ("--voice", "no voice is called")],
)
def test_a_wrong_name_exits_with_one_line(card, tmp_path, monkeypatch, flag, cause):
    monkeypatch.setenv("PARTY_HOST_HOME", str(tmp_path))
    result = subprocess.run([COMMAND, flag, "gramophone"], input="", capture_output=True, text=True)
    assert result.returncode == 2
    [line] = result.stderr.splitlines()
    assert cause in line
    assert not (tmp_path / "devices.json").exists()


def test_with_no_sound_it_says_why_and_goes_on_in_text(card, tmp_path):
    card.kill()
    with Hosted(card, tmp_path, *SHORT_NIGHT) as host:
        host.type("red")
        assert host.next("heard")["value"] == "red"
    [line] = host.errors.splitlines()
    assert "No sound" in line and "Going on in text" in line


def test_it_plays_with_the_network_cut(card, tmp_path):
    cut = ["unshare", "--map-root-user", "--net"]
    if not shutil.which("unshare") or subprocess.run([*cut, "true"]).returncode:
        pytest.skip("this user may not make a network namespace")
    with Hosted(card, tmp_path, *SHORT_NIGHT, brisk=True, wrapper=cut) as host:
        host.question()
        assert host.say("red")["value"] == "red"
    assert not host.errors
