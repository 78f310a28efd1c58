from collections import Counter
from functools import partial
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from host.game import table
from host.game.cards import DECK
from host.game.events import Dealt, Guessed, Lapsed, Penalty, Turned, Won
from host.game.night import Night
from host.game.rules import CHOICES, GAMES, MODES
from tests.support.nights import any_move, begun, only

RULES = st.fixed_dictionaries(
    {name: st.sampled_from(values) for name, values in CHOICES.items()}
    | {"limit": st.sampled_from(["off", "0", "7", "25"])}
)
TABLES = st.fixed_dictionaries(
    {"players": st.integers(2, 12), "game": st.sampled_from(GAMES), "seed": st.integers(0, 10**6)}
)
ABOUT_PAYING = ("check_in", "bus_offer", "truth_or_dare", "performing", "ready")


def upset(night, random):
    seat = random.choice(night.seats_taken())
    return random.choice(
        [
            partial(table.set_status, seat=seat, status=random.choice(["away", "here", "left"])),
            partial(table.set_own_mode, seat=seat, mode=random.choice(MODES)),
            partial(table.set_table_mode, mode=random.choice(MODES)),
            partial(table.cut_off, seat=seat),
        ]
    )


@settings(max_examples=60)
@given(TABLES, RULES, st.sampled_from(MODES))
def test_nothing_is_made_or_lost_and_every_night_ends(seating, rules, mode):
    game, random, events = begun(**seating, mode=mode, **rules), Random(seating["seed"]), []
    night = game.night
    for _ in range(5000):
        cards = (
            night.deck + night.turned + night.discards + [c for p in night.players for c in p.hand]
        )
        assert Counter(cards) in (Counter(DECK), Counter(DECK * 2))
        if night.state == "summary":
            break
        if night.state == "deserted":
            move = "change", partial(table.set_status, seat=night.seats_taken()[0], status="here")
        else:
            move = (
                ("change", upset(night, random))
                if random.random() < 0.04
                else any_move(night, random)
            )
        happened = game.move(*move)
        for penalty in only(Penalty, happened):
            player = night.players[penalty.seat]
            assert player.here and penalty.giver != penalty.seat
            assert not (player.cut_off and penalty.kind == "drinks")
        events += happened
    assert night.state == "summary"
    assert Night.from_json(night.to_json()) == night

    penalties = only(Penalty, events)
    given_out = sum(each.amount for each in penalties if each.giver is not None)
    unspent = sum(each.amount for each in [*only(Lapsed, events), *night.gifts])
    assert given_out + unspent == sum(each.amount for each in only(Won, events))
    for seat, player in enumerate(night.players):
        assert player.total == sum(each.amount for each in penalties if each.seat == seat)
        assert rules["limit"] == "off" or player.drinks <= int(rules["limit"])


@settings(max_examples=20)
@given(TABLES, RULES)
def test_a_mode_never_changes_cards_or_amounts(seating, rules):
    def play(mode):
        game, cards = begun(**seating, mode=mode, **rules), []
        playing, paying = Random(seating["seed"]), Random(0)
        while game.night.state != "summary":
            random = paying if game.night.state in ABOUT_PAYING else playing
            cards += only((Guessed, Dealt, Turned), game.move(*any_move(game.night, random)))
        return cards, game.night.totals()

    assert play("drinks") == play("soft") == play("dare")
