"""Who is named, and what is taken for a new name."""

import pytest

from host.frontends.opening import load_grammar
from host.understanding.names import clash
from host.understanding.sounds import sound_alike

LOBBY = "name game start name_at_lobby"
TWINS = "Sean Shawn", "Brian Bryan", "Catherine Kathryn", "Stuart Stewart", "Aaron Erin"
UNLISTED_TWINS = "Kaylin Caylin", "Jaylen Jalynn", "Maxx Max", "Shavonne Siobhan"


def names_in(meaning):
    return getattr(meaning.acts[0], "names", ()) if meaning else ()


@pytest.mark.parametrize("pair", [*TWINS, *UNLISTED_TWINS])
def test_names_are_heard_by_sound(read, pair):
    seated, written = pair.split()
    for spoken in (True, False):
        found = read(f"cut {written} off", players=f"Ana,{seated}", spoken=spoken)
        assert found.value == seated
    assert clash(load_grammar(), written, ["Ana", seated]) == seated


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        *[
            (*pair.split(), True)
            for pair in ("Ana Anna", "Jon John", "Ben Jen", "Fred red", "Noe no")
        ],
        *[(*pair.split(), False) for pair in ("Ana Emma", "Ben Cy", "Dan David", "P1 P2", "李 王")],
    ],
)
def test_names_that_sound_alike(one, other, alike):
    assert sound_alike(one, other) == alike


def test_a_name_that_is_only_near_is_asked_about(read):
    found = read("cut Jen off")
    assert (found.intent, found.value, found.sure) == ("cut_off", "Ben", False)


@pytest.mark.parametrize(
    ("players", "text", "seats", "either"),
    [
        ("Andrea,Andreas", "Andreas had enough", (1,), ()),
        ("Andrea,Andreas", "Andrea's had enough", (0,), ()),
        ("Ana,Ah Ming", "cut Ah Ming off", (1,), ()),
        ("Ana,Sam Lee,Sam Roy", "cut Sam off", (), (1, 2)),
        ("Ana,Sam,Sam Roy", "cut Sam off", (1,), ()),
        ("Sean,Shaun", "cut Shawn off", (), (0, 1)),
        ("Ana,Will", "I think I will throw up", (), ()),
        ("Ana,Will", "honestly Will has had way too much", (1,), ()),
    ],
)
def test_who_is_cut_off(read, players, text, seats, either):
    found = read(text, players=players)
    who, names = found.acts[0].who, players.split(",")
    assert found.intent == "cut_off" and who.me == (not seats and not either)
    assert (who.names, who.among) == tuple(tuple(names[n] for n in it) for it in (seats, either))


@pytest.mark.parametrize("spoken", [True, False])
def test_numbers_by_sound(read, spoken):
    assert read("seat too", "give", spoken=spoken).value == "Ben"
    assert read("cut #2 off", spoken=spoken).value == "Ben"
    assert read("limit to for", spoken=spoken).value == "limit=4"
    assert read("end the ride at ate misses", spoken=spoken).value == "ride=8"
    assert read("#2", "count", spoken=spoken).value == "2"


@pytest.mark.parametrize("spoken", [True, False])
@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("hi, I'm Jo", "Jo"),
        ("River", "River"),
        ("will", "Will"),
        ("call me Big Mike", "Big Mike"),
        ("Okay Nabu, Emma.", "Emma"),
        ("everyone calls me Oluwaseun", "Oluwaseun"),
        ("T O M", "Tom"),
        *[
            (name, name)
            for name in ("José María de la Cruz", "Ana 👩\u200d🚀", "مهر\u200cنوش", "प्रिया")
        ],
    ],
)
def test_people_are_seated(read, text, name, spoken):
    found = read(text, LOBBY, players="", spoken=spoken)
    assert (found.intent, names_in(found), found.sure) == ("name", (name,), True)


@pytest.mark.parametrize("spoken", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        *("shut up", "pass me a beer", "settings", "gin and tonic", "me and three others"),
        *("[BLANK_AUDIO]", "(laughing)", "Please subscribe.", "I'm starving", "where's Dave?"),
    ],
)
def test_talk_is_not_seated(read, text, spoken):
    for answers in (LOBBY, "count start name_at_lobby"):
        found = read(text, answers, players="", spoken=spoken)
        assert not (found and found.sure and names_in(found))


@pytest.mark.parametrize("answers", [LOBBY, "count start name_at_lobby"])
@pytest.mark.parametrize(
    "text", ["Dave, call me Dave", "my name is Kathryn, Kat", "it's Sam, that's S A M"]
)
def test_one_person_named_twice_is_not_two(read, text, answers):
    found = read(text, answers, players="")
    assert not names_in(found)[1:]


def test_a_doubtful_name_is_asked_about(read):
    found = read("Tiger.", LOBBY, players="")
    assert (found.sure, found.value) == (False, "Tiger")


def test_the_river_is_still_a_game(taken):
    assert taken("the river", LOBBY, players="") == "game river"


def test_others_are_counted(read):
    assert read("me and three others", "count name_at_lobby", players="").value == "4"
    found = read("Ana, me and two more", "count name_at_lobby", players="")
    assert (names_in(found), found.acts[0].unnamed) == (("Ana",), 3)


@pytest.mark.parametrize("spoken", [True, False])
def test_adding_sips_adds_no_player(read, spoken):
    found = read("add two to Ana", spoken=spoken)
    assert not names_in(found)
