"""The first release's nights and files, as scripts/pin_release.py recorded them."""

import json
import shutil
import time
import zipfile
from pathlib import Path

import pytest

from host import command, hosting
from host.frontends.opening import open_conversation
from host.frontends.serve.table import Table
from host.frontends.voice import remembered
from host.storage.settings import Settings
from tests.support import clocks

ARCHIVE = Path(__file__).with_name("format1.zip")
NIGHTS = json.loads(zipfile.Path(ARCHIVE, "nights.json").read_text())
SAVES = json.loads(zipfile.Path(ARCHIVE, "saves.json").read_text())


@pytest.fixture
def unpack(home, tmp_path, monkeypatch):
    """Puts a recorded folder in the home, on the evening when it was recorded."""

    def unpacked(folder):
        shutil.unpack_archive(ARCHIVE, tmp_path)
        shutil.copytree(tmp_path / folder, home, dirs_exist_ok=True)
        for path in home.rglob("*.json"):
            stored = json.loads(path.read_text())
            if moment := stored.get("played_at") or stored.get("written_at"):
                clocks.restart(monkeypatch, (moment + 60 - time.time()) / 3600)

    return unpacked


@pytest.fixture
def typed(monkeypatch):
    """Every event of a night typed with these flags. It skips the threads, to be quick."""

    def events_of(flags, lines):
        events = []

        def run(self):
            conversation = open_conversation(self.settings, self.manner)
            events.extend(conversation.start())
            events.extend(each for line in lines for each in conversation.respond(line))
            conversation.close()

        monkeypatch.setattr(hosting.Hosting, "run", run)
        command.run(["--text", "--json", *flags])
        return events

    return events_of


def assert_replays(recorded, typed):
    events = [
        each for each in typed(recorded["flags"], recorded["lines"]) if each["event"] != "say"
    ]
    # A later release may add fields.
    for was, now in zip(recorded["events"], events, strict=True):
        assert {field: now.get(field) for field in was} == was


@pytest.mark.parametrize("number", range(len(NIGHTS)))
def test_typed_nights(number, typed):
    assert_replays(NIGHTS[number], typed)


@pytest.mark.parametrize("name", SAVES)
def test_saved_games_are_undone_and_played_to_their_end(name, unpack, typed):
    unpack(f"saves/{name}")
    assert_replays(SAVES[name], typed)


def test_a_saved_game_can_be_saved_and_resumed_again(unpack, typed):
    unpack("saves/match")
    asked = typed(["--resume"], ["hold"])[-1]
    assert typed(["--resume"], [])[-1] == asked
    assert typed(["--resume"], ["undo"])[-1]["question"] == "match"


@pytest.mark.parametrize(
    ("name", "words", "reply"),
    [
        ("quit", "Yes.", "Thanks for playing"),
        ("who", "David.", "David is in soft mode"),
        ("paused", "Dealer, carry on.", "we're back"),
        ("paused", "Carry on.", "Paused"),
        ("lobby", "Olga.", "three?"),
    ],
)
def test_wyoming_tables(name, words, reply, unpack, home):
    unpack(f"wyoming/{name}")
    table = Table(Settings(seed=5), next((home / "tables").iterdir()))
    assert reply in table.take_turn(words, "").text
    table.close()


def test_users_files_with_every_key(unpack, typed):
    unpack("users")
    events = typed([], ["rouge", "no mas for Ben", "what are the rules"])
    said = [each.get("text") for each in events]
    assert {"Ana, rouge ou noir?", "Santé, Ana: one sip.", "Ties are safe."} <= set(said)
    assert {"event": "heard", "intent": "cut_off", "value": "Ben"} in events
    assert remembered.recall("microphone") == "USB"
