"""Sentences with pauses in them, through the real recogniser, faster than real time."""

import contextlib
from dataclasses import replace

import numpy as np
import pytest

from host.audio.samples import RATE, silence
from host.frontends.opening import open_conversation
from host.frontends.voice.joining import Expecting, Joiner, paired
from host.hearing.engines import open_recogniser
from host.hearing.listener import Heard, Listener, Outcome, Utterance
from host.storage.settings import Settings
from tests.support.sound_card import quiet_room
from tests.support.talkers import haltingly

BLOCK = RATE // 50


@pytest.fixture(scope="module")
def recogniser():
    return open_recogniser("whisper", None, print)


def a_question(final):
    table = Settings(players=("Emma", "David", "Ben"), seed=1, mode="soft")
    with contextlib.closing(open_conversation(table)) as conversation:
        conversation.start()
        return Expecting(conversation.expectation(), final.append, propose=lambda _: None)


def finals(recogniser, script, talker="flite:rms"):
    final = []
    question = a_question(final)
    listener = Listener(recogniser)
    listener.expect(question.expectation)
    joiner = Joiner(listener.reread)
    joiner.ask(question, since=0)
    sound = np.concatenate([silence(1, RATE), haltingly(script, talker), silence(2, RATE)])
    sound += quiet_room(len(sound) / RATE)
    for start in range(0, len(sound), BLOCK):
        decisions = listener.feed(sound[start : start + BLOCK])
        for said, heard in paired(listener.take_utterances(), decisions):
            joiner.add(said, heard)
        joiner.wait(listener.seconds, listener.speaking, saying_back=False)
    return [each for each in final if each.outcome is not Outcome.MISSED]


def settled(*args):
    return [(each.outcome.value, each.meaning.intent, each.meaning.value) for each in finals(*args)]


@pytest.mark.parametrize(
    ("script", "colour"),
    [
        ("red (0.3) red", "red"),
        ("red (0.6) red", "red"),
        ("red (0.3) no (0.6) black", "black"),
        ("black (0.6) sorry, red", "red"),
        ("not (0.5) red (0.6) black", "black"),
        ("red (0.5) is there any pizza", "red"),
        ("come on Emma (0.6) black", "black"),
    ],
)
def test_one_answer_is_one_guess(recogniser, script, colour):
    assert settled(recogniser, script) == [("act", "color", colour)]


@pytest.mark.parametrize("script", ["not (0.5) red", "red (0.3) or black?", "red (0.5) no"])
def test_what_is_taken_back_is_not_played(recogniser, script):
    """The later question shows that the listener was not deaf."""
    heard = settled(recogniser, f"{script} (2.5) what is the score")
    assert [intent for outcome, intent, _ in heard if outcome == "act"] == ["score"]


@pytest.mark.parametrize(
    "script", ["cut (0.5) me off", "cut Ben (0.5) off", "red (0.5) cut Ben off"]
)
def test_a_halting_cut_off_is_taken_or_asked_about(recogniser, script):
    assert [intent for _, intent, _ in settled(recogniser, script)][:1] == ["cut_off"]


def test_a_guess_before_a_cut_off_is_kept(recogniser):
    [heard] = finals(recogniser, "red (0.5) cut Ben off")
    assert [act.intent for act in heard.meaning.acts] == ["cut_off", "color"]


def test_a_correction_after_a_word_that_was_not_made_out_is_still_one_turn(recogniser):
    assert settled(recogniser, "red (0.5) or (0.5) black") == [("act", "color", "black")]


@pytest.mark.parametrize("mode", ["drinks", "soft"])
def test_a_mode_for_one_player_is_not_taken_for_the_table(recogniser, mode):
    [heard] = finals(recogniser, f"{mode} mode (0.5) for Ben")
    assert heard.text.lower().endswith("ben")


def test_a_cut_off_begun_under_the_last_question_goes_to_that_question(recogniser):
    earlier, later = [], []
    question = a_question(earlier)
    joiner = Joiner(Listener(recogniser).reread)
    joiner.ask(question, since=0)
    joiner.ask(replace(question, settle=later.append), since=5)
    for began, text in ((1, "red"), (4.9, "cut me off")):
        heard = Heard(Outcome.ACT, text, question.expectation.understand(text), 6, began, began + 1)
        joiner.add(Utterance(heard.began, heard.ended, text), heard)
    joiner.wait(10, someone_speaking=False, saying_back=False)
    assert ([each.text for each in earlier], later) == (["cut me off"], [])


def test_an_answer_that_was_acted_on_at_once_does_not_also_answer_the_next_question(recogniser):
    final = []
    question = a_question(final)
    joiner = Joiner(Listener(recogniser).reread)
    joiner.ask(question, since=0)
    for began, text in ((1, "red"), (1.9, "red"), (2.7, "black"), (6, "black")):
        meaning = question.expectation.understand(text)
        joiner.add(
            Utterance(began, began + 0.3, text),
            Heard(Outcome.ACT, text, meaning, 0, began, began + 0.3),
        )
        if began == 1:
            joiner.ask(question, since=1.5)
        joiner.wait(began + 2, someone_speaking=False, saying_back=False)
    assert [each.began for each in final] == [6]
