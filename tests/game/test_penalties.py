import pytest

from host.game.events import DareEnded, Penalty
from host.game.machine import play
from host.game.moves import (
    Choose,
    Guess,
    Next,
    Pass,
)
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
    night = on_river(HANDS, "2C 2C 2C 9S", limit=limit)
    night.players[0].earlier_drinks = drunk
    assert kinds(play(night, Next())) == parts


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
    night = guessing("", "2S", mode=mode)
    night.players[0].earlier_drinks = drunk
    play(night, Guess("red"))
    assert (night.state == "check_in") == asked


@pytest.mark.parametrize(
    ("dares", "performed"), [("paced", [1, 6, 11]), ("every", [*range(1, 13)])]
)
def test_dares_on_the_bus(dares, performed):
    night, asked = on_bus("2H " * 12, mode="dare", dares=dares, ride="endless"), []
    for miss in range(1, 13):
        assert kinds(play(night, Guess("black"))) == [(1, "dare")]
        if night.state == "truth_or_dare":
            asked.append(miss)
            play(night, Pass())
    assert asked == performed


def test_one_dare_for_each_round_of_the_river():
    night, states = on_river(HANDS, "9S 9S 3S 2C 5S 6S", mode="dare"), []
    while night.state != "again":
        play(night, Pass() if night.state == "truth_or_dare" else Next())
        states.append((night.river.leg, night.state))
    assert [leg for leg, state in states if state == "truth_or_dare"] == ["up"]


def test_everyone_hit_at_once_shares_one_dare():
    night = on_river(HANDS, "2C " * 8 + "AS", mode="dare", counting="on")
    assert kinds(play(night, Next())) == [(1, "dare")] * 2
    assert [(dare.seats, dare.deck) for dare in night.dares] == [([0, 1], "group")]


def test_a_lasting_dare_ends_at_the_performers_next_turn():
    night = guessing("", "2S 3H", mode="dare")
    play(night, Guess("red"))
    play(night, Choose("dare"))
    assert not only(DareEnded, play(night, Next(lasting=True)))
    assert only(DareEnded, play(night, Guess("red"))) == [DareEnded((0,))]
