"""Setting house rules, and teaching them."""

from host.dialogue import care, reports
from host.dialogue.request import Refused, Request
from host.dialogue.turn import Turn
from host.errors import InputError
from host.game import changes, moves
from host.game.rules import CHOICES, LOWEST_NUMBER, PRESETS, checked_rule

GROUPS = {
    "dealing": ("reward", "stakes", "suit_stake", "ties", "same", "hands"),
    "pyramid": ("pyramid", "pyramid_rows"),
    "bus": ("bus", "flips", "ride", "bets", "face_values"),
    "river": ("river_length", "counting"),
    "dares": ("dares", "heat"),
}
EXAMPLE_NUMBER = 5


def rule(turn: Turn, request: Request) -> None:
    name, _, value = request.value.partition("=")
    try:
        name, value = checked_rule(name, value)
    except InputError as error:
        raise Refused("limit_too_high" if name == "limit" else "no_such_rule") from error
    if value == "secret" and not turn.setup.manner.has_table_page:
        raise Refused("secret_needs_table")
    if not changes.may_set_rule(turn.night, name, value):
        raise Refused("rule_too_late")
    if name != "limit" or care.set_limit(turn, request, value):
        reports.say_rule(turn, name, value)
        turn.move(moves.SetRules({name: value}))


def preset(turn: Turn, request: Request) -> None:
    now = vars(turn.night.rules)
    rules = {name: value for name, value in PRESETS[request.value].items() if now[name] != value}
    turn.move(moves.SetRules(rules), first=f"preset_{request.value}")


def refused_rule(turn: Turn, request: Request) -> None:
    turn.say(f"refused_{request.value}")


def teach(turn: Turn, request: Request) -> None:
    """A group at a time, each rule by the words that set it."""
    grammar, listed = turn.setup.grammar, turn.words.lines.listed
    if not request.value:
        groups = (grammar.usual("house_rules", group)[0] for group in (*GROUPS, "presets"))
        turn.say("house_rules", groups=listed(groups, "or"))
    elif request.value == "presets":
        for name in PRESETS:
            turn.say(f"preset_{name}")
        presets = (grammar.usual("preset", name)[0] for name in PRESETS)
        turn.say("hint", answers=listed(presets, "or"))
    else:
        number = turn.words.number(EXAMPLE_NUMBER)
        for name in GROUPS[request.value]:
            values = ("number",) if name in LOWEST_NUMBER else CHOICES[name][1:]
            phrases = (grammar.usual("rule", f"{name}={value}")[0] for value in values)
            turn.say(f"teach_{name}", phrases=listed(phrases, "or").format(number=number))
