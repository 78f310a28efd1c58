import pytest

from host.dialogue.intent import always
from host.dialogue.intents import INTENTS
from host.frontends.opening import load_grammar
from host.understanding.reader import Reader
from host.understanding.scope import Scope

COMMANDS = tuple(name for name, intent in INTENTS.items() if intent.counts is always)


@pytest.fixture
def read():
    """Reads spoken words at a question. The first player is asked, and has four to give."""

    def read(text, answers="color", players="Ana,Ben,Cy,Dev", spoken=True, **moment):
        scope = Scope(tuple(answers.split()), COMMANDS, ("get_off",), 0, 4, **moment)
        names = tuple(filter(None, players.split(",")))
        return Reader(load_grammar(), names).read(text, scope, spoken)

    return read


@pytest.fixture
def taken(read):
    """What would be acted on without a question, as "intent value"."""

    def taken(*args, **kwargs):
        found = read(*args, **kwargs)
        return f"{found.intent} {found.value or ''}".strip() if found and found.sure else None

    return taken
