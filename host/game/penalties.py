"""Paying: modes, the limit, check-ins, and who performs a truth or dare."""

from host.game.events import Penalty
from host.game.night import Dare, Night

CHECK_IN_EVERY = 20


def charge(
    night: Night, amounts: dict[int, int], giver: int | None = None, shot: bool = False
) -> None:
    """Make each of these seats pay, all at one moment."""
    daring = [seat for seat in amounts if night.mode_of(seat) == "dare"]
    for seat, amount in amounts.items():
        night.players[seat].total += amount
        if night.mode_of(seat) == "drinks":
            _drink(night, seat, amount, giver, shot)
        else:
            night.events.append(Penalty(seat, amount, night.mode_of(seat), giver))
    _queue_dares(night, daring, everyone=len(amounts) == len(night.seats_here()))


def _drink(night: Night, seat: int, amount: int, giver: int | None, shot: bool) -> None:
    player = night.players[seat]
    before = player.drink_count
    drinks = amount
    if night.rules.limit != "off":
        drinks = min(amount, max(0, int(night.rules.limit) - before))
    player.drinks += drinks
    if drinks:
        night.events.append(Penalty(seat, drinks, "drinks", giver, shot and drinks == amount))
    if drinks < amount:
        night.events.append(Penalty(seat, amount - drinks, "soft", giver, past_limit=drinks > 0))
    due = before // CHECK_IN_EVERY < player.drink_count // CHECK_IN_EVERY
    if due and seat not in night.check_ins:
        night.check_ins.append(seat)


def _queue_dares(night: Night, seats: list[int], everyone: bool) -> None:
    if night.rules.dares == "paced":
        seats = [seat for seat in seats if night.players[seat].last_dared != night.stretch]
    for seat in seats:
        night.players[seat].last_dared = night.stretch
    if everyone and len(seats) > 1:
        night.dares.append(Dare(seats))
    else:
        night.dares += [Dare([seat]) for seat in seats]


def check_in_due(night: Night) -> bool:
    return bool(night.check_ins)


def answer_check_in(night: Night, yes: bool) -> None:
    seat = night.check_ins.pop(0)
    if yes:
        night.players[seat].mode = "soft"


def dare_due(night: Night) -> bool:
    return bool(night.dares)


def dare_drawn(night: Night) -> bool:
    return bool(night.dares and night.dares[0].deck)


def group_dare_due(night: Night) -> bool:
    return bool(night.dares) and len(night.dares[0].seats) > 1


def draw_dare(night: Night, deck: str = "group") -> None:
    dare = night.dares[0]
    dare.deck, dare.number = deck, night.drawn.get(deck, 0)
    night.drawn[deck] = dare.number + 1


def decline_dare(night: Night) -> None:
    night.dares.pop(0)


def finish_dare(night: Night) -> None:
    night.dares.pop(0)
    night.waiting = False  # The table has just said "next"; once is enough.
