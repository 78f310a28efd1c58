"""How every reply ends: with any warning, and the open question."""

from host.dialogue.answers import drawn_card
from host.dialogue.expectations import choices
from host.dialogue.prompts import Question
from host.dialogue.reports import open_question
from host.dialogue.state import State
from host.dialogue.turn import Turn
from host.events import Event, Reply, event, spoken_lines
from host.narration import questions
from host.storage.disk import Disk
from host.understanding.reader import Reader


def remember(turn: Turn) -> None:
    """For "repeat"."""
    turn.dialogue.last_said = [event("say", text=text) for text in spoken_lines(turn.reply)]


def warn(turn: Turn, disk: Disk) -> None:
    for problem, detail in disk.take_warnings():
        warning = event("say", text=turn.words.lines.say(problem, detail=detail), warning=True)
        # Programs stop reading at `end`.
        turn.reply.insert(len(turn.reply) - _ends_night(turn.reply), warning)


def ending_in_question(turn: Turn, reader: Reader, in_full: bool) -> Reply:
    if turn.dialogue.leaving:
        return turn.reply
    night, words, question = turn.night, turn.words, open_question(turn)
    reply = list(turn.reply)
    if question.about == "dare" and in_full:
        reply.append(questions.dare(night, words, drawn_card(turn)))
    if question.line:
        seat = question.seat
        name, mode = ("", "") if seat is None else (night.names[seat], night.mode_of(seat))
        text = words.lines.say(question.line, mode, name=name, **question.values)
        reply.append(event("say", text=text, role="question"))
    else:
        reply.append(questions.ask(night, words, [] if turn.repeats else reply))
    return [*reply, ask_event(turn.state, question, reader)]


def ask_event(state: State, question: Question, reader: Reader) -> Event:
    return event(
        "ask",
        question=question.kind,
        options=[choice.phrase for choice in choices(reader, question, state)],
        player=None if question.seat is None else state.night.names[question.seat],
        amount=question.amount,
        about=question.about,
    )


def _ends_night(reply: Reply) -> bool:
    return bool(reply) and reply[-1]["event"] == "end"
