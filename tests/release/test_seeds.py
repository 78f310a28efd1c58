"""With the same seed, seats, rules and answers, every release deals the same cards."""

import pytest

from tests.frontends.table.party import Party

DEALT = {
    "bus": "3C JH 7S 2S 3S 9D 8C QD 2D 4H 8H KS KD 5D 10C 6D 4S AD AS KC 10H QS 9H AH 5S JC AD",
    "river": "KH 6D 4C JD 10D KS 4H 2S AC 8H 7S 4D 10C 10H JS JH",
}


@pytest.mark.parametrize("game", DEALT)
def test_a_seed_deals_the_cards_that_it_dealt_in_the_first_release(game):
    with Party("--players", "Ana,Ben", "--seed", "5", "--game", game) as party:
        party.type_until(lambda: party.over)
    assert [each["card"] for each in party.all("card")] == DEALT[game].split()
