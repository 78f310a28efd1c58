"""Setting house rules, and teaching them."""

from host.acts.kinds import Act
from host.dialogue import lifting, reports
from host.dialogue.turn import Refused, Turn, handles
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


@handles("rule")
def rule(turn: Turn, act: Act) -> None:
    name, _, value = str(act.value).partition("=")
    try:
        name, value = checked_rule(name, value)
    except InputError as error:
        raise Refused("limit_too_high" if name == "limit" else "no_such_rule") from error
    if value == "secret" and not turn.setup.manner.has_table_page:
        raise Refused("secret_needs_table")
    if value == "bold" and turn.evening.children:
        raise Refused("children")
    if not changes.may_set_rule(turn.night, name, value):
        raise Refused("rule_too_late")
    if name != "limit" or lifting.sets_limit(turn, act, value):
        reports.say_rule(turn, name, value)
        turn.move(moves.SetRules({name: value}))


@handles("preset")
def preset(turn: Turn, act: Act) -> None:
    now = vars(turn.night.rules)
    rules = {name: value for name, value in PRESETS[str(act.value)].items() if now[name] != value}
    turn.move(moves.SetRules(rules), first=f"preset_{act.value}")


@handles("refused_rule")
def refused_rule(turn: Turn, act: Act) -> None:
    turn.say(f"refused_{act.value}")


@handles("house_rules")
def teach(turn: Turn, act: Act) -> None:
    """A group at a time, each rule by the words that set it."""
    grammar, listed = turn.setup.grammar, turn.words.lines.listed
    if not act.value:
        groups = (grammar.usual("house_rules", group)[0] for group in (*GROUPS, "presets"))
        turn.say("house_rules", groups=listed(groups, "or"))
    elif act.value == "presets":
        for name in PRESETS:
            turn.say(f"preset_{name}")
        presets = (grammar.usual("preset", name)[0] for name in PRESETS)
        turn.say("hint", answers=listed(presets, "or"))
    else:
        number = turn.words.number(EXAMPLE_NUMBER)
        for name in GROUPS[str(act.value)]:
            values = ("number",) if name in LOWEST_NUMBER else CHOICES[name][1:]
            phrases = (grammar.usual("rule", f"{name}={value}")[0] for value in values)
            turn.say(f"teach_{name}", phrases=listed(phrases, "or").format(number=number))
