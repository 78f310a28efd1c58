"""Who rides the bus."""

from itertools import count

from host.game.cards import rank
from host.game.events import Cut, RiderChosen
from host.game.guesses import TWO_DECKS_FROM
from host.game.night import Night


def choose(night: Night) -> int:
    hands = {
        seat: sorted(map(rank, night.players[seat].hand), reverse=True)
        for seat in night.seats_here()
    }
    most = max(map(len, hands.values()))
    fullest = [seat for seat, hand in hands.items() if len(hand) == most]
    best = max(hands[seat] for seat in fullest)
    highest = [seat for seat in fullest if hands[seat] == best]
    if len(hands) == 1:
        seat, reason = fullest[0], "alone"
    elif len(fullest) == 1:
        seat, reason = fullest[0], "most_cards"
    elif len(highest) == 1:
        seat, reason = highest[0], "higher_card"
    elif most == 0:
        seat, reason = [each for each in night.pyramid.layers if each in hands][-1], "last_laid"
    else:
        seat, reason = _cut(night, highest), "cut"
    night.events.append(RiderChosen(seat, reason, most))
    return seat


def _cut(night: Night, seats: list[int]) -> int:
    shuffles = count()
    night.gather_and_shuffle(f"cut/{next(shuffles)}", TWO_DECKS_FROM)
    while len(seats) > 1:
        if len(night.deck) < len(seats):
            night.gather_and_shuffle(f"cut/{next(shuffles)}", TWO_DECKS_FROM)
        cuts = {seat: night.draw() for seat in seats}
        night.events += [Cut(seat, card) for seat, card in cuts.items()]
        top = max(map(rank, cuts.values()))
        seats = [seat for seat, card in cuts.items() if rank(card) == top]
    return seats[0]
