"""A night as files hold it. The game's own classes may change; these fields never do.

A new field needs a default, which is what every earlier file means by leaving it out.
"""

from typing import Any

import msgspec
from msgspec import Struct

from host.game.night import Dare, Gift, Night, Player
from host.game.phases import Bus, Dealing, Lobby, Phase, Pyramid, River, Summary
from host.game.rules import CHOICES, HouseRules, checked_rule

# Format 2 holds only the rules that differed from its defaults, which included these.
FORMER_DEFAULTS = {"ride": "endless", "limit": "off"}


class Cause(Struct, frozen=True):
    """The move that led to a record, so that undo can say what it takes back."""

    kind: str = ""
    name: str = ""
    value: str = ""


class StoredPlayer(Struct):
    name: str
    status: str = "here"
    hand: list[str] = []
    total: int = 0
    mode: str | None = None
    cut_off: bool = False
    drinks: int = 0
    earlier_drinks: int = 0
    last_dared: str = ""
    no_alcohol: bool = False


class StoredGift(Struct):
    seat: int
    amount: int
    spared: int | None = None


class StoredDare(Struct):
    seats: list[int]
    deck: str = ""
    number: int = 0


class StoredNight(Struct, omit_defaults=True):
    seed: int
    state: str
    phase: str
    game: str = ""
    mode: str = "drinks"
    rules: dict[str, str] = {}
    players: list[StoredPlayer] = []
    deck: list[str] = []
    discards: list[str] = []
    last_card: str | None = None
    gifts: list[StoredGift] = []
    check_ins: list[int] = []
    dares: list[StoredDare] = []
    waiting: bool = False
    stretch: str = ""
    dare_seed: int = 0
    drawn: dict[str, int] = {}
    # The phases share these. `_phase` says what each means in which.
    seats: int = 0
    kept_names: list[str] = []
    turned: list[str] = []
    round: int = 0
    seat: int = 0
    leg: str = ""
    holders: list[int] = []
    layers: list[int] = []
    misses: int = 0
    reshuffles: int = 0
    offer: bool = False
    # Since format 2.
    promised: list[str] = []
    lasting: list[list[int]] = []
    to_bet: list[int] = []
    bets: dict[int, int] = {}
    story: dict[str, Any] = {}  # the commentary's memory
    cause: Cause = Cause()
    care: dict[str, Any] = {}  # a spare copy of the evening's wishes
    # Since format 3, in which `rules` holds them all.
    later_rules: dict[str, str] = {}
    first: str = ""
    next_first: str = ""


def parse(record: bytes | str) -> StoredNight:
    """Raises ValueError."""
    return msgspec.json.decode(record, type=StoredNight)


def written(night: Night, story: dict[str, Any], cause: Cause, care: dict[str, Any]) -> bytes:
    stored = StoredNight(
        seed=night.seed,
        state=night.state,
        phase=night.phase.name,
        game=night.game,
        mode=night.mode,
        rules=vars(night.rules),
        later_rules=night.later_rules,
        first=night.first,
        next_first=night.next_first,
        players=[
            StoredPlayer(
                *(each.name, each.status, each.hand, each.total, each.mode, each.cut_off),
                *(each.drinks, each.earlier_drinks, each.last_dared, each.no_alcohol),
            )
            for each in night.players
        ],
        deck=night.deck,
        discards=night.discards,
        last_card=night.last_card,
        gifts=[StoredGift(each.seat, each.amount, each.spared) for each in night.gifts],
        check_ins=night.check_ins,
        dares=[StoredDare(each.seats, each.deck, each.number) for each in night.dares],
        waiting=night.waiting,
        stretch=night.stretch,
        dare_seed=night.dare_seed,
        drawn=night.drawn,
        turned=night.turned,
        promised=night.promised,
        lasting=night.lasting,
        story=story,
        cause=cause,
        care=care,
        **_phase_fields(night.phase),
    )
    return msgspec.json.encode(stored)


def night_of(stored: StoredNight) -> Night:
    """Raises InputError for a rule that is not one."""
    # A game keeps the rules that it was started with, and the one after it takes today's.
    chosen = stored.rules
    if "ride" not in chosen:  # Format 1 wrote its default limit out.
        chosen = {name: it for name, it in chosen.items() if it != FORMER_DEFAULTS.get(name)}
    unsaid = [name for name in FORMER_DEFAULTS if name not in chosen]
    former = {name: FORMER_DEFAULTS[name] for name in unsaid if stored.phase != "lobby"}
    later = {name: CHOICES[name][0] for name in former} | stored.later_rules
    return Night(
        seed=stored.seed,
        game=stored.game,
        mode=stored.mode,
        rules=HouseRules().having_all(former | chosen),
        later_rules=dict(checked_rule(*rule) for rule in later.items()),
        first=stored.first,
        next_first=stored.next_first,
        players=[
            Player(
                name=each.name,
                status=each.status,
                hand=each.hand,
                total=each.total,
                mode=each.mode,
                cut_off=each.cut_off,
                drinks=each.drinks,
                earlier_drinks=each.earlier_drinks,
                last_dared=each.last_dared,
                no_alcohol=each.no_alcohol,
            )
            for each in stored.players
        ],
        promised=stored.promised,
        state=stored.state,
        phase=_phase(stored),
        deck=stored.deck,
        discards=stored.discards,
        last_card=stored.last_card,
        gifts=[Gift(each.seat, each.amount, each.spared) for each in stored.gifts],
        check_ins=stored.check_ins,
        dares=[Dare(each.seats, each.deck, each.number) for each in stored.dares],
        waiting=stored.waiting,
        stretch=stored.stretch,
        dare_seed=stored.dare_seed,
        drawn=stored.drawn,
        lasting=stored.lasting,
    )


def _phase_fields(phase: Phase) -> dict[str, Any]:
    match phase:
        case Lobby():
            return {"seats": phase.seats, "kept_names": phase.kept_names}
        case Dealing():
            return {"round": phase.round, "seat": phase.guesser}
        case Pyramid():
            leg = "open" if phase.open_to_phones else ""
            return {"holders": phase.holders, "layers": phase.layers, "leg": leg}
        case Bus():
            return {
                "seat": phase.rider,
                "misses": phase.misses,
                "reshuffles": phase.reshuffles,
                "offer": phase.offer_due,
                "leg": "over" if phase.over else "riding",
                "to_bet": phase.to_bet,
                "bets": phase.bets,
            }
        case River():
            leg = "over" if phase.over else phase.leg
            return {"seat": phase.dealer, "round": phase.round, "leg": leg}
    return {}


def _phase(stored: StoredNight) -> Phase:
    over = stored.leg == "over"
    match stored.phase:
        case "lobby":
            return Lobby(seats=stored.seats, kept_names=stored.kept_names)
        case "dealing":
            return Dealing(round=stored.round, guesser=stored.seat)
        case "pyramid":
            return Pyramid(
                turned=stored.turned,
                holders=stored.holders,
                layers=stored.layers,
                open_to_phones=stored.leg == "open",
            )
        case "bus":
            return Bus(
                rider=stored.seat,
                turned=stored.turned,
                misses=stored.misses,
                reshuffles=stored.reshuffles,
                offer_due=stored.offer,
                over=over,
                to_bet=stored.to_bet,
                bets=stored.bets,
            )
        case "river":
            return River(
                dealer=stored.seat,
                round=stored.round,
                turned=stored.turned,
                leg="" if over else stored.leg,
                over=over,
            )
    return Summary()
