"""Cards, numbers and amounts as words."""

from collections import Counter

from host.dialogue.grammar import Grammar
from host.dialogue.lines import Lines
from host.game.cards import Card, rank, suit
from host.game.night import Night


class Wording:
    def __init__(self, lines: Lines, grammar: Grammar) -> None:
        self.lines = lines
        self.grammar = grammar

    def number(self, number: int) -> str:
        return self.grammar.number_word(number)

    def rank(self, card: Card) -> str:
        face = f"rank_{card[:-1].lower()}"
        return self.lines.say(face) if face in self.lines else self.number(rank(card))

    def a_rank(self, card: Card) -> str:
        word = self.rank(card)
        return self.lines.say("an_item" if word[0] in "ae" else "a_item", item=word)

    def card(self, card: Card) -> str:
        return self.lines.say("card", rank=self.rank(card), suit=self.lines.say(suit(card)))

    def cards(self, cards: list[Card]) -> str:
        return self.lines.listed(map(self.card, cards))

    def a_ranks(self, cards: list[Card]) -> str:
        """Lowest first: "a four and a jack", or "a pair of fours"."""
        if len(cards) == 2 and rank(cards[0]) == rank(cards[1]):
            key = "pair_six" if rank(cards[0]) == 6 else "pair"
            return self.lines.say(key, rank=self.rank(cards[0]))
        return self.lines.listed(map(self.a_rank, sorted(cards, key=rank)))

    def ranks(self, cards: list[Card] | tuple[Card, ...]) -> str:
        return ", ".join(map(self.rank, sorted(cards, key=rank)))

    def counted(self, number: int, unit: str, mode: str = "") -> str:
        """`unit` is the key of a singular line, which has a plural with an s."""
        return self.lines.say(unit if number == 1 else f"{unit}s", mode, number=self.number(number))

    def amount(self, number: int, mode: str) -> str:
        return self.counted(number, "unit", mode)

    def holders(self, night: Night, seats: tuple[int, ...]) -> str:
        """ "Ana twice and Ben"."""
        return self.lines.listed(
            self.lines.say(
                "holder_once" if times == 1 else "holder_twice" if times == 2 else "holder_often",
                name=night.names[seat],
                number=self.number(times),
            )
            for seat, times in Counter(seats).items()
        )


def shared_mode(night: Night) -> str:
    """The mode to word a line for everyone in. A mixed table gets words that suit anyone."""
    modes = {night.mode_of(seat) for seat in night.seats_taken()} or {night.mode}
    return modes.pop() if len(modes) == 1 else "soft"
