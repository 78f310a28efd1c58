"""From one game to the next: starting, picking one up, ending it, and playing again."""

from functools import partial

from host.copying import copied
from host.dialogue import care, lobby, reports
from host.dialogue.prompts import Hold, ResumeOffer
from host.dialogue.request import Refused, Request
from host.dialogue.turn import Turn
from host.events import event
from host.game import moves, seating
from host.game.events import PhaseBegan
from host.game.rules import stricter_limit
from host.storage.codec import Cause
from host.storage.evening import Evening


def greet(turn: Turn) -> None:
    """The first turn. A saved game, if there is one, stands behind its offer."""
    if turn.dialogue.offering:
        if turn.setup.manner.resume:
            carry_on(turn)
        return
    if turn.setup.manner.resume:
        turn.say("nothing_to_resume")
    _welcome(turn)


def resume(turn: Turn, request: Request) -> None:
    if request.value == "yes":
        carry_on(turn)
    else:
        _decline(turn)
        _welcome(turn)


def carry_on(turn: Turn) -> None:
    night, manner, dialogue = turn.night, turn.setup.manner, turn.dialogue
    dialogue.dismiss(Hold.GAME)
    turn.command(partial(Evening.take_over, game=turn.state.game_id, night=copied(night)))
    announce_restored(turn)
    if night.state == "summary":  # The power went before the end was announced.
        turn.tell([PhaseBegan("summary")])
        return
    turn.say("resumed")
    if manner.limit:
        night.rules = night.rules.having("limit", stricter_limit(manner.limit, turn.evening.limit))
        reports.say_rule(turn, "limit", night.rules.limit)
    if manner.mode not in (None, night.mode) and not dialogue.mode_at_offer:
        care.set_table_mode(turn, str(manner.mode))
    dialogue.mode_at_offer = ""
    # A cut-off made since, in another game, may have answered the open question.
    turn.move(moves.Change())
    reports.say_where(turn)


def start(turn: Turn, request: Request) -> None:
    """ "Let's play", with a game, names or a mode, wherever the evening stands."""
    night, dialogue = turn.night, turn.dialogue
    if not (dialogue.offering or night.state == "summary" or seating.still_seating(night)):
        if not turn.setup.manner.stays:
            raise Refused("game_under_way")
        _end_for_another(turn, request)
        return
    if care.confirms_drinks(turn, request, request.reading.mode):
        return
    if dialogue.offering:
        _decline(turn)
        turn.reply.append(event("phase", phase="lobby"))
    elif night.state == "summary":
        _next_game(turn)
    lobby.start(turn, request)


def game(turn: Turn, request: Request) -> None:
    start(turn, request.reading_as(intent="start", game=request.value))


def new_game(turn: Turn, request: Request) -> None:
    night = turn.night
    unplayed = request.reading.game and seating.still_seating(night)
    if unplayed or turn.dialogue.offering or night.state == "summary":
        start(turn, request.reading_as(intent="start"))
    else:
        _end_for_another(turn, request)


def another(turn: Turn, request: Request) -> None:
    wish = turn.dialogue.wish
    if request.value == "no":
        quit_night(turn, request)
    elif wish and (wish.reading.game or wish.reading.names):
        start(turn, wish.reading_as(intent="start"))
    else:
        _next_game(turn)
        turn.say("same_again")
        lobby.begin_if_complete(turn)


def quit_night(turn: Turn, request: Request) -> None:
    if turn.night.state == "summary":
        turn.dialogue.leaving = True
        turn.say("goodbye")
    elif request.confirmed:
        turn.dialogue.leaving = True
        _finish(turn)
    else:
        turn.confirm(request, "quit")


def offer_to_resume(turn: Turn) -> None:
    """After a break, whoever speaks may not be the table that was playing."""
    turn.dialogue.dismiss(Hold.PAUSE, Hold.PASSING)
    turn.dialogue.ask(ResumeOffer())


def announce_restored(turn: Turn) -> None:
    turn.reply.append(event("restored", phase=turn.night.phase.name, totals=turn.night.totals()))


def _end_for_another(turn: Turn, request: Request) -> None:
    if request.confirmed:
        turn.dialogue.wish = Request(request.reading, request.spoken)
        _finish(turn)
    else:
        turn.confirm(request, "new_game")


def _finish(turn: Turn) -> None:
    turn.dialogue.dismiss(Hold.GAME, Hold.PAUSE)
    turn.move(moves.Finish(), Cause("finish"))


def _next_game(turn: Turn) -> None:
    turn.switch_to(seating.next_night(turn.night))
    turn.dialogue.wish, turn.dialogue.name_failures = None, 0
    turn.dialogue.dismiss(Hold.PAUSE)


def _decline(turn: Turn) -> None:
    night = turn.setup.new_night(turn.state.memory)
    night.mode, turn.dialogue.mode_at_offer = turn.dialogue.mode_at_offer or night.mode, ""
    turn.dialogue.dismiss(Hold.GAME)
    turn.switch_to(night)


def _welcome(turn: Turn) -> None:
    if not turn.night.players:
        turn.reply.append(event("phase", phase="lobby"))
    turn.say("welcome")
    for seat in range(len(turn.night.players)):
        lobby.warn_of_clash(turn, seat)
    lobby.begin_if_complete(turn)
