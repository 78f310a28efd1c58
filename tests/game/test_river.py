import pytest

from host.game import giving
from host.game.events import Penalty, Turned, Won
from host.game.machine import play
from host.game.moves import (
    Again,
    GetOff,
    Give,
    Next,
    SetStatus,
)
from tests.support.nights import begun, on_bus, on_river, only

HANDS = ["9C 9D 3C 4C", "9H 5C 6C 7C", "KC QC JC 10C"]


def paid(events):
    return [(each.seat, each.amount) for each in only(Penalty, events)]


@pytest.mark.parametrize(("players", "cards"), [(5, 52), (6, 104)])
def test_six_players_use_two_decks(players, cards):
    night = begun(players, game="river")
    assert len(night.deck) + 4 * players == cards


@pytest.mark.parametrize(
    ("length", "worths"), [("4", [1, 2, 3, 4, 4, 3, 2, 1]), ("5", [1, 2, 3, 4, 5, 5, 4, 3, 2, 1])]
)
def test_river_length(length, worths):
    night = on_river(HANDS, "", river_length=length)
    turned = only(Turned, play(night, Next()))
    assert [each.worth for each in turned] == worths
    assert [each.to for each in turned] == ["up"] * int(length) + ["down"] * int(length)
    assert night.state == "again"


def test_going_up_each_matching_card_counts_each_time():
    night = on_river(HANDS, "9S 2C 9S")
    assert paid(play(night, Next())) == [(0, 2), (1, 1)]
    assert night.state == "ready"
    assert paid(play(night, Next())) == [(0, 6), (1, 3)]


def test_going_down_each_giver_is_asked_once_in_seat_order():
    night = on_river(HANDS, "2C 2C 2C 2C 9S")
    assert only(Won, play(night, Next())) == [Won(0, 8), Won(1, 4)]
    assert paid(play(night, Give({2: 8}))) == [(2, 8)]
    assert night.gifts[0].seat == 1


def test_spreading_starts_at_the_givers_left_and_the_host_picks_the_lowest_total():
    night = on_river(HANDS, "2C 2C 2C 2C 2C 5S")
    play(night, Next())
    assert giving.spread(3, giving.recipients(night)) == {2: 2, 0: 1}
    night.players[2].total = 1
    assert giving.lowest_total(night) == 0


def test_a_giver_who_leaves_gives_up_the_rest_and_keeps_their_total():
    night = on_river(HANDS, "3S 2C 2C 2C 4S")
    play(night, Next())
    play(night, Next())
    assert not paid(play(night, SetStatus((0,), "left")))
    assert night.totals() == {"Ana": 1, "Ben": 0, "Cy": 0}


@pytest.mark.parametrize(("counting", "amounts"), [("off", []), ("on", [1, 2, 13])])
def test_counting(counting, amounts):
    night = on_river(HANDS, "2C " * 8 + "AS 2S " + "2C " * 10 + "KS", counting=counting)
    events = []
    while night.state == "ready":
        events += play(night, Next())
    assert paid(events) == [(seat, amount) for amount in amounts for seat in range(3)]


def test_the_deal_passes_to_the_left():
    night, dealers = on_river(HANDS, ""), []
    for _ in range(4):
        dealers.append(night.river.dealer)
        for player in night.players:
            player.hand = []
        play(night, Next())
        play(night, Again())
    assert dealers == [0, 1, 2, 0]


def test_with_one_player_left_the_night_ends():
    night = begun(2, game="river")
    play(night, SetStatus((1,), "left"))
    assert night.state == "summary"


def test_a_player_who_is_away_stays_away_when_the_river_is_dealt():
    night = on_bus("", players=3)
    play(night, SetStatus((1,), "away"))
    play(night, GetOff())
    assert (night.players[1].status, len(night.players[1].hand)) == ("away", 4)
