"""The pyramid: fifteen cards, and the matches laid on them."""

from fractions import Fraction
from math import comb

from host.game.cards import Card, rank
from host.game.events import Held, Laid, LegBegan, PhaseBegan, Turned
from host.game.giving import win
from host.game.night import Night

ROW_SIZES = (5, 4, 3, 2, 1)
ROW_OF_CARD = tuple(row for row, size in enumerate(ROW_SIZES) for _ in range(size))
WORTHS = {"linear": (1, 2, 3, 4, 5), "double": (1, 2, 4, 8, 16)}


def begin(night: Night) -> None:
    night.phase = "pyramid"
    night.events.append(PhaseBegan("pyramid"))


def row(night: Night) -> int:
    """The row of the card last turned, from 0 at the bottom."""
    return ROW_OF_CARD[len(night.turned) - 1]


def worth(night: Night) -> int:
    return WORTHS[night.rules.pyramid][row(night)]


def matches(night: Night, seat: int) -> list[Card]:
    """This seat's cards with the rank last turned."""
    return [card for card in night.players[seat].hand if rank(card) == rank(night.turned[-1])]


def matching_seats(night: Night) -> list[int]:
    """A seat for each matching card, among those who are here."""
    return [seat for seat in night.seats_here() for _ in matches(night, seat)]


def all_turned(night: Night) -> bool:
    return len(night.turned) == len(ROW_OF_CARD)


def turn(night: Night) -> None:
    night.turned.append(night.draw())
    if ROW_OF_CARD.index(row(night)) == len(night.turned) - 1:
        night.events.append(LegBegan("top" if all_turned(night) else "row", worth(night)))
    night.stretch = f"pyramid/{row(night)}"
    night.holders = matching_seats(night)
    night.leg = "open" if night.secret else ""
    night.events.append(Turned(night.turned[-1], "pyramid", worth(night), tuple(night.holders)))


def someone_matches(night: Night) -> bool:
    return bool(night.holders)


def top_card_matched(night: Night) -> bool:
    return all_turned(night) and someone_matches(night)


def open_to_phones(night: Night) -> bool:
    """With secret hands every card waits, or the wait itself would give a match away."""
    return night.leg == "open"


def close_to_phones(night: Night) -> None:
    night.holders, night.leg = [], ""


def lay(night: Night, seat: int | None = None) -> None:
    seat = night.holders[0] if seat is None else seat
    # Cards that were held come first in the hand, so count from the end.
    card = matches(night, seat)[-night.holders.count(seat)]
    night.holders.remove(seat)
    night.players[seat].hand.remove(card)
    night.discards.append(card)
    night.layers.append(seat)
    night.events.append(Laid(seat, card))
    win(night, seat, worth(night))


def hold(night: Night) -> None:
    night.events.append(Held(night.holders.pop(0)))


def chance_of_dearer_match(night: Night) -> Fraction:
    """That the rank last turned comes again in a higher row."""
    dearer = sum(ROW_SIZES[row(night) + 1 :])
    others = sum(rank(card) != rank(night.turned[-1]) for card in night.deck)
    return 1 - Fraction(comb(others, dearer), comb(len(night.deck), dearer))
