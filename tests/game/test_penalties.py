import pytest

from host.game import table
from host.game.events import Penalty
from tests.support.nights import guessing, on_bus, on_river, only

HANDS = ["9C 9D 3C 4C", "5H 5C 6C 7C"]


def kinds(events):
    return [(each.amount, each.kind) for each in only(Penalty, events)]


@pytest.mark.parametrize(
    ("limit", "drunk", "parts"),
    [
        ("off", 0, [(8, "drinks")]),
        ("8", 0, [(8, "drinks")]),
        ("10", 7, [(3, "drinks"), (5, "soft")]),
        ("10", 10, [(8, "soft")]),
        ("0", 0, [(8, "soft")]),
    ],
)
def test_what_goes_past_the_limit_is_soft(limit, drunk, parts):
    game = on_river(HANDS, "2C 2C 2C 9S", limit=limit)
    game.night.players[0].earlier_drinks = drunk
    assert kinds(game.move("next")) == parts


@pytest.mark.parametrize(
    ("mode", "drunk", "asked"),
    [
        ("drinks", 18, False),
        ("drinks", 19, True),
        ("drinks", 20, False),
        ("drinks", 39, True),
        ("soft", 19, False),
    ],
)
def test_the_check_in_comes_at_every_twenty_drinks(mode, drunk, asked):
    game = guessing("", "2S", mode=mode)
    game.night.players[0].earlier_drinks = drunk
    game.move("guess", "red")
    assert (game.night.state == "check_in") == asked


@pytest.mark.parametrize(
    ("dares", "performed"), [("paced", [1, 6, 11]), ("every", [*range(1, 13)])]
)
def test_dares_on_the_bus(dares, performed):
    game, asked = on_bus("2H " * 12, mode="dare", dares=dares), []
    for miss in range(1, 13):
        assert kinds(game.move("guess", "black")) == [(1, "dare")]
        if game.night.state == "truth_or_dare":
            asked.append(miss)
            game.move("pass")
    assert asked == performed


def test_one_dare_for_each_direction_of_the_river():
    game, states = on_river(HANDS, "9S 9S 3S 2C 5S 6S", mode="dare"), []
    while game.night.state != "again":
        game.move("pass" if game.night.state == "truth_or_dare" else "next")
        states.append((game.night.leg, game.night.state))
    assert [leg for leg, state in states if state == "truth_or_dare"] == ["up", "down"]


def test_everyone_hit_at_once_shares_one_dare():
    game = on_river(HANDS, "2C " * 8 + "AS", mode="dare", counting="on")
    assert kinds(game.move("next")) == [(1, "dare")] * 2
    assert [(dare.seats, dare.deck) for dare in game.night.dares] == [([0, 1], "group")]


def test_a_cut_off_means_soft_or_dare_for_the_rider():
    night = on_bus("").night
    table.cut_off(night, 0)
    table.cut_off(night, 1)
    table.set_table_mode(night, "drinks")
    assert [night.mode_of(0), night.mode_of(1)] == ["dare", "soft"]
