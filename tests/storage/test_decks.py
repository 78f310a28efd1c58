import re

import pytest

from host.storage.decks import DareCard, load_decks
from tests.support.typed import Typed


def own(home, text, name="dares.txt"):
    (home / name).write_text(text, encoding="utf-8")
    return load_decks(home, replace=True)


@pytest.mark.parametrize(
    ("written", "card"),
    [
        ("[bold] Confess.", DareCard("Confess.", bold=True)),
        ("Confess. [Bold]", DareCard("Confess.", bold=True)),
        ("[BOLD][vote]Who snores?", DareCard("Who snores?", bold=True, vote=True)),
        ("[vote, bold] Who snores?", DareCard("Who snores?", bold=True, vote=True)),
        ("[lasting] Be a duck.", DareCard("Be a duck.", lasting=True)),
        ("Until your next turn, quack.", DareCard("Until your next turn, quack.", lasting=True)),
        ("[Loudly] Be bold, and vote.", DareCard("[Loudly] Be bold, and vote.")),
    ],
)
def test_markup(home, written, card):
    assert own(home, written).cards["dare"] == [card]


def test_only_one_players_dare_lasts(home):
    decks = own(home, "What will you do until your next turn?", "truths.txt")
    assert not decks.draw("truth", 0, 1).lasting


def test_a_name_goes_in_as_plain_text(home):
    card = own(home, "Thank {other}, {name} and {0}. Then {Other} bows.").draw("dare", 0, 1)
    assert card.names_other
    assert card.worded(r"\1{other}") == r"Thank \1{other}, {name} and {0}. Then \1{other} bows."
    assert not DareCard("Thank {name}.").names_other


def test_own_dares_join_the_shipped_ones_and_stay_text(home):
    dare = "--help {name} {0} <break time='9s'/> [[x]]"
    shipped = load_decks(home).cards
    (home / "dares.txt").write_text(dare)
    assert load_decks(home).cards["dare"] == [*shipped["dare"], DareCard(dare)]
    assert dare in Typed(mode="dare", decks="replace").miss().type("dare").said


@pytest.mark.parametrize("heat", ["mild", "bold"])
@pytest.mark.parametrize("deck", ["truth", "dare", "group"])
def test_no_card_repeats_until_its_deck_is_used_up(home, deck, heat):
    decks = load_decks(home)
    in_play = {card for card in decks.cards[deck] if heat == "bold" or not card.bold}
    size = len(in_play)
    for lap in (0, size):
        assert {decks.draw(deck, lap + n, 7, heat) for n in range(size)} == in_play


def test_a_change_of_heat_brings_no_card_back(home):
    decks = load_decks(home)
    drawn = [decks.draw("truth", n, 7, ("mild", "bold")[n // 10 % 2]) for n in range(120)]
    assert len(set(drawn)) == len(drawn)
    assert all(any(card.bold for card in drawn[n : n + 5]) for n in (10, 15, 30, 35))


def test_an_all_bold_deck_stands_alone_only_on_a_bold_night(home):
    decks = own(home, "[bold] Confess.")
    assert {decks.draw("dare", n, 1, "bold").text for n in range(5)} == {"Confess."}
    assert not any(decks.draw("dare", n, 1).bold for n in range(5))


def test_the_shipped_cards_suit_the_ear_and_the_limits(home):
    barred = r"\b(drink|drunk|sips?|shots?|beer|wine|strangers?|point at|show|photo|mime|hug)\b"
    for cards in load_decks(home).cards.values():
        assert all(any(getattr(card, kind) for card in cards) for kind in ("bold", "vote"))
        assert any(card.names_other for card in cards)
        for card in cards:
            said = card.worded("Ana")
            assert len(said.split()) <= 20, said
            assert not re.search(barred + r"|[\[\]{}#]", said, re.IGNORECASE), said
            assert not card.vote or said.endswith("?"), said


def test_the_next_night_carries_on_through_the_deck():
    nights = [
        Typed(f"Ana,Guest {n}", mode="dare", seed=None).miss().type("truth") for n in range(3)
    ]
    assert [table.night.dares[0].number for table in nights] == [0, 1, 2]
    assert len({table.night.dare_seed for table in nights}) == 1


@pytest.mark.parametrize(
    "dare",
    [
        *("[drink] Do the usual.", "Do the usual. [bold, Drink]", "Down two shots of tequila"),
        *("CHUG!", "Take 3 sips.", "Take 2shots", "Down what {other} is holding."),
        *("Sing, or down the lot.", "Finish your whole glass.", "Knock one back.", "Bottoms-up!"),
        *("Have a Jägerbomb.", "Fetch two beers.", "Two \N{BEER MUG} for you", "Mix a G&T."),
    ],
)
def test_a_drinking_card_is_known_by_its_tag_or_its_words(home, dare):
    [card] = own(home, dare).cards["dare"]
    assert card.drinking
    assert "[" not in card.text


@pytest.mark.parametrize(
    "dare", ["Sit down.", "Share some gossip.", "Begin a drum solo.", "Show your last screenshot."]
)
def test_other_cards_are_not_drinking_cards(home, dare):
    assert own(home, dare).cards["dare"] == [DareCard(dare)]


def test_player_means_other(home):
    assert own(home, "Hum to {player}.").draw("dare", 0, 1).worded("Ben") == "Hum to Ben."


def test_no_shipped_card_is_a_drinking_card(home):
    assert not any(card.drinking for cards in load_decks(home).cards.values() for card in cards)


def test_a_sober_table_has_the_same_order(home):
    decks = own(home, "Chug.\nHum.\nTake a shot.\n[bold] Flirt.")
    for heat in ("mild", "bold"):
        drawn = [decks.draw("dare", n, 3, heat) for n in range(12)]
        assert [decks.draw("dare", n, 3, heat, sober=True) for n in range(12)] == drawn


def test_the_hosts_deck_stands_in_when_a_sober_table_has_only_drinking_cards(home):
    shipped = load_decks(home)
    decks = own(home, "Chug.\n[bold] Flirt.")
    for n in range(5):
        assert decks.draw("dare", n, 3).text == "Chug."
        assert decks.draw("dare", n, 3, sober=True) == shipped.draw("dare", n, 3)
        assert decks.draw("dare", n, 3, "bold", sober=True).text in ("Chug.", "Flirt.")
