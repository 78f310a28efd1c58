"""Up and Down the River."""

from collections import Counter
from fractions import Fraction

from host.game.cards import ACE, rank
from host.game.events import Dealt, LegBegan, PhaseBegan, Turned
from host.game.giving import win
from host.game.night import Night
from host.game.penalties import charge
from host.game.phases import River
from host.game.pyramid import matching_seats
from host.game.rules import SHAPES

HAND_SIZE = 4
TWO_DECKS_FROM = 6
COUNT_TO = 13
LONGEST_COURSE = 5 + 5 + COUNT_TO


def deal(night: Night) -> None:
    for player in night.players:
        if player.status == "joining":
            player.status = "here"
    seats = night.seats_taken()
    if isinstance(night.phase, River):
        river = River(night.left_of(night.phase.dealer, seats)[0], night.phase.round + 1)
    else:
        river = River(night.in_order(seats)[0])
    river.dealer = next((s for s in seats if night.names[s] == night.next_first), river.dealer)
    night.next_first = ""
    due = {name: value for name, value in night.later_rules.items() if SHAPES.get(name) == "river"}
    night.rules = night.rules.having_all(due)
    night.later_rules = {n: v for n, v in night.later_rules.items() if n not in due}
    night.phase, night.waiting = river, True
    night.gather_and_shuffle(f"river/{river.round}", TWO_DECKS_FROM)
    night.events.append(PhaseBegan("river", river.dealer, river.round))
    for seat in seats:
        deal_in(night, seat)


def deal_in(night: Night, seat: int) -> None:
    player = night.players[seat]
    player.status = "away" if player.status == "away" else "here"
    player.hand = [night.draw() for _ in range(HAND_SIZE)]
    night.events.append(Dealt(seat, tuple(player.hand), on_river=True))


def has_room(night: Night) -> bool:
    """For one more hand: no card is turned yet, and the deck will last under any rules."""
    return just_dealt(night) and len(night.deck) >= HAND_SIZE + LONGEST_COURSE


def just_dealt(night: Night) -> bool:
    return isinstance(night.phase, River) and not night.turned


def between_rounds(night: Night) -> bool:
    return just_dealt(night) or (isinstance(night.phase, River) and night.phase.over)


def course(night: Night) -> list[tuple[str, int]]:
    """The leg and worth of each card of a round."""
    up = range(1, int(night.rules.river_length) + 1)
    counted = range(1, COUNT_TO + 1) if night.rules.counting == "on" else ()
    legs = {"up": up, "down": reversed(up), "count": counted}
    return [(leg, worth) for leg, worths in legs.items() for worth in worths]


def round_over(night: Night) -> bool:
    return night.river.over or len(night.turned) == len(course(night))


def close_round(night: Night) -> None:
    """Marked, so that a rule changed for the next round cannot lengthen this one."""
    night.river.leg, night.river.over = "", True


def turn(night: Night) -> None:
    river = night.river
    leg, worth = course(night)[len(river.turned)]
    if leg != river.leg:
        night.events.append(LegBegan(leg))
    river.leg, night.stretch = leg, f"river/{river.round}"
    card = night.draw()
    river.turned.append(card)
    if leg == "count":
        number = 1 if rank(card) == ACE else rank(card)
        matched = night.seats_here() if number == worth else []
    else:
        matched = matching_seats(night)
    night.events.append(Turned(card, leg, worth, tuple(matched)))
    amounts = {seat: cards * worth for seat, cards in Counter(matched).items()}
    if leg == "down":
        for seat, amount in amounts.items():
            win(night, seat, amount)
    elif amounts:
        charge(night, amounts)
        night.waiting = True


def chance_of_match(night: Night) -> Fraction | None:
    """That the next card matches someone's hand. None when no card is left to match."""
    if round_over(night) or course(night)[len(night.turned)][0] == "count":
        return None
    held = {rank(card) for seat in night.seats_here() for card in night.players[seat].hand}
    return Fraction(sum(rank(card) in held for card in night.deck), len(night.deck))
