"""The pyramid: rows of cards, and the matches laid on them."""

from fractions import Fraction
from math import comb

from host.game.cards import Card, rank
from host.game.events import Held, Laid, LegBegan, PhaseBegan, Turned
from host.game.giving import win
from host.game.moves import Play
from host.game.night import Night
from host.game.phases import Pyramid
from host.game.rules import HouseRules

WORTHS = {"linear": (1, 2, 3, 4, 5), "double": (1, 2, 4, 8, 16)}


def begin(night: Night) -> None:
    night.phase = Pyramid()
    night.events.append(PhaseBegan("pyramid"))


def rows(rules: HouseRules) -> list[tuple[int, int]]:
    """The size and worth of each row, from the bottom."""
    return list(zip(range(int(rules.pyramid_rows), 0, -1), WORTHS[rules.pyramid], strict=False))


def row_of_each_card(rules: HouseRules) -> list[int]:
    return [row for row, (size, _) in enumerate(rows(rules)) for _ in range(size)]


def row(night: Night) -> int:
    """The row of the card last turned, from 0 at the bottom."""
    return row_of_each_card(night.rules)[len(night.turned) - 1]


def worth(night: Night) -> int:
    return WORTHS[night.rules.pyramid][row(night)]


def matches(night: Night, seat: int) -> list[Card]:
    """This seat's cards with the rank last turned."""
    return [card for card in night.players[seat].hand if rank(card) == rank(night.turned[-1])]


def matching_seats(night: Night) -> list[int]:
    """A seat for each matching card, among those who are here."""
    return [seat for seat in night.seats_here() for _ in matches(night, seat)]


def card_in_question(night: Night, seat: int) -> Card:
    # Cards that were held come first in the hand, so count from the end.
    return matches(night, seat)[-night.pyramid.holders.count(seat)]


def all_turned(night: Night) -> bool:
    return len(night.turned) == len(row_of_each_card(night.rules))


def turn(night: Night) -> None:
    pyramid = night.pyramid
    pyramid.turned.append(night.draw())
    if row_of_each_card(night.rules).index(row(night)) == len(pyramid.turned) - 1:
        night.events.append(LegBegan("top" if all_turned(night) else "row", worth(night)))
    night.stretch = "pyramid"
    pyramid.holders, pyramid.open_to_phones = matching_seats(night), night.secret
    night.events.append(Turned(pyramid.turned[-1], "pyramid", worth(night), tuple(pyramid.holders)))


def someone_matches(night: Night) -> bool:
    return bool(night.pyramid.holders)


def top_card_matched(night: Night) -> bool:
    return all_turned(night) and someone_matches(night)


def open_to_phones(night: Night) -> bool:
    """With secret hands every card waits, or the wait itself would give a match away."""
    return isinstance(night.phase, Pyramid) and night.phase.open_to_phones


def close_to_phones(night: Night) -> None:
    night.pyramid.holders, night.pyramid.open_to_phones = [], False


def holds_match(night: Night, move: Play) -> bool:
    return move.seat in night.pyramid.holders


def lay(night: Night, move: Play) -> None:
    pyramid = night.pyramid
    seat = pyramid.holders[0] if move.seat is None else move.seat
    card = card_in_question(night, seat)
    pyramid.holders.remove(seat)
    pyramid.layers.append(seat)
    night.players[seat].hand.remove(card)
    night.discards.append(card)
    night.events.append(Laid(seat, card, worth(night)))
    win(night, seat, worth(night))


def lay_first(night: Night) -> None:
    lay(night, Play())


def hold(night: Night) -> None:
    seat = night.pyramid.holders[0]
    night.events.append(Held(seat, card_in_question(night, seat), worth(night)))
    night.pyramid.holders.pop(0)


def chance_of_dearer_match(night: Night) -> Fraction:
    """That the rank last turned comes again in a higher row."""
    dearer = sum(size for size, _ in rows(night.rules)[row(night) + 1 :])
    others = sum(rank(card) != rank(night.turned[-1]) for card in night.deck)
    return 1 - Fraction(comb(others, dearer), comb(len(night.deck), dearer))
