from dataclasses import replace

import pytest

from host.dialogue.expectations import standing_expectation
from host.frontends.opening import load_grammar
from host.hearing.endpoint import Span
from host.hearing.judge import Outcome, judge
from host.hearing.protocol import Guess

ALONE = Span(start=100, end=130, prominence=30, certainty=1)


def verdict(guesses, span=ALONE, question="color"):
    expectation = standing_expectation(load_grammar(), question, ("Ana", "Ben", "Cy"))
    return judge([Guess(*each) for each in guesses.items()], span, expectation)


@pytest.mark.parametrize(
    ("probability", "outcome"), [(0.95, Outcome.ACT), (0.45, Outcome.ASK), (0.15, Outcome.MISSED)]
)
def test_three_outcomes(probability, outcome):
    assert verdict({"red": probability}).outcome is outcome


@pytest.mark.parametrize("guesses", [{}, {"red": 0.01}, {"not red": 1}])
def test_chatter_passes(guesses):
    assert verdict(guesses) is None


def test_the_evidence_needed_follows_the_stake():
    def least(text):
        return next(
            n for n in range(1, 101) if (v := verdict({text: n / 100})) and v.outcome is Outcome.ACT
        )

    assert least("cut me off") < least("red") < least("undo")


def test_two_phrasings_add_up_and_two_meanings_do_not():
    assert verdict({"red": 0.45, "red please": 0.45}).outcome is Outcome.ACT
    assert verdict({"red": 0.45, "black": 0.45}).outcome is Outcome.ASK


def test_a_turn_in_a_conversation_needs_more_unless_it_is_a_cut_off():
    amid = replace(ALONE, prominence=0)
    assert verdict({"red": 0.8}).outcome is Outcome.ACT
    assert verdict({"red": 0.8}, amid).outcome is not Outcome.ACT
    assert verdict({"red": 0.995}, amid).outcome is Outcome.ACT
    assert verdict({"cut me off": 0.6}, amid).outcome is Outcome.ACT


def test_two_seconds_of_sound_are_not_one_short_word():
    assert verdict({"red": 0.9}, replace(ALONE, end=225)).outcome is not Outcome.ACT


def test_it_waits_longer_when_more_may_follow():
    def quiet(text, question):
        return verdict({text: 0.99}, question=question).quiet

    assert quiet("play", "match") < quiet("hold", "match") < quiet("one to Ben", "give")
    assert quiet("four", "count") < quiet("Dee and Eve", "count")
