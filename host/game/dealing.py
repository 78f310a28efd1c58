"""The dealing: four rounds of guesses."""

from host.game import guesses, pyramid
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
    find_guesser(night)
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
    find_guesser(night)


def stake(rules: HouseRules, asked: str) -> int:
    """What a miss at this question costs."""
    cost = QUESTIONS.index(asked) + 1 if rules.stakes == "rising" else 1
    if asked == "suit":
        return max(cost, SHOT if rules.suit_stake == "shot" else int(rules.suit_stake))
    return cost


def guess(night: Night, move: Guess) -> None:
    rules, asked = night.rules, guesses.question(night)
    night.stretch = "dealing"
    guessed = guesses.decide(night, move.answer, "hand")
    if not guessed.right:
        cost = guesses.cost_of_miss(rules, guessed, stake(rules, asked))
        charge(night, {guessed.seat: cost}, shot=asked == "suit" and rules.suit_stake == "shot")
    elif rules.reward == "all" or (rules.reward == "on" and asked == "color"):
        win(night, guessed.seat, stake(rules, asked))
    find_guesser(night)


def find_guesser(night: Night) -> None:
    """The first of those with fewest cards, so that a latecomer catches up at once."""
    held = {seat: len(night.players[seat].hand) for seat in night.in_order(night.seats_taken())}
    night.dealing.guesser = seat = min(held, key=held.__getitem__)
    night.dealing.round = held[seat]


def spare_cards(night: Night, rules: HouseRules) -> int:
    """What the deck would hold after the dealing, and the pyramid of these rules."""
    owed = sum(len(QUESTIONS) - len(night.players[seat].hand) for seat in night.seats_taken())
    return len(night.deck) - owed - len(pyramid.row_of_each_card(rules))


def has_room(night: Night) -> bool:
    """For one more hand."""
    return isinstance(night.phase, Dealing) and spare_cards(night, night.rules) >= len(QUESTIONS)
