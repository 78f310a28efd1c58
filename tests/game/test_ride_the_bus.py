from fractions import Fraction
from functools import cache

import pytest

from host.game import guesses
from host.game.cards import DECK, RANKS, rank
from host.game.events import (
    BusEnded,
    Cut,
    Guessed,
    Laid,
    Penalty,
    Reshuffled,
    RiderChosen,
    Turned,
    Won,
)
from host.game.machine import play
from host.game.moves import (
    Decline,
    GetOff,
    Give,
    Guess,
    Hold,
    IllegalMove,
    Next,
    Pass,
    Play,
    SetStatus,
)
from host.game.rules import HouseRules
from tests.support.nights import begun, guessing, in_pyramid, on_bus, only, settled, stack


def cost(events):
    return sum(each.amount for each in only(Penalty, events))


@pytest.mark.parametrize(
    ("hand", "guess", "card", "paid"),
    [
        ("", "red", "2H", 0),
        ("", "red", "2S", 1),
        ("", "black", "AC", 0),
        ("KD", "higher", "AC", 0),
        ("KD", "lower", "AC", 1),
        ("7D", "higher", "7C", 1),
        ("7D", "lower", "7C", 1),
        ("2C 5D 9S", "hearts", "3H", 0),
        ("2C 5D 9S", "diamonds", "3H", 1),
    ],
)
def test_a_miss_costs_one_and_the_card_is_kept(hand, guess, card, paid):
    night = guessing(hand, card)
    assert cost(play(night, Guess(guess))) == paid
    assert night.players[0].hand[-1] == card


@pytest.mark.parametrize("hand", ["3C 7D", "7D 3C"])
def test_holding_three_and_seven(hand):
    def winners(guess):
        return [face for face in RANKS if not cost(play(guessing(hand, f"{face}H"), Guess(guess)))]

    assert winners("inside") == ["4", "5", "6"]
    assert winners("outside") == ["2", "8", "9", "10", "J", "Q", "K", "A"]


def test_an_answer_to_another_question_is_no_move():
    with pytest.raises(IllegalMove):
        play(begun(), Guess("higher"))


@pytest.mark.parametrize(("players", "cards"), [(9, 52), (10, 104)])
def test_ten_players_use_two_decks(players, cards):
    assert len(begun(players).deck) == cards


@pytest.mark.parametrize(("ties", "paid"), [("lose", 1), ("safe", 0), ("double", 2)])
def test_ties_in_the_dealing_and_on_the_bus(ties, paid):
    assert cost(play(guessing("7D", "7C", ties=ties), Guess("higher"))) == paid
    assert cost(play(guessing("7D 9S", "9C", ties=ties), Guess("outside"))) == paid
    night = on_bus("7D 7C", ties=ties)
    play(night, Guess("red"))
    assert cost(play(night, Guess("lower"))) == paid
    assert len(night.turned) == (0 if paid else 2)


@pytest.mark.parametrize(("stake", "paid"), [("1", 1), ("2", 2), ("shot", 4)])
def test_suit_stake_applies_in_the_dealing_only(stake, paid):
    assert cost(play(guessing("2C 5D 9S", "3H", suit_stake=stake), Guess("clubs"))) == paid
    night = on_bus("2H 9S 5D 3H", suit_stake=stake)
    assert sum(cost(play(night, Guess(g))) for g in ("red", "higher", "inside", "clubs")) == 1


@pytest.mark.parametrize(("reward", "won"), [("off", []), ("on", [Won(0, 1)])])
def test_reward(reward, won):
    assert only(Won, play(guessing("", "2H", reward=reward), Guess("red"))) == won
    assert not only(Won, play(guessing("2C", "9H", reward=reward), Guess("higher")))
    assert not only(Won, play(on_bus("2H", reward=reward), Guess("red")))


@pytest.mark.parametrize(
    ("pyramid", "rows"), [("linear", [1, 2, 3, 4, 5]), ("double", [1, 2, 4, 8, 16])]
)
def test_unmatched_rows_go_by_themselves(pyramid, rows):
    _, events = in_pyramid(["AS", "KS"], "", pyramid=pyramid)
    expected = [
        worth for worth, size in zip(rows, [5, 4, 3, 2, 1], strict=True) for _ in range(size)
    ]
    assert [each.worth for each in only(Turned, events)] == expected


def test_holders_are_asked_in_seat_order_once_for_each_card():
    night, _ = in_pyramid(["3S", "9C 9D", "9H"], "9S")
    asked = []
    while night.state == "match":
        asked.append(night.pyramid.holders[0])
        play(night, Hold())
    assert asked == [1, 1, 2]


def test_a_held_card_can_be_played_for_a_dearer_row():
    night, _ = in_pyramid(["9C", "3S"], "9S 2C 2C 2C 2C 9D")
    play(night, Hold())
    assert only(Penalty, play(night, Play())) == [Penalty(1, 2, "drinks", giver=0)]


def test_matches_on_the_top_card_are_laid_without_asking():
    _, events = in_pyramid(["9C 9D", "3S"], "2C " * 14 + "9S")
    assert only(Laid, events) == [Laid(0, "9C", 5), Laid(0, "9D", 5)]
    assert cost(events) == 10


def test_a_gift_can_be_split_but_never_kept_or_overdrawn():
    night, _ = in_pyramid(["9C", "3S", "4S"], "2C " * 9 + "9S")
    play(night, Play())
    for shares in ({0: 1}, {1: 4}, {1: 2, 2: 2}, {1: 0}):
        with pytest.raises(IllegalMove):
            play(night, Give(shares))
    play(night, Give({1: 1}))
    assert (night.state, night.gifts[0].amount) == ("give", 2)
    play(night, Give({1: 1, 2: 1}))
    assert night.totals() == {"Ana": 0, "Ben": 2, "Cy": 1}


@pytest.mark.parametrize(
    ("hands", "seat", "reason"),
    [
        (["AS", "3S 4S", "KS"], 1, "most_cards"),
        (["KS QS", "AS 3S"], 1, "higher_card"),
        (["AS 9S 4S", "3D AD 10D"], 1, "higher_card"),
    ],
)
def test_who_rides(hands, seat, reason):
    (chosen,) = only(RiderChosen, in_pyramid(hands, "")[1])
    assert (chosen.seat, chosen.reason) == (seat, reason)


def test_with_every_hand_empty_the_last_to_lay_rides():
    night, _ = in_pyramid(["9C", "5C"], "5S 9S")
    play(night, Play())
    assert only(RiderChosen, play(night, Play())) == [RiderChosen(0, "last_laid", 0)]


def test_equal_hands_cut_and_only_the_highest_cut_again():
    repeats = 0
    for seed in range(60):
        _, events = in_pyramid(["9C 4C", "9D 4D", "9H 4H", "3S 5S"], "", seed=seed)
        cuts, cutting = only(Cut, events), [0, 1, 2]
        while len(cutting) > 1:
            now, cuts = cuts[: len(cutting)], cuts[len(cutting) :]
            assert [cut.seat for cut in now] == cutting
            cutting = [cut.seat for cut in now if rank(cut.card) == max(rank(c.card) for c in now)]
            repeats += len(cutting) > 1
        assert not cuts
        assert only(RiderChosen, events)[0].seat == cutting[0]
    assert repeats


def test_a_player_who_is_away_gets_cards_holds_and_cannot_ride():
    night = begun(3)
    play(night, SetStatus((0,), "away"))
    assert (night.dealing.guesser, len(night.players[0].hand)) == (1, 1)
    night, _ = in_pyramid(["9C AC AD", "3S", "4S"], "9S")
    events = play(night, SetStatus((0,), "away"))
    assert not only(Laid, events)
    assert only(RiderChosen, events)[0].seat == 2


def test_four_right_in_a_row_end_the_bus():
    night = on_bus("2H 9S 5D 3H", game="bus")
    events = [e for g in ("red", "higher", "inside", "hearts") for e in play(night, Guess(g))]
    assert only(BusEnded, events) == [BusEnded(0, "won", 0)]
    assert night.state == "summary"


def test_the_offer_comes_after_every_fifth_miss_but_not_in_dare_mode():
    night, offers = on_bus("2H " * 15, ride="endless"), []
    for miss in range(1, 16):
        play(night, Guess("black"))
        if night.state == "bus_offer":
            offers.append(miss)
            night.players[0].mode = "dare" if miss == 10 else None
            play(night, Decline())
        if night.state == "truth_or_dare":
            play(night, Pass())
    assert offers == [5, 10]


def test_the_tenth_miss_ends_the_ride_with_no_offer():
    night, offers = on_bus("2H " * 10, game="bus"), []
    for miss in range(1, 11):
        events = play(night, Guess("black"))
        if night.state == "bus_offer":
            offers.append(miss)
            play(night, Decline())
    assert (offers, only(BusEnded, events)) == ([5], [BusEnded(0, "served", 10)])


def test_getting_off_costs_nothing():
    night = on_bus("")
    assert not cost(play(night, GetOff()))
    assert night.phase.name == "river"


def test_a_rider_who_leaves_ends_the_bus():
    night, _ = in_pyramid(["AS KS", "3S", "4S"], "")
    play(night, SetStatus((0,), "left"))
    assert night.river.dealer == 1


def test_the_run_stays_out_of_a_reshuffle():
    night = on_bus("")
    night.deck, night.discards = ["2H"], [card for card in DECK if card != "2H"]
    assert only(Reshuffled, play(night, Guess("red")))
    assert sorted([*night.deck, "2H"]) == sorted(DECK)


@pytest.mark.parametrize(
    ("values", "costs"), [("flat", [1, 1, 1, 1]), ("rising", [1, 2, 3, 4]), ("shot", [1, 2, 3, 4])]
)
def test_the_face_card_bus(values, costs):
    night = on_bus("", bus="face_card", face_values=values, game="bus")
    stack(night, "2C JC 10C QC 3C KC 4C 5C 6C AC JD")
    events = settled(night)
    while night.state == "ready":
        events += play(night, Next())
    assert [each.amount for each in only(Penalty, events)] == costs
    assert [each.shot for each in only(Penalty, events)] == [False] * 3 + [values == "shot"]
    assert len(only(Turned, events)) == 10
    assert not only(Guessed, events)


def test_the_odds_of_the_bus():
    @cache
    def chance(hand):
        unseen = [card for card in DECK if card not in hand]
        odds = guesses.odds(HouseRules(), list(hand), unseen)
        guess = max(odds, key=odds.get)
        if len(hand) == 3:
            return odds[guess]
        winners = [card for card in unseen if guesses.true_answer(list(hand), card) == guess]
        return Fraction(sum(chance((*hand, card)) for card in winners), len(unseen))

    assert chance(()) == Fraction(788, 12495)
