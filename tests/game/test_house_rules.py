import pytest

from host.errors import InputError
from host.game import giving, guesses
from host.game.events import BetsSettled, BusEnded, Guessed, Penalty, Redrawn, Turned, Won
from host.game.machine import asked_seat, play
from host.game.moves import Bet, GetOff, Give, Guess, IllegalMove, Next
from host.game.rules import PRESETS, HouseRules
from tests.support.nights import guessing, in_pyramid, on_bus, only, settled, stack

# A hand for each round, with the next card, a right guess and a wrong one.
ROUNDS = [
    ("", "2H", "red", "black"),
    ("5C", "9H", "higher", "lower"),
    ("5C 9D", "7H", "inside", "outside"),
    ("5C 9D 7S", "3H", "hearts", "clubs"),
]


def paid(events):
    return [(each.seat, each.amount) for each in only(Penalty, events)]


@pytest.mark.parametrize(
    ("rules", "stakes"),
    [
        ({}, [1, 1, 1, 1]),
        ({"stakes": "rising"}, [1, 2, 3, 4]),
        ({"stakes": "rising", "suit_stake": "2"}, [1, 2, 3, 4]),
        ({"suit_stake": "shot"}, [1, 1, 1, 4]),
    ],
)
def test_a_miss_costs_the_stake_and_reward_all_gives_it(rules, stakes):
    for (hand, card, right, wrong), stake in zip(ROUNDS, stakes, strict=True):
        assert paid(play(guessing(hand, card, **rules), Guess(wrong))) == [(0, stake)]
        rewarded = guessing(hand, card, reward="all", **rules)
        assert only(Won, play(rewarded, Guess(right))) == [Won(0, stake)]


def test_a_doubled_tie_doubles_a_rising_stake_but_the_bus_stays_at_one():
    rules = {"stakes": "rising", "ties": "double"}
    assert paid(play(guessing("5C 9D", "9H", **rules), Guess("inside"))) == [(0, 6)]
    night = on_bus("5H 2C", reward="all", **rules)
    assert paid(play(night, Guess("red")) + play(night, Guess("higher"))) == [(0, 1)]


def test_a_redrawn_tie_goes_to_the_bottom_and_the_next_card_decides():
    night = guessing("7D", "7C 7S 9H", ties="redraw")
    events = play(night, Guess("higher"))
    assert only(Redrawn, events) == [Redrawn("7C"), Redrawn("7S")]
    assert (night.deck[-2:], night.players[0].hand, paid(events)) == (
        ["7C", "7S"],
        ["7D", "9H"],
        [],
    )


def test_with_only_ties_left_a_redraw_is_a_miss():
    night = guessing("7D", "", ties="redraw")
    night.deck = ["7C", "7S"]
    assert paid(play(night, Guess("higher"))) == [(0, 1)]


@pytest.mark.parametrize("ties", ["lose", "safe", "double", "redraw"])
def test_same_is_right_only_on_a_tie_and_then_the_others_take_one(ties):
    def same(hand, card):
        return paid(play(guessing(hand, card, players=3, same="on", ties=ties), Guess("same")))

    assert same("7D", "7C") == same("3S 7D", "3C") == [(1, 1), (2, 1)]
    assert same("7D", "8C") == [(0, 1)]


@pytest.mark.parametrize(("hand", "same"), [("7D", "off"), ("", "on"), ("2C 3C 4C", "on")])
def test_same_is_no_answer_elsewhere(hand, same):
    with pytest.raises(IllegalMove):
        play(guessing(hand, "7C", same=same), Guess("same"))


def test_the_odds_leave_out_cards_that_would_be_redrawn():
    odds = guesses.odds(HouseRules(ties="redraw", same="on"), ["7D"], ["7C", "9C", "2C", "3C"])
    assert [float(odds[guess]) for guess in ("higher", "same")] == [1 / 3, 1 / 4]


@pytest.mark.parametrize(
    ("rules", "worths"),
    [
        ({"pyramid_rows": "4"}, [1, 1, 1, 1, 2, 2, 2, 3, 3, 4]),
        ({"pyramid_rows": "3", "pyramid": "double"}, [1, 1, 1, 2, 2, 4]),
    ],
)
def test_a_smaller_pyramid(rules, worths):
    assert [each.worth for each in only(Turned, in_pyramid(["AS", "KS"], "", **rules)[1])] == worths


def test_the_top_card_of_a_smaller_pyramid_is_laid_without_asking():
    assert paid(in_pyramid(["9C", "3S"], "2C " * 5 + "9S", pyramid_rows="3")[1]) == [(1, 3)]


@pytest.mark.parametrize(("faces", "length"), [("", 10), ("JC KC", 14), ("AC AD AH QC", 20)])
def test_the_growing_bus(faces, length):
    night = on_bus("", bus="growing", game="bus")
    stack(night, faces + " 2C" * 25)
    events = settled(night)
    while night.state == "ready":
        events += play(night, Next())
    assert len(only(Turned, events)) == length
    assert paid(events) == [(0, 1)] * len(faces.split())


def test_with_the_rider_flipping_each_card_waits_for_next():
    night, events = in_pyramid(["AS KS", "3S"], "", bus="face_card", flips="rider", game="bus")
    assert not [each for each in only(Turned, events) if each.to == "bus"]
    stack(night, "2C " * 10)
    assert [len(only(Turned, play(night, Next()))) for _ in range(10)] == [1] * 10
    assert night.state == "summary"


def test_a_capped_ride_ends_at_that_many_misses_with_no_offer():
    night = on_bus("2H " * 5, ride="5", game="bus")
    events = [each for _ in range(5) for each in play(night, Guess("black"))]
    assert (only(BusEnded, events), night.state) == ([BusEnded(0, "served", 5)], "summary")


def betting(*bets, **rules):
    night = on_bus("2H 2D", players=len(bets) + 1, bets="on", **rules)
    for seat, misses in enumerate(bets, 1):
        assert (night.state, asked_seat(night)) == ("bet", seat)
        play(night, Bet(misses))
    return night


def test_the_nearest_bets_give_three_each_but_never_to_the_rider():
    night = betting(0, 9, 2)
    stack(night, "2H 2D 9S 5D 3H")
    guesses = ("black", "red", "higher", "inside", "hearts")
    events = [each for guess in guesses for each in play(night, Guess(guess))]
    assert only(Won, events) == [Won(1, 3), Won(3, 3)]
    assert giving.recipients(night) == [2, 3]
    with pytest.raises(IllegalMove):
        play(night, Give({0: 3}))


def test_a_ride_that_reaches_the_last_stop_pays_the_nearest_bet_only_one():
    night = betting(0, 2, ride="2")
    events = play(night, Guess("black")) + play(night, Guess("black"))
    assert only(Won, events) == [Won(2, 1)]


def test_bets_lapse_if_the_rider_gets_off():
    events = play(betting(0, 4), GetOff())
    assert (only(BetsSettled, events), only(Won, events)) == ([BetsSettled((), 0)], [])


def test_nobody_bets_on_a_face_card_bus():
    night, events = in_pyramid(["AS KS", "3S", "4S"], "", bets="on", bus="face_card")
    assert night.state != "bet" and not only(Guessed, events)


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_never_touches_the_limit(name):
    assert HouseRules(limit="7").having_all(PRESETS[name]).limit == "7"


@pytest.mark.parametrize("value", ["0", "-1", "off", "1.5", "10000"])
def test_a_ride_is_endless_or_at_least_one_miss(value):
    with pytest.raises(InputError, match="ride must be endless or a number"):
        HouseRules().having("ride", value)
