"""Everything that can be done to a night. A move is a value."""

from dataclasses import dataclass


class IllegalMove(Exception):
    """`reason` is a word for the rule that forbids it, and `name` whom that is about."""

    def __init__(self, reason: str, name: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.name = name


@dataclass(frozen=True)
class Move:
    """One of the machine's triggers."""


@dataclass(frozen=True)
class Begin(Move): ...


@dataclass(frozen=True)
class Guess(Move):
    answer: str


@dataclass(frozen=True)
class Play(Move):
    seat: int | None = None  # With secret hands, holders play in any order.


@dataclass(frozen=True)
class Hold(Move): ...


@dataclass(frozen=True)
class Give(Move):
    shares: dict[int, int]


@dataclass(frozen=True)
class Bet(Move):
    misses: int


@dataclass(frozen=True)
class Decline(Move):
    """No to a check-in, or to the offer on the bus. A yes is a change of care."""


@dataclass(frozen=True)
class Choose(Move):
    deck: str


@dataclass(frozen=True)
class SwapDare(Move): ...


@dataclass(frozen=True)
class Pass(Move): ...


@dataclass(frozen=True)
class Next(Move):
    lasting: bool = False  # The dare that this follows goes on until the performer's turn.


@dataclass(frozen=True)
class GetOff(Move): ...


@dataclass(frozen=True)
class Again(Move): ...


@dataclass(frozen=True)
class Finish(Move): ...


@dataclass(frozen=True)
class Reopen(Move):
    """Back to the lobby, before the first card is played for."""


@dataclass(frozen=True)
class Change(Move):
    """A move that answers no question. On its own, it lets the night go on as far as it can."""


@dataclass(frozen=True)
class Seat(Change):
    """Make these the lobby's players."""

    names: tuple[str, ...]
    seats: int = 0  # how many will play, if that is known
    kept: bool = False  # The names are not to be questioned.


@dataclass(frozen=True)
class KeepName(Change):
    name: str


@dataclass(frozen=True)
class Rename(Change):
    name: str
    new_name: str


@dataclass(frozen=True)
class ChooseGame(Change):
    game: str


@dataclass(frozen=True)
class GoFirst(Change):
    name: str


@dataclass(frozen=True)
class Join(Change):
    name: str
    waits: bool = False  # They were told to, so they do not join the dealing.


@dataclass(frozen=True)
class Withdraw(Change):
    """Guests who were waiting for the next game go home."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class SetStatus(Change):
    seats: tuple[int, ...]
    status: str


@dataclass(frozen=True)
class SetTableMode(Change):
    mode: str


@dataclass(frozen=True)
class OptIntoDrinks(Change):
    """Whatever the table's mode. Care still comes first."""

    seat: int


@dataclass(frozen=True)
class SetRules(Change):
    """One that shapes a phase under way is kept for the next time."""

    rules: dict[str, str]


@dataclass(frozen=True)
class Terms:
    """What the evening's care means for one player. The game is told, and never changes it."""

    mode: str | None = None
    cut_off: bool = False
    no_alcohol: bool = False
    in_doubt: bool = False
    unwell: bool = False
    earlier_drinks: int = 0
    limit: int | None = None


@dataclass(frozen=True)
class TakeCare(Change):
    players: tuple[Terms, ...]  # by seat
    table_mode: str = ""  # It takes the place of drinks.
    limit: str = "off"  # The stricter applies.
    children: bool = False


@dataclass(frozen=True)
class Retain(Change):
    """Give an earlier night what undo leaves alone: the modes and the rules."""

    mode: str
    modes: dict[str, str | None]  # by name
    rules: dict[str, str]
    later_rules: dict[str, str]
