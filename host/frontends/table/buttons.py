"""What a page can tap. A tap names a button, and the button holds the act."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from host.acts.intents import INTENTS, Stake, only_asks
from host.acts.kinds import EVERYONE, ME, Act, Sharing, Start, Who, Wish, care, mode_change, sharing
from host.dialogue.conversation import Conversation
from host.dialogue.replies import Option
from host.frontends.opening import load_grammar
from host.frontends.table.view import View, player_view
from host.game import seating
from host.game.rules import CHOICES, GAMES, MODES, PRESETS
from host.understanding.grammar import Grammar
from host.understanding.phrasing import phrase_of

NUMBERS = {"ride": ("3", "5"), "limit": ("5", "10", "15", "20", "30")}
RULES = {name: (*values, *NUMBERS.get(name, ())) for name, values in CHOICES.items()}
QUESTIONS = ("recap", "where", "score", "odds", "deck")
TOOLS = ("undo", "repeat", "pause")
MORE = ("help", "explain", "rules", "newcomer", "quit")
COMMANDS = {tap: Act(tap) for tap in (*TOOLS, *MORE, "get_off")} | {
    "newcomer": Act("join", "unnamed")
}


class Button(NamedTuple):
    act: Act
    lapses: bool = False  # It was meant for the question that was open as the finger came down.
    phrase: str = ""

    def caption(self, conversation: Conversation) -> str | None:
        """The words that would have said it. A rule shows by itself."""
        if self.act.intent == "rule":
            return None
        return self.phrase or phrase_of(conversation.reader, self.act)


def page_settings() -> View:
    """What is on offer all night."""
    grammar = load_grammar()
    questions = {tap: grammar.usual(it.intent, it.value)[0] for tap, it in _questions(grammar)}
    return {
        "games": GAMES,
        "modes": MODES,
        "presets": PRESETS,
        "rules": RULES,
        "questions": questions,
    }


def offers(conversation: Conversation, player: str | None) -> dict[str, Button]:
    """By the name that a page taps, for the table view or for this player's phone."""
    if conversation.finished:
        return {}
    usual = conversation.reader.grammar.usual
    harmless = (name for name, each in INTENTS.items() if each.stake is Stake.COMMAND)
    lapsing = {name: Act(name) for name in harmless if usual(name)} | COMMANDS
    lapsing |= {f"game:{game}": Start("start", game) for game in GAMES}
    for name in _recipients(conversation):
        amounts = range(1, (conversation.question.amount or 0) + 1)
        lapsing |= {f"give:{amount}:{name}": sharing((name, amount)) for amount in amounts}
    lasting = dict(_settings()) | dict(_questions(conversation.reader.grammar))
    # A request that a page kept through a restart may find the last table not yet seated.
    known = (*conversation.session.state.memory.last_table, *seating.staying(conversation.night))
    for name in (player,) if player else known:
        lasting |= _for_player(name)
    buttons = {
        tap: Button(act, tap in lapsing and not only_asks(act))
        for tap, act in (lapsing | lasting).items()
    }
    return buttons | {f"answer:{it}": Button(act, True, it) for it, act in _options(conversation)}


def answers(conversation: Conversation) -> View:
    """One button for each different answer. A gift's players are tapped at their seats."""
    phrases: dict[Act, str] = {}
    for phrase, act in _options(conversation):
        if not isinstance(act, Sharing):
            phrases.setdefault(act, phrase)
    seated = len(conversation.names)
    for too_few in range(seated):
        phrases.pop(Act("count", str(too_few)), None)
    return {
        "answers": list(phrases.values()),
        "recipients": _recipients(conversation),
        "all_here": phrases.get(Act("count", str(seated))),
    }


def commands(conversation: Conversation, seat: int | None = None) -> View:
    """For the table view, or for the phone in `seat`. `say` is the phrase that does the same."""
    night = conversation.night
    if conversation.finished:
        return {"tools": [], "modes": [], "more": []}
    name = "" if seat is None else night.names[seat]
    acts = COMMANDS | dict(_modes()) | (_for_player(name) if name else {})

    def button(tap: str) -> View:
        act = acts[tap]
        # On their own phone, a player's care is in their own words.
        mine = act.intent in ("cut_off", "mode") and act.who.names
        say = phrase_of(conversation.reader, replace(act, who=ME) if mine else act)
        return {"say": say, "tap": tap, "any_turn": act.intent == "cut_off"}

    tools, more = [*map(button, TOOLS)], [*map(button, MORE)]
    if seat is None:
        modes = [button(f"mode:{mode}") | {"pressed": mode == night.mode} for mode in MODES]
    else:
        tools.append(button(f"cut_off:{name}"))
        more.insert(
            0, button(f"{'back' if night.players[seat].status == 'away' else 'away'}:{name}")
        )
        current = player_view(night, seat)["own_mode"]
        modes = [button(f"own_mode:{each}:{name}") | {"pressed": each == current} for each in MODES]
    if night.rider is not None and seat in (None, night.rider):
        tools.append(button("get_off"))
    return {"tools": tools, "modes": modes, "more": more}


def _options(conversation: Conversation) -> list[Option]:
    """The `ask` event's options, and the ways out that those leave unsaid."""
    ways_out = (Act(it) for it in ("redraw", "cancel") if it in conversation.question.answers)
    return conversation.options() + [
        Option(phrase_of(conversation.reader, it), it) for it in ways_out
    ]


def _questions(grammar: Grammar) -> Iterator[tuple[str, Act]]:
    yield from ((intent, Act(intent)) for intent in QUESTIONS)
    for topic in filter(None, grammar.templates["explain"]):
        if any("{" not in phrase for phrase in grammar.usual("explain", topic)[:1]):
            yield f"explain:{topic}", Act("explain", topic)


def _recipients(conversation: Conversation) -> list[str]:
    named = {act.value for _, act in conversation.options() if isinstance(act, Sharing)}
    return [name for name in conversation.names if name in named]


def _modes() -> Iterator[tuple[str, Act]]:
    return ((f"mode:{mode}", mode_change(mode, EVERYONE)) for mode in MODES)


def _settings() -> Iterator[tuple[str, Act]]:
    yield from _modes()
    rules = [f"{name}={value}" for name, values in RULES.items() for value in values]
    for intent, values in (("preset", PRESETS), ("rule", rules)):
        yield from ((f"{intent}:{value}", Act(intent, value)) for value in values)


def _for_player(name: str) -> dict[str, Act]:
    who = Who((name,))
    acts = {f"own_mode:{mode}:{name}": mode_change(mode, who) for mode in MODES}
    acts[f"cut_off:{name}"] = care(Wish.CUT_OFF, who)
    acts[f"remove:{name}"] = Act("leave", who=who)
    return acts | {f"{intent}:{name}": Act(intent, who=who) for intent in ("away", "back")}
