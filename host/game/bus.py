"""The bus: four right guesses in a row, or ten cards of the face-card bus."""

from host.game import rider
from host.game.cards import ACE, JACK, rank, shuffled
from host.game.events import BusEnded, Guessed, PhaseBegan, Reshuffled, Turned
from host.game.guesses import QUESTIONS, TIE, TWO_DECKS_FROM, cost_of_miss, is_right, true_answer
from host.game.night import Night
from host.game.penalties import charge

MISSES_BETWEEN_OFFERS = 5
FACE_BUS_CARDS = 10


def begin(night: Night) -> None:
    rider.choose(night)
    night.phase, night.leg, night.misses = "bus", "riding", 0
    night.gather_and_shuffle("bus/0", TWO_DECKS_FROM)
    night.events.append(PhaseBegan("bus"))


def is_riding(night: Night, seat: int) -> bool:
    return night.phase == "bus" and night.leg == "riding" and night.seat == seat


def ride_over(night: Night) -> bool:
    return night.leg == "over"


def rider_gone(night: Night) -> bool:
    return night.phase == "bus" and not ride_over(night) and not night.players[night.seat].here


def face_cards(night: Night) -> bool:
    return night.rules.bus == "face_card"


def last_stop(night: Night) -> bool:
    return face_cards(night) and len(night.turned) == FACE_BUS_CARDS


def deck_empty(night: Night) -> bool:
    return not night.deck


def reshuffle(night: Night) -> None:
    night.reshuffles += 1
    night.deck = shuffled(night.discards, night.seed, f"bus/{night.reshuffles}")
    night.discards = []
    night.events.append(Reshuffled())


def guess(night: Night, answer: str) -> None:
    card = night.draw()
    truth = true_answer(night.turned, card)
    right = is_right(night.rules, answer, truth)
    night.turned.append(card)
    night.events.append(Guessed(night.seat, answer, card, "bus", right, truth == TIE))
    if not right:
        night.discards += night.turned
        night.turned = []
        _miss(night, cost_of_miss(night.rules, truth))
        night.offer = night.misses % MISSES_BETWEEN_OFFERS == 0
    elif len(night.turned) == len(QUESTIONS):
        _end(night, "won")


def turn_face_card(night: Night) -> None:
    card = night.draw()
    night.turned.append(card)
    values = night.rules.face_values
    cost = max(0, rank(card) - JACK + 1)
    cost = min(cost, 1) if values == "flat" else cost
    night.events.append(Turned(card, "bus", cost, (night.seat,) if cost else ()))
    if cost:
        _miss(night, cost, shot=values == "shot" and rank(card) == ACE)
        night.waiting = True


def _miss(night: Night, cost: int, shot: bool = False) -> None:
    night.stretch = f"bus/{night.misses // MISSES_BETWEEN_OFFERS}"
    night.misses += 1
    charge(night, {night.seat: cost}, shot=shot)


def offer_due(night: Night) -> bool:
    return night.offer


def answer_offer(night: Night, yes: bool) -> None:
    night.offer = False
    if yes:
        night.players[night.seat].mode = "dare"


def arrive(night: Night) -> None:
    _end(night, "arrived")


def abandon(night: Night) -> None:
    _end(night, "gone")


def get_off(night: Night) -> None:
    night.dares = []
    _end(night, "got_off")


def _end(night: Night, how: str) -> None:
    night.leg, night.offer, night.waiting = "over", False, False
    night.events.append(BusEnded(night.seat, how))
