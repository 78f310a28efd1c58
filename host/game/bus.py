"""The bus: four right guesses in a row, or a row of cards in which the faces cost."""

from host.game import guesses, rider
from host.game.cards import ACE, JACK, Card, rank, shuffled
from host.game.events import BetMade, BetsSettled, BusEnded, BusGrew, PhaseBegan, Reshuffled, Turned
from host.game.giving import win
from host.game.guesses import QUESTIONS, TWO_DECKS_FROM
from host.game.moves import Bet, Guess, IllegalMove
from host.game.night import Night
from host.game.penalties import charge
from host.game.phases import Bus

MISSES_BETWEEN_OFFERS = 5
FACE_BUS_CARDS = 10
LONGEST_ROW = 20
WINNING_ATTEMPT = 788 / 12495
BET_PRIZE = 3
LAST_STOP_PRIZE = 1  # Half of all rides end there, so calling it would be too easy a three.
HIGHEST_BET = 999


def begin(night: Night) -> None:
    bus = night.phase = Bus(rider.choose(night))
    night.gather_and_shuffle("bus/0", TWO_DECKS_FROM)
    night.events.append(PhaseBegan("bus"))
    night.waiting = rider_flips(night)
    if night.rules.bets == "on" and not face_cards(night):
        bus.to_bet = [seat for seat in night.seats_here() if seat != bus.rider]


def still_riding(night: Night) -> bool:
    return night.rider is not None


def ride_over(night: Night) -> bool:
    return night.bus.over


def rider_gone(night: Night) -> bool:
    return night.rider is not None and not night.players[night.rider].here


def bet_due(night: Night) -> bool:
    return bool(night.bus.to_bet)


def bet(night: Night, move: Bet) -> None:
    if not 0 <= move.misses <= HIGHEST_BET:
        raise IllegalMove("bet_out_of_range")
    seat = night.bus.to_bet.pop(0)
    night.bus.bets[seat] = move.misses
    night.events.append(BetMade(seat, move.misses))


def deck_empty(night: Night) -> bool:
    return not night.deck


def reshuffle(night: Night) -> None:
    night.bus.reshuffles += 1
    night.deck = shuffled(night.discards, night.seed, f"bus/{night.bus.reshuffles}")
    night.discards = []
    night.events.append(Reshuffled())


def guess(night: Night, move: Guess) -> None:
    bus = night.bus
    _mark_stretch(night)
    guessed = guesses.decide(night, move.answer, "bus")
    if not guessed.right:
        night.discards += bus.turned
        bus.turned = []
        _miss(night, guesses.cost_of_miss(night.rules, guessed, 1))
        bus.offer_due = bus.misses % MISSES_BETWEEN_OFFERS == 0
    elif len(bus.turned) == len(QUESTIONS):
        _end(night, "won")


def served(night: Night) -> bool:
    most = night.rules.most_misses
    classic = still_riding(night) and not face_cards(night)
    return classic and most is not None and night.bus.misses >= most


def release(night: Night) -> None:
    _end(night, "served")


def chance_of_winning(attempts: int) -> float:
    """With the best guesses, and a full deck each time."""
    return 1 - (1 - WINNING_ATTEMPT) ** attempts


def face_cards(night: Night) -> bool:
    return night.rules.bus != "classic"


def rider_flips(night: Night) -> bool:
    """Whether the next card is one that waits to be asked for."""
    waits = night.rules.flips == "rider" and face_cards(night)
    return waits and still_riding(night) and not last_stop(night)


def row_length(night: Night) -> int:
    added = sum(map(_face_value, night.turned)) if night.rules.bus == "growing" else 0
    return min(FACE_BUS_CARDS + added, LONGEST_ROW)


def last_stop(night: Night) -> bool:
    return face_cards(night) and len(night.turned) == row_length(night)


def turn_face_card(night: Night) -> None:
    bus, values, length = night.bus, night.rules.face_values, row_length(night)
    card = night.draw()
    bus.turned.append(card)
    cost = min(_face_value(card), 1) if values == "flat" else _face_value(card)
    night.events.append(Turned(card, "bus", cost, (bus.rider,) if cost else (), bus.rider))
    if cost:
        _mark_stretch(night)
        _miss(night, cost, shot=values == "shot" and rank(card) == ACE)
    if added := row_length(night) - length:
        night.events.append(BusGrew(added, row_length(night)))
    night.waiting = bool(cost) or rider_flips(night)


def offer_due(night: Night) -> bool:
    return isinstance(night.phase, Bus) and night.phase.offer_due


def decline_offer(night: Night) -> None:
    night.bus.offer_due = False


def arrive(night: Night) -> None:
    _end(night, "arrived")


def abandon(night: Night) -> None:
    _end(night, "gone")


def get_off(night: Night) -> None:
    night.dares = [dare for dare in night.dares if night.rider not in dare.seats]
    _end(night, "got_off")


def _face_value(card: Card) -> int:
    return max(0, rank(card) - JACK + 1)


def _mark_stretch(night: Night) -> None:
    night.stretch = f"bus/{night.bus.misses // MISSES_BETWEEN_OFFERS}"


def _miss(night: Night, cost: int, shot: bool = False) -> None:
    night.bus.misses += 1
    charge(night, {night.bus.rider: cost}, shot=shot)


def _end(night: Night, how: str) -> None:
    bus = night.bus
    bus.over, bus.offer_due, bus.to_bet, night.waiting = True, False, [], False
    night.events.append(BusEnded(bus.rider, how, bus.misses))
    if bus.bets:
        _settle_bets(night, how)


def _settle_bets(night: Night, how: str) -> None:
    bus, lapsed = night.bus, how in ("got_off", "gone")
    standing = [] if lapsed else [seat for seat in night.seats_here() if seat in bus.bets]
    errors = {seat: abs(bus.bets[seat] - bus.misses) for seat in standing}
    nearest = tuple(seat for seat in standing if errors[seat] == min(errors.values()))
    night.events.append(BetsSettled(nearest, bus.misses))
    for seat in nearest:
        win(night, seat, LAST_STOP_PRIZE if how == "served" else BET_PRIZE, spared=bus.rider)
