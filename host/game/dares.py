"""Who performs a truth or dare, and which card of the deck it is."""

from host.game.events import DareEnded
from host.game.moves import Choose, Next
from host.game.night import Dare, Night


def queue(night: Night, seats: list[int], everyone: bool) -> None:
    if night.rules.dares == "paced":
        seats = [seat for seat in seats if night.players[seat].last_dared != night.stretch]
    for seat in seats:
        night.players[seat].last_dared = night.stretch
    if everyone and len(seats) > 1:
        night.dares.append(Dare(seats))
    else:
        night.dares += [Dare([seat]) for seat in seats]


def dare_due(night: Night) -> bool:
    return bool(night.dares)


def dare_drawn(night: Night) -> bool:
    return bool(night.dares and night.dares[0].deck)


def group_dare_due(night: Night) -> bool:
    return bool(night.dares) and len(night.dares[0].seats) > 1


def choose(night: Night, move: Choose) -> None:
    night.dares[0].deck = move.deck
    draw(night)


def draw(night: Night) -> None:
    dare = night.dares[0]
    dare.deck = dare.deck or "group"
    dare.number = night.drawn.get(dare.deck, 0)
    night.drawn[dare.deck] = dare.number + 1


def decline(night: Night) -> None:
    night.dares.pop(0)


def stop(night: Night) -> None:
    night.dares.pop(0)
    night.waiting = False  # The table has just said "next"; once is enough.


def perform(night: Night, move: Next) -> None:
    if move.lasting:
        night.lasting.append(night.dares[0].seats)
    stop(night)


def end_lasting(night: Night, ending: list[list[int]]) -> None:
    for seats in ending:
        night.lasting.remove(seats)
        night.events.append(DareEnded(tuple(seats)))
