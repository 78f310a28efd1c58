"""Drinks that a player has won, and who gets them."""

from collections import Counter
from itertools import cycle, islice

from host.game.events import Lapsed, Won
from host.game.night import Gift, Night
from host.game.penalties import charge

Shares = dict[int, int]


class BadGift(Exception):
    """`reason` is self, absent, nothing or too_many."""

    def __init__(self, reason: str, seat: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.seat = seat


def win(night: Night, seat: int, amount: int) -> None:
    night.gifts.append(Gift(seat, amount))
    night.events.append(Won(seat, amount))


def recipients(night: Night) -> list[int]:
    """Who can be given to, from the giver's left."""
    giver = night.gifts[0].seat
    return night.left_of(giver, [seat for seat in night.seats_here() if seat != giver])


def spread(amount: int, seats: list[int]) -> Shares:
    """One at a time, round these seats."""
    return dict(Counter(islice(cycle(seats), amount)))


def lowest_total(night: Night) -> int:
    return min(recipients(night), key=lambda seat: night.players[seat].total)


def check(night: Night, shares: Shares) -> None:
    gift = night.gifts[0]
    for seat in shares:
        if seat == gift.seat:
            raise BadGift("self", seat)
        if not night.players[seat].here:
            raise BadGift("absent", seat)
    if sum(shares.values()) > gift.amount:
        raise BadGift("too_many")
    if min(shares.values(), default=0) < 1:
        raise BadGift("nothing")


def give(night: Night, shares: Shares) -> None:
    check(night, shares)
    gift = night.gifts[0]
    gift.amount -= sum(shares.values())
    if not gift.amount:
        night.gifts.pop(0)
    charge(night, shares, giver=gift.seat)
    if night.phase == "river":
        night.waiting = True


def gift_due(night: Night) -> bool:
    return bool(night.gifts)


def gift_impossible(night: Night) -> bool:
    return gift_due(night) and not (night.players[night.gifts[0].seat].here and recipients(night))


def one_recipient(night: Night) -> bool:
    return gift_due(night) and len(recipients(night)) == 1


def give_to_only_recipient(night: Night) -> None:
    give(night, {recipients(night)[0]: night.gifts[0].amount})


def drop_gift(night: Night) -> None:
    gift = night.gifts.pop(0)
    night.events.append(Lapsed(gift.seat, gift.amount))
