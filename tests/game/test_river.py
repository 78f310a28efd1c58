import pytest

from host.game import giving, table
from host.game.events import Penalty, Turned, Won
from tests.support.nights import begun, on_river, only

HANDS = ["9C 9D 3C 4C", "9H 5C 6C 7C", "KC QC JC 10C"]


def paid(events):
    return [(each.seat, each.amount) for each in only(Penalty, events)]


@pytest.mark.parametrize(("players", "cards"), [(5, 52), (6, 104)])
def test_six_players_use_two_decks(players, cards):
    night = begun(players, game="river").night
    assert len(night.deck) + 4 * players == cards


@pytest.mark.parametrize(
    ("length", "worths"), [("4", [1, 2, 3, 4, 4, 3, 2, 1]), ("5", [1, 2, 3, 4, 5, 5, 4, 3, 2, 1])]
)
def test_river_length(length, worths):
    game = on_river(HANDS, "", river_length=length)
    turned = only(Turned, game.move("next"))
    assert [each.worth for each in turned] == worths
    assert [each.to for each in turned] == ["up"] * int(length) + ["down"] * int(length)
    assert game.night.state == "again"


def test_going_up_each_matching_card_counts_each_time():
    game = on_river(HANDS, "9S 2C 9S")
    assert paid(game.move("next")) == [(0, 2), (1, 1)]
    assert game.night.state == "ready"
    assert paid(game.move("next")) == [(0, 6), (1, 3)]


def test_going_down_each_giver_is_asked_once_in_seat_order():
    game = on_river(HANDS, "2C 2C 2C 2C 9S")
    assert only(Won, game.move("next")) == [Won(0, 8), Won(1, 4)]
    assert paid(game.move("give", {2: 8})) == [(2, 8)]
    assert game.night.gifts[0].seat == 1


def test_spreading_starts_at_the_givers_left_and_the_host_picks_the_lowest_total():
    game = on_river(HANDS, "2C 2C 2C 2C 2C 5S")
    game.move("next")
    assert giving.spread(3, giving.recipients(game.night)) == {2: 2, 0: 1}
    game.night.players[2].total = 1
    assert giving.lowest_total(game.night) == 0


def test_a_giver_who_leaves_gives_up_the_rest_and_keeps_their_total():
    game = on_river(HANDS, "3S 2C 2C 2C 4S")
    game.move("next")
    game.move("next")
    assert not paid(game.move("change", lambda night: table.set_status(night, 0, "left")))
    assert game.night.totals() == {"Ana": 1, "Ben": 0, "Cy": 0}


@pytest.mark.parametrize(("counting", "amounts"), [("off", []), ("on", [1, 2, 13])])
def test_counting(counting, amounts):
    game = on_river(HANDS, "2C " * 8 + "AS 2S " + "2C " * 10 + "KS", counting=counting)
    events = []
    while game.night.state == "ready":
        events += game.move("next")
    assert paid(events) == [(seat, amount) for amount in amounts for seat in range(3)]


def test_the_deal_passes_to_the_left():
    game, dealers = on_river(HANDS, ""), []
    for _ in range(4):
        dealers.append(game.night.seat)
        for player in game.night.players:
            player.hand = []
        game.move("next")
        game.move("again")
    assert dealers == [0, 1, 2, 0]


def test_with_one_player_left_the_night_ends():
    game = begun(2, game="river")
    game.move("change", lambda night: table.set_status(night, 1, "left"))
    assert game.night.state == "summary"
