"""Each phrase in docs/what-to-say.md, said in a real conversation."""

import re
from pathlib import Path

import pytest

from benchmarks.reading.table import conversation_at
from host.acts.intents import INTENTS

PAGE = (Path(__file__).parents[2] / "docs" / "what-to-say.md").read_text(encoding="utf-8")
ROWS = re.findall(r"(?m)^\| (.*) \| `(\w+)` \| (.*) \|$", PAGE)
QUESTIONS = {
    **dict.fromkeys(("During one", "To swap it"), "ready(dare)"),
    **{"Another round?": "confirm(again)", "End a ride": "color(bus)"},
}


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    return tmp_path_factory.mktemp("tables")


@pytest.mark.parametrize(("title", "intent", "phrases"), ROWS, ids=[row[0] for row in ROWS])
def test_a_phrase_gives_the_intent_of_its_row(tables, title, intent, phrases):
    question = QUESTIONS.get(title) or (intent if title.endswith("?") else "color")
    conversation = conversation_at(question, tables)
    for phrase in re.findall("`(.*?)`", phrases):
        found = conversation.reader.read(phrase, conversation.scope, spoken=True)
        assert found and found.sure, phrase
        assert found.intent == intent, phrase
        assert conversation.rehearse(found), phrase


def test_every_command_that_help_teaches_is_listed():
    taught = {name for name, intent in INTENTS.items() if intent.help}
    assert taught <= {intent for _, intent, _ in ROWS}
