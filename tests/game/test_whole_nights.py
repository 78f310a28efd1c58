from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from host.game.cards import DECK
from host.game.events import Dealt, Guessed, Lapsed, Penalty, Turned, Won
from host.game.machine import play
from host.game.moves import (
    GoFirst,
    Join,
    OptIntoDrinks,
    SetRules,
    SetStatus,
    SetTableMode,
    TakeCare,
    Terms,
)
from host.game.rules import CHOICES, GAMES, MODES, MOST_PLAYERS
from host.game.seating import staying
from host.storage import codec
from tests.support.nights import any_move, begun, only

RULES = st.fixed_dictionaries(
    {name: st.sampled_from(values) for name, values in CHOICES.items()}
    | {
        "limit": st.sampled_from(["off", "0", "7", "25"]),
        "ride": st.sampled_from(["endless", "1", "5"]),
    }
)
TABLES = st.fixed_dictionaries(
    {"players": st.integers(2, 12), "game": st.sampled_from(GAMES), "seed": st.integers(0, 10**6)}
)
ABOUT_PAYING = ("check_in", "bus_offer", "truth_or_dare", "performing", "ready")


def upset(night, random):
    seat = random.choice(night.seats_taken())
    if random.random() < 0.4:
        terms = [Terms(p.mode, p.cut_off, earlier_drinks=p.earlier_drinks) for p in night.players]
        terms[seat] = replace(
            terms[seat], mode=random.choice(["soft", "dare"]), cut_off=random.random() < 0.5
        )
        return TakeCare(tuple(terms))
    if random.random() < 0.5:
        name = random.choice([name for name in CHOICES if name != "limit"])
        joins = [Join(f"Guest {len(night.names) + len(night.promised)}")]
        return random.choice(
            [SetRules({name: random.choice(CHOICES[name])}), GoFirst(night.names[seat])]
            + joins * (len(staying(night)) < MOST_PLAYERS)
        )
    status = random.choice(["left", "away" if night.players[seat].here else "here"])
    return random.choice(
        [SetStatus((seat,), status), OptIntoDrinks(seat), SetTableMode(random.choice(MODES))]
    )


@settings(max_examples=60)
@given(TABLES, RULES, st.sampled_from(MODES))
def test_nothing_is_made_or_lost_and_every_night_ends(seating, rules, mode):
    night, random, events = begun(**seating, mode=mode, **rules), Random(seating["seed"]), []
    for _ in range(5000):
        cards = (
            night.deck + night.turned + night.discards + [c for p in night.players for c in p.hand]
        )
        assert Counter(cards) in (Counter(DECK), Counter(DECK * 2))
        if night.state == "summary":
            break
        assert codec.night_of(codec.parse(codec.written(night, {}, codec.Cause(), {}))) == night
        if night.state == "deserted":
            move = SetStatus((night.seats_taken()[0],), "here")
        else:
            move = upset(night, random) if random.random() < 0.08 else any_move(night, random)
        happened = play(night, move)
        for penalty in only(Penalty, happened):
            player = night.players[penalty.seat]
            assert player.here and penalty.giver != penalty.seat
            assert not (player.cut_off and penalty.kind == "drinks")
        events += happened
    assert night.state == "summary"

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
    def played(mode):
        night, cards = begun(**seating, mode=mode, **rules), []
        playing, paying = Random(seating["seed"]), Random(0)
        while night.state != "summary":
            random = paying if night.state in ABOUT_PAYING else playing
            cards += only((Guessed, Dealt, Turned), play(night, any_move(night, random)))
        return cards, night.totals()

    assert played("drinks") == played("soft") == played("dare")


@settings(max_examples=20)
@given(TABLES)
def test_a_player_performs_once_in_the_dealing_the_pyramid_and_each_river_round(seating):
    night, random, dared = begun(**seating, mode="dare"), Random(seating["seed"]), []
    while night.state != "summary":
        if night.state == "truth_or_dare" and night.phase.name != "bus":
            part = night.river.round if night.phase.name == "river" else night.phase.name
            dared.append((part, *night.dares[0].seats))
        play(night, any_move(night, random))
    assert len(dared) == len(set(dared))
