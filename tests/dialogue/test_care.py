"""Nobody who has stopped is put back on alcohol."""

import errno
import json
import os
import subprocess
import sys

import pytest

from tests.support import clocks
from tests.support.typed import Typed, spoken_lines

START = "let's play ride the bus with Ana and Ben"


def drink(count):
    """Ana drinks this many, over as many games."""
    for _ in range(count):
        Typed().miss().type("quit", "yes").close()


def cut_off(table):
    return [player.name for player in table.night.players if player.cut_off]


@pytest.mark.parametrize("asking", ["cut Ana off", "Ana is not drinking tonight", "limit zero"])
def test_care_survives_undo_the_tables_mode_resume_and_a_new_game(asking):
    table = Typed().type("red", asking, "undo", "drinks mode")
    assert table.miss().paid == [("Ana", 1, "soft")]
    table.type("undo").kill()
    table = Typed(resume=True)
    assert table.miss().paid == [("Ana", 1, "soft")]
    table.type("quit", "yes").close()
    table = Typed("ÁNA,Zoe")
    assert "Soft mode still holds for ÁNA" in table.said or "limit is 0" in table.said
    assert table.miss().paid == [("ÁNA", 1, "soft")]
    assert Typed("", game="bus").type("two", "Ana", "Zoe").miss().paid == [("Ana", 1, "soft")]


@pytest.mark.parametrize(
    "mending",
    [
        ["it's Anna not Ana"],
        ["wrong name", "Anna", "Ben"],
        ["wrong name", "Ben", "Anna"],
        ["let's play ride the bus with Anna and Ben"],
    ],
)
def test_care_follows_a_corrected_name_and_the_old_name_keeps_it(mending):
    table = Typed("").type(START, "cut Ana off", *mending)
    assert cut_off(table) == ["Anna"]
    assert cut_off(Typed("Ana,Zoe")) == ["Ana"]


def test_a_name_that_sounds_nothing_like_the_wrong_one_gets_its_seats_care():
    assert cut_off(Typed("").type(START, "cut Ben off", "wrong name", "Ana", "Yusuf")) == ["Yusuf"]


def test_care_follows_a_rename_that_is_undone():
    assert cut_off(Typed("").type(START, "call Ana Tiger", "cut Tiger off", "undo")) == ["Ana"]


def test_a_recognisers_other_spelling_is_the_same_person():
    Typed("Ana,Ben").type("cut Ana off", "quit", "yes").close()
    assert cut_off(Typed("").speak("let's play the river with Anna and Ben")) == ["Ana"]


def test_only_a_named_and_confirmed_request_lifts_a_cut_off():
    table = Typed().type("cut me off", "drinks mode for me")
    assert not table.heard
    assert table.type("put Ana back on drinks", "no").mode("Ana") == "soft"
    assert table.type("put Ana back on drinks", "yes").miss().paid == [("Ana", 1, "drinks")]
    assert Typed("Ana,Zoe").miss().paid == [("Ana", 1, "drinks")]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ({"mode": "soft"}, "drinks mode"),
        ({"mode": "dare"}, "drinks mode for Ana"),
        ({"mode": "soft"}, "let's play the bus in drinks mode"),
        ({"limit": "0"}, "no limit"),
        ({"limit": "0"}, "set the limit to ten"),
    ],
)
@pytest.mark.parametrize("agrees", [True, False])
def test_by_voice_whatever_puts_someone_on_alcohol_needs_a_yes_with_a_name(flags, words, agrees):
    table = Typed(**flags).speak(words)
    ask, (yes, no) = table.ask, table.ask["options"]
    assert "alcohol" in table.said and yes == ("yes, Ana" if "Ana" in words else "yes, everyone")
    assert not table.speak("yes", "yeah go on", "yes, Cy").all_events("penalty")
    assert (table.heard, table.ask) == (None, ask)
    assert (table.speak(yes if agrees else no).miss().paid[0][2] == "drinks") == agrees


@pytest.mark.parametrize("spoken", [False, True])
def test_a_taunt_never_changes_a_mode(spoken):
    table = Typed(mode="soft").type("Ana drinks", "Ben, drink!", spoken=spoken)
    table.play_until("give").type("Ben, drink", "Cy, drink", spoken=spoken).play_until()
    assert {each["kind"] for each in table.all_events("penalty")} == {"soft"}


@pytest.mark.parametrize("between", ["next", "undo", "score", "pause", "Ben is away", "banana"])
def test_who_is_that_for_stands_until_it_is_answered(between):
    table = Typed(game="river").type("cut me off", between)
    assert table.ask["about"] == "who" and not table.night.turned
    assert cut_off(table.type("Cy")) == ["Cy"]


def test_who_is_that_for_outlasts_another_question_and_can_be_cancelled():
    table = Typed(game="river").type("I'm not drinking tonight", "quit", "no")
    assert table.ask["about"] == "who"
    assert table.type("never mind").ask["question"] == "ready" and "nobody" in table.said


def test_in_dealer_mode_a_question_of_care_is_answered_without_the_word():
    assert cut_off(Typed(game="river").speak("dealer mode", "cut me off", "Ben")) == ["Ben"]


def test_a_doubted_cut_off_stands_in_front_of_anything():
    table = Typed().type("quit")
    table.mumble("cut Ana off")
    assert cut_off(table.speak("yes")) == ["Ana"] and not table.conversation.finished


def test_a_doubt_is_about_the_person_whichever_seat_they_get():
    table = Typed().mumble("cut Ana off").speak("let's play the bus with Cy and Ana")
    assert table.miss().miss().paid == [("Ana", 1, "soft")]
    assert cut_off(table.speak("yes")) == ["Ana"]


def test_care_asked_for_before_anyone_is_seated_is_kept_until_they_are():
    table = Typed("").speak("cut me off", START)
    assert table.ask["about"] == "who"
    assert cut_off(table.speak("Ben")) == ["Ben"]


@pytest.mark.parametrize(
    ("players", "words", "names"),
    [
        ("Andrea,Andreas", "Andreas had enough", ["Andreas"]),
        ("Ana,Ben,Cy", "cut Ana and Ben off", ["Ana", "Ben"]),
        ("Ana,Ben,Cy", "cut Cy and me off", ["Ana", "Cy"]),
        ("Ana,Ah Ming", "cut Ah Ming off", ["Ah Ming"]),
    ],
)
def test_the_right_people_are_cut_off(players, words, names):
    assert cut_off(Typed(players).type(words)) == names


def test_a_name_that_fits_two_is_asked_about():
    table = Typed("Ana,Sam Lee,Sam Fox").type("cut Sam off")
    assert table.ask["options"] == ["Sam Lee", "Sam Fox", "nobody"]
    assert cut_off(table.type("seat three")) == ["Sam Fox"]


def test_first_aid_is_said_at_once_and_once_for_each_person():
    table = Typed().type("Ben has passed out")
    assert "on their side" in table.said and cut_off(table) == ["Ben"]
    assert "on their side" not in table.type("Ben has passed out").said
    assert "on their side" in table.type("Cy is being sick").said
    assert "on their side" in Typed("Zoe,Kim").type("she's passed out").said


def test_moving_a_cut_off_leaves_an_earlier_one_alone():
    assert cut_off(Typed().type("cut Ana off", "cut me off", "no, Cy")) == ["Ana", "Cy"]


def test_the_rider_who_is_cut_off_goes_on_with_dares():
    table = Typed().play_until(phase="bus")
    assert table.type("cut me off").night.mode_of(table.night.rider) == "dare"


@pytest.mark.parametrize("flags", [{"mode": "soft"}, {"limit": "0"}])
@pytest.mark.parametrize("resume", [True, False])
def test_flags_apply_to_a_resumed_game(flags, resume):
    Typed().type("red").kill()
    table = Typed("", resume=resume, **flags).type(*["yes"] * (not resume))
    assert table.miss().paid == [("Ben", 1, "soft")]


@pytest.mark.parametrize("words", ["soft mode", "limit zero", "soft mode for Ana"])
def test_what_is_said_at_the_resume_offer_holds_when_it_is_declined(words):
    Typed().type("red").kill()
    assert Typed().type(words, "no").miss().paid == [("Ana", 1, "soft")]


def test_by_voice_drinks_are_confirmed_at_the_resume_offer_too():
    Typed().type("red").kill()
    table = Typed(mode="soft").speak("drinks mode")
    assert table.ask["about"] == "table_on_drinks"
    assert table.speak("no", "yes").miss().paid == [("Ben", 1, "soft")]


def test_same_as_last_time_puts_nobody_back_on_drinks():
    Typed().type("red", "quit", "yes").close()
    assert Typed("", mode="soft").type("same as last time").night.mode == "soft"


def test_the_check_in_counts_across_games_and_follows_undo_and_resume():
    drink(19)
    table = Typed().miss()
    assert (table.ask["about"], table.ask["player"]) == ("check_in", "Ana")
    assert table.type("no", "undo").ask["about"] == "check_in"
    assert table.type("undo").night.players[0].drink_count == 19
    assert table.miss().ask["about"] == "check_in"
    table.close()
    table = Typed(resume=True)
    assert (table.ask["about"], table.night.players[0].drink_count) == ("check_in", 20)


@pytest.mark.parametrize(
    ("then", "mode"), [(["undo", "undo"], "soft"), (["undo", "no"], "drinks"), (["undo"], "soft")]
)
def test_a_yes_to_the_check_in_survives_undo_unless_it_is_corrected(then, mode):
    drink(19)
    assert Typed().miss().type("yes", *then).mode("Ana") == mode


@pytest.mark.parametrize("asking", ["cut Ana off", "soft mode for Ana"])
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_undo_passes_a_check_in_that_care_has_answered(asking, answer):
    drink(19)
    table = Typed().miss().type(answer, asking, "undo")
    assert (table.ask["question"], table.ask["player"], table.mode("Ana")) == (
        "color",
        "Ana",
        "soft",
    )


def test_the_limit_counts_earlier_games():
    drink(2)
    assert Typed(limit="2").miss().paid == [("Ana", 1, "soft")]


@pytest.mark.parametrize("resume", [False, True])
@pytest.mark.parametrize(("hours", "count", "names"), [(5.9, 2, ["Cy"]), (6.1, 0, [])])
def test_counts_and_cut_offs_lapse_after_six_idle_hours(monkeypatch, hours, count, names, resume):
    drink(1)
    Typed().miss().type("cut Cy off").close()
    clocks.restart(monkeypatch, hours)
    table = Typed("Ana,Zoe,Cy", resume=resume).type("soft mode")
    assert (table.night.players[0].drink_count, cut_off(table)) == (count, names)


def test_declining_an_old_game_brings_none_of_its_care_back(monkeypatch):
    Typed().type("red", "cut Ana off").kill()
    clocks.restart(monkeypatch, 24)
    assert Typed().type("no").mode("Ana") == "drinks"


def test_play_by_anyone_keeps_a_cut_off_alive(monkeypatch):
    Typed().type("cut me off", "quit", "yes").close()
    clocks.restart(monkeypatch, 4)
    Typed("Emma,David").type("red")
    clocks.restart(monkeypatch, 4)
    assert cut_off(Typed()) == ["Ana"]


@pytest.mark.parametrize("hours", [7, -7, 24 * 365])
def test_a_clock_that_jumps_ends_no_evening(monkeypatch, hours):
    table = Typed().type("cut me off")
    clocks.jump(monkeypatch, hours)
    table.conversation.keep_time()
    table.kill()
    clocks.restart(monkeypatch)
    table = Typed("Ana,Zoe")
    clocks.jump(monkeypatch, hours)
    assert table.miss().paid == [("Ana", 1, "soft")]


def test_hosts_that_write_at_once_lose_no_cut_off(home):
    tables = [[f"Guest{letter}{n}" for n in range(12)] for letter in "XYZ"]
    hosts = [
        subprocess.Popen(
            [sys.executable, "-m", "host", "--text", "--players", ",".join(names)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        for names in tables
    ]
    for host in hosts:
        host.stdout.readline()
    for host in hosts:
        host.stdin.write("".join(f"cut seat {n} off\n" for n in range(1, 13)))
        host.stdin.flush()
    for host in hosts:
        host.communicate(timeout=120)
    assert len(json.loads((home / "care.json").read_text())["cut_off"]) == 36


def test_a_cut_off_on_a_full_disk_is_written_once_there_is_room(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = Typed()
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", full)
        assert table.type("cut me off").miss().paid == [("Ana", 1, "soft")]
    table.conversation.keep_time()
    assert cut_off(Typed("Ana,Zoe")) == ["Ana"]


@pytest.mark.parametrize(
    "damage", [{"drinks": {"g": 5}}, {"drinks": {"g": {"ana": ["x"]}}}, {"modes": {"ben": "x"}}]
)
def test_one_bad_field_costs_nobody_their_cut_off(home, damage):
    Typed().type("cut me off", "quit", "yes").close()
    path = home / "care.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    table = Typed().miss()
    assert table.paid == [("Ana", 1, "soft")]
    assert " ".join(spoken_lines(table.log)).count("care.json.damaged") == 1


def test_a_saved_game_brings_back_the_care_of_a_lost_file(home):
    Typed().miss().type("cut Ben off").kill()
    (home / "care.json").unlink()
    Typed(resume=True).kill()
    table = Typed("Ben,Ana")
    assert (cut_off(table), table.night.players[1].drink_count) == (["Ben"], 1)
