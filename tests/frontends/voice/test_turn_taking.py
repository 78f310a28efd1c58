"""Silences, doubt and a loud room, with the host in this process so that its waits are short."""

import contextlib
import threading
import time
from pathlib import Path

import pytest

from host.dialogue.conversation import Conversation
from host.events import SayEvent, as_json, only
from host.frontends.loop import ConversationLoop
from host.frontends.opening import open_conversation
from host.frontends.voice import faults, turn_taking
from host.frontends.voice.sound_system import open_sound_system
from host.hearing.listener import Heard, Outcome
from host.storage.settings import Settings
from tests.support.sound_card import wait_until
from tests.support.talkers import spoken
from tests.support.vosk_model import vosk_stand_in


class Table:
    def __init__(self, stack, **settings):
        settings = Settings(players=("Emma", "David"), seed=1, **settings)
        conversation = stack.enter_context(contextlib.closing(open_conversation(settings)))
        conversation.start()
        for line in ("shorter", "faster", "faster", "faster"):
            conversation.respond(line)
        self.events = []
        self.loop = ConversationLoop(conversation)
        self.loop.watch(lambda reply: self.events.extend(map(as_json, reply)))
        self.sound = stack.enter_context(open_sound_system(settings, print))
        stack.enter_context(self.sound.attend(self.loop))
        stack.callback(self.sound.speech.cut)
        thread = threading.Thread(target=self.loop.run)
        thread.start()
        stack.callback(thread.join)
        stack.callback(self.loop.stop)
        self.do(Conversation.ask_again)

    def do(self, action):
        done = threading.Event()
        self.loop.post(action)
        self.loop.post(lambda _: done.set() or [])
        assert done.wait(60)

    def type(self, line):
        self.do(lambda conversation: conversation.respond(line))

    def half_hear(self, outcome, text):
        """What the listener reports of a mumble, which no recording would give reliably."""
        question = self.question()
        question.settle(Heard(outcome, text, question.expectation.phrases[text], 0, 0))
        self.do(lambda _: [])

    def question(self):
        return self.sound.hearing._asked.question

    def wait(self):
        wait_until(lambda: self.events[-1]["event"] == "listening", 60)

    def all(self, name, field):
        return [each.get(field) for each in self.events if each["event"] == name]

    def said(self):
        return " ".join(self.all("say", "text"))


@pytest.fixture
def sit(card):
    with contextlib.ExitStack() as stack:
        yield lambda **settings: Table(stack, **settings)


def test_one_nudge_and_one_word_about_a_silent_microphone(sit, monkeypatch):
    monkeypatch.setattr(turn_taking, "NUDGE_SECONDS", 0.1)
    monkeypatch.setattr(faults, "ZEROS_SECONDS", 1)
    table = sit()
    wait_until(lambda: "Is it muted?" in table.said(), 60)
    table.wait()
    time.sleep(1.5)
    assert table.all("ask", "player") == ["Emma", "Emma"]
    assert table.said().count("muted") == 1


def test_doubt_then_advice_then_push_to_talk(sit, card):
    table = sit()
    table.wait()
    table.half_hear(Outcome.MISSED, "red")
    assert table.events[-1]["event"] == "listening"
    table.half_hear(Outcome.ASK, "red")
    assert table.all("ask", "about")[-1] == "unsure"
    table.wait()
    for _ in range(5):
        table.half_hear(Outcome.MISSED, "yes")
    assert table.said().count("push to talk") == 1

    assert not table.sound.push()
    table.type("no")
    table.type("push to talk")
    table.half_hear(Outcome.ACT, "red")
    assert not table.all("card", "card")
    table.wait()
    assert table.sound.push()
    card.say(spoken("black", "flite:rms"))
    wait_until(lambda: table.all("card", "card"))
    assert table.all("heard", "value")[-1] == "black"


def test_a_cut_off_that_arrives_as_the_turn_moves_on_is_kept(sit):
    table = sit()
    emmas = table.question()
    table.type("red")
    for text in ("black", "cut me off"):
        emmas.settle(Heard(Outcome.ACT, text, emmas.expectation.understand(text), 0, 0))
    table.do(lambda _: [])
    assert table.all("heard", "intent") == ["color", "cut_off"]
    night = table.loop.conversation.night
    assert [night.mode_of(seat) for seat in (0, 1)] == ["soft", "drinks"]


def test_the_page_is_told_as_each_line_starts(sit):
    table, told, replied = sit(), [], []
    table.loop.watch_speech(told.append)
    table.loop.watch(replied.extend)
    table.type("red")
    table.wait()
    says = only(SayEvent, replied)
    assert list(map(id, told[-len(says) :])) == list(map(id, says))


def test_a_name_that_vosk_lacks_gets_a_seat_number(sit):
    table = sit(model=Path(vosk_stand_in()))
    wait_until(lambda: "For David, say seat" in table.said())
    table.type("red")
    table.type("red")
    assert table.said().count("For David") == 1
