"""Paying: modes, the limit and check-ins."""

from host.game import dares
from host.game.events import Penalty
from host.game.night import Night

CHECK_IN_EVERY = 20


def charge(
    night: Night,
    amounts: dict[int, int],
    giver: int | None = None,
    shot: bool = False,
    together: bool = False,
) -> None:
    """Make each of these seats pay, all at one moment. `together`: they count as everyone."""
    daring = [seat for seat in amounts if night.mode_of(seat) == "dare"]
    for seat, amount in amounts.items():
        night.players[seat].total += amount
        if night.mode_of(seat) == "drinks":
            _drink(night, seat, amount, giver, shot)
        else:
            night.events.append(Penalty(seat, amount, night.mode_of(seat), giver))
    dares.queue(night, daring, everyone=together or len(amounts) == len(night.seats_here()))


def _drink(night: Night, seat: int, amount: int, giver: int | None, shot: bool) -> None:
    player = night.players[seat]
    before = player.drink_count
    drinks = amount
    if (limit := night.limit_of(seat)) is not None:
        drinks = min(amount, max(0, limit - before))
    player.drinks += drinks
    if drinks:
        night.events.append(Penalty(seat, drinks, "drinks", giver, shot and drinks == amount))
    if drinks < amount:
        night.events.append(Penalty(seat, amount - drinks, "soft", giver, past_limit=drinks > 0))
    due = before // CHECK_IN_EVERY < player.drink_count // CHECK_IN_EVERY
    if due and seat not in night.check_ins:
        night.check_ins.append(seat)


def check_in_due(night: Night) -> bool:
    return bool(night.check_ins)


def decline_check_in(night: Night) -> None:
    night.check_ins.pop(0)


def must_wait(night: Night) -> bool:
    return night.waiting


def stop_waiting(night: Night) -> None:
    night.waiting = False
