"""From one game to the next."""

import json
import subprocess
import sys
import threading

import pytest

from host.errors import InputError
from host.frontends import loop
from host.frontends.loop import ConversationLoop
from tests.support.typed import Typed, files_in


def ended(**options):
    return Typed(stays=True, game="bus", **options).play_until()


def kinds(reply):
    return [each["event"] for each in reply if each["event"] != "say"]


def test_same_again_keeps_players_modes_and_rules_and_deals_other_cards():
    table = Typed(stays=True, game="bus", ties="safe").type("cut Ben off", "dare mode for Cy")
    deck = table.night.deck
    table.play_until()
    assert kinds(table.reply)[-2:] == ["end", "ask"]
    assert (table.ask["question"], table.ask["about"]) == ("game", "another")
    assert {"same again", "no"} <= set(table.ask["options"])
    night = table.speak("same again").night
    assert (night.game, night.rules.ties, set(night.totals().values())) == ("bus", "safe", {0})
    assert [table.mode(name) for name in night.names] == ["drinks", "soft", "dare"]
    assert night.deck != deck and not table.type("undo").heard


@pytest.mark.parametrize("words", ["no", "quit", "that's enough"])
def test_the_host_leaves_when_the_table_has_had_enough(words):
    table = ended().type(words)
    assert table.conversation.finished and kinds(table.reply) == ["heard"]
    assert "Thanks for playing" in table.said


def test_the_table_can_change_between_games():
    table = ended().type("Ben is leaving", "add Zoe", "call Cy Tiger", "long river", "soft mode")
    assert table.ask["about"] == "another"
    night = table.type("the river").night
    assert (night.names, night.game) == (("Ana", "Tiger", "Zoe"), "river")
    assert (night.rules.river_length, night.mode) == ("5", "soft")


def test_too_few_for_another_game_go_back_to_the_lobby():
    table = Typed("Ana,Ben", stays=True).type("red", "Ben is leaving", "same again")
    assert table.type("Zoe").night.names == ("Ana", "Zoe") and table.ask["question"] == "color"


def test_a_latecomer_who_was_promised_the_next_game_is_seated():
    table = Typed(stays=True, game="bus").play_until("match").type("add Zoe")
    assert "next game" in table.said
    table.kill()
    table = Typed(stays=True, resume=True).play_until()
    assert "Zoe" not in table.events("end")[0]["totals"]
    assert table.type("same again").night.names == ("Ana", "Ben", "Cy", "Zoe")


@pytest.mark.parametrize(
    ("words", "game"),
    [("new game", "night"), ("let's do the bus again", "bus"), ("let's play the river", "river")],
)
def test_a_new_game_in_mid_game_is_confirmed_and_ends_the_night(words, game):
    table = Typed(stays=True).type("red", words)
    assert table.type("no").ask["player"] == "Ben"
    assert kinds(table.type(words, "yes").reply) == ["heard", "phase", "end", "ask"]
    assert table.type("yes").night.game == game


@pytest.mark.parametrize(("words", "stays"), [("quit", True), ("new game", False)])
def test_the_host_exits_after_quit_or_when_it_does_not_stay(words, stays):
    table = Typed(stays=stays).type("red", words, "yes")
    assert table.reply[-1]["event"] == "end" and table.conversation.finished


def test_same_as_last_time_brings_back_the_rules_and_the_mode():
    Typed(ties="safe").type("red", "dare mode", "quit", "yes").close()
    night = Typed("").type("same as last time", "the bus").night
    assert (night.rules.ties, night.mode, night.phase.name) == ("safe", "dare", "dealing")


def test_how_many_have_i_had_answers_for_the_evening():
    table = Typed(stays=True).miss().type("new game", "yes", "Ana goes first", "same again")
    table.miss()
    assert "two" in table.type("how many has Ana had").said


def test_the_standings_follow_a_corrected_name():
    table = ended().type("call Cy Tiger", "same again").play_until()
    standings = table.conversation.finale().standings
    assert {each.name for each in standings} == {"Ana", "Ben", "Tiger"}


def test_a_voice_host_gives_up_on_an_unanswered_offer(monkeypatch):
    monkeypatch.setattr(loop, "LOOK_SECONDS", 0)
    playing, waiting = (ConversationLoop(t.conversation) for t in (Typed(stays=True), ended()))
    waiting.run(patience=0.1)
    threading.Timer(0.6, playing.stop).start()
    playing.run(patience=0.1)
    assert waiting.conversation.finished and not playing.conversation.finished


@pytest.mark.parametrize(("flags", "ends"), [([], 1), (["--stay"], 2)])
def test_programs_get_another_game_only_with_stay(flags, ends):
    done = subprocess.run(
        [sys.executable, "-m", "host", "--text", "--json", "--players", "Ana,Ben,", *flags],
        input="new game\nyes\nsame again\nquit\nyes\n",
        capture_output=True,
        text=True,
    )
    events = [json.loads(line)["event"] for line in done.stdout.splitlines()]
    assert (done.returncode, events.count("end"), events[-1]) == (0, ends, "end")


def test_a_refused_start_at_the_offer_keeps_the_saved_game(home):
    Typed().type("red").kill()
    table = Typed("")
    before = files_in(home)
    assert not table.type("let's play ride the bus with Ana and Ana").heard
    assert files_in(home) == before
    assert table.type("yes").ask["player"] == "Ben"


@pytest.mark.parametrize("words", [["quit", "red"], ["cut Ben off"], ["dare mode"], ["help"]])
def test_no_card_is_dealt_behind_the_offer(words):
    first = Typed().type("red")
    first.kill()
    table = Typed("").type(*words)
    assert not table.all_events("card") and table.night.deck == first.night.deck


def test_each_undo_takes_something_back_and_says_what():
    table = Typed().type("red", "I'm away", "no, Cy")
    assert [player.status for player in table.night.players] == ["here", "here", "away"]
    assert table.conversation.undo_label() == "Cy stepping away"
    assert "Cy stepping away" in table.type("undo").said
    assert "Ana's guess, red" in table.type("undo").said
    assert table.ask["player"] == "Ana" and not table.type("undo").heard


def test_undo_does_not_go_back_to_a_lobby_that_has_no_question():
    table = Typed(stays=True).type("new game", "yes", "ride the bus", "undo")
    assert not table.heard and table.ask["question"] == "color"


@pytest.mark.parametrize("stays", [True, False])
def test_guests_without_names_get_numbers_that_are_free(stays):
    table = Typed(game="bus", stays=stays).play_until("match")
    table.type(*["add a player", "skip"] * 2)
    assert (table.night.promised, table.ask["question"]) == (["Player 4", "Player 5"], "match")


def test_a_rename_at_the_finale_is_remembered():
    ended().type("call Cy Tiger", "no").close()
    assert Typed("").type("same as last time").night.names == ("Ana", "Ben", "Tiger")


@pytest.mark.parametrize("words", [["yes"], ["carry on"], ["pause"], ["add Zoe"], ["quit", "yes"]])
def test_every_way_of_taking_up_the_saved_game_gives_restored(words):
    Typed().type("red").kill()
    assert len(Typed("").type(*words).all_events("restored")) == 1


def test_a_secret_game_that_is_ended_early_keeps_its_secrets():
    table = Typed(hands="secret", stays=True).type("red", "new game", "yes", "open hands")
    assert " of " not in table.type("everyone's cards").said


@pytest.mark.parametrize("phase", ["dealing", "bus"])
def test_a_secret_game_resumes_only_where_there_are_phones(phase):
    Typed(hands="secret").type("red").play_until(phase=phase).kill()
    with pytest.raises(InputError, match="--table"):
        Typed(resume=True)


def test_the_evenings_figures_hold_however_many_games_there_are():
    table = Typed(stays=True, mode="soft")
    for _ in range(35):
        table.miss().type("new game", "yes", "same again")
    totals = {each.name: each.total for each in table.conversation.finale().standings}
    assert sum(totals.values()) == 35


def test_a_waiting_guest_can_go_home():
    table = (
        Typed(stays=True, game="bus").play_until(phase="pyramid").type("add Zoe", "Zoe is leaving")
    )
    assert table.heard == ("leave", "Zoe")
    assert table.play_until().type("same again").night.names == ("Ana", "Ben", "Cy")


def test_a_rename_counts_at_a_gift_and_a_choice_between_players_is_none():
    table = Typed().play_until("give")
    first, second = table.ask["options"][:2]
    assert table.type(f"not {first}, {second}").heard == ("give", second)
    assert "Tiger" in table.type("undo", f"rename {first} to Tiger").ask["options"]
