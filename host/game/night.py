"""Everything that is true of a night at one moment."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from host.game.cards import DECK, Card, shuffled
from host.game.events import GameEvent
from host.game.phases import Bus, Dealing, Lobby, Phase, Pyramid, River
from host.game.rules import HouseRules

P = TypeVar("P", bound=Phase)


class Wait(StrEnum):
    """What a night can be waiting for."""

    TABLE = "lobby"
    GUESS = "guess"
    MATCH = "match"
    PHONES = "phones"
    BET = "bet"
    GIFT = "give"
    CHECK_IN = "check_in"
    TRUTH_OR_DARE = "truth_or_dare"
    PERFORMANCE = "performing"
    BUS_OFFER = "bus_offer"
    NEXT = "ready"
    ANYONE = "deserted"
    AGAIN = "again"
    NOTHING = "summary"


@dataclass
class Player:
    name: str
    status: str = "here"  # here, away, left or joining
    hand: list[Card] = field(default_factory=list)
    total: int = 0
    mode: str | None = None  # their own, in place of the table's
    cut_off: bool = False
    no_alcohol: bool = False
    limit: int | None = None  # their own. Like the next, it is the evening's to store.
    in_doubt: bool = False  # They may have asked for care.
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
    spared: int | None = None  # a seat that it cannot go to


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
    later_rules: dict[str, str] = field(default_factory=dict)  # for the next river round or game
    first: str = ""  # who makes the first guess and the first deal, if not the first seat
    next_first: str = ""  # who was chosen to start the next river round or game
    promised: list[str] = field(default_factory=list)  # latecomers, for the next game
    state: str = "lobby"  # the machine's
    phase: Phase = field(default_factory=Lobby)
    # Every card is in a hand, turned in the phase, or here. The next card is the deck's first.
    deck: list[Card] = field(default_factory=list)
    discards: list[Card] = field(default_factory=list)
    last_card: Card | None = None  # never a secret one
    # What is owed before the next card.
    gifts: list[Gift] = field(default_factory=list)
    check_ins: list[int] = field(default_factory=list)
    dares: list[Dare] = field(default_factory=list)
    waiting: bool = False
    # Truths and dares.
    stretch: str = ""  # the part of the night that pacing counts by
    dare_seed: int = 0
    drawn: dict[str, int] = field(default_factory=dict)
    lasting: list[list[int]] = field(default_factory=list)  # who keeps one up until their turn
    # What the move in progress has caused. Never stored.
    events: list[GameEvent] = field(default_factory=list, compare=False)

    @property
    def waits_for(self) -> Wait:
        return Wait.GUESS if self.state == "ride" else Wait(self.state)

    @property
    def in_lobby(self) -> bool:
        return self.waits_for is Wait.TABLE

    @property
    def over(self) -> bool:
        return self.waits_for is Wait.NOTHING

    @property
    def under_way(self) -> bool:
        return not (self.in_lobby or self.over)

    @property
    def lobby(self) -> Lobby:
        return self._in(Lobby)

    @property
    def dealing(self) -> Dealing:
        return self._in(Dealing)

    @property
    def pyramid(self) -> Pyramid:
        return self._in(Pyramid)

    @property
    def bus(self) -> Bus:
        return self._in(Bus)

    @property
    def river(self) -> River:
        return self._in(River)

    @property
    def turned(self) -> list[Card]:
        """The cards that lie face up in the middle of the table."""
        return self.phase.turned if isinstance(self.phase, Pyramid | Bus | River) else []

    @property
    def rider(self) -> int | None:
        """Who is on the bus now."""
        return self.phase.rider if isinstance(self.phase, Bus) and not self.phase.over else None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def secret(self) -> bool:
        """Whether the hands now held are secret."""
        return self.rules.hands == "secret" and isinstance(self.phase, Dealing | Pyramid)

    @property
    def next_rules(self) -> HouseRules:
        """With those that wait for the next time."""
        return self.rules.having_all(self.later_rules)

    def seats_here(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.here]

    def seats_taken(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.seated]

    def left_of(self, seat: int, among: list[int]) -> list[int]:
        """`among`, going round the table from the next seat. `seat` itself comes last."""
        return sorted(among, key=lambda other: (other <= seat, other))

    def in_order(self, among: list[int]) -> list[int]:
        """`among`, going round the table from whoever goes first."""
        first = self.names.index(self.first) if self.first in self.names else 0
        return self.left_of(first - 1, among)

    def mode_of(self, seat: int) -> str:
        player = self.players[seat]
        mode = player.mode or self.mode
        spared = (player.cut_off or player.no_alcohol) and mode == "drinks"
        return "soft" if spared or player.in_doubt else mode

    def limit_of(self, seat: int) -> int | None:
        """The lower of their own and the table's."""
        table = None if self.rules.limit == "off" else int(self.rules.limit)
        return min((it for it in (self.players[seat].limit, table) if it is not None), default=None)

    def at_limit(self, seat: int) -> bool:
        limit = self.limit_of(seat)
        return limit is not None and self.players[seat].drink_count >= limit

    def totals(self) -> dict[str, int]:
        return {player.name: player.total for player in self.players}

    def gather_and_shuffle(self, place: str, two_decks_from: int) -> None:
        decks = 2 if len(self.seats_taken()) >= two_decks_from else 1
        self.deck, self.discards = shuffled(list(DECK) * decks, self.seed, place), []
        for player in self.players:
            player.hand = []

    def draw(self, secretly: bool = False) -> Card:
        card = self.deck.pop(0)
        if not secretly:
            self.last_card = card
        return card

    def _in(self, kind: type[P]) -> P:
        assert isinstance(self.phase, kind), f"the night is in the {self.phase.name}"
        return self.phase
