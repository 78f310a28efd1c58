"""Each phrase in docs/reference.md and more_phrases.md, said in a real conversation."""

import re
from pathlib import Path

import pytest

from benchmarks.reading.table import conversation_at
from host.acts.intents import INTENTS

PAGE = (Path(__file__).parents[2] / "docs" / "reference.md").read_text(encoding="utf-8")
ROW = re.compile(r"(?m)^\| (.*) \| `(\w+)` \| (.*) \|$")
ROWS = ROW.findall(PAGE)
ALL = ROWS + ROW.findall(Path(__file__).with_name("more_phrases.md").read_text(encoding="utf-8"))
QUESTIONS = {
    **dict.fromkeys(("During one", "To swap it"), "ready(dare)"),
    **{"Another round?": "confirm(again)", "End a ride": "color(bus)"},
}


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    return tmp_path_factory.mktemp("tables")


@pytest.mark.parametrize(("title", "intent", "phrases"), ALL, ids=[row[0] for row in ALL])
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
