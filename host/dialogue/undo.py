"""Taking back a move."""

from contextlib import suppress

from host.acts.kinds import Act
from host.dialogue import games, lobby, reports
from host.dialogue.turn import Refused, Turn, handles
from host.game import machine, moves, seating
from host.game.names import person
from host.game.night import Night, Wait
from host.narration import reports as facts
from host.narration.wording import Wording
from host.storage.codec import Cause


@handles("undo")
def undo(turn: Turn, act: Act) -> None:
    phase, undone = turn.night.phase.name, step_back(turn)
    turn.dialogue.paused, turn.dialogue.wish = False, None
    games.announce_restored(turn)
    turn.say("undone")
    if what := described(undone, turn.words):
        turn.say("undone_what", what=what)
    if turn.night.phase.name != phase or turn.night.waits_for in (Wait.NEXT, Wait.GIFT):
        reports.say_report(turn, facts.where)


def step_back(turn: Turn) -> Cause:
    """Go to the previous question that still stands. Gives what that takes back."""
    now, undone = turn.night, turn.state.cause
    modes = {each.name: each.mode for each in now.players}
    kept = moves.Retain(now.mode, modes, vars(now.rules), now.later_rules)
    for depth in reversed(range(len(turn.records) - 1)):
        later = turn.night
        turn.go_back_to(turn.records[depth], kept)
        if undone.kind == "rename":
            pairs = zip(later.names, turn.night.names, strict=False)
            turn.renamed |= {new: old for new, old in pairs if new != old}
        if not seating.still_seating(turn.night):  # It may have been cut short, to save time.
            turn.amend(moves.ChooseGame(now.game))
        _keep_waiting_guests(turn, now)
        # Care outlives undo, and may have answered the question that the night stood at.
        misheard_yes = (
            undone.kind == "check_in_yes" and person(undone.name) in turn.evening.before_offer
        )
        asks = (misheard_yes or machine.still_asks(turn.night)) and not lobby.is_complete(turn)
        if asks and turn.night != now:
            turn.record(depth)
            return undone
        undone = turn.state.cause
    raise Refused("nothing_to_undo")


def _keep_waiting_guests(turn: Turn, now: Night) -> None:
    waiting = [player.name for player in now.players if player.status == "joining"]
    for name in waiting + now.promised:
        names = (*turn.night.names, name)
        with suppress(moves.IllegalMove):  # They were there already.
            turn.amend(moves.Seat(names) if turn.night.in_lobby else moves.Join(name, waits=True))


def described(cause: Cause, words: Wording) -> str | None:
    """Such as "Ana's guess, red". A journal of format 1 does not know."""
    if not cause.kind:
        return None
    value = words.guess(cause.value) if cause.value else ""
    key = f"move_{cause.kind}" if cause.name or cause.kind != "pass" else "move_done"
    return words.lines.say(key, name=cause.name, value=value)
