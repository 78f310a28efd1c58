import time

import pytest

from tests.support.typed import Typed


@pytest.fixture
def hours_pass(monkeypatch):
    def wait(hours):
        later = time.time() + hours * 3600
        monkeypatch.setattr("time.time", lambda: later)

    return wait


def drink(count):
    """Ana drinks this many, over as many games."""
    for _ in range(count):
        Typed().miss().type("quit", "yes").close()


def test_a_cut_off_survives_undo_the_tables_mode_resume_and_a_new_game():
    table = Typed().type("red", "cut Ana off", "undo", "drinks mode", "drinks mode for me")
    assert table.miss().paid == [("Ana", 1, "soft")]
    table.type("undo").close()
    table = Typed(resume=True)
    assert table.miss().paid == [("Ana", 1, "soft")]
    table.type("quit", "yes").close()
    assert Typed("ANA,Zoe").miss().paid == [("ANA", 1, "soft")]
    assert Typed("", game="bus").type("two", "Ana", "Zoe").miss().paid == [("Ana", 1, "soft")]


def test_only_a_named_and_confirmed_request_lifts_a_cut_off():
    table = Typed().type("cut me off", "put Ana back on drinks")
    assert table.type("no").night.mode_of(0) == "soft"
    assert table.type("put Ana back on drinks", "yes").miss().paid == [("Ana", 1, "drinks")]
    assert Typed("Ana,Zoe").miss().paid == [("Ana", 1, "drinks")]


def test_the_check_in_counts_across_games_and_follows_undo_and_resume():
    drink(19)
    table = Typed().miss()
    assert (table.ask["about"], table.ask["player"]) == ("check_in", "Ana")
    assert table.type("yes").night.mode_of(0) == "soft"
    assert table.type("undo").ask["about"] == "check_in"
    assert table.type("undo").night.players[0].drink_count == 19
    assert table.miss().ask["about"] == "check_in"
    table.close()
    table = Typed(resume=True)
    assert (table.ask["about"], table.night.players[0].drink_count) == ("check_in", 20)


def test_undo_passes_a_check_in_that_a_cut_off_has_answered():
    drink(19)
    table = Typed().miss().type("no", "cut Ana off", "undo")
    assert (table.ask["question"], table.ask["player"]) == ("color", "Ana")


def test_the_limit_counts_earlier_games():
    drink(2)
    assert Typed(limit="2").miss().paid == [("Ana", 1, "soft")]


@pytest.mark.parametrize("resume", [False, True])
@pytest.mark.parametrize(("hours", "count", "cut_off"), [(5.9, 2, True), (6.1, 0, False)])
def test_counts_and_cut_offs_lapse_after_six_idle_hours(hours_pass, hours, count, cut_off, resume):
    drink(1)
    Typed().miss().type("cut Cy off").close()
    hours_pass(hours)
    ana, cy = Typed("Ana,Zoe,Cy", resume=resume).type("soft mode").night.players[::2]
    assert (ana.drink_count, cy.cut_off) == (count, cut_off)


def test_play_by_anyone_keeps_a_cut_off_alive(hours_pass):
    Typed().type("cut me off", "quit", "yes").close()
    hours_pass(4)
    Typed("Emma,David").type("red")
    hours_pass(4)
    assert Typed().night.players[0].cut_off
