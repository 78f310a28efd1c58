"""The dealing: four rounds of guesses."""

from host.game.events import Dealt, Guessed, PhaseBegan
from host.game.giving import win
from host.game.guesses import QUESTIONS, TIE, TWO_DECKS_FROM, cost_of_miss, is_right, true_answer
from host.game.night import Night
from host.game.penalties import charge
from host.game.rules import SHOT


def begin(night: Night) -> None:
    night.phase, night.round, night.seat = "dealing", 0, 0
    night.gather_and_shuffle("dealing", TWO_DECKS_FROM)
    night.events.append(PhaseBegan("dealing"))


def all_dealt(night: Night) -> bool:
    return night.round == len(QUESTIONS)


def guesser_absent(night: Night) -> bool:
    return not night.players[night.seat].here


def pass_over(night: Night) -> None:
    """Someone who is away still gets a card."""
    player = night.players[night.seat]
    if player.seated:
        player.hand.append(night.draw(night.secret))
        night.events.append(Dealt(night.seat, (player.hand[-1],), on_river=False))
    _next_seat(night)


def guess(night: Night, answer: str) -> None:
    seat, rules, question = night.seat, night.rules, QUESTIONS[night.round]
    hand = night.players[seat].hand
    card = night.draw(night.secret)
    truth = true_answer(hand, card)
    right = is_right(rules, answer, truth)
    hand.append(card)
    night.stretch = f"dealing/{night.round}"
    night.events.append(Guessed(seat, answer, card, "hand", right, truth == TIE))
    if right:
        if question == "color" and rules.reward == "on":
            win(night, seat, 1)
    elif question == "suit":
        shot = rules.suit_stake == "shot"
        charge(night, {seat: SHOT if shot else int(rules.suit_stake)}, shot=shot)
    else:
        charge(night, {seat: cost_of_miss(rules, truth)})
    _next_seat(night)


def _next_seat(night: Night) -> None:
    night.seat += 1
    if night.seat == len(night.players):
        night.seat, night.round = 0, night.round + 1
