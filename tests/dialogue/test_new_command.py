"""A command is one entry in the table, one handler, its phrases and its lines."""

import shutil

import pytest

from host import paths
from host.acts.intents import INTENTS, asking
from host.acts.kinds import Act
from host.dialogue.turn import HANDLERS
from host.events import spoken_lines
from host.frontends import opening
from host.frontends.table import buttons
from host.hearing.engines import open_recogniser
from host.hearing.listener import Listener, Outcome
from tests.support.sound_card import quiet_room
from tests.support.talkers import spoken
from tests.support.typed import Typed

REPLY = "We're playing with one deck."


@pytest.fixture
def table(tmp_path, monkeypatch):
    for folder in ("grammars", "voices"):
        shutil.copytree(paths.shipped(folder), tmp_path / folder)
    monkeypatch.setattr(opening, "shipped", tmp_path.joinpath)

    monkeypatch.setitem(INTENTS, "decks", asking())
    monkeypatch.setitem(HANDLERS, ("decks", ""), lambda turn, act: turn.say("decks"))
    with (tmp_path / "grammars" / "en.yaml").open("a") as phrases:
        phrases.write('decks: [how many decks, "how many packs [are there]"]\n')
    (tmp_path / "voices" / "lines" / "decks.yaml").write_text(f'decks: "{REPLY}"\n')
    return Typed()


def test_it_is_typed(table):
    assert table.type("um, how many packs are there?").heard == ("decks", None)
    assert table.said.startswith(REPLY)


def test_it_is_heard(table):
    conversation, listener = table.conversation, Listener(open_recogniser("whisper", None, print))
    listener.expect(conversation.expectation())
    sounds = quiet_room(1), spoken("how many decks", "flite:rms"), quiet_room(1.5)
    [heard] = [each for sound in sounds for each in listener.feed(sound)]
    assert heard.outcome is Outcome.ACT
    assert REPLY in spoken_lines(conversation.take(heard.meaning, conversation.origin(spoken=True)))


def test_it_is_tapped(table):
    button = buttons.offers(table.conversation, None)["decks"]
    assert (button.act, button.caption(table.conversation)) == (Act("decks"), "how many decks")
    assert REPLY in spoken_lines(table.conversation.tap(button.act))


def test_it_is_in_help(table):
    assert "how many decks" in table.type("help with asking").said
