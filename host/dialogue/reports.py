"""Commands that only ask something."""

from collections.abc import Callable
from functools import partial

from host.acts.intents import INTENTS
from host.acts.kinds import Act
from host.dialogue.replies import open_question, options
from host.dialogue.turn import Turn, handles
from host.events import SayEvent
from host.narration import answers, reports
from host.narration.explanations import rule_line
from host.understanding.phrasing import filled

Report = Callable[[reports.Facts], list[str]]
REPORTS: dict[str, Report] = {
    "hand": reports.hand,
    "score": reports.score,
    "last_card": reports.last_card,
    "board": reports.board,
    "where": reports.where,
    "odds": reports.odds,
    "owed": reports.owed,
    "heading": reports.heading,
    "players": reports.players,
    "rules": reports.rules,
    "games": reports.games,
}
NARROWER: dict[str | None, Report] = {"drunk": reports.drunk, "standings": reports.standings}


@handles(*REPORTS)
def report(turn: Turn, act: Act) -> None:
    seats = tuple(map(turn.seat_of, act.who.names))
    say_report(turn, NARROWER.get(act.value, REPORTS[act.intent]), seats)


@handles("explain")
def explain(turn: Turn, act: Act) -> None:
    topic, asker = act.value, turn.origin.sender
    seats = tuple(map(turn.seat_of, act.who.names or ((asker,) if asker else ())))
    say_report(turn, partial(answers.explain, topic=topic) if topic else reports.explain, seats)


@handles("recap")
def recap(turn: Turn, act: Act) -> None:
    me = turn.origin.me
    say_report(turn, answers.recap, (turn.seat_of(me),) if me in turn.night.names and me else ())


@handles("deck")
def deck(turn: Turn, act: Act) -> None:
    say_report(turn, partial(answers.deck, kind=None if act.value == "gone" else act.value))


@handles("unable")
def unable(turn: Turn, act: Act) -> None:
    turn.say(f"unable_{act.value}")


def say_report(turn: Turn, report: Report, seats: tuple[int, ...] = ()) -> None:
    facts = reports.Facts(turn.night, turn.words, turn.state.story, turn.earlier_games, seats)
    turn.reply += map(SayEvent, report(facts))


def say_rule(turn: Turn, name: str, value: str) -> None:
    turn.reply.append(SayEvent(rule_line(turn.words, name, value)))


@handles("repeat")
def repeat(turn: Turn, act: Act) -> None:
    turn.reply += map(SayEvent, turn.dialogue.last_said)


@handles("turn")
def whose_turn(turn: Turn, act: Act) -> None:
    turn.say("turn" if turn.origin.asked else "turn_nobody", name=turn.origin.asked)


def hint(turn: Turn) -> None:
    """The answers to the open question, unless that is nothing but its own hint."""
    question = open_question(turn)
    key = f"hint_{question.about if question.about in ('who', 'another') else question.kind}"
    if key in turn.words.lines:
        turn.say(key, name=_somebody_else(turn))
    elif question.kind != "ready":
        phrases = (each.phrase for each in options(turn.state, question, turn.reader))
        turn.say("hint", answers=turn.words.lines.listed(phrases, "or"))


@handles("help")
def what_to_say(turn: Turn, act: Act) -> None:
    """Without a group: the answers, the few commands that matter most, and the groups."""
    grammar, name = turn.setup.grammar, _somebody_else(turn)

    def phrases(*commands: tuple[str, str | None]) -> str:
        texts = (filled(grammar, grammar.usual(*command)[0], name) for command in commands)
        return turn.words.lines.listed(texts, "or")

    if act.value:
        taught = (
            (k, v) for k, each in INTENTS.items() if each.help == act.value for v in each.taught
        )
        turn.say(f"help_{act.value}", commands=phrases(*taught), name=name)
        return
    hint(turn)
    first = ["repeat", "undo", "pause", "cut_off", *["get_off"] * (turn.night.rider is not None)]
    turn.say("help", commands=phrases(*((intent, None) for intent in first)))
    groups = dict.fromkeys(each.help for each in INTENTS.values() if each.help)
    turn.say("help_groups", groups=phrases(*(("help", group) for group in groups)))


def _somebody_else(turn: Turn) -> str:
    others = (name for name in turn.night.names if name != open_question(turn).player)
    return next(others, None) or turn.words.lines.say("numbered_player", number=2)
