"""House rules, latecomers, the first seat and the time, at any point of a game."""

import pytest

from benchmarks import timing
from host.narration.duration import seconds_left
from tests.support.narrated import NAMES
from tests.support.typed import Typed


def asked(table):
    return table.ask["question"], table.ask.get("player")


def test_a_rule_applies_from_the_next_card():
    table = Typed().miss().type("rising stakes").play_until("higher_lower")
    assert "This round is for two" in table.said


def test_a_pyramid_can_shrink_until_it_begins():
    table = Typed(game="bus").miss().type("three row pyramid")
    assert "next game" not in table.said
    cards = table.play_until().all_events("card")
    assert sum(each["to"] == "pyramid" for each in cards) == 6


def test_a_rule_that_shapes_the_phase_waits_through_undo_and_a_restart():
    table = Typed(game="bus", stays=True).play_until("give").type("three row pyramid")
    assert "three rows. That starts with the next game." in table.said
    table.type("undo").kill()
    table = Typed("", resume=True, stays=True).play_until()
    assert table.night.rules.pyramid_rows == "5"
    assert table.type("same again").night.rules.pyramid_rows == "3"


def test_a_longer_river_waits_for_the_next_round():
    table = Typed(game="river").type("next", "long river")
    assert "next round" in table.said
    assert len(table.play_until(about="again").night.turned) == 8
    assert len(table.type("yes").play_until(about="again").night.turned) == 10


def test_a_preset_says_which_part_waits_and_a_shorter_ride_holds_at_once():
    table = Typed(game="bus", seed=3).play_until(about="bus_offer").type("quick game")
    assert "For the pyramid, that starts next time." in table.said
    assert table.night.over and not table.paid


def test_no_bets_ends_the_betting():
    assert asked(Typed(bets="on").play_until("bet").type("no bets"))[0] == "color"


def test_no_rule_that_is_on_is_taught():
    table = Typed(bets="on", bus="growing").type("bus rules")
    assert "Bets are on" in table.said and "play with bets" not in table.said
    assert "say face card bus." in table.said
    assert "quick" not in table.type("quick game", "presets").said


@pytest.mark.parametrize(("words", "limit"), [("no limit", "off"), ("limit eighty", "80")])
def test_a_limit_that_was_raised_outranks_the_default_for_the_evening(words, limit):
    table = Typed().speak(words)
    assert table.night.rules.limit == "50"
    assert table.speak("yes, everyone").miss().night.rules.limit == limit
    table.close()
    assert Typed(seed=2).night.rules.limit == limit
    assert Typed(seed=3, limit="50").night.rules.limit == "50"


def test_a_latecomer_makes_the_missed_guesses_at_once():
    table = Typed().play_until("in_out", player="Ben").type("add Zoe")
    turns = []
    for _ in range(5):
        turns.append(asked(table))
        table.type(table.ask["options"][0])
    catching_up = [("color", "Zoe"), ("higher_lower", "Zoe")]
    assert turns == [*catching_up, ("in_out", "Ben"), ("in_out", "Cy"), ("in_out", "Zoe")]
    assert 3 in table.play_until().conversation.session.state.story.contenders(table.night)


@pytest.mark.parametrize(("game", "when"), [("night", "river round"), ("bus", "game")])
def test_a_tenth_player_does_not_fit_the_deck(game, when):
    table = Typed(",".join(NAMES[:9]), game=game).miss().type("add Zoe")
    assert f"from the next {when}" in table.said and asked(table) == ("color", "Ben")


def test_a_guest_who_was_told_to_wait_does_so_when_undo_returns_to_the_dealing():
    table = Typed().play_until("suit", player="Cy").type("hearts", "add Zoe", "undo")
    assert asked(table) == ("suit", "Cy")


def test_a_pyramid_does_not_grow_past_the_deck():
    table = Typed(",".join(NAMES[:9]), pyramid_rows="3").miss().type("add Zoe", "five row pyramid")
    assert "next game" in table.said and table.night.players[-1].here


def test_the_first_guess_and_the_first_deal_move_on():
    table = Typed(stays=True).play_until().type("same again")
    assert asked(table) == ("color", "Ben")
    assert asked(table.miss().miss()) == ("color", "Ana")
    assert table.play_until(phase="river").night.river.dealer == 1
    assert asked(table.play_until().type("Cy is leaving", "same again")) == ("color", "Ana")


def test_the_table_chooses_who_goes_first():
    table = Typed(game="bus", stays=True).type("Cy goes first")
    assert asked(table) == ("color", "Cy")
    assert "next time" in table.miss().type("Ben goes first").said
    assert asked(table) == ("color", "Ana")
    assert asked(table.play_until().type("same again")) == ("color", "Ben")


def test_undo_reopens_a_game_that_an_overheard_no_ended():
    table = Typed(game="river", stays=True).play_until(about="again").speak("no").type("undo")
    assert table.events("restored") and table.ask["about"] == "again"
    assert "the end of the game" in table.said
    table.type("yes").play_until()
    assert len(table.all_events("end")) == 2
    assert len(table.conversation.session.care.read().games) == 1


def test_the_time_is_kept_until_the_table_is_known():
    table = Typed("").type("we only have five minutes", "Ana, Ben, Cy and Dee")
    assert "Ride the Bus in about five minutes" in table.said
    assert (table.night.game, asked(table)) == ("bus", ("color", "Ana"))


def test_a_game_that_fits_is_left_alone():
    table = Typed().type("we have half an hour")
    assert not table.night.rules.unusual() and "more games" in table.said


def test_a_game_under_way_is_shortened_without_losing_a_card():
    table = Typed().play_until("suit")
    hands = [player.hand for player in table.night.players]
    table.type("we only have two minutes")
    assert [player.hand for player in table.night.players] == hands
    assert (table.night.game, table.night.rules.pyramid_rows) == ("bus", "3")
    assert "About two minutes to go" in table.type("how long is left").said
    assert table.type("undo").night.game == "bus"


@pytest.mark.parametrize(("players", "minutes"), [(4, 5), (6, 15), (12, 15)])
def test_a_game_takes_about_the_time_that_was_said(players, minutes):
    plan = timing.chosen(players, "drinks", minutes)
    assert seconds_left(plan) <= minutes * 60
    assert timing.played(plan, seed=1)[0] == pytest.approx(seconds_left(plan), rel=1 / 3)
