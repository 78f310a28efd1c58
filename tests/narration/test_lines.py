"""Variants, and users' own lines."""

import re
from pathlib import Path
from random import Random

import pytest

from host.errors import InputError
from host.events import spoken_lines
from host.game import moves
from host.game.rules import CHOICES, MODES
from host.narration.explanations import rule_line
from host.narration.wording import Wording
from tests.support.narrated import SHIPPED, Narrated, every_report, lines_with

# Each key of the release that narration now has, and its placeholders.
RELEASED = {
    key: placeholders
    for row in Path(__file__).with_name("released_lines.txt").read_text().splitlines()
    for key, *placeholders in [row.split()]
}
SAID_BY_THE_DIALOGUE = {
    *("ask_big_gift", "bus_offer_no", "bus_offer_yes", "goodbye", "goodbye_drinks", "passed"),
    *("gift_absent", "gift_nothing", "gift_self", "gift_too_many", "nothing_to_play", "list_or"),
    *("game_bus", "game_night", "game_river", "numbered_player", "turn", "turn_nobody"),
}
NEEDS_RARE_CARDS = {"cut", "cut_needed", "rider_cut", "rider_last_laid", "holder_often"}


def test_every_released_line_can_still_be_replaced_and_is_still_said():
    own = {key: " ".join([f"<{key}>", *map("{{{}}}".format, RELEASED[key])]) for key in RELEASED}
    said = []
    for seed in range(24):
        random = Random(seed)
        rules = {name: random.choice(values) for name, values in CHOICES.items()}
        rules["limit"] = random.choice(["off", "off", "3"])
        lines = lines_with(**own)
        table = Narrated([2, 3, 6, 12][seed % 4], seed, "night", MODES[seed % 3], lines, **rules)
        while table.night.state != "summary":
            if random.random() < 0.1:
                said += every_report(table.scene(0))
            table.move(table.rough_move() if seed >= 12 else table.likely_move())
        said += spoken_lines(table.log) + every_report(table.scene(0))
    said += spoken_lines(Narrated(6, 3, lines=lines_with(**own)).play().log)  # a long ride
    said += every_report(Narrated(lines=lines).move(moves.Reopen()).scene(0))
    for name, values in (CHOICES | {"limit": ("off", "3")}).items():
        said += [rule_line(Wording(lines), name, v, mode) for v in values for mode in MODES]
    heard = set(re.findall(r"<(\w+)>", " ".join(said)))
    assert set(RELEASED) - heard - NEEDS_RARE_CARDS == SAID_BY_THE_DIALOGUE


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


def test_a_line_for_one_mode_is_checked_like_any_other():
    with pytest.raises(InputError, match="has no placeholder"):
        lines_with(ask_color_dare="{card}?")
    with pytest.raises(InputError, match="unknown line"):
        lines_with(ask_colour_dare="Well?")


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
