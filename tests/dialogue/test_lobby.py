import pytest

from host.cli import main
from tests.support.typed import Typed


@pytest.mark.parametrize(
    ("sentence", "game", "names"),
    [
        ("Let's play Ride the Bus with Emma and David.", "bus", ("Emma", "David")),
        ("let's play ride the bus with emma david and tom", "bus", ("Emma", "David", "Tom")),
        (
            "Play Up and Down the River with Zoë, Mary Jane, and O'Neil",
            "river",
            ("Zoë", "Mary Jane", "O'Neil"),
        ),
    ],
)
def test_one_sentence_starts_a_game(sentence, game, names):
    table = Typed("").speak(sentence)
    assert (table.night.game, table.night.names) == (game, names)
    assert table.night.phase.name != "lobby" and names[-1] in table.said


def test_the_sentence_can_choose_the_mode():
    table = Typed("").speak("let's play the whole night with Emma and David in soft mode")
    assert (table.night.mode, table.night.names) == ("soft", ("Emma", "David"))


def test_step_by_step_with_corrections():
    table = Typed("")
    assert (table.reply[0], table.ask["question"]) == (
        {"event": "phase", "phase": "lobby"},
        "count",
    )
    assert not table.speak("thirteen").heard
    assert "Emma" in table.speak("four", "I'm Emma").said
    assert not table.speak("what do you want to drink").reply
    table.speak("No, Gemma.", "Shivon", "no", "S-I-O-B-H-A-N", "skip", "mary jane")
    assert table.night.names == ("Gemma", "Siobhan", "Player 3", "Mary Jane")
    assert table.ask["question"] == "game"
    assert table.speak("dare mode", "the river").night.phase.name == "river"
    assert table.night.mode == "dare"


@pytest.mark.parametrize("way", ["type", "speak"])
@pytest.mark.parametrize("count", ["four", "let's play the river with four players"])
def test_people_may_introduce_themselves_before_the_count(way, count):
    table = Typed("")
    tell = getattr(table, way)
    tell("hi, I'm Joe", "no, Jo", "my name is Sean")
    assert (table.night.names, table.ask["question"]) == (("Jo", "Sean"), "count")
    tell(count, "Niamh", "Priya")
    assert table.night.names == ("Jo", "Sean", "Niamh", "Priya")


@pytest.mark.parametrize(
    "lines",
    [
        ["I'm Jo, this is Sean and that's Niamh"],
        ["i'm jo and this is sean and niamh"],
        ["hi, I'm Jo", "and there's Sean and Niamh too"],
    ],
)
def test_one_person_may_present_the_others(lines):
    table = Typed("").speak(*lines)
    assert (table.night.names, table.ask["question"]) == (("Jo", "Sean", "Niamh"), "game")


@pytest.mark.parametrize(
    "line",
    [
        *("I'm starving", "I'm driving", "I'm ready", "I'm Irish", "this is great"),
        *("that's Dave's", "Dave!", "there's Doritos"),
    ],
)
def test_talk_before_the_count_seats_nobody(line):
    assert not Typed("").speak(line).night.names


def test_care_before_the_count_holds():
    table = Typed("", game="bus").speak("I'm Jo", "I'm Sean", "cut Sean off", "wrong name")
    table.speak("I'm Shane", "two")
    assert [(each.name, each.cut_off) for each in table.night.players] == [
        ("Jo", False),
        ("Shane", True),
    ]


def test_seats_by_number():
    table = Typed("", game="bus").type("3", "use numbers")
    assert (table.ask["question"], table.ask["player"]) == ("color", "Player 1")
    assert table.speak("cut player three off").night.players[2].cut_off


def test_a_name_that_will_not_come_through_gets_another_way():
    assert "nickname" in Typed("").speak("two", "Neve", "no", "Leave", "no").said


@pytest.mark.parametrize(("first", "second"), [("Ana", "Anna"), ("Ana", "Fred")])
def test_a_sound_alike_is_a_question_in_the_lobby_and_a_warning_after_a_flag(first, second):
    table = Typed("", game="bus").speak("two", first, second)
    assert table.ask["about"] == "nickname"
    assert table.speak("yes", "Tiger").night.names == (first, "Tiger")
    assert Typed("", game="bus").speak("two", first, second, "no").night.names == (first, second)
    flagged = Typed(f"{first},{second}", seed=2)
    assert "sounds like" in flagged.said and flagged.ask["question"] == "color"


def test_a_name_cannot_be_taken_twice():
    table = Typed("").type("two", "Ana", "ANA")
    assert (table.heard, table.night.names) == (None, ("Ana",))


def test_a_misheard_name_can_be_mended_until_the_first_move():
    table = Typed("").speak("let's play ride the bus with Emma and David", "it's Gemma, not Emma")
    assert table.ask["player"] == "Gemma"
    assert not table.speak("red", "no, Davina").reply


def test_the_right_seat_is_renamed_after_someone_has_left():
    assert Typed().type("Ana is leaving", "call Ben Tiger").night.names == ("Tiger", "Cy")


def test_wrong_name_after_one_sentence_asks_for_each_name():
    table = Typed("").speak("Let's play Ride the Bus with Amin and David.")
    assert "say wrong name" in table.said
    assert table.speak("wrong name", "Emma", "David").ask["player"] == "Emma"


def test_same_as_last_time():
    assert not Typed("").speak("same as last time").heard
    Typed("Ana,Anna").type("quit", "yes").close()
    assert Typed("").speak("same as last time", "the bus").ask["player"] == "Ana"


@pytest.mark.parametrize("name", ["{name}", "<b>Bo</b>", "-rf", "(a|b)", "李雷", "%s"])
def test_odd_names_stay_text(name):
    assert Typed("").type("two", name).night.names == (name,)
    table = Typed(f"{name},Ben,Cy").play_until()
    assert f"{name}, red or black?" in str(table.log)
    assert name in table.reply[-1]["totals"]


@pytest.mark.parametrize("way", ["type", "speak"])
@pytest.mark.parametrize("names", ["Ana and Ben", "Ana, Ben", "it's Ana and Ben", "ana and ben"])
def test_several_names_at_one_seat_are_several_players(way, names):
    assert getattr(Typed("").type("three"), way)(names).night.names == ("Ana", "Ben")


def test_names_that_differ_only_in_accents_cannot_share_a_table():
    assert Typed("").type("two", "Zoe", "Zoë").night.names == ("Zoe",)
    assert main(["--text", "--players", "Zoe,Zoë"]) == 2
