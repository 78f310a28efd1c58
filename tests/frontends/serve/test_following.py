"""Care follows a person to another speaker, as a copy."""

import asyncio

import pytest

from host.frontends.serve.tables import Tables
from host.storage import clock
from host.storage.settings import Settings
from tests.support.served import START

ELSEWHERE = "Let's play Ride the Bus with Olga and David."
LIFT = ("Put David back on drinks.", "Yes, David.")
SOFT = "David is in soft mode"


class House:
    def __init__(self, folder):
        self._folder, self._tables = folder, Tables(Settings(seed=1), folder)

    def restart(self):
        for table in self._tables._open.values():
            table.close()
        self._tables = Tables(Settings(seed=1), self._folder)

    def say(self, speaker, *texts, visit="first"):
        return [asyncio.run(self._tables.take_turn(speaker, t, visit)).text for t in texts][-1]

    def is_soft(self, speaker, visit="first"):
        return SOFT in self.say(speaker, "Which mode?", visit=visit)


@pytest.fixture
def house(tmp_path):
    return House(tmp_path)


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ("Cut David off.", "Soft mode still holds for David"),
        ("David is driving.", "Soft mode still holds for David"),
        ("Truth or dare for David.", "Truth or dare still holds for David"),
    ],
)
def test_a_player_starts_with_a_copy_and_the_host_says_so(house, asked, told):
    house.say("kitchen", START, asked)
    house.restart()
    reply = house.say("porch", ELSEWHERE)
    assert told in reply and reply.endswith("Olga, red or black?")
    assert "Olga is in" not in house.say("porch", "Which mode?")
    assert "back on alcohol?" in house.say("porch", LIFT[0])


def test_it_follows_a_newcomer_and_another_spelling(house):
    house.say("kitchen", "Let's play Ride the Bus with Ana and Tom.", "Cut Ana off.")
    house.say("porch", ELSEWHERE, "Red.", "Red.")
    assert "Soft mode still holds for Anna" in house.say("porch", "Add Anna.", "Yes.")


@pytest.mark.parametrize(("lifted", "kept"), [("kitchen", "porch"), ("porch", "kitchen")])
def test_lifting_changes_one_table_only_and_no_old_copy_comes_back(house, lifted, kept):
    house.say("kitchen", START, "Cut David off.")
    house.say("porch", ELSEWHERE)
    house.say(lifted, *LIFT)
    house.restart()
    assert not house.is_soft(lifted, "later") and house.is_soft(kept, "later")
    assert "still holds for David" in house.say("garden", START)


def test_care_asked_for_anew_reaches_the_table_that_had_lifted_it(house):
    house.say("kitchen", START, "Cut David off.", *LIFT)
    assert "still holds" not in house.say("porch", ELSEWHERE)
    house.say("porch", "Cut David off.")
    assert not house.is_soft("kitchen")  # The David who is playing there now is someone else.
    assert house.say("kitchen", "Red.", visit="later").startswith("Soft mode still holds for David")


def test_a_players_own_limit_follows_and_is_never_raised_by_a_copy(house):
    house.say("kitchen", START, "Red.", "My limit is ten.")
    assert "David's limit is ten" in house.say("porch", ELSEWHERE)
    assert "stop David at" in house.say("porch", "David's limit is fifteen.", "Yes, David.")
    assert "limit" not in house.say("kitchen", "Score.", visit="later")
    assert "David's limit is ten" in house.say("garden", START)


def test_a_limit_that_was_reached_does_not_start_afresh(house):
    house.say("kitchen", START, "David's limit is one.")
    if "sip" not in house.say("kitchen", "David goes first.", "Red."):
        house.say("kitchen", "Undo.", "Black.")
    house.say("porch", ELSEWHERE)
    assert "David has had one sip" in house.say("porch", "How many has David had?")


def test_a_doubt_about_care_follows_too(house):
    house.say("kitchen", START, "Cut David off (?)")
    assert "Shall I switch David to soft?" in house.say("porch", ELSEWHERE)


def test_it_does_not_follow_into_another_evening(house, monkeypatch):
    house.say("kitchen", START, "Cut David off.")
    tomorrow = clock.steady() + 7 * 3600
    monkeypatch.setattr(clock, "steady", lambda: tomorrow)
    assert "still holds" not in house.say("porch", ELSEWHERE)
