"""The table of states and transitions that decides what may happen next."""

from collections.abc import Callable
from typing import Any, NamedTuple

from transitions import Machine

from host.game import bus, dealing, giving, penalties, pyramid, river, table
from host.game.events import GameEvent
from host.game.guesses import ANSWERS, QUESTIONS
from host.game.night import Night


class Step(NamedTuple):
    move: str
    source: str
    destination: str
    when: Callable[..., bool] | None = None
    do: Callable[..., None] | None = None


def river_alone(night: Night) -> bool:
    return night.game == "river"


def river_follows(night: Night) -> bool:
    return bus.ride_over(night) and night.game == "night"


def in_dealing(night: Night) -> bool:
    return night.phase == "dealing"


def in_pyramid(night: Night) -> bool:
    return night.phase == "pyramid"


def on_bus(night: Night) -> bool:
    return night.phase == "bus"


def guess_question(night: Night) -> str:
    return QUESTIONS[len(night.turned) if on_bus(night) else night.round]


def fits_question(night: Night, answer: str) -> bool:
    return answer in ANSWERS[guess_question(night)]


def holds_match(night: Night, seat: int) -> bool:
    return seat in night.holders


def still_riding(night: Night) -> bool:
    return bus.is_riding(night, night.seat)


def apply(night: Night, change: Callable[[Night], None]) -> None:
    change(night)


AUTO = "advance"  # Taken without a player, until a state that waits. The first that fits wins.
WAITING = (
    *("guess", "match", "phones", "ride", "give", "check_in", "truth_or_dare", "performing"),
    *("bus_offer", "ready", "deserted", "again"),
)

STEPS = (
    Step("begin", "lobby", "settle", river_alone, river.deal),
    Step("begin", "lobby", "settle", None, dealing.begin),
    # Whatever is owed is settled before the phase goes on.
    Step(AUTO, "settle", "summary", table.too_few, table.finish),
    Step(AUTO, "settle", "settle", bus.rider_gone, bus.abandon),
    Step(AUTO, "settle", "settle", giving.gift_impossible, giving.drop_gift),
    Step(AUTO, "settle", "deserted", table.all_away),
    Step(AUTO, "settle", "performing", penalties.dare_drawn),
    Step(AUTO, "settle", "settle", giving.one_recipient, giving.give_to_only_recipient),
    Step(AUTO, "settle", "give", giving.gift_due),
    Step(AUTO, "settle", "check_in", penalties.check_in_due),
    Step(AUTO, "settle", "performing", penalties.group_dare_due, penalties.draw_dare),
    Step(AUTO, "settle", "truth_or_dare", penalties.dare_due),
    Step(AUTO, "settle", "bus_offer", bus.offer_due),
    Step(AUTO, "settle", "ready", table.must_wait),
    Step(AUTO, "settle", "dealing", in_dealing),
    Step(AUTO, "settle", "pyramid", in_pyramid),
    Step(AUTO, "settle", "bus", on_bus),
    Step(AUTO, "settle", "river"),
    Step("give", "give", "settle", None, giving.give),
    Step("confirm", "check_in", "settle", None, penalties.answer_check_in),
    Step("choose", "truth_or_dare", "performing", None, penalties.draw_dare),
    Step("pass", "truth_or_dare", "settle", None, penalties.decline_dare),
    Step("pass", "performing", "settle", None, penalties.finish_dare),
    Step("next", "performing", "settle", None, penalties.finish_dare),
    Step("confirm", "bus_offer", "settle", None, bus.answer_offer),
    Step("next", "ready", "settle", None, table.stop_waiting),
    Step("next", "deserted", "settle"),
    # The dealing.
    Step(AUTO, "dealing", "pyramid", dealing.all_dealt, pyramid.begin),
    Step(AUTO, "dealing", "dealing", dealing.guesser_absent, dealing.pass_over),
    Step(AUTO, "dealing", "guess"),
    Step("guess", "guess", "settle", fits_question, dealing.guess),
    # The pyramid.
    Step(AUTO, "pyramid", "settle", pyramid.top_card_matched, pyramid.lay),
    Step(AUTO, "pyramid", "phones", pyramid.open_to_phones),
    Step(AUTO, "pyramid", "match", pyramid.someone_matches),
    Step(AUTO, "pyramid", "bus", pyramid.all_turned, bus.begin),
    Step(AUTO, "pyramid", "pyramid", None, pyramid.turn),
    Step("play", "match", "settle", None, pyramid.lay),
    Step("hold", "match", "settle", None, pyramid.hold),
    Step("play", "phones", "settle", holds_match, pyramid.lay),
    Step("next", "phones", "settle", None, pyramid.close_to_phones),
    # The bus.
    Step(AUTO, "bus", "settle", river_follows, river.deal),
    Step(AUTO, "bus", "summary", bus.ride_over, table.finish),
    Step(AUTO, "bus", "bus", bus.last_stop, bus.arrive),
    Step(AUTO, "bus", "settle", bus.face_cards, bus.turn_face_card),
    Step(AUTO, "bus", "bus", bus.deck_empty, bus.reshuffle),
    Step(AUTO, "bus", "ride"),
    Step("guess", "ride", "settle", fits_question, bus.guess),
    *(
        Step("get_off", state, "settle", still_riding, bus.get_off)
        for state in ("ride", "bus_offer", "check_in", "truth_or_dare", "performing", "ready")
    ),
    # The river.
    Step(AUTO, "river", "again", river.round_over, river.close_round),
    Step(AUTO, "river", "settle", None, river.turn),
    Step("again", "again", "settle", None, river.deal),
    # At any question.
    *(
        Step("reopen", state, "lobby", table.not_begun, table.reopen_lobby)
        for state in ("guess", "ready")
    ),
    Step("change", "lobby", "lobby", None, apply),
    *(Step("change", state, "settle", None, apply) for state in WAITING),
    *(Step("finish", state, "summary", None, table.finish) for state in ("lobby", *WAITING)),
)
STATES = tuple(dict.fromkeys(state for step in STEPS for state in (step.source, step.destination)))


class IllegalMove(Exception):
    """The table has no such move from this state."""


def _machine() -> Machine:
    """It holds no night, so one serves every game and thread: a night's `state` is its own."""
    machine = Machine(model=None, states=STATES, initial="lobby", auto_transitions=False)
    for step in STEPS:
        machine.add_transition(step.move, step.source, step.destination, step.when, before=step.do)
    return machine


MACHINE = _machine()


class Game:
    """Walks a night through the table: moves in, events out."""

    def __init__(self, night: Night) -> None:
        self.night = night

    def move(self, move: str, *arguments: Any) -> list[GameEvent]:
        """Make a move, and every step after it that needs no decision."""
        night = self.night
        night.events = []
        if move not in MACHINE.get_triggers(night.state) or not self._take(move, *arguments):
            raise IllegalMove(f"{move} at {night.state}")
        table.drop_what_lapsed(night)
        while night.state not in ("lobby", "summary", *WAITING):
            self._take(AUTO)
        return night.events

    def _take(self, move: str, *arguments: Any) -> bool:
        # The night is both the machine's model and each step's first argument.
        return MACHINE.events[move].trigger(self.night, self.night, *arguments)
