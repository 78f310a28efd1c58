"""Names that arrive or change at any moment, and what undo makes of them."""

import pytest

from tests.support.typed import Typed


def test_a_rename_in_mid_game_keeps_the_cards_and_the_care():
    table = Typed().type("red", "cut Ben off", "rename Ben to Benny")
    assert (table.night.names, table.ask["player"]) == (("Ana", "Benny", "Cy"), "Benny")
    assert (table.mode("Benny"), len(table.night.players[0].hand)) == ("soft", 1)
    assert table.conversation.undo_label() == "the name Benny"
    table.type("undo")
    assert (table.conversation.renamed, table.mode("Ben")) == ({"Benny": "Ben"}, "soft")


def test_by_voice_it_is_confirmed_first():
    table = Typed().type("red").speak("rename Ben to Benny")
    assert (table.ask["about"], table.night.names[1]) == ("rename", "Ben")
    assert table.speak("yes").night.names[1] == "Benny"


def test_a_corrected_gift_is_no_rename():
    table = Typed(seed=3).play_until("give")
    wrong, right = table.ask["options"][:2]
    table.type(f"not {wrong}, {right}")
    assert [each["player"] for each in table.events("penalty")][:1] == [right]


@pytest.mark.parametrize("game", ["night", "bus"])
def test_undo_takes_back_the_last_move_and_leaves_a_waiting_guest(game):
    table = Typed(game=game).play_until("match")
    asked = table.ask
    table.type("hold", "add Dee", "undo")
    assert table.ask == asked
    assert "Dee" in (*table.night.names, *table.night.promised)


def test_undo_is_labelled_with_what_it_would_take_back():
    table, labels = Typed(""), []
    for line in ("soft mode", "the river", "four", "Ana", "add a player"):
        labels.append(table.type(line).conversation.undo_label())
    changes = ["the choice of game", "how many are playing", "Ana joining"]
    assert labels == [None, *changes, "this question"]


def test_guests_who_join_one_by_one_do_not_start_the_game():
    table = Typed("", game="bus")
    assert table.conversation.seat_guests("Ana, ben, Cy and Dee")[1] == ["Ana", "Ben", "Cy", "Dee"]
    assert table.type("add Eli", "Eli is leaving").ask["question"] == "count"
    assert table.type("four").ask["question"] == "color"
