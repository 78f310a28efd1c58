"""What a table keeps when it leaves memory, and the caps on tables."""

import asyncio
import json
import os
import time

import pytest

from host.frontends.serve import tables
from host.frontends.serve.following import CareRegister
from host.frontends.serve.table import Table
from host.storage.settings import Settings
from tests.support.served import START, Served, say

GREETING = "The game with Emma and David is still open."
SETTINGS = Settings(seed=1)


def turns(registry, *said):
    async def take():
        return [await registry.take_turn(device, text, "") for device, text in said]

    return asyncio.run(take())


def one_turn(folder, text):
    table = Table(SETTINGS, folder, CareRegister(folder))
    try:
        return table.take_turn(text, "")
    finally:
        table.close()


def test_a_killed_server_loses_no_game_lobby_or_cut_off(home):
    def speak(device, *texts):
        return [asyncio.run(say(server.uri, text, device_id=device)).text for text in texts][-1]

    with Served(home, seed=1) as server:
        speak("game", START, "Red.", "Cut Emma off.")
        speak("lobby", "Three.", "Olga.")
        speak("old", START, "Red.")
        server.restart()
        assert speak("game", "Black.").endswith("Higher or lower?")
        assert speak("game", "Undo.").endswith("David, red or black?")
        assert "back on alcohol?" in speak("game", "Put Emma back on drinks.")
        assert speak("lobby", "Tom.", "Priya.", "The bus.").endswith("Olga, red or black?")
        reply = speak("old", START)
        assert reply.startswith("Ride the Bus, with") and reply.endswith("Emma, red or black?")


@pytest.mark.parametrize(
    ("said", "then"),
    [
        (["Ties are safe.", "Two.", "Olga.", "Tom.", "The bus.", "What are the rules?"], "safe"),
        ([START, "Red.", "Quit.", "Score.", "Yes."], "David"),
        ([START, "Red.", "Quit.", "No.", "Black."], "Higher or lower?"),
        ([START, "Pause.", "Cut Emma off.", "Carry on."], "Emma, red or black?"),
        ([START, "Pause.", "Quit.", "No.", "Score."], "Paused"),
        ([START, "Dealer mode.", "Dealer, red.", "Red, please."], "David, red or black?"),
        (
            [START, "Cut Emma off.", "Put Emma back on drinks.", "Yes.", "Yes, Emma."],
            "Emma is on drinks",
        ),
        ([START, "Cut me off.", "No, David.", "Which mode?"], "David is in soft mode"),
        ([START, "Cut David off.", "David is in soft mode. Emma, red or black?"], "I'll wait"),
        ([START, "Red.", "Repeat."], "Red?"),
        (
            [
                START,
                "Red.",
                "New game.",
                "Yes.",
                "Add Olga.",
                "Yes.",
                "Same again.",
                "Red.",
                "Red.",
            ],
            "Olga",
        ),
        ([START, "Push to talk.", "Red."], "David, red or black?"),
    ],
)
def test_a_table_closed_after_every_turn_plays_as_one_left_open(tmp_path, said, then):
    left_open = Table(SETTINGS, tmp_path / "open", CareRegister(tmp_path / "open"))
    for text in said:
        expected, answer = left_open.take_turn(text, ""), one_turn(tmp_path / "closed", text)
        assert answer.listen == expected.listen, text
        # Only chatter differs: a table that has just been opened greets where the other nudges.
        assert answer.text.replace(GREETING, "No rush.") == expected.text
    left_open.close()
    assert then in expected.text and then in answer.text


def test_the_offer_of_an_old_game_is_kept(tmp_path):
    for text in (START, "Red.", "Let's play the river."):
        offer = one_turn(tmp_path, text)
    assert offer.text.endswith("pick it up?")
    assert "How many" in one_turn(tmp_path, "No.").text


@pytest.mark.parametrize("age", [0, 7 * 3600])
def test_the_first_format_of_the_notes_is_read_until_it_lapses(tmp_path, age):
    one_turn(tmp_path, START)
    notes = {"format": 1, "night": "", "paused": False, "listening": "dealer", "detours": []}
    notes["written_at"] = int(time.time()) - age
    (tmp_path / "table.json").write_text(json.dumps(notes))
    assert one_turn(tmp_path, "Red.").text.endswith("David, red or black?") == bool(age)


@pytest.mark.parametrize("damaged", ["table.json", "games/*.jsonl"])
def test_a_damaged_file_is_spoken_of(tmp_path, damaged):
    for text in (START, "Pause."):
        one_turn(tmp_path, text)
    next(tmp_path.glob(damaged)).write_text("junk\n")
    assert "A saved file is damaged" in one_turn(tmp_path, "Repeat.").text


def test_tables_beyond_the_cap_leave_memory_and_come_back(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MOST_OPEN", 2)
    registry = tables.Tables(SETTINGS, tmp_path)
    turns(registry, *((device, START) for device in "abcde"))
    answers = turns(registry, *((device, "Red.") for device in "abcde"))
    assert all(answer.text.endswith("David, red or black?") for answer in answers)
    assert len(registry._open) == 2


def test_a_full_disk_of_tables_turns_newcomers_away_until_one_is_a_day_old(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MOST_KEPT", 2)
    monkeypatch.setattr(tables, "MOST_OPEN", 1)
    said = [("a", START), ("b", START), ("c", START)]
    *_, refused = turns(tables.Tables(SETTINGS, tmp_path), *said)
    assert "tables are taken" in refused.text and not refused.listen
    old, recent = tmp_path.iterdir()
    for path in (old, *old.rglob("*")):
        os.utime(path, (time.time() - 25 * 3600,) * 2)
    seated, refused = turns(tables.Tables(SETTINGS, tmp_path), ("c", START), ("d", START))
    assert seated.listen and not refused.listen
    assert recent.exists() and not old.exists()


def test_a_turn_that_fails_costs_only_that_turn(tmp_path, monkeypatch, capsys):
    registry = tables.Tables(SETTINGS, tmp_path)
    turns(registry, ("a", START))
    with monkeypatch.context() as patch:
        patch.setattr("host.dialogue.dispatch.dispatch", lambda *_, **__: 1 / 0)
        (failed,) = turns(registry, ("a", "Red."))
    assert "went wrong" in failed.text and "ZeroDivisionError" in capsys.readouterr().err
    assert turns(registry, ("a", "Red."))[0].text.endswith("David, red or black?")
