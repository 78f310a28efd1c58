"""Cards, numbers and amounts as words."""

from collections.abc import Iterable, Sequence

from host.game.cards import Card, rank, suit
from host.game.night import Night
from host.narration.lines import Lines


class Wording:
    def __init__(self, lines: Lines) -> None:
        self.lines = lines

    @property
    def has_own_unit(self) -> bool:
        """Whether the user has a word of their own for a sip."""
        return self.lines.is_own("unit") or self.lines.is_own("units")

    def number(self, number: int) -> str:
        """Large ones stay in digits, which every synthesiser reads."""
        key = f"number_{number}"
        return self.lines.say(key) if key in self.lines else str(number)

    def guess(self, answer: str) -> str:
        return self.lines.say(f"answer_{answer}")

    def rank(self, card: Card) -> str:
        face = f"rank_{card[:-1].lower()}"
        return self.lines.say(face) if face in self.lines else self.number(rank(card))

    def a_rank(self, card: Card) -> str:
        word = self.rank(card)
        takes_an = word[0].lower() in self.lines.say("an_before").split()
        return self.lines.say("an_item" if takes_an else "a_item", item=word)

    def card(self, card: Card) -> str:
        return self.lines.say("card", rank=self.rank(card), suit=self.lines.say(suit(card)))

    def cards(self, cards: Iterable[Card]) -> str:
        return self.lines.listed(map(self.card, cards))

    def a_ranks(self, cards: Iterable[Card]) -> str:
        """Lowest first: "a four and a jack", or "a pair of fours"."""
        return self.in_turn(sorted(cards, key=rank))

    def in_turn(self, cards: Sequence[Card]) -> str:
        """In the order given, with each rank said once: "a nine, two and king"."""
        alike: dict[int, list[Card]] = {}
        for card in cards:
            alike.setdefault(rank(card), []).append(card)
        kinds = list(alike.values())
        said = [self._of_a_kind(kind) for kind in kinds]
        if len(kinds) == len(cards) > 2:  # One article serves a plain list.
            said[1:] = map(self.rank, cards[1:])
        return self.lines.listed(said)

    def _of_a_kind(self, cards: list[Card]) -> str:
        if len(cards) == 1:
            return self.a_rank(cards[0])
        word = self.rank(cards[0])
        key = "pair" if len(cards) == 2 else "several"
        key = f"{key}_{word}" if f"{key}_{word}" in self.lines else key  # an irregular plural
        return self.lines.say(key, rank=word, number=self.number(len(cards)))

    def ranks(self, cards: Iterable[Card]) -> str:
        return ", ".join(map(self.rank, sorted(cards, key=rank)))

    def counted(self, number: int, unit: str, mode: str = "") -> str:
        """`unit` is the key for one, and the same key with an s is for any other number."""
        return self.lines.say(unit if number == 1 else f"{unit}s", mode, number=self.number(number))

    def amount(self, number: int, mode: str) -> str:
        return self.counted(number, "unit", mode)

    def penalty(self, night: Night, seat: int, number: int, kind: str) -> str:
        """The amount, which says that it is soft wherever it could be taken for alcohol."""
        modes = {night.mode, *map(night.mode_of, night.seats_taken())}
        if kind != "soft" or not ("drinks" in modes or night.players[seat].cut_off):
            return self.amount(number, kind)
        if self.has_own_unit:
            return self.lines.say("soft_amount", amount=self.amount(number, kind))
        return self.counted(number, "soft_unit")

    def holders(self, night: Night, seats: tuple[int, ...]) -> str:
        names = (night.names[seat] for seat in dict.fromkeys(seats))
        return self.lines.listed(self.lines.say("holder_once", name=name) for name in names)

    def scores(self, totals: dict[str, int]) -> str:
        """Highest first."""
        ranked = sorted(totals.items(), key=lambda pair: -pair[1])
        return ", ".join(self.lines.say("one_score", name=name, total=n) for name, n in ranked)


def shared_mode(night: Night) -> str:
    """The mode to word a line for everyone in. A mixed table gets words that suit anyone."""
    modes = {night.mode_of(seat) for seat in night.seats_taken()} or {night.mode}
    return modes.pop() if len(modes) == 1 else "dare" if night.mode == "dare" else "soft"
