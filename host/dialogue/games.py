"""From one game to the next: starting, picking one up, ending it, and playing again."""

from host.acts.kinds import Act, Start
from host.dialogue import care, lifting, lobby, reports
from host.dialogue.turn import Refused, Turn, handles
from host.events import PhaseEvent, RestoredEvent
from host.game import moves, seating
from host.game.events import PhaseBegan
from host.game.rules import stricter_limit
from host.narration import reports as facts
from host.storage.codec import Cause


def greet(turn: Turn) -> None:
    """The first turn. A saved game, if there is one, stands behind its offer."""
    if not turn.dialogue.offering:
        if turn.setup.manner.resume:
            turn.say("nothing_to_resume")
        _welcome(turn)
    elif turn.setup.manner.resume:
        carry_on(turn)


@handles("confirm", at="resume")
def resume(turn: Turn, act: Act) -> None:
    if act.value == "yes":
        carry_on(turn)
    else:
        _decline(turn)
        _welcome(turn)


def carry_on(turn: Turn) -> None:
    """Take the saved game up, if it is still only on offer."""
    night, manner, evening = turn.night, turn.setup.manner, turn.evening
    if not turn.dialogue.offering:
        return
    turn.dialogue.offering = False
    announce_restored(turn)
    if night.over:  # The power went before the end was announced.
        turn.tell([PhaseBegan("summary")])
        return
    turn.say("resumed")
    if manner.limit:
        limit = stricter_limit(manner.limit, evening.limit)
        turn.amend(moves.Retain(night.mode, {}, {"limit": limit}, {}))
        reports.say_rule(turn, "limit", limit)
    if manner.mode == "drinks" and evening.table_mode:
        turn.say("table_stands", night.mode)
    elif manner.mode and manner.mode != night.mode:
        care.set_table_mode(turn, manner.mode)
    care.go_on(turn)  # A cut-off made since, in another game, may have answered the question.
    reports.say_report(turn, facts.where)


@handles("start", "same_table")
def start(turn: Turn, act: Start) -> None:
    """ "Let's play", with a game, names or a mode, wherever the evening stands."""
    night, dialogue = turn.night, turn.dialogue
    if not (dialogue.offering or night.over or seating.still_seating(night)):
        if not turn.setup.manner.stays:
            raise Refused("game_under_way")
        _end_for_another(turn, act)
        return
    if act.mode == "drinks" and not lifting.sets_table_mode(turn, act, act.mode):
        return
    if dialogue.offering:
        _decline(turn)
        turn.reply.append(PhaseEvent("lobby"))
    elif night.over:
        next_game(turn)
    if act.mode in ("soft", "dare"):
        lifting.sets_table_mode(turn, act, act.mode)
    lobby.start(turn, act)


@handles("game")
def game(turn: Turn, act: Act) -> None:
    wish = turn.dialogue.wish
    if act.value == "no":
        quit_night(turn, act)
    elif act.value != "yes":
        start(turn, Start("start", act.value))
    elif wish and (wish.value or wish.names):
        start(turn, wish)
    else:
        next_game(turn)
        turn.say("same_again")


@handles("new_game")
def new_game(turn: Turn, act: Act) -> None:
    unplayed = act.value and seating.still_seating(turn.night)
    if unplayed or turn.dialogue.offering or turn.night.over:
        start(turn, Start("start", act.value))
    else:
        _end_for_another(turn, act)


@handles("quit")
def quit_night(turn: Turn, act: Act) -> None:
    if turn.night.over:
        turn.dialogue.leaving = True
        turn.say("goodbye")
    elif turn.origin.confirmed:
        turn.dialogue.leaving = True
        _finish(turn)
    else:
        turn.ask("quit", act)


def offer_to_resume(turn: Turn) -> None:
    """After a break, whoever speaks may not be the table that was playing."""
    turn.dialogue.offering, turn.dialogue.paused, turn.dialogue.prompt = True, False, None


def announce_restored(turn: Turn) -> None:
    turn.reply.append(RestoredEvent(turn.night.phase.name, turn.night.totals()))


def _end_for_another(turn: Turn, act: Act) -> None:
    if turn.origin.confirmed:
        turn.dialogue.wish = act if isinstance(act, Start) else Start("start", act.value)
        _finish(turn)
    else:
        turn.ask("new_game", act)


def _finish(turn: Turn) -> None:
    if turn.dialogue.offering:
        announce_restored(turn)
    turn.dialogue.offering = turn.dialogue.paused = False
    turn.move(moves.Finish(), Cause("finish"))


def next_game(turn: Turn) -> None:
    turn.switch_to(seating.next_night(turn.night))
    turn.dialogue.wish, turn.dialogue.name_failures, turn.dialogue.paused = None, 0, False


def _decline(turn: Turn) -> None:
    turn.dialogue.offering = turn.dialogue.paused = False
    turn.switch_to(turn.setup.new_night(turn.state.memory, turn.evening))


def _welcome(turn: Turn) -> None:
    if not turn.night.players:
        turn.reply.append(PhaseEvent("lobby"))
    turn.say("welcome")
    if turn.evening.table_mode:
        turn.say("table_stands", turn.night.mode)
    for seat in range(len(turn.night.players)):
        lobby.warn_of_clash(turn, seat)
