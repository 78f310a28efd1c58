"""The listener over a whole turn, with a recogniser that is always equally unsure."""

from types import SimpleNamespace

import numpy as np
import pytest

from host.audio.samples import RATE, silence
from host.dialogue.expectations import standing_expectation
from host.frontends.opening import load_grammar
from host.hearing.listener import Listener, Outcome
from host.hearing.protocol import Hypothesis
from tests.support.talkers import spoken

MIDDLING, FAIR = 0.35, 0.65


class Table:
    def __init__(self):
        self._guesses = []
        self.listener = Listener(self)
        self.ask()

    def decode(self, _):
        return SimpleNamespace(add=lambda _: None, guesses=lambda: self._guesses)

    def ask(self):
        self.listener.expect(standing_expectation(load_grammar(), "color", ("Ana", "Ben")))

    def wait(self, seconds):
        self.listener.feed(silence(seconds, RATE))

    def say(self, text, probability):
        self._guesses = [Hypothesis(text, probability)]
        heard = self.listener.feed(np.pad(spoken("red"), RATE))
        return heard[0].outcome if heard else None


@pytest.fixture
def table():
    return Table()


def test_two_middling_hearings_are_an_answer_and_are_then_spent(table):
    assert table.say("red", MIDDLING) is Outcome.ASK
    assert table.say("red", MIDDLING) is Outcome.ACT
    table.ask()
    assert table.say("red", MIDDLING) is Outcome.ASK


@pytest.mark.parametrize(("pause", "second"), [(0, "black"), (10, "red")])
def test_another_answer_or_a_stale_one_lends_nothing(table, pause, second):
    table.say("red", MIDDLING)
    table.wait(pause)
    table.ask()
    assert table.say(second, MIDDLING) is Outcome.ASK


def test_hearing_the_same_sound_again_is_no_second_try(table):
    table.say("red", MIDDLING)
    [said] = table.listener.take_utterances()
    assert table.listener.reread([(said.began, said.ended)]).outcome is Outcome.ASK


def test_asking_again_ends_the_caution_of_a_long_wait(table):
    table.wait(60)
    assert table.say("red", FAIR) is not Outcome.ACT
    table.ask()
    assert table.say("black", FAIR) is Outcome.ACT
