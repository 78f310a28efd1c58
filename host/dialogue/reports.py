"""Commands that only ask something."""

from collections.abc import Callable

from host.dialogue.prompts import Question
from host.dialogue.questions import open_questions
from host.dialogue.request import Request
from host.dialogue.turn import Turn
from host.events import event
from host.narration import reports
from host.narration.explanations import rule_line

Report = Callable[[reports.Facts], list[str]]


def reporting(report: Report) -> Callable[[Turn, Request], None]:
    return lambda turn, request: say_report(turn, report, request.reading.seats)


def say_report(turn: Turn, report: Report, seats: tuple[int, ...] = ()) -> None:
    scene = reports.Facts(turn.night, turn.words, turn.state.story, turn.earlier_games, seats)
    turn.reply += [event("say", text=line) for line in report(scene)]


def say_where(turn: Turn) -> None:
    say_report(turn, reports.where)


def say_rule(turn: Turn, name: str, value: str) -> None:
    turn.reply.append(event("say", text=rule_line(turn.words, name, value)))


def repeat(turn: Turn, request: Request) -> None:
    turn.reply += turn.dialogue.last_said


def whose_turn(turn: Turn, request: Request) -> None:
    if request.asked is None:
        turn.say("turn_nobody")
    else:
        turn.say("turn", name=turn.night.names[request.asked])


def modes(turn: Turn, request: Request) -> None:
    night = turn.night
    turn.say("table_mode", night.mode)
    for seat in night.seats_taken():
        if night.mode_of(seat) != night.mode:
            turn.say("own_mode", night.mode_of(seat), name=night.names[seat])
    turn.say("mode_hint")


def open_question(turn: Turn) -> Question:
    return open_questions(turn.state, turn.words, turn.setup.grammar)[-1]


def hint(turn: Turn) -> None:
    """The answers to the open question."""
    grammar, question = turn.setup.grammar, open_question(turn)
    intent = question.answers[0]
    if question.kind == "ready":
        return  # The question is nothing but its own hint.
    if f"hint_{intent}" in turn.words.lines:
        turn.say(f"hint_{intent}", name=_somebody_else(turn))
    else:
        intents = (intent, "same") if "same" in question.answers else (intent,)
        phrases = [grammar.usual(e, value)[0] for e in intents for value in grammar.templates[e]]
        turn.say("hint", answers=turn.words.lines.listed(phrases, "or"))


def what_to_say(turn: Turn, group: str, groups: dict[str, list[tuple[str, str | None]]]) -> None:
    """Without a group: the answers, the few commands that matter most, and the groups."""
    grammar, listed = turn.setup.grammar, turn.words.lines.listed
    name = _somebody_else(turn) or turn.words.lines.say("numbered_player", number=2)

    def phrases(commands: list[tuple[str, str | None]]) -> str:
        texts = (grammar.usual(*command)[0] for command in commands)
        return listed((text.format(player=name, owner=name) for text in texts), "or")

    if group:
        turn.say(f"help_{group}", commands=phrases(groups[group]), name=name)
        return
    hint(turn)
    first: list[tuple[str, str | None]] = [("repeat", None), ("undo", None), ("pause", None)]
    first += [("cut_off", None)] + [("get_off", None)] * (turn.night.rider is not None)
    turn.say("help", commands=phrases(first))
    turn.say("help_groups", groups=phrases([("help", each) for each in groups]))


def _somebody_else(turn: Turn) -> str:
    asked = open_question(turn).seat
    return next((name for seat, name in enumerate(turn.night.names) if seat != asked), "")
