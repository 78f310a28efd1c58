"""Everything that is true of a night at one moment. The journal stores exactly this."""

import json
from dataclasses import dataclass, field
from typing import Any

from host.game.cards import DECK, Card, shuffled
from host.game.events import GameEvent
from host.game.rules import HouseRules


@dataclass
class Player:
    name: str
    status: str = "here"  # here, away, left or joining
    hand: list[Card] = field(default_factory=list)
    total: int = 0
    mode: str | None = None  # their own, in place of the table's
    cut_off: bool = False
    drinks: int = 0  # paid as drinks in this game
    earlier_drinks: int = 0  # what other games add to that count
    last_dared: str = ""  # the stretch in which they last performed

    @property
    def here(self) -> bool:
        return self.status == "here"

    @property
    def seated(self) -> bool:
        return self.status in ("here", "away")

    @property
    def drink_count(self) -> int:
        return self.earlier_drinks + self.drinks


@dataclass
class Gift:
    seat: int
    amount: int


@dataclass
class Dare:
    seats: list[int]
    deck: str = ""  # truth, dare or group, once one is drawn
    number: int = 0  # how many had been drawn from that deck before


@dataclass
class Night:
    seed: int
    game: str = ""  # empty until the lobby has chosen
    mode: str = "drinks"
    rules: HouseRules = field(default_factory=HouseRules)
    players: list[Player] = field(default_factory=list)
    state: str = "lobby"  # the machine's
    phase: str = "lobby"
    # The lobby: how many will play, and whose names were kept though they sound like another.
    seats: int = 0
    kept_names: list[str] = field(default_factory=list)
    # Every card is in a hand or in one of these. The next card is the deck's first.
    deck: list[Card] = field(default_factory=list)
    turned: list[Card] = field(default_factory=list)  # the pyramid, the bus's run or the river
    discards: list[Card] = field(default_factory=list)
    last_card: Card | None = None  # never a secret one
    # Where the phase stands.
    round: int = 0  # of the dealing from 0, of the river from 1
    seat: int = 0  # the guesser, rider or dealer
    leg: str = ""  # river: up, down, count or over. Bus: riding or over.
    holders: list[int] = field(default_factory=list)  # a seat for each card that may be laid
    layers: list[int] = field(default_factory=list)  # who laid each card, in order
    misses: int = 0
    reshuffles: int = 0
    # What is owed before the next card.
    gifts: list[Gift] = field(default_factory=list)
    check_ins: list[int] = field(default_factory=list)
    dares: list[Dare] = field(default_factory=list)
    offer: bool = False
    waiting: bool = False
    # Truths and dares.
    stretch: str = ""  # the part of the night that pacing counts by
    dare_seed: int = 0
    drawn: dict[str, int] = field(default_factory=dict)
    # What the move in progress has caused. Never stored.
    events: list[GameEvent] = field(default_factory=list, compare=False)

    def seats_here(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.here]

    def seats_taken(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.seated]

    def left_of(self, seat: int, among: list[int]) -> list[int]:
        """`among`, going round the table from the next seat. `seat` itself comes last."""
        return sorted(among, key=lambda other: (other <= seat, other))

    def mode_of(self, seat: int) -> str:
        player = self.players[seat]
        mode = player.mode or self.mode
        return "soft" if player.cut_off and mode == "drinks" else mode

    def totals(self) -> dict[str, int]:
        return {player.name: player.total for player in self.players}

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def secret(self) -> bool:
        """Whether the hands now held are secret."""
        return self.rules.hands == "secret" and self.phase in ("dealing", "pyramid")

    def gather_and_shuffle(self, place: str, two_decks_from: int) -> None:
        decks = 2 if len(self.seats_taken()) >= two_decks_from else 1
        self.deck = shuffled(list(DECK) * decks, self.seed, place)
        self.turned, self.discards = [], []
        for player in self.players:
            player.hand = []

    def draw(self, secretly: bool = False) -> Card:
        card = self.deck.pop(0)
        if not secretly:
            self.last_card = card
        return card

    def to_json(self) -> str:
        stored = {name: value for name, value in vars(self).items() if name != "events"}
        return json.dumps(stored, default=vars, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str | bytes) -> "Night":
        stored: dict[str, Any] = json.loads(text)
        stored["rules"] = HouseRules(**stored["rules"])
        for name, kind in (("players", Player), ("gifts", Gift), ("dares", Dare)):
            stored[name] = [kind(**each) for each in stored[name]]
        return cls(**stored)

    def copy(self) -> "Night":
        return Night.from_json(self.to_json())
