"""Taking back a move, or moving what was said of "me" to somebody else."""

from dataclasses import replace
from functools import partial

from host.dialogue import care, games, reports
from host.dialogue.prompts import Hold
from host.dialogue.request import Refused, Request
from host.dialogue.turn import Turn
from host.game import changes, machine
from host.narration.wording import Wording
from host.storage.codec import Cause
from host.storage.evening import Evening


def undo(turn: Turn, request: Request) -> None:
    """Go back to the previous question that still stands."""
    now, undone = turn.night, turn.state.cause
    for depth in reversed(range(len(turn.records) - 1 if now.state != "summary" else 0)):
        turn.go_back_to(turn.records[depth])
        changes.carry_back(now, turn.night)
        turn.take_care()
        if turn.night != now and _still_asks(turn, undone):
            break
        undone = turn.state.cause
    else:
        raise Refused("nothing_to_undo")
    for current, earlier in zip(now.names, turn.night.names, strict=False):
        if current not in turn.night.names and earlier not in now.names:
            care.carry_over(turn, current, earlier)
    turn.record(depth)
    turn.dialogue.dismiss(Hold.PAUSE)
    games.announce_restored(turn)
    what = described(undone, turn.words)
    turn.say("undone")
    if what:
        turn.say("undone_what", what=what)
    if turn.night.phase.name != now.phase.name or turn.night.state in ("ready", "give"):
        reports.say_where(turn)


def described(cause: Cause, words: Wording) -> str | None:
    """Such as "Ana's guess, red". A game saved by the first release does not know."""
    if not cause.kind:
        return None
    value = words.guess(cause.value) if cause.value else ""
    key = f"move_{cause.kind}" if cause.name or cause.kind != "pass" else "move_done"
    return words.lines.say(key, name=cause.name, value=value)


def not_me(turn: Turn, request: Request) -> Request:
    """As if the last request had named this player in the first place."""
    last, turn.dialogue.about_me = turn.dialogue.about_me, None
    assert last is not None
    name = turn.night.names[last.seat]
    if turn.evening.care_of(name) != last.care:
        turn.command(partial(Evening.set_care, name=name, care=last.care))
    turn.go_back_to(last.record)
    turn.record(max(0, last.depth - 1))
    seats, either = request.reading.seats, request.reading.either
    return replace(last.request.reading_as(seats=seats, either=either), spoken=request.spoken)


def _still_asks(turn: Turn, undone: Cause) -> bool:
    """Care outlives undo, and may have answered the question that the night stood at."""
    earlier = turn.night
    if care.yes_may_be_corrected(turn, earlier, undone):
        return True
    asked = machine.asked_seat(earlier)
    changes.drop_what_lapsed(earlier)
    if earlier.state == "check_in":
        return earlier.check_ins[:1] == [asked]
    return earlier.state != "bus_offer" or earlier.bus.offer_due
