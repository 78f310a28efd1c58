"""Cards, written as in events: 2C, 10H, QS, AD."""

from random import Random

Card = str

ACE = 14
JACK = 11
RANKS = dict(zip([*map(str, range(2, 11)), "J", "Q", "K", "A"], range(2, ACE + 1), strict=True))
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
DECK = tuple(face + letter for letter in SUITS for face in RANKS)


def rank(card: Card) -> int:
    return RANKS[card[:-1]]


def suit(card: Card) -> str:
    return SUITS[card[-1]]


def color(card: Card) -> str:
    return "red" if card[-1] in "DH" else "black"


def shuffled(cards: list[Card], seed: int, place: str) -> list[Card]:
    """The order depends on the seed and the place in the night alone, so undo cannot change it."""
    return Random(f"{seed}/{place}").sample(cards, len(cards))
