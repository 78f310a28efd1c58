"""Taking back a move."""

from host.acts.kinds import Act
from host.dialogue import games, lobby, reports
from host.dialogue.turn import Refused, Turn, handles
from host.game import machine, moves
from host.game.names import person
from host.game.night import Wait
from host.narration import reports as facts
from host.narration.wording import Wording
from host.storage.codec import Cause


@handles("undo")
def undo(turn: Turn, act: Act) -> None:
    phase, undone = turn.night.phase.name, step_back(turn)
    turn.dialogue.paused = False
    games.announce_restored(turn)
    turn.say("undone")
    if what := described(undone, turn.words):
        turn.say("undone_what", what=what)
    if turn.night.phase.name != phase or turn.night.waits_for in (Wait.NEXT, Wait.GIFT):
        reports.say_report(turn, facts.where)


def step_back(turn: Turn) -> Cause:
    """Go to the previous question that still stands. Gives what that takes back."""
    now, undone = turn.night, turn.state.cause
    kept = moves.Retain(now.mode, {each.name: each.mode for each in now.players}, vars(now.rules))
    for depth in reversed(range(0 if now.over else len(turn.records) - 1)):
        turn.go_back_to(turn.records[depth], kept)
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


def described(cause: Cause, words: Wording) -> str | None:
    """Such as "Ana's guess, red". A journal of format 1 does not know."""
    if not cause.kind:
        return None
    value = words.guess(cause.value) if cause.value else ""
    key = f"move_{cause.kind}" if cause.name or cause.kind != "pass" else "move_done"
    return words.lines.say(key, name=cause.name, value=value)
