"""Drinks that a player has won, and who gets them."""

from collections import Counter
from itertools import cycle, islice

from host.game.events import Lapsed, Won
from host.game.moves import Give, IllegalMove
from host.game.night import Gift, Night
from host.game.penalties import charge
from host.game.phases import River

Shares = dict[int, int]
BIG_GIFT = 5  # By voice, this many on a bare name is confirmed first.


def win(night: Night, seat: int, amount: int, spared: int | None = None) -> None:
    night.gifts.append(Gift(seat, amount, spared))
    night.events.append(Won(seat, amount))


def recipients(night: Night) -> list[int]:
    """Who can be given to, from the giver's left."""
    gift = night.gifts[0]
    seats = [seat for seat in night.seats_here() if seat not in (gift.seat, gift.spared)]
    return night.left_of(gift.seat, seats)


def spread(amount: int, seats: list[int]) -> Shares:
    """One at a time, round these seats."""
    return dict(Counter(islice(cycle(seats), amount)))


def lowest_total(night: Night) -> int:
    return min(recipients(night), key=lambda seat: night.players[seat].total)


def check(night: Night, shares: Shares) -> None:
    gift = night.gifts[0]
    for seat in shares:
        if seat == gift.seat:
            raise IllegalMove("gift_self", night.names[seat])
        if seat == gift.spared:
            raise IllegalMove("gift_rider", night.names[seat])
        if not night.players[seat].here:
            raise IllegalMove("gift_absent", night.names[seat])
    if sum(shares.values()) > gift.amount:
        raise IllegalMove("gift_too_many")
    if min(shares.values(), default=0) < 1:
        raise IllegalMove("gift_nothing")


def give(night: Night, move: Give) -> None:
    gift, shares = night.gifts[0], move.shares
    check(night, shares)
    gift.amount -= sum(shares.values())
    if not gift.amount:
        night.gifts.pop(0)
    charge(night, shares, giver=gift.seat)
    if isinstance(night.phase, River):
        night.waiting = True


def gift_due(night: Night) -> bool:
    return bool(night.gifts)


def gift_impossible(night: Night) -> bool:
    return gift_due(night) and not (night.players[night.gifts[0].seat].here and recipients(night))


def one_recipient(night: Night) -> bool:
    return gift_due(night) and len(recipients(night)) == 1


def give_to_only_recipient(night: Night) -> None:
    give(night, Give({recipients(night)[0]: night.gifts[0].amount}))


def drop_gift(night: Night) -> None:
    gift = night.gifts.pop(0)
    night.events.append(Lapsed(gift.seat, gift.amount))
