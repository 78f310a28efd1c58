from dataclasses import replace

import pytest

from host.dialogue.expectations import standing_scope
from host.frontends.opening import load_grammar
from host.understanding.reader import Reader


@pytest.fixture
def read():
    """Reads spoken words at a question. The first player is asked, and has four to give."""

    def read(text, answers="color", players="Ana,Ben,Cy,Dev", spoken=True, **moment):
        names = tuple(filter(None, players.split(",")))
        scope = standing_scope(load_grammar(), tuple(answers.split()), names)
        return Reader(load_grammar(), names).read(text, replace(scope, amount=4, **moment), spoken)

    return read


@pytest.fixture
def taken(read):
    """What would be acted on first without a question, as "intent value"."""

    def taken(*args, **kwargs):
        found = read(*args, **kwargs)
        return (
            f"{found.intent} {found.acts[0].value or ''}".strip() if found and found.sure else None
        )

    return taken
