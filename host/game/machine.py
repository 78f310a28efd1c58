"""The table of states and transitions that decides what may happen next."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import signature
from typing import Any, NamedTuple

from transitions import Machine

from host.game import (
    bus,
    changes,
    dares,
    dealing,
    giving,
    guesses,
    penalties,
    pyramid,
    river,
    seating,
)
from host.game.events import GameEvent, PhaseBegan
from host.game.moves import (
    Again,
    Begin,
    Bet,
    Change,
    Choose,
    Decline,
    Finish,
    GetOff,
    Give,
    Guess,
    Hold,
    IllegalMove,
    Move,
    Next,
    Pass,
    Play,
    Reopen,
    SwapDare,
)
from host.game.night import Night
from host.game.phases import Bus, Dealing, Pyramid, Summary


@dataclass(frozen=True)
class Auto(Move):
    """Made without a player, until a state that waits. The first step that fits is taken."""


class Step(NamedTuple):
    """`when` and `do` take the night, and the move too if they need it."""

    move: type[Move]
    source: str
    destination: str
    when: Callable[..., bool] | None = None
    do: Callable[..., None] | None = None


def river_alone(night: Night) -> bool:
    return night.game == "river"


def river_follows(night: Night) -> bool:
    return bus.ride_over(night) and night.game == "night"


def in_dealing(night: Night) -> bool:
    return isinstance(night.phase, Dealing)


def in_pyramid(night: Night) -> bool:
    return isinstance(night.phase, Pyramid)


def on_bus(night: Night) -> bool:
    return isinstance(night.phase, Bus)


def finish(night: Night) -> None:
    night.discards += night.turned
    for player in night.players:  # A game that is ended early keeps its secrets.
        night.discards += player.hand
        player.hand = []
    night.phase = Summary()
    dares.end_lasting(night, list(night.lasting))
    night.events.append(PhaseBegan("summary"))


WAITING = (
    *("guess", "match", "phones", "bet", "ride", "give", "check_in", "truth_or_dare"),
    *("performing", "bus_offer", "ready", "deserted", "again"),
)
TURNS = ("guess", "match", "bet", "ride", "give", "truth_or_dare")

STEPS = (
    Step(Begin, "lobby", "settle", river_alone, river.deal),
    Step(Begin, "lobby", "settle", None, dealing.begin),
    # Whatever is owed is settled before the phase goes on.
    Step(Auto, "settle", "summary", seating.too_few, finish),
    Step(Auto, "settle", "settle", bus.rider_gone, bus.abandon),
    Step(Auto, "settle", "settle", bus.served, bus.release),
    Step(Auto, "settle", "settle", giving.gift_impossible, giving.drop_gift),
    Step(Auto, "settle", "deserted", seating.all_away),
    Step(Auto, "settle", "performing", dares.dare_drawn),
    Step(Auto, "settle", "settle", giving.one_recipient, giving.give_to_only_recipient),
    Step(Auto, "settle", "give", giving.gift_due),
    Step(Auto, "settle", "check_in", penalties.check_in_due),
    Step(Auto, "settle", "performing", dares.group_dare_due, dares.draw),
    Step(Auto, "settle", "truth_or_dare", dares.dare_due),
    Step(Auto, "settle", "bus_offer", bus.offer_due),
    Step(Auto, "settle", "ready", penalties.must_wait),
    Step(Auto, "settle", "dealing", in_dealing),
    Step(Auto, "settle", "pyramid", in_pyramid),
    Step(Auto, "settle", "bus", on_bus),
    Step(Auto, "settle", "river"),
    Step(Give, "give", "settle", None, giving.give),
    Step(Decline, "check_in", "settle", None, penalties.decline_check_in),
    Step(Choose, "truth_or_dare", "performing", None, dares.choose),
    Step(Pass, "truth_or_dare", "settle", None, dares.decline),
    Step(SwapDare, "performing", "performing", None, dares.draw),
    Step(Pass, "performing", "settle", None, dares.stop),
    Step(Next, "performing", "settle", None, dares.perform),
    Step(Decline, "bus_offer", "settle", None, bus.decline_offer),
    Step(Next, "ready", "settle", None, penalties.stop_waiting),
    # The dealing.
    Step(Auto, "dealing", "pyramid", dealing.all_dealt, pyramid.begin),
    Step(Auto, "dealing", "dealing", dealing.guesser_absent, dealing.pass_over),
    Step(Auto, "dealing", "guess"),
    Step(Guess, "guess", "settle", guesses.fits_question, dealing.guess),
    # The pyramid.
    Step(Auto, "pyramid", "settle", pyramid.top_card_matched, pyramid.lay_first),
    Step(Auto, "pyramid", "phones", pyramid.open_to_phones),
    Step(Auto, "pyramid", "match", pyramid.someone_matches),
    Step(Auto, "pyramid", "settle", pyramid.all_turned, bus.begin),
    Step(Auto, "pyramid", "pyramid", None, pyramid.turn),
    Step(Play, "match", "settle", None, pyramid.lay_first),
    Step(Hold, "match", "settle", None, pyramid.hold),
    Step(Play, "phones", "settle", pyramid.holds_match, pyramid.lay),
    Step(Next, "phones", "settle", None, pyramid.close_to_phones),
    # The bus.
    Step(Auto, "bus", "settle", river_follows, river.deal),
    Step(Auto, "bus", "summary", bus.ride_over, finish),
    Step(Auto, "bus", "bet", bus.bet_due),
    Step(Auto, "bus", "bus", bus.last_stop, bus.arrive),
    Step(Auto, "bus", "settle", bus.face_cards, bus.turn_face_card),
    Step(Auto, "bus", "bus", bus.deck_empty, bus.reshuffle),
    Step(Auto, "bus", "ride"),
    Step(Bet, "bet", "settle", None, bus.bet),
    Step(Guess, "ride", "settle", guesses.fits_question, bus.guess),
    *(
        Step(GetOff, state, "settle", bus.still_riding, bus.get_off)
        for state in (
            *("bet", "ride", "bus_offer", "check_in"),
            *("truth_or_dare", "performing", "ready"),
        )
    ),
    # The river.
    Step(Auto, "river", "again", river.round_over, river.close_round),
    Step(Auto, "river", "settle", None, river.turn),
    Step(Again, "again", "settle", None, river.deal),
    # At any question.
    *(
        Step(Reopen, state, "lobby", seating.not_begun, seating.reopen_lobby)
        for state in ("guess", "ready")
    ),
    *(Step(Change, state, state, None, changes.change) for state in ("lobby", "summary")),
    *(Step(Change, state, "settle", None, changes.change) for state in WAITING),
    *(Step(Finish, state, "summary", None, finish) for state in ("lobby", *WAITING)),
)
STATES = tuple(dict.fromkeys(state for step in STEPS for state in (step.source, step.destination)))


def _callback(function: Callable[..., Any] | None) -> Callable[..., Any] | None:
    if function is None or len(signature(function).parameters) == 2:
        return function
    return lambda night, move: function(night)


def _machine() -> Machine:
    """It holds no night, so one serves every game and thread: a night's `state` is its own."""
    machine = Machine(model=None, states=STATES, initial="lobby", auto_transitions=False)
    for move, source, destination, when, do in STEPS:
        machine.add_transition(
            move.__name__, source, destination, _callback(when), before=_callback(do)
        )
    return machine


MACHINE = _machine()


def play(night: Night, move: Move) -> list[GameEvent]:
    """Make a move, and every step after it that needs no decision. Raises IllegalMove."""
    night.events, lasting = [], list(night.lasting)
    trigger = Change.__name__ if isinstance(move, Change) else type(move).__name__
    if trigger not in MACHINE.get_triggers(night.state) or not _take(trigger, night, move):
        raise IllegalMove("not_now")
    changes.drop_what_lapsed(night)
    while night.state not in ("lobby", "summary", *WAITING):
        _take(Auto.__name__, night, Auto())
    if night.state in (*TURNS, "again") and not isinstance(move, Change):
        seat = asked_seat(night)
        dares.end_lasting(night, [seats for seats in lasting if seat is None or seat in seats])
    happened, night.events = night.events, []
    return happened


def amend(night: Night, move: Change) -> None:
    """Make a change and stay at the same question, so that no card is dealt. Raises IllegalMove."""
    changes.change(night, move)


def still_asks(night: Night) -> bool:
    """False if an amendment has answered the question, or has sent its player away."""
    seat = asked_seat(night)
    if seat is None:
        return True
    answered = {
        "check_in": night.mode_of(seat) != "drinks",
        "bus_offer": night.mode_of(seat) == "dare",
    }
    return night.players[seat].here and not answered.get(night.state)


def asked_seat(night: Night) -> int | None:
    """Whose question the machine stands at. None when anyone may answer."""
    match night.state:
        case "guess" | "ride":
            return guesses.guesser(night)
        case "match":
            return night.pyramid.holders[0]
        case "give":
            return night.gifts[0].seat
        case "bet":
            return night.bus.to_bet[0]
        case "check_in":
            return night.check_ins[0]
        case "bus_offer":
            return night.bus.rider
        case "truth_or_dare" | "performing" if len(night.dares[0].seats) == 1:
            return night.dares[0].seats[0]
    return None


def _take(trigger: str, night: Night, move: Move) -> bool:
    # The night is both the machine's model and each step's first argument.
    return MACHINE.events[trigger].trigger(night, night, move)
