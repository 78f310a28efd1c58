"""What the host remembers of one game. All of it could have been heard at the table."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from host.game import events
from host.game.cards import Card, color
from host.game.guesses import QUESTIONS
from host.game.names import person
from host.game.night import Night
from host.game.phases import Dealing

LONG_ODDS = 30  # percent


class HeldCard(Struct, array_like=True):
    card: Card
    passed_up: int
    played_for: int = 0


class Blame(Struct, array_like=True):
    """Why a penalty was paid."""

    reason: str  # guess, tie, secret, same, gift, or where the card was turned
    card: Card = ""
    guess: str = ""
    amount: int = 0
    giver: int | None = None


class Record(Struct, omit_defaults=True):
    """One player's game."""

    name: str = ""
    total: int = 0
    paid: dict[str, int] = {}  # by the kind of penalty
    absent: int = 0  # cards that were turned without them
    dealing: list[bool] = []  # whether each guess was right
    longest_odds: int = 100  # the lowest chance, in percent, of a right guess at a rank
    cards: int = 0  # in hand, until the bus
    holds: list[HeldCard] = []
    given: int = 0
    received: int = 0
    gifts_to: list[int] = []  # how many times, for each seat
    last_giver: int | None = None
    blame: Blame | None = None  # for their last penalty
    dodged: int = 0  # cards of the river's way up

    @property
    def count(self) -> int:
        """The total at this point of a move, if the story is whole."""
        return sum(self.paid.values())


class Ride(Struct, omit_defaults=True):
    seat: int = 0
    misses: int = 0
    cards: int = 0
    falls: int = 0  # misses at the last card
    false_starts: int = 0  # misses in a row at the first
    reason: str = ""  # why they ride, as in RiderChosen
    cards_left: int = 0
    how: str = ""  # it ended, as in BusEnded


class Paid(Struct, array_like=True):
    seat: int
    amount: int
    kind: str


class Story(Struct, omit_defaults=True):
    whole: bool = False  # It has the game from the first card, so its counts are complete.
    game: str = ""
    rules: dict[str, str] = {}  # the unusual ones
    players: list[Record] = []  # by seat
    cards: int = 0  # how many were guessed at or turned
    last_paid: list[Paid] = []
    blame: Blame | None = None  # for whatever the last card costs
    paid_at: int = 0  # `cards` at that time
    # Runs that are still going.
    run: int = 0  # right guesses in the dealing, or safe cards on the bus; bad ones if negative
    reds: int = 0  # red cards for the first question, or black ones if negative
    unmatched: int = 0  # cards of the pyramid or the river
    target: int | None = None  # who got the last gift
    target_of: list[int] = []  # the givers of the gifts in a row that went there
    ride: Ride | None = None
    upstream: list[tuple[Card, list[int]]] = []  # this round's way up, and whom each card hit
    way_up: int = 0  # cards, in all rounds
    tipped: int | None = None  # whom the host said would ride
    winners: list[int] = []
    # The commentary's own pace.
    remarked: dict[str, int] = {}
    finales: int = 0  # before this one, which decides its words
    quiet: int = 0  # moves since the last remark

    def record_of(self, name: str) -> Record | None:
        return next((each for each in self.players if person(each.name) == person(name)), None)

    def rename(self, old: str, new: str) -> None:
        """For a finished game, when a name is corrected later in the evening."""
        if record := self.record_of(old):
            record.name = new

    def follow(self, night: Night) -> None:
        """Take in the seats, names and totals, which change without events."""
        del self.players[len(night.players) :]
        for player in night.players[len(self.players) :]:
            catches_up = player.here and isinstance(night.phase, Dealing)
            self.players.append(Record(absent=0 if catches_up else self.cards))
        for record, player in zip(self.players, night.players, strict=True):
            record.name, record.total = player.name, player.total
        self.game, self.rules = night.game, night.rules.unusual()

    def note(self, night: Night, happened: events.GameEvent) -> None:
        match happened:
            case events.PhaseBegan(phase, round=round_):
                first = "river" if night.game == "river" else "dealing"
                self.whole = self.whole or (phase, round_) == (first, 1)
                self.upstream, self.unmatched, self.run = [], 0, 0
            case events.Guessed():
                self._count_card(night)
                self._guessed(night, happened)
                self.blame = _blame_for(night, happened)
            case events.Dealt(seat, on_river=False):
                self.players[seat].cards += 1
                self.reds = 0
            case events.Turned(card, to, matched=matched):
                self._count_card(night)
                self._turned(night, card, to, matched)
                self.blame = Blame(to, card)
            case events.Held(seat, card, worth) if not self.open_hold(seat, card):
                self.players[seat].holds.append(HeldCard(card, worth))
            case events.Laid(seat, card, worth):
                self.players[seat].cards -= 1
                if hold := self.open_hold(seat, card):
                    hold.played_for = worth
            case events.RiderChosen(seat, reason, cards_left):
                self.ride = Ride(seat, reason=reason, cards_left=cards_left)
            case events.BusEnded(seat, how, misses):
                self.ride = self.ride or Ride(seat)
                self.ride.how, self.ride.misses = how, misses
            case events.Penalty():
                self._paid(happened)

    def note_gift(self, giver: int, shares: dict[int, int]) -> None:
        """One answer to "who gets them?", which may be several penalties."""
        record = self.players[giver]
        record.given += sum(shares.values())
        record.gifts_to += [0] * (len(self.players) - len(record.gifts_to))
        for seat, amount in shares.items():
            record.gifts_to[seat] += 1
            self.players[seat].received += amount
            self.players[seat].last_giver = giver
        target = next(iter(shares)) if len(shares) == 1 else None
        self.target_of = [*self.target_of, giver] if target == self.target is not None else [giver]
        self.target = target

    def contenders(self, night: Night) -> list[int]:
        """Who can win: nobody does so by leaving early, coming late or staying away."""
        seats = night.seats_taken()
        return [seat for seat in seats if 4 * self.players[seat].absent <= self.cards] or seats

    def open_hold(self, seat: int, card: Card) -> HeldCard | None:
        holds = self.players[seat].holds
        return next((each for each in holds if each.card == card and not each.played_for), None)

    def _count_card(self, night: Night) -> None:
        self.cards += 1
        if self.ride and not self.ride.how:
            self.ride.cards += 1
        for record, player in zip(self.players, night.players, strict=True):
            record.absent += not player.here

    def _guessed(self, night: Night, guessed: events.Guessed) -> None:
        record, stage = self.players[guessed.seat], len(guessed.held)
        if guessed.to == "hand":
            record.dealing.append(guessed.right)
            record.cards = stage + 1
            self.run = _longer(self.run, guessed.right)
        elif self.ride:
            self.ride.misses += not guessed.right
            self.ride.falls += not guessed.right and QUESTIONS[stage] == "suit"
            if stage == 0:
                self.ride.false_starts = 0 if guessed.right else self.ride.false_starts + 1
        if is_secret(night, guessed):
            return
        if guessed.to == "hand":
            self.reds = 0 if stage else _longer(self.reds, color(guessed.card) == "red")
        if guessed.right and about_rank(guessed):
            record.longest_odds = min(record.longest_odds, percent(guessed.chance))

    def _turned(self, night: Night, card: Card, to: str, matched: tuple[int, ...]) -> None:
        if to == "pyramid" and night.rules.hands == "secret":
            return
        self.unmatched = 0 if matched else self.unmatched + 1
        if to == "bus":
            self.run = _longer(self.run, not matched)
        if to == "up":
            self.way_up += 1
            for seat in night.seats_here():
                self.players[seat].dodged += seat not in matched
            self.upstream.append((card, sorted(set(matched))))

    def _paid(self, penalty: events.Penalty) -> None:
        paid = self.players[penalty.seat].paid
        paid[penalty.kind] = paid.get(penalty.kind, 0) + penalty.amount
        blame = self.blame if penalty.giver is None else Blame("gift", giver=penalty.giver)
        # What crosses the limit comes as a second penalty.
        record = self.players[penalty.seat]
        before = record.blame.amount if penalty.past_limit and record.blame else 0
        record.blame = blame and replace(blame, amount=before + penalty.amount)
        if self.paid_at != self.cards:
            self.last_paid, self.paid_at = [], self.cards
        self.last_paid.append(Paid(penalty.seat, penalty.amount, penalty.kind))


def _blame_for(night: Night, guessed: events.Guessed) -> Blame:
    if guessed.right or is_secret(night, guessed):
        return Blame("same" if guessed.right else "secret", guess=guessed.guess)
    return Blame("tie" if guessed.tie else "guess", guessed.card, guessed.guess)


def is_secret(night: Night, guessed: events.Guessed) -> bool:
    return night.rules.hands == "secret" and guessed.to == "hand"


def about_rank(guessed: events.Guessed) -> bool:
    return QUESTIONS[len(guessed.held)] in ("higher_lower", "in_out")


def percent(chance: float | Fraction) -> int:
    return round(float(chance) * 100)


def _longer(run: int, positive: bool) -> int:
    return max(run, 0) + 1 if positive else min(run, 0) - 1
