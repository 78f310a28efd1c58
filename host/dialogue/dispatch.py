"""Which prompt or handler takes a request, once it is known whom it is about."""

from dataclasses import replace

from host.dialogue import games, undo
from host.dialogue.intent import Intent
from host.dialogue.intents import INTENTS
from host.dialogue.prompts import Hold, Unsure, Who
from host.dialogue.reports import open_question
from host.dialogue.request import Refused, Request
from host.dialogue.state import AboutMe
from host.dialogue.turn import Turn
from host.phrases import Stake
from host.understanding.reading import ME


def dispatch(turn: Turn, request: Request) -> None:
    """Raises Refused."""
    dialogue, name = turn.dialogue, request.reading.intent
    intent, prompt = INTENTS[name], dialogue.top
    disturbs = intent.stake is not Stake.COMMAND or intent.plays
    if prompt and name in open_question(turn).answers:
        dialogue.prompts.pop()
        outcome = prompt.outcome(request)
        if isinstance(outcome, str):
            turn.say(outcome)
            doubted = INTENTS[prompt.request.reading.intent] if isinstance(prompt, Unsure) else None
            if doubted and doubted.when_denied:
                doubted.when_denied(turn)
        else:
            _handle(turn, outcome)
    elif prompt and prompt.hold is Hold.PASSING and disturbs:
        dialogue.prompts.pop()
        if name == "undo":
            turn.say("never_mind")  # The previous question is the one behind the prompt.
        else:
            dispatch(turn, request)
    else:
        _handle(turn, request)


def second_step(turn: Turn, request: Request) -> None:
    """What was said in the same breath, if it still fits. The first step stands either way."""
    then = request.reading.then
    if then is None or turn.night.state == "summary":
        return
    question = open_question(turn)
    still_theirs = question.seat == request.asked and not turn.dialogue.prompts
    answers = still_theirs and then.intent in question.answers
    if not (answers or INTENTS[then.intent].counts(turn.state)):
        return
    if not then.sure:
        ask_about(turn, replace(request, reading=then), then.words)
        return
    try:
        dispatch(turn, replace(request, reading=then))
    except Refused as refusal:
        turn.say(refusal.line, **refusal.values)


def ask_about(turn: Turn, request: Request, words: str) -> None:
    """Put a doubtful reading to the table."""
    reading, prompt = request.reading, turn.dialogue.top
    intent = INTENTS[reading.intent]
    for_care = intent.is_care(reading)
    replaceable = isinstance(prompt, Unsure) and not prompt.for_care
    busy = prompt is not None and prompt.hold > Hold.PAUSE and not replaceable
    if not for_care and (busy or "confirm" in (reading.intent, intent.public)):
        turn.say("say_again")  # A question about a question would only tangle.
    else:
        turn.dialogue.dismiss(Hold.PASSING)
        turn.dialogue.ask(Unsure(request=request, words=words, for_care=for_care))


def _handle(turn: Turn, request: Request) -> None:
    intent, dialogue = INTENTS[request.reading.intent], turn.dialogue
    if dialogue.top and request.reading.intent in open_question(turn).answers:
        dispatch(turn, request)  # It was only doubted, and answers the prompt that was behind.
        return
    care_waits = any(prompt.hold is Hold.CARE for prompt in dialogue.prompts)
    if care_waits and intent.plays and intent.stake is not Stake.COMMAND:
        raise Refused("care_first")
    if intent.plays and dialogue.offering:
        games.carry_on(turn)
    if intent.at_once:
        intent.at_once(turn)
    if intent.stake is not Stake.COMMAND and intent.handler is not undo.not_me:
        dialogue.about_me = None
    known = _with_players(turn, intent, request) if intent.me else request
    seated = turn.night.names
    following = intent.handler(turn, known) if known and intent.handler else None
    if care_waits and turn.night.names[: len(seated)] != seated:
        raise Refused("care_first")  # Its seats would no longer be the people who were meant.
    if following:
        _handle(turn, following)


def _with_players(turn: Turn, intent: Intent, request: Request) -> Request | None:
    """With the seats that are known. The host asks who the rest are."""
    assert intent.me
    reading, night, for_care = request.reading, turn.night, intent.is_care(request.reading)
    if not night.players:
        if not for_care:
            raise Refused("nobody_seated")
        turn.dialogue.unclaimed_care.append(request.reading_as(seats=(), either=(), then=None))
        turn.say("care_noted")
        return None
    seats = [seat for seat in reading.seats if seat != ME]
    unknown = bool(reading.either)
    if ME in reading.seats or not (seats or unknown):
        me = intent.me(night, request.asked) if request.sender is None else request.sender
        unknown = unknown or me is None
        if me is not None and request.sender is None:
            request = replace(request, named=False)
            if not seats:
                _remember_for_correction(turn, request, me)
        seats += [] if me is None or me in seats else [me]
    if unknown:
        open_request = replace(request.reading_as(seats=(), either=(), then=None), named=True)
        turn.dialogue.ask(Who(request=open_request, among=reading.either, for_care=for_care))
    return request.reading_as(seats=tuple(seats), either=()) if seats else None


def _remember_for_correction(turn: Turn, request: Request, seat: int) -> None:
    care = turn.evening.care_of(turn.night.names[seat])
    moved = replace(request, named=True, confirmed=False)
    turn.dialogue.about_me = AboutMe(moved, seat, care, turn.snapshot().decode(), len(turn.records))
