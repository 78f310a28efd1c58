"""The dealing: four rounds of guesses."""

from host.game import guesses
from host.game.events import Dealt, PhaseBegan
from host.game.giving import win
from host.game.guesses import QUESTIONS, TWO_DECKS_FROM
from host.game.moves import Guess
from host.game.night import Night
from host.game.penalties import charge
from host.game.phases import Dealing
from host.game.rules import SHOT, HouseRules


def begin(night: Night) -> None:
    night.phase = Dealing()
    night.gather_and_shuffle("dealing", TWO_DECKS_FROM)
    night.events.append(PhaseBegan("dealing"))


def all_dealt(night: Night) -> bool:
    return night.dealing.round == len(QUESTIONS)


def guesser_absent(night: Night) -> bool:
    return not night.players[night.dealing.guesser].here


def pass_over(night: Night) -> None:
    """Someone who is away still gets a card."""
    seat = night.dealing.guesser
    player = night.players[seat]
    if player.seated:
        player.hand.append(night.draw(night.secret))
        night.events.append(Dealt(seat, (player.hand[-1],), on_river=False))
    _next_seat(night)


def stake(rules: HouseRules, asked: str) -> int:
    """What a miss at this question costs."""
    cost = QUESTIONS.index(asked) + 1 if rules.stakes == "rising" else 1
    if asked == "suit":
        return max(cost, SHOT if rules.suit_stake == "shot" else int(rules.suit_stake))
    return cost


def guess(night: Night, move: Guess) -> None:
    rules, asked = night.rules, guesses.question(night)
    night.stretch = f"dealing/{night.dealing.round}"
    guessed = guesses.decide(night, move.answer, "hand")
    if not guessed.right:
        cost = guesses.cost_of_miss(rules, guessed, stake(rules, asked))
        charge(night, {guessed.seat: cost}, shot=asked == "suit" and rules.suit_stake == "shot")
    elif rules.reward == "all" or (rules.reward == "on" and asked == "color"):
        win(night, guessed.seat, stake(rules, asked))
    _next_seat(night)


def _next_seat(night: Night) -> None:
    dealing = night.dealing
    dealing.guesser += 1
    if dealing.guesser == len(night.players):
        dealing.guesser, dealing.round = 0, dealing.round + 1
