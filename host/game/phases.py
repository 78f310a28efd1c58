"""Where each phase stands. A night is in one of these at a time."""

from dataclasses import dataclass, field
from typing import ClassVar

from host.game.cards import Card


@dataclass
class Lobby:
    name: ClassVar[str] = "lobby"
    seats: int = 0  # how many will play
    kept_names: list[str] = field(default_factory=list)  # though they sound like another word


@dataclass
class Dealing:
    name: ClassVar[str] = "dealing"
    round: int = 0  # from 0, so it is also how many cards the guesser holds
    guesser: int = 0


@dataclass
class Pyramid:
    name: ClassVar[str] = "pyramid"
    turned: list[Card] = field(default_factory=list)
    holders: list[int] = field(default_factory=list)  # a seat for each card that may be laid
    layers: list[int] = field(default_factory=list)  # who laid each card, in order
    open_to_phones: bool = False


@dataclass
class Bus:
    name: ClassVar[str] = "bus"
    rider: int
    turned: list[Card] = field(default_factory=list)  # the run so far, or the row of face cards
    misses: int = 0
    reshuffles: int = 0
    offer_due: bool = False
    over: bool = False
    to_bet: list[int] = field(default_factory=list)
    bets: dict[int, int] = field(default_factory=dict)  # the misses that each seat called


@dataclass
class River:
    name: ClassVar[str] = "river"
    dealer: int
    round: int = 1
    turned: list[Card] = field(default_factory=list)
    leg: str = ""  # up, down or count, while cards are being turned
    over: bool = False


@dataclass
class Summary:
    name: ClassVar[str] = "summary"


Phase = Lobby | Dealing | Pyramid | Bus | River | Summary
