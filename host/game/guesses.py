"""The four questions of the dealing and the bus."""

from fractions import Fraction

from host.game.cards import SUITS, Card, color, rank, suit
from host.game.events import Guessed, Redrawn
from host.game.moves import Guess
from host.game.night import Night
from host.game.penalties import charge
from host.game.phases import Bus
from host.game.rules import HouseRules

# In order: a hand of n cards is asked the question at index n.
ANSWERS = {
    "color": ("red", "black"),
    "higher_lower": ("higher", "lower"),
    "in_out": ("inside", "outside"),
    "suit": tuple(SUITS.values()),
}
QUESTIONS = tuple(ANSWERS)
TIE = "same"  # It is also the guess that calls a tie.
TWO_DECKS_FROM = 10


def guesser(night: Night) -> int:
    return night.bus.rider if isinstance(night.phase, Bus) else night.dealing.guesser


def held(night: Night) -> list[Card]:
    """The cards that the open guess is made against."""
    return night.bus.turned if isinstance(night.phase, Bus) else night.players[guesser(night)].hand


def question(night: Night) -> str:
    return QUESTIONS[len(held(night))]


def answers(rules: HouseRules, asked: str) -> tuple[str, ...]:
    may_tie = rules.same == "on" and asked in ("higher_lower", "in_out")
    return (*ANSWERS[asked], TIE) if may_tie else ANSWERS[asked]


def fits_question(night: Night, move: Guess) -> bool:
    return move.answer in answers(night.rules, question(night))


def true_answer(hand: list[Card], card: Card) -> str:
    """The answer that the card makes right, or TIE."""
    asked = QUESTIONS[len(hand)]
    if asked == "color":
        return color(card)
    if asked == "suit":
        return suit(card)
    ranks = [rank(each) for each in hand]
    if rank(card) in ranks:
        return TIE
    if asked == "higher_lower":
        return "higher" if rank(card) > ranks[0] else "lower"
    return "inside" if min(ranks) < rank(card) < max(ranks) else "outside"


def is_right(rules: HouseRules, guess: str, truth: str) -> bool:
    return guess == truth or (truth == TIE and rules.ties == "safe")


def odds(rules: HouseRules, hand: list[Card], unseen: list[Card]) -> dict[str, Fraction]:
    """Each answer's chance of being right."""
    truths = [true_answer(hand, card) for card in unseen]
    chances = {}
    for guess in answers(rules, QUESTIONS[len(hand)]):
        deciding = [truth for truth in truths if not _is_redrawn(rules, guess, truth)] or truths
        right = sum(is_right(rules, guess, truth) for truth in deciding)
        chances[guess] = Fraction(right, len(deciding))
    return chances


def decide(night: Night, guess: str, to: str) -> Guessed:
    """Turn the card that settles the open guess, and add it to those held."""
    seat, hand, rules = guesser(night), held(night), night.rules
    chance = float(odds(rules, hand, night.deck)[guess])
    redrawn = [_is_redrawn(rules, guess, true_answer(hand, card)) for card in night.deck]
    for _ in range(0 if all(redrawn) else redrawn.index(False)):
        night.deck.append(night.draw(night.secret))
        night.events.append(Redrawn(night.deck[-1]))
    card = night.draw(night.secret)
    truth = true_answer(hand, card)
    right = is_right(rules, guess, truth)
    guessed = Guessed(seat, guess, card, to, right, truth == TIE, tuple(hand), chance)
    hand.append(card)
    night.events.append(guessed)
    if right and guess == TIE:
        charge(night, {other: 1 for other in night.seats_here() if other != seat}, together=True)
    return guessed


def cost_of_miss(rules: HouseRules, guessed: Guessed, stake: int) -> int:
    return 2 * stake if guessed.tie and rules.ties == "double" else stake


def _is_redrawn(rules: HouseRules, guess: str, truth: str) -> bool:
    return rules.ties == "redraw" and truth == TIE and guess != TIE
