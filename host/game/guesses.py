"""The four questions of the dealing and the bus."""

from fractions import Fraction

from host.game.cards import SUITS, Card, color, rank, suit
from host.game.rules import HouseRules

# In order: a hand of n cards is asked the question at index n.
ANSWERS = {
    "color": ("red", "black"),
    "higher_lower": ("higher", "lower"),
    "in_out": ("inside", "outside"),
    "suit": tuple(SUITS.values()),
}
QUESTIONS = tuple(ANSWERS)
TIE = "tie"
TWO_DECKS_FROM = 10


def true_answer(hand: list[Card], card: Card) -> str:
    """The answer that the card makes right, or TIE."""
    question = QUESTIONS[len(hand)]
    if question == "color":
        return color(card)
    if question == "suit":
        return suit(card)
    ranks = [rank(each) for each in hand]
    if rank(card) in ranks:
        return TIE
    if question == "higher_lower":
        return "higher" if rank(card) > ranks[0] else "lower"
    return "inside" if min(ranks) < rank(card) < max(ranks) else "outside"


def is_right(rules: HouseRules, guess: str, truth: str) -> bool:
    return guess == truth or (truth == TIE and rules.ties == "safe")


def cost_of_miss(rules: HouseRules, truth: str) -> int:
    return 2 if truth == TIE and rules.ties == "double" else 1


def odds(rules: HouseRules, hand: list[Card], unseen: list[Card]) -> dict[str, Fraction]:
    """Each answer's chance of being right."""
    truths = [true_answer(hand, card) for card in unseen]
    return {
        guess: Fraction(sum(is_right(rules, guess, truth) for truth in truths), len(truths))
        for guess in ANSWERS[QUESTIONS[len(hand)]]
    }
