"""How every reply ends: with the open question, and a phrase for each of its answers."""

from typing import NamedTuple

from host.acts.kinds import EVERYONE, Act, Start, Who, sharing
from host.dialogue.answers import drawn_card
from host.dialogue.questions import Question, open_questions
from host.dialogue.state import State
from host.dialogue.turn import Turn
from host.events import AskEvent, Reply, SayEvent
from host.game import giving
from host.narration import questions
from host.understanding.grammar import intent_of
from host.understanding.phrasing import COUNTS, filled, phrase_of
from host.understanding.reader import Reader

SUGGESTED_BETS = (0, 1, 2, 3, 5, 8, 10, 15, 20, 30)


class Option(NamedTuple):
    phrase: str
    act: Act


def open_question(turn: Turn) -> Question:
    return open_questions(turn.state, turn.words, turn.setup)[-1]


def ending(turn: Turn, said: Reply, in_full: bool) -> Reply:
    """`said` has come before it in this reply. `in_full`: with the truth or dare, if one is on."""
    if turn.dialogue.leaving:
        return []
    night, words, question = turn.night, turn.words, open_question(turn)
    reply: Reply = []
    if question.about == "dare" and in_full:
        reply.append(questions.dare(night, words, drawn_card(turn)))
    if question.line:
        name = question.player or ""
        mode = night.mode_of(night.names.index(name)) if name in night.names else ""
        text = words.lines.say(question.line, mode, name=name, **question.values)
        reply.append(SayEvent(text, "question"))
    else:
        reply.append(questions.ask(night, words, said + reply))
    return [*reply, ask_event(turn.state, question, turn.reader)]


def ask_event(state: State, question: Question, reader: Reader) -> AskEvent:
    phrases = [option.phrase for option in options(state, question, reader)]
    return AskEvent(question.kind, phrases, question.player, question.amount, question.about)


def options(state: State, question: Question, reader: Reader) -> list[Option]:
    grammar, heading = reader.grammar, question.answers[0]

    def usual(heading: str, *values: str | None) -> list[Option]:
        return [
            Option(phrase, Act(question.kind if heading == "same" else intent_of(heading), value))
            for value in values or grammar.templates[heading]
            for phrase in grammar.usual(heading, value)[:1]
        ]

    def worded(*acts: Act) -> list[Option]:
        return [Option(phrase_of(reader, act, heading), act) for act in acts]

    match heading:
        case "give":
            return _gifts(state, reader) + usual("give", "spread", "pick")
        case "name_at_who":
            people = (Act("name", who=Who((name,))) for name in question.among)
            return [*worded(*people), Option(grammar.usual("cancel")[1], Act("cancel"))]
        case "back":
            return worded(*(Act("back", who=Who((name,))) for name in question.among))
        case "count":
            same = [Option(grammar.usual("same_table")[0], Start("same_table"))]
            return worded(*(Act("count", str(n)) for n in COUNTS)) + same * bool(
                state.memory.last_table
            )
        case "bet":
            most = state.night.rules.most_misses or max(SUGGESTED_BETS)
            return worded(*(Act("bet", str(n)) for n in SUGGESTED_BETS if n <= most))
        case "game_at_another":
            return usual(heading, "yes") + usual("game") + usual(heading, "no")
        case "confirm_at_lifting":
            who = Who((question.player,)) if question.player else EVERYONE
            name = reader.call(question.player) if question.player else grammar.words("everyone")[0]
            consent = filled(grammar, grammar.usual(heading, "yes")[0], name)
            return [Option(consent, Act("confirm", "yes", who)), *usual("confirm", "no")]
        case "ready" if question.about == "pause":
            return [
                Option(each, Act("ready", "next")) for each in grammar.usual("ready", "next")[:3]
            ]
    return usual(heading) + (usual("same") if "same" in question.answers else [])


def _gifts(state: State, reader: Reader) -> list[Option]:
    amount, names = state.night.gifts[0].amount, state.night.names
    recipients = [names[seat] for seat in giving.recipients(state.night)]
    singles = [sharing((name, 1)) for name in recipients if amount > 1]
    whole = [Option(reader.call(name), sharing((name, amount))) for name in recipients]
    return whole + [Option(phrase_of(reader, act), act) for act in singles]
