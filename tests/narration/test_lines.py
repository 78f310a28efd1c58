"""Variants, and users' own lines."""

import pytest

from host.narration.wording import Wording
from tests.support.narrated import SHIPPED, Narrated, lines_with
from tests.support.typed import spoken_lines


def test_no_key_is_in_two_files():
    assert len({entry.keys[0] for entry in SHIPPED}) == len({(e.keys[0], e.path) for e in SHIPPED})


def test_a_users_line_covers_the_narrower_cases_unless_they_wrote_one():
    assert lines_with().narrowed("bus_won", "long_ride") == "bus_won_long_ride"
    assert lines_with(bus_won="Free!").narrowed("bus_won", "long_ride") == "bus_won"
    both = lines_with(bus_won="Free!", bus_won_long_ride="At last!")
    assert both.narrowed("bus_won", "long_ride") == "bus_won_long_ride"


def test_any_key_takes_a_line_for_one_mode():
    own = {"ask_color_dare": "{name}, pick a colour, if you dare."}
    assert Narrated(mode="dare", lines=lines_with(**own)).said.endswith("colour, if you dare.")
    assert Narrated(mode="soft", lines=lines_with(**own)).said.endswith("Ana, red or black?")


def test_a_name_stays_text():
    table = Narrated(("{card}", "a \\1 {Name}"), seed=5).play()
    assert "{card}, red or black?" in spoken_lines(table.log)
    assert "a \\1 {Name}, red or black?" in spoken_lines(table.log)


def test_a_copy_uses_up_no_variant():
    lines = lines_with()
    assert lines.copy().say("begin_dealing") == lines.say("begin_dealing")
    assert lines.said["begin_dealing"] == 1


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("8H", "an eight"),
        ("AS 4D", "a four and an ace"),
        ("6H 6S", "a pair of sixes"),
        ("KD 2C 9H KS", "a two, a nine and a pair of kings"),
        ("KD 2C 9H AS", "a two, nine, king and ace"),
        ("6H 6S 6D AS", "three sixes and an ace"),
    ],
)
def test_ranks_are_said_as_people_say_them(cards, said):
    assert Wording(lines_with()).a_ranks(cards.split()) == said
