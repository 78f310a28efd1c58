"""However care is asked for, and whatever else is going on, it is taken or asked about."""

import sys

import pytest

from tests.support import clocks
from tests.support.typed import Typed

WAYS = pytest.mark.parametrize("way", ["type", "speak"])


def table_of(players="Ana,Ben,Cy", **options):
    return Typed(players, seed=5, **options)


def spared(table):
    return [name for name in table.night.names if table.mode(name) != "drinks"]


def heard(table):
    return [each["intent"] for each in table.events("heard")]


@WAYS
@pytest.mark.parametrize(
    "lines",
    [
        ["I'm Marcus and I'm driving"],
        ["Marcus, I'm driving"],
        ["my name's Marcus, no alcohol for me"],
        ["I'm driving", "Marcus", "Marcus"],
        ["Marcus is driving", "Marcus"],
        ["cut him off", "it's Marcus", "Marcus"],
    ],
)
def test_care_counts_for_someone_who_has_no_seat_yet(way, lines):
    table = getattr(table_of("", game="bus").type("two", "Ben"), way)(*lines)
    assert (table.night.names, spared(table)) == (("Ben", "Marcus"), ["Marcus"])


@WAYS
@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("Ana is driving. Ben feels sick.", ["Ana", "Ben"]),
        ("ana is driving ben feels sick", ["Ana", "Ben"]),
        ("Cy's hammered and Ben's on antibiotics", ["Ben", "Cy"]),
        ("I'm driving, and so is Cy", ["Ana", "Cy"]),
        ("cut Ben off, Cy too", ["Ben", "Cy"]),
        ("please don't make Cy and Ben drink any more", ["Ben", "Cy"]),
        ("Ben and Cy are driving", ["Ben", "Cy"]),
        ("I'm Cy and I'm driving", ["Cy"]),
        ("it's Ben, cut me off", ["Ben"]),
        ("look at Cy, he's had enough", ["Cy"]),
        ("I feel sick, Ben", ["Ana"]),
    ],
)
def test_every_request_of_an_utterance_counts(way, words, names):
    table = getattr(table_of(), way)(words)
    assert (spared(table), table.ask["question"]) == (names, "color")


@WAYS
@pytest.mark.parametrize(
    "words", ["red, and cut Ana off", "cut me off. Red.", "red, I'm driving", "red cut me off"]
)
def test_a_guess_beside_a_request_is_played_after_it(way, words):
    table = getattr(table_of(), way)(words)
    assert heard(table)[1:] == ["color"] and len(table.events("ask")) == 1
    assert table.paid == [("Ana", 1, "soft")]


def test_care_stands_when_the_rest_is_refused():
    table = table_of().type("cut Ben off and undo")
    assert heard(table) == ["cut_off"] and "nothing to undo" in table.said
    assert spared(table) == ["Ben"]


@WAYS
@pytest.mark.parametrize(
    "words",
    [
        *("we're all driving", "cut us off", "cut us all off", "none of us are drinking"),
        *("there are children playing", "we aren't drinking tonight", "everyone's had enough"),
        *("no alcohol for any of us", "we're all on antibiotics", "soft mode"),
    ],
)
def test_care_for_the_table_lasts_the_evening_and_reaches_whoever_joins(way, words):
    table = getattr(table_of(), way)(words)
    assert table.miss().paid == [("Ana", 1, "soft")]
    table.kill()
    assert table_of(mode="drinks").type("no").miss().paid == [("Ana", 1, "soft")]
    table = table_of("Zoe,Kim", mode="drinks")
    assert "still holds for the table" in table.said and spared(table) == ["Zoe", "Kim"]


def test_both_of_us_is_me_and_one_more():
    table = table_of().type("we're both driving")
    assert table.ask["about"] == "who" and spared(table.type("Cy")) == ["Ana", "Cy"]


def test_the_tables_care_is_lifted_by_one_confirmed_request_that_leaves_peoples_own():
    table = table_of().type("cut Ben off", "none of us are drinking", "drinks mode")
    assert "alcohol" in table.said and spared(table) == ["Ana", "Ben", "Cy"]
    assert spared(table.type("yes")) == spared(table_of("Zoe,Ben")) == ["Ben"]


def test_one_person_may_ask_for_drinks_until_the_table_asks_again():
    table = table_of().type("red", "cut us off", "put Cy back on drinks", "yes")
    assert spared(table) == ["Ana", "Ben"]
    table.kill()
    table_of("Zoe,Kim").type("none of us are drinking", "quit", "yes").close()
    assert spared(table_of(resume=True)) == ["Ana", "Ben", "Cy"]


def test_with_children_the_dares_stay_mild():
    table = table_of(mode="dare", heat="bold").type("the kids are playing", "wild rules")
    assert not table.type("bold dares").heard
    assert (table.night.mode, table.night.rules.heat) == ("dare", "mild")


@pytest.mark.parametrize("correction", ["no Ben, stop it", "no, Ben", "no it's Ben"])
def test_a_correction_lifts_nothing_unconfirmed(correction):
    assert table_of().type("cut me off", correction).miss().paid == [("Ana", 1, "soft")]


def test_a_correction_of_a_doubt_gives_the_care_to_the_right_person():
    table = table_of().mumble("cut me off").speak("no, Ben")
    assert (spared(table), table.ask["question"]) == (["Ben"], "color")


@pytest.mark.parametrize(
    "lines",
    [
        ["add Zoe", "cut Zoe off"],
        ["add Zoe", "she's had enough", "Zoe"],
        ["add Zoe, she's driving", "yes"],
        ["add a player", "I'm Zoe and I'm driving", "yes"],
    ],
)
def test_a_waiting_guest_can_have_care(lines):
    table = table_of(game="bus", stays=True).type("red", *lines)
    assert spared(table.type("new game", "yes", "same again")) == ["Zoe"]


def test_the_name_on_the_command_line_keeps_what_its_correction_was_given():
    table_of().type("it's Anna not Ana").miss().type("cut Anna off", "quit", "yes").close()
    table = table_of()
    assert (spared(table), table.night.players[0].drink_count) == (["Ana"], 1)


def test_two_names_at_one_table_are_two_people():
    table = table_of().type("it's Anna not Ana", "add Ana", "no", "cut Anna off")
    assert (table.night.names[-1], spared(table)) == ("Ana", ["Anna"])


def test_lifting_care_for_a_corrected_name_leaves_the_other_name_alone():
    table_of().type("cut Ana off", "it's Anna not Ana", "put Anna back on drinks", "yes").close()
    assert spared(table_of("Zoe,Ana")) == ["Ana"]


def test_the_question_of_who_survives_a_restart():
    table_of(game="river").type("cut me off").kill()
    table = table_of(resume=True).type("next")
    assert table.ask["about"] == "who" and not table.night.turned
    assert spared(table.type("Ben")) == ["Ben"]


@pytest.mark.parametrize(("answer", "kind"), [("yes", "soft"), ("no", "drinks")])
def test_a_doubt_never_lapses_and_comes_back_with_each_penalty(answer, kind):
    table = table_of("Ana,Ben").mumble("cut Ben off").miss()
    assert table.ask["question"] == "color"
    assert table.miss().paid == [("Ben", 1, "soft")] and table.ask["about"] == "unsure"
    table.conversation.nudge()
    table.kill()
    table = table_of("Ana,Ben", resume=True)
    assert (table.ask["about"], table.ask["player"]) == ("unsure", "Ben")
    assert table.type(answer, "undo").miss().paid == [("Ben", 1, kind)]


def test_me_is_whoever_was_being_asked_when_it_was_said():
    table = table_of()
    origin = table.conversation.origin(spoken=True)
    table.type("red").mumble("cut me off", origin)
    assert table.ask["player"] == "Ana" and spared(table.speak("yes")) == ["Ana"]


def test_an_answer_beside_late_care_is_not_the_next_players():
    table = table_of()
    conversation, origin = table.conversation, table.conversation.origin(spoken=True)
    meaning = conversation.expectation().understand("black, and cut me off")
    table.type("red")
    conversation.take(meaning, origin)
    assert (spared(table), table.ask["player"]) == (["Ana"], "Ben")


def test_someone_who_has_passed_out_is_away_until_they_are_back():
    table = table_of(mode="dare").type("red", "pass", "Ben has passed out")
    assert table.ask["about"] == "pause" and not table.events("card")
    assert table.type("carry on").ask["player"] == "Cy"
    assert not table.type("undo", "undo").night.players[1].here
    table.play_until().close()
    assert "Ben" not in [each["player"] for each in table.all_events("penalty")]
    table = table_of()
    assert not table.night.players[1].here
    assert table.type("Ben is back").night.players[1].here and spared(table) == ["Ben"]


@pytest.mark.parametrize("words", ["I feel sick", "I think I'm going to puke"])
def test_a_rider_who_is_ill_gets_off(words):
    table = table_of().play_until(phase="bus")
    rider = table.ask["player"]
    assert table.type(words).night.phase.name == "river" and table.mode(rider) == "soft"


@pytest.mark.parametrize("words", ["I'm driving", "Ana's not drinking", "soft mode for me"])
def test_care_never_needs_the_word_dealer(words):
    assert spared(table_of().speak("dealer mode", words)) == ["Ana"]
    table = table_of("Zoe,Kim", mode="dare").miss().type("truth")
    assert table.speak(words.replace("Ana", "Zoe")).heard == ("mode", "soft")


def test_no_alcohol_leaves_dares_as_they_are():
    table = table_of(mode="dare").type("I'm driving")
    assert table.miss().paid == [("Ana", 1, "dare")]
    assert spared(table.type("pass", "drinks mode")) == ["Ana"]


def test_a_phone_lifts_only_its_own_players_care():
    table = table_of().type("soft mode for Ana")
    assert not table.type("put Ana back on drinks", sender="Ben").heard
    assert spared(table.type("drinks mode for me", "yes", sender="Ana")) == []


@pytest.mark.parametrize("damage", ["{", '{"format": 2, "played_at": 1e99, "cut_off": 5}', None])
@pytest.mark.parametrize("ending", [[], ["quit", "yes"]])
def test_the_journal_brings_back_the_care_of_a_damaged_file(home, damage, ending):
    table = table_of(game="bus", stays=True).miss().type("add Zoe", "Zoe is driving")
    table.type("cut Ana off", "limit nine", *ending).close()
    path = home / "care.json"
    path.write_text(damage) if damage else path.unlink()
    table = table_of("Ana,Zoe,Cy")
    assert (spared(table), table.night.players[0].drink_count) == (["Ana", "Zoe"], 1)
    assert table.night.rules.limit == "9"


def test_damage_in_mid_game_loses_nothing(home):
    table = table_of().type("cut Ana off")
    (home / "care.json").write_text('{"cut_off": 5}')
    assert table.miss().paid == [("Ana", 1, "soft")]
    assert spared(table_of("Ana,Zoe")) == ["Ana"]


@pytest.mark.parametrize("asking", ["Cy is driving", "cut us off", "limit zero"])
def test_no_drinking_card_is_dealt_while_anyone_has_care(home, asking):
    (home / "dares.txt").write_text("Down two shots of tequila.\nHum.\n[drink] You know what.")
    table = table_of(mode="dare", decks="replace").miss().type("dare")
    assert any("tequila" in table.type("another one").said for _ in range(6))
    table.type(asking)
    assert all("Hum." in table.type(line).said for line in ("repeat", *["another one"] * 4))


@pytest.mark.skipif(sys.platform == "win32", reason="its one steady clock counts sleep")
def test_a_night_with_the_lid_shut_ends_the_evening(monkeypatch):
    table = table_of(stays=True).miss().type("cut Ben off")
    clocks.sleep(monkeypatch, 9)
    table.conversation.keep_time()
    assert spared(table.type("score")) == ["Ben"]  # Nobody is moved onto drinks in mid-game.
    table.type("new game", "yes", "same again")
    assert (spared(table), table.night.players[0].drink_count) == ([], 0)


@WAYS
@pytest.mark.parametrize("words", ["my limit is one", "stop Ana at 1", "cut me off after one"])
def test_a_limit_of_ones_own_lasts_the_evening(way, words):
    assert getattr(table_of(), way)(words).miss().paid == [("Ana", 1, "drinks")]
    table = table_of("Ana,Zoe")
    assert "Ana's limit is one" in table.said and table.miss().paid == [("Ana", 1, "soft")]
    assert table.miss().paid == [("Zoe", 1, "drinks")]


@pytest.mark.parametrize("words", ["stop Ana at ten", "no limit for Ana", "put Ana back on drinks"])
def test_only_a_confirmed_request_raises_it(words):
    table = table_of().type("my limit is zero").speak(words)
    assert "alcohol" in table.said
    assert table.speak("yes").miss().paid == [("Ana", 1, "soft")]
    assert table.type("undo").speak(words, "yes, Ana").miss().paid == [("Ana", 1, "drinks")]


def test_the_lower_of_the_two_limits_applies():
    assert table_of(limit="0").type("my limit is ten").miss().paid == [("Ana", 1, "soft")]
