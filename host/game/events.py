"""What happens in a game. Players are named by seat, counted from zero."""

from dataclasses import dataclass

from host.game.cards import Card


@dataclass(frozen=True)
class PhaseBegan:
    phase: str
    dealer: int | None = None
    round: int = 1  # of the river


@dataclass(frozen=True)
class LegBegan:
    """A pyramid row, or the river's way up, way down or count."""

    leg: str
    worth: int = 0


@dataclass(frozen=True)
class Guessed:
    seat: int
    guess: str
    card: Card
    to: str
    right: bool
    tie: bool
    held: tuple[Card, ...]  # what the guess was made against
    chance: float  # that it would be right


@dataclass(frozen=True)
class Redrawn:
    """A tie that went to the bottom of the deck. The Guessed that it belongs to follows."""

    card: Card


@dataclass(frozen=True)
class Dealt:
    """Cards that came without a guess."""

    seat: int
    cards: tuple[Card, ...]
    on_river: bool


@dataclass(frozen=True)
class Turned:
    card: Card
    to: str
    worth: int
    # A seat appears once for each of its matching cards.
    matched: tuple[int, ...]
    rider: int | None = None


@dataclass(frozen=True)
class BusGrew:
    added: int
    length: int


@dataclass(frozen=True)
class Laid:
    seat: int
    card: Card
    worth: int


@dataclass(frozen=True)
class Held:
    seat: int
    card: Card
    worth: int  # what playing it would have given


@dataclass(frozen=True)
class Cut:
    seat: int
    card: Card


@dataclass(frozen=True)
class RiderChosen:
    seat: int
    reason: str  # most_cards, higher_card, last_laid, cut or alone
    cards_left: int


@dataclass(frozen=True)
class Reshuffled:
    pass


@dataclass(frozen=True)
class BusEnded:
    seat: int
    how: str  # won, arrived, served (the `ride` rule), got_off or gone
    misses: int


@dataclass(frozen=True)
class BetMade:
    seat: int
    misses: int


@dataclass(frozen=True)
class BetsSettled:
    nearest: tuple[int, ...]  # none, when the bets lapsed
    misses: int


@dataclass(frozen=True)
class DareEnded:
    """One that lasted until a performer's next turn."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Won:
    """Drinks to give away."""

    seat: int
    amount: int


@dataclass(frozen=True)
class Lapsed:
    """Drinks that were won and can no longer be given."""

    seat: int
    amount: int


@dataclass(frozen=True)
class Penalty:
    seat: int
    amount: int
    kind: str
    giver: int | None = None
    shot: bool = False
    past_limit: bool = False


GameEvent = (
    PhaseBegan
    | LegBegan
    | Guessed
    | Redrawn
    | Dealt
    | Turned
    | BusGrew
    | Laid
    | Held
    | Cut
    | RiderChosen
    | Reshuffled
    | BusEnded
    | BetMade
    | BetsSettled
    | DareEnded
    | Won
    | Lapsed
    | Penalty
)
