"""What earlier releases stored opens whole. Each test goes through the installed command."""

import asyncio
import contextlib
import re
import shutil
import time
from pathlib import Path

import pytest

from tests.frontends.table.party import Party
from tests.frontends.table.wire import Wire
from tests.support.hosted import Hosted
from tests.support.served import Served, say
from tests.support.sound_card import wait_until

SAMPLES = Path(__file__).parent.parent / "storage" / "samples"


def unpack(sample, home):
    """As if it had been written a moment ago, since an evening lapses."""
    shutil.copytree(SAMPLES / sample, home, dirs_exist_ok=True)
    for path in home.rglob("*.json"):
        stamp = rb'("(?:played|written)_at": ?)\d+'
        path.write_bytes(re.sub(stamp, rb"\g<1>%d" % (time.time() - 5), path.read_bytes()))


@contextlib.contextmanager
def speaker(sample, home):
    """Gives the way to speak to the sample's Wyoming table."""
    unpack(sample, home)
    with Served(home) as served:
        yield lambda text: asyncio.run(say(served.uri, text, device_id="kitchen")).text
    assert not list(home.rglob("*.damaged-*"))


def said(events):
    return " ".join(each["text"] for each in events if each["event"] == "say")


def asked(party):
    return party.ask["question"], party.ask.get("player")


def paid(party):
    """For each player, how much of each kind."""
    totals = {}
    for each in party.all("penalty"):
        kinds = totals.setdefault(each["player"], {})
        kinds[each["kind"]] = kinds.get(each["kind"], 0) + each["amount"]
    return totals


def test_a_journal_of_format_1_with_its_care_and_memory(home):
    """Zoë is cut off, and Ben is in soft mode. Ana's "higher" was undone, for "lower"."""
    unpack("format1/home", home)
    with Party("--resume", home=home) as party:
        assert party.all("restored")[0]["totals"] == {"Ana": 1, "Ben": 1, "Zoë": 1}
        assert asked(party) == ("higher_lower", "Ben")
        assert "Ties are safe" in said(party.type("what are the rules"))
        party.type("undo")
        assert asked(party) == ("higher_lower", "Ana")
        party.type("higher")
        assert party.all("card")[-1]["card"] == "2S"
    with Party("--resume", home=home) as party:  # It is in today's format now.
        party.type("undo")
        party.type("undo")
        assert asked(party) == ("color", "Zoë")
        party.type_until(lambda: party.over)
    kinds = {name: set(kinds) for name, kinds in paid(party).items()}
    assert kinds == {"Ana": {"drinks"}, "Ben": {"soft"}, "Zoë": {"soft"}}
    assert not list(home.rglob("*.damaged-*"))


def test_care_and_memory_of_format_1_without_the_journal(home):
    """Ana has had one drink, and all three have heard the dealing explained."""
    unpack("format1/home", home)
    shutil.rmtree(home / "games")
    with Party("--seed", "5", "--game", "bus", "--rule", "limit=3", home=home) as party:
        party.type("same as last time")
        party.type_until(lambda: party.over)
    assert list(party.ask["totals"]) == ["Ana", "Ben", "Zoë"]
    assert paid(party)["Ana"]["drinks"] == 2 and set(paid(party)["Zoë"]) == {"soft"}
    assert "guess at four cards" not in said(party.events)


def test_a_journal_of_format_2(home):
    unpack("format2/home", home)
    with Party("--resume", home=home) as party:
        assert party.all("restored")[0]["totals"] == {"Ana": 1, "Ben": 0, "Zoë": 0}
        assert asked(party) == ("color", "Zoë")
        assert "Ben's guess, black" in said(party.type("undo"))
        party.type("red")
        assert party.all("card")[-1]["card"] == "3S"
        party.type_until(lambda: party.over)
    assert not list(home.rglob("*.damaged-*"))


@pytest.mark.parametrize("release", ["format1", "format2"])
def test_a_game_from_before_the_last_stop_and_the_limit_is_played_without_them(home, release):
    unpack(f"{release}/home", home)
    with Party("--resume", home=home) as party:
        party.type("undo")
    with Party("--resume", "--stay", home=home) as party:
        now, _, later = said(party.type("what are the rules")).partition("Next time")
        assert "goes on until the rider wins" in now and "ten misses" in later
        assert ("No limit" in now and "limit is 50" in later) == (release == "format1")
        for line in ("new game", "yes", "same again"):
            party.type(line)
        rules = said(party.type("what are the rules"))
    assert "goes on until" not in rules and "No limit" not in rules


def test_a_remembered_table_and_an_evening_without_a_limit_take_the_new_defaults(home):
    unpack("format1/home", home)
    shutil.rmtree(home / "games")
    with Party("--game", "bus", home=home) as party:
        party.type("same as last time")
        rules = said(party.type("what are the rules"))
    assert "ten misses" in rules and "limit is 50" in rules


def test_a_journal_of_format_3(home):
    """Ben went first and Zoë came late. A smaller pyramid waits, and "no limit" was said."""
    unpack("format3/home", home)
    with Party("--resume", "--stay", home=home) as party:
        assert asked(party) == ("match", "Ana")
        now, _, later = said(party.type("what are the rules")).partition("Next time")
        assert "seven misses" in now and "No limit" in now and "three rows" in later
        for line in ("new game", "yes", "same again"):
            party.type(line)
        assert asked(party) == ("color", "Zoë")
    with Party("--players", "Cy,Dee", home=home) as party:
        assert "No limit" in said(party.type("what are the rules"))


def test_the_later_fields_of_care_and_memory_without_the_journal(home):
    """Zoë is cut off, and Ben is on dares. The limit is four, and Ana has had two.

    Ben and Zoë won the first game. The table played with safe ties, and asked for no commentary.
    """
    unpack("format2/home", home)
    shutil.rmtree(home / "games")
    with Party("--seed", "5", "--game", "bus", home=home) as party:
        party.type("same as last time")
        assert "Ties are safe" in said(party.type("what are the rules"))
        party.type_until(lambda: party.over)
    assert paid(party)["Ana"]["drinks"] == 2
    assert (set(paid(party)["Ben"]), set(paid(party)["Zoë"])) == ({"dare"}, {"soft"})
    assert "Zoë has one win" in said(party.last_reply)
    assert not [each for each in party.events if "remark" in each]


def test_the_page_keeps_its_address_and_a_phone_its_seat(home):
    unpack("format2/home", home)
    with Party("--resume", home=home) as party:
        assert party.url.endswith("/frJH_Tk3bD0U0SCjRFc40A/")
        another, bens = (Wire(party.url, "Ben", key=letter * 32) for letter in "ba")
        assert (another.player, bens.player) == (None, "Ben")
        bens.close()
        another.close()


@pytest.mark.parametrize("release", ["format1", "format2"])
def test_the_chosen_devices(card, home, release):
    shutil.copy(SAMPLES / release / "home" / "devices.json", home)
    with Hosted(card, home) as host:
        wait_until(lambda: "'USB' is not here" in host.errors and "'Kitchen'" in host.errors, 60)
    assert "devices.json" not in host.errors


@pytest.mark.parametrize("release", ["format1", "format2"])
def test_a_speakers_open_question_of_who_is_cut_off(home, release):
    with speaker(f"{release}/who", home) as speak:
        assert "David is in soft mode" in speak("David.")
        assert "David takes one sip of something soft" in speak("Next.")


def test_a_speakers_next_game_takes_the_new_defaults(home):
    """A game with safe ties has just ended."""
    with speaker("format2/summary", home) as speak:
        assert "red or black?" in speak("Same again.")
        assert speak("What are the rules?").startswith("Ties are safe. The rest is standard.")


def test_a_speakers_doubted_cut_off(home):
    with speaker("format2/doubted", home) as speak:
        reply = speak("Yes.")
    assert "David is in soft mode" in reply and reply.endswith("red or black?")


def test_a_speakers_pause_in_dealer_mode_of_format_1(home):
    with speaker("format1/paused", home) as speak:
        assert "Paused" in speak("Carry on.")
        assert "Emma, red or black?" in speak("Dealer, carry on.")


def test_a_speakers_lobby_of_format_1(home):
    with speaker("format1/lobby", home) as speak:
        assert "three?" in speak("Olga.")


def test_users_files_of_format_1(home):
    unpack("format1/users", home)
    with Party(home=home) as party:
        assert said(party.events).endswith("Ana, rouge ou noir?")
        assert "Ties are safe" in said(party.type("what are the rules"))
        party.type("rouge")
        assert "Sing the theme of our old school." in said(party.type("dare"))
        party.type("done")
        party.type("black")
        assert "Who ate the cake, really?" in said(party.type("truth"))
        heard = {"event": "heard", "intent": "cut_off", "value": "Ben"}
        assert heard in party.type("no mas for Ben")


def test_the_later_parts_of_users_files(home):
    unpack("format2/users", home)
    with Party(home=home) as party:
        party.type("red")
        assert "Tell Ben what you first thought of them." in said(party.type("dare"))
