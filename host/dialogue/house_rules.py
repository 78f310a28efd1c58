"""Setting house rules, and teaching them."""

from host.acts.kinds import Act
from host.dialogue import lifting, phones, reports
from host.dialogue.turn import Refused, Turn, handles
from host.errors import InputError
from host.game import changes, moves
from host.game.rules import CHOICES, LOWEST_NUMBER, PRESETS, SHAPES, checked_rule
from host.narration.wording import shared_mode
from host.understanding.phrasing import phrase_of

GROUPS = {
    "dealing": ("reward", "stakes", "suit_stake", "ties", "same", "hands"),
    "pyramid": ("pyramid", "pyramid_rows"),
    "bus": ("bus", "flips", "ride", "bets", "face_values"),
    "river": ("river_length", "counting"),
    "dares": ("dares", "heat"),
}
EXAMPLE_NUMBER = "5"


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
    if name == "limit" and not changes.may_set_limit(turn.night, value):
        raise Refused("rule_too_late")
    if name != "limit" or lifting.sets_limit(turn, act, value):
        reports.say_rule(turn, name, value)
        if changes.must_wait(turn.night, name, value):
            turn.say("rule_next_round" if SHAPES[name] == "river" else "rule_next_game")
        turn.move(moves.SetRules({name: value}))
    if name == "hands":
        phones.warn_if_none(turn)


@handles("preset")
def preset(turn: Turn, act: Act) -> None:
    rules = PRESETS[str(act.value)]
    turn.say(f"preset_{act.value}")
    if rules.get("heat") == "bold" and turn.evening.children:
        turn.say("children")
    late = [name for name, value in rules.items() if changes.must_wait(turn.night, name, value)]
    if parts := dict.fromkeys(turn.words.lines.say(f"part_{SHAPES[name]}") for name in late):
        turn.say("rules_next_time", parts=turn.words.lines.listed(parts))
    turn.move(moves.SetRules(rules))


@handles("refused_rule")
def refused_rule(turn: Turn, act: Act) -> None:
    turn.say(f"refused_{act.value}")


@handles("house_rules")
def teach(turn: Turn, act: Act) -> None:
    """A group at a time, each rule by the words that set it. None that is on is offered."""
    grammar, listed = turn.setup.grammar, turn.words.lines.listed
    if not act.value:
        groups = (grammar.usual("house_rules", group)[0] for group in (*GROUPS, "presets"))
        turn.say("house_rules", groups=listed(groups, "or"))
    elif act.value == "presets":
        now = vars(turn.night.next_rules).items()
        others = [name for name, rules in PRESETS.items() if not rules.items() <= now]
        for name in others:
            turn.say(f"preset_{name}")
        turn.say("hint", answers=listed((grammar.usual("preset", it)[0] for it in others), "or"))
    else:
        for name in GROUPS[str(act.value)]:
            _teach_rule(turn, name)


def _teach_rule(turn: Turn, name: str) -> None:
    now = vars(turn.night.next_rules)[name]
    unfit = {now} if shared_mode(turn.night) == "drinks" else {now, "shot"}
    examples = (EXAMPLE_NUMBER,) * (name in LOWEST_NUMBER)
    acts = [
        Act("rule", f"{name}={it}") for it in (*examples, *CHOICES[name][1:]) if it not in unfit
    ]
    if now != CHOICES[name][0]:
        reports.say_rule(turn, name, now)
    if acts:
        phrases = (phrase_of(turn.reader, each) for each in acts)
        turn.say(f"teach_{name}", phrases=turn.words.lines.listed(phrases, "or"))
