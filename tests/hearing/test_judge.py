from dataclasses import replace

import pytest

from host.acts.intents import Stake
from host.acts.kinds import Act
from host.acts.meaning import Expectation, Meaning
from host.dialogue.expectations import standing_expectation
from host.frontends.opening import load_grammar
from host.hearing.endpoint import Span
from host.hearing.judge import Candidate, Lead, Outcome, judge
from host.hearing.protocol import Hypothesis
from host.hearing.turn import JUST_ASKED, TurnSoFar

RED = Act("color", "red")
ALONE = Span(start=100, end=130, prominence=30, clarity=40)


def candidate(guesses, span=ALONE, **context):
    return Candidate(span, [Hypothesis(*each) for each in guesses.items()], **context)


def verdict(guesses, span=ALONE, question="color", others=(), moment=JUST_ASKED, **context):
    expectation = standing_expectation(load_grammar(), question, ("Ana", "Ben", "Cy"))
    return judge([candidate(guesses, span, **context), *others], expectation, moment)


def least(text, span=ALONE, **context):
    """The lowest percentage at which it acts."""
    verdicts = ((n, verdict({text: n / 100}, span, **context)) for n in range(1, 101))
    return next((n for n, each in verdicts if each and each.outcome is Outcome.ACT), 101)


@pytest.mark.parametrize(
    ("probability", "outcome"), [(0.95, Outcome.ACT), (0.45, Outcome.ASK), (0.08, Outcome.MISSED)]
)
def test_three_outcomes(probability, outcome):
    assert verdict({"red": probability}).outcome is outcome


@pytest.mark.parametrize("guesses", [{}, {"red": 0.01}, {"not red": 1}])
def test_chatter_passes(guesses):
    assert verdict(guesses) is None


def test_the_evidence_needed_follows_the_stake():
    assert least("cut me off") < least("red") < least("undo")


def test_a_long_wait_raises_the_bar_for_an_answer_and_never_for_care():
    waits = [TurnSoFar(waited) for waited in (1, 15, 600)]
    soon, later, much_later = (least("red", moment=each) for each in waits)
    assert soon < later < much_later < 100
    for care in ("cut me off", "I really think that I have had enough"):
        assert len({verdict({care: 0.9}, moment=each).claim.belief for each in waits}) == 1


def test_two_phrasings_add_up_and_two_meanings_do_not():
    assert verdict({"red": 0.45, "red please": 0.45}).outcome is Outcome.ACT
    assert verdict({"red": 0.45, "black": 0.45}).outcome is Outcome.ASK


def test_a_turn_in_a_conversation_needs_more_unless_it_is_a_cut_off():
    amid = replace(ALONE, prominence=-6)
    assert least("red") < least("red", amid) <= 100
    assert least("cut me off") == least("cut me off", amid)


def test_a_word_after_a_breath_counts_for_more_in_another_voice():
    assert least("red", lead=Lead(likeness=0.1, gap=0.3)) < least("red", lead=Lead(0.9, 0.3))


def test_ones_own_word_counts_for_more_after_a_hesitation_than_after_a_breath():
    assert least("red", lead=Lead(likeness=0.9, gap=1)) < least("red", lead=Lead(0.9, 0.2))


def test_a_word_stands_before_laughter_but_not_before_more_words():
    assert least("red", idle_sequel=0.9) < 90
    assert least("red", idle_sequel=0.001) > 90


def test_long_talk_is_searched_for_care_alone():
    assert verdict({"red": 1}, clipped=True) is None
    assert verdict({"cut me off": 0.9}, clipped=True).outcome is Outcome.ACT


def test_care_goes_before_a_surer_answer():
    chosen = verdict({"cut me off": 0.7}, others=[candidate({"red": 0.99})])
    assert chosen.claim.meaning.intent == "cut_off"


@pytest.mark.parametrize("doubt", [{"unsure": frozenset([RED])}, {"confidence": 0.3}])
def test_a_doubtful_reading_of_clear_words_is_asked_about(doubt):
    meanings = {"red then": Meaning((RED,), Stake.ANSWER, **doubt)}
    expectation = Expectation("color", {}, list, meanings.get)
    assert judge([candidate({"red then": 0.99})], expectation).outcome is Outcome.ASK


def test_it_waits_longer_when_more_may_follow():
    def quiet(text, question):
        return verdict({text: 0.99}, question=question).quiet

    assert quiet("play", "match") < quiet("hold", "match") < quiet("one to Ben", "give")
    assert quiet("four", "count") < quiet("Dee and Eve", "count")
