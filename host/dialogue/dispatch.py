"""Which question or handler takes an act, once it is known whom it is about."""

from msgspec.structs import replace

from host.acts.intents import INTENTS, Stake, public_value, stake_of
from host.acts.kinds import Act, Care, Naming, Sharing, Who
from host.dialogue import (  # noqa: F401 (Importing a module registers its handlers.)
    answers,
    games,
    house_rules,
    lifting,
    lobby,
    people,
    phones,
    preferences,
    reports,
    timing,
    undo,
)
from host.dialogue.questions import Question, answerable, open_questions
from host.dialogue.state import LIFTING, AboutMe, Prompt, State
from host.dialogue.turn import HANDLERS, Refused, Turn, handles
from host.events import HeardEvent
from host.game import seating
from host.understanding.grammar import intent_of
from host.understanding.phrasing import phrase_of


def dispatch(turn: Turn, act: Act, before: State) -> None:
    """`before` is how things stood when the utterance began. Raises Refused."""
    turn.reply.append(HeardEvent(act.intent, public_value(act)))
    dialogue, question = turn.dialogue, _answered_by(turn, act)
    harmless = stake_of(act) is Stake.COMMAND and act.intent != "pause"
    if not harmless and not (question and question.side in ("care", "prompt")):
        # The table has moved on. Only a doubt about care will be raised again.
        dialogue.shelved += [d for d in before.doubts if not d.meant and d not in dialogue.shelved]
        if dialogue.prompt and dialogue.prompt == before.dialogue.prompt:
            dialogue.prompt = None
            if act.intent == "undo":  # The previous question is the one behind the prompt.
                turn.say("never_mind")
                return
    elif (
        harmless
        and act.intent != "repeat"
        and dialogue.prompt
        and dialogue.prompt.about == "unsure"
    ):
        dialogue.prompt = None  # Nobody who asks something else is still thinking of it.
    _handle(turn, act)


def ask_about(turn: Turn, act: Act) -> None:
    """Put a doubtful act, other than care, to the table."""
    asked = open_questions(turn.state, turn.words, turn.setup)[-1]
    busy = asked.side == "care" or (asked.side == "prompt" and asked.about != "unsure")
    if busy or act.intent == "confirm":
        turn.say("say_again")  # A question about a question would only tangle.
    else:
        me = turn.origin.me
        named = replace(act, who=act.who.said_by(me))
        turn.ask("unsure", act, me, words=phrase_of(turn.reader, named))


def conclude(turn: Turn) -> None:
    """What follows from any transaction."""
    timing.fit_if_asked(turn)
    lobby.begin_if_complete(turn)
    if not (turn.dialogue.offering or turn.dialogue.paused):
        answers.skip_drinking_cards(turn)


@handles("confirm", "name", "cancel", at="prompt")
def _answer_prompt(turn: Turn, answer: Act) -> None:
    prompt, turn.dialogue.prompt = turn.dialogue.prompt, None
    assert prompt is not None
    if answer.intent == "cancel" or answer.value == "no":
        if prompt.about == "unsure" and prompt.act.intent == "name":
            turn.dialogue.name_failures += 1
        turn.say("never_mind")
    elif prompt.about == "who":
        who = answer.who.said_by(turn.origin.sender)
        known = Who(tuple(seating.staying(turn.night))) if who.everyone else who
        turn.origin = prompt.origin
        _resume(turn, replace(prompt.act, who=Who(prompt.act.who.names) | known))
    elif answer.intent == "name":
        _handle(turn, replace(prompt.act, names=answer.names if isinstance(answer, Naming) else ()))
    else:
        _go_ahead(turn, prompt, answer)


def _go_ahead(turn: Turn, prompt: Prompt, yes: Act) -> None:
    for_whom = Who((prompt.player,)) if prompt.player else Who(everyone=True)
    if prompt.about in LIFTING and yes.who != for_whom and (yes.who or turn.origin.spoken):
        raise Refused  # A stray yes puts nobody on alcohol.
    # Saying that it was heard rightly settles a gift, but quitting still has its own question.
    confirmed = prompt.about != "unsure" or isinstance(prompt.act, Sharing)
    turn.origin = replace(prompt.origin, confirmed=confirmed)
    _resume(turn, prompt.act)


def _resume(turn: Turn, act: Act) -> None:
    try:
        _handle(turn, act)
    except Refused as refusal:
        refusal.answered = True
        raise


@handles("not_me")
def _not_me(turn: Turn, act: Act) -> None:
    """What was said of "me" was someone else's. Care goes to them at once, and is not lifted."""
    last, turn.dialogue.about_me = turn.dialogue.about_me, None
    if last is None:
        raise Refused("not_now")
    if isinstance(last.act, Care):
        lifting.move_care(turn, last, act.who)
    else:
        undo.step_back(turn)
        _handle(turn, replace(last.act, who=act.who))


def _answered_by(turn: Turn, act: Act) -> Question | None:
    questions = answerable(open_questions(turn.state, turn.words, turn.setup))
    return next((each for each in questions if act.intent in map(intent_of, each.answers)), None)


def _handle(turn: Turn, act: Act) -> None:
    intent, question, dialogue = INTENTS[act.intent], _answered_by(turn, act), turn.dialogue
    if not (question or intent.when):
        raise Refused("not_now")
    if question and question.player and turn.origin.sender not in (None, question.player):
        raise Refused("not_your_turn", name=question.player)
    aside = question is not None and bool(question.side)
    if intent.plays and not aside:
        if any(doubt.meant for doubt in turn.state.doubts):
            raise Refused("care_first")
        games.carry_on(turn)
    if not (aside or stake_of(act) is Stake.COMMAND or act.intent == "not_me"):
        dialogue.about_me = None
    if intent.about_people and (act.who.me or act.who.unknown):
        act = _with_people(turn, act)
    at = (question.side or question.about or "") if question else ""
    if not (intent.about_people and act.who.unknown):
        (HANDLERS.get((act.intent, at)) or HANDLERS[act.intent, ""])(turn, act)


def _with_people(turn: Turn, act: Act) -> Act:
    """With a name for "me". If someone is still unknown, the host asks who."""
    origin = turn.origin
    if not turn.night.players:
        raise Refused("nobody_seated")
    me = origin.sender or (people.only_one_away(turn) if act.intent == "back" else origin.asked)
    if act.who.me and me and not origin.sender:
        turn.origin = replace(origin, named=False)
        if act.intent in ("away", "back", "leave"):
            turn.dialogue.about_me = AboutMe(act, me)
    act = replace(act, who=act.who.said_by(me))
    if act.who.unknown:
        turn.ask("who", act)
    return act
