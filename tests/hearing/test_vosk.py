"""The real Vosk library, on a Korean stand-in model whose loanwords are the game's words."""

import numpy as np
import pytest

from host.audio.samples import RATE, silence
from host.hearing.engines import open_recogniser
from host.hearing.listener import Listener, Outcome
from host.phrases import Expectation, Meaning, Stake
from tests.support.talkers import spoken

RED, BLACK, HIGHER = "레드", "블랙", "하이어"


@pytest.fixture(scope="module")
def vosk(stand_in):
    return open_recogniser("vosk", stand_in, print)


def expecting(*words, **more):
    phrases = {word: Meaning("word", word, Stake.ANSWER) for word in words}
    return Expectation("word", phrases, list, phrases.get, **more)


def said(*words):
    return np.concatenate([np.pad(spoken(word, "espeak:ko"), RATE) for word in words])


def acted(vosk, expectation, samples):
    listener = Listener(vosk)
    listener.expect(expectation)
    return [heard for heard in listener.feed(samples) if heard.outcome is Outcome.ACT]


def test_words_come_back_in_order_and_none_leaks_into_the_next(vosk):
    words = [RED, BLACK, HIGHER, BLACK]
    assert [heard.text for heard in acted(vosk, expecting(*words), said(*words))] == words


def test_the_decision_comes_long_before_vosks_own_end_of_speech(vosk):
    [heard] = acted(vosk, expecting(RED, BLACK), said(RED))
    assert heard.at - (len(said(RED)) / RATE - 1) < 0.35


def test_grammar_words_in_an_order_that_means_nothing_are_ignored(vosk):
    assert acted(vosk, expecting(RED, BLACK), said(f"{RED} {BLACK}")) == []


def test_unknown_names_are_reported_and_the_rest_still_heard(vosk):
    assert vosk.unknown_words([RED, "Aoifeqx", f"{RED} Aoifeqx", "<eps>"]) == [
        "Aoifeqx",
        f"{RED} Aoifeqx",
        "<eps>",
    ]
    expectation = expecting(RED, "Aoifeqx", "<eps>", 'a "quoted" name', names=("Aoifeqx",))
    assert [heard.text for heard in acted(vosk, expectation, said(RED))] == [RED]


def test_a_question_with_no_known_word_does_not_kill_the_interpreter(vosk):
    assert acted(vosk, expecting("Aoifeqx"), said(RED)) == []


def test_an_open_vocabulary_hears_words_outside_the_phrases(vosk):
    def understand(text):
        return Meaning("name", text, Stake.ANSWER)

    decoding = vosk.decode(Expectation("name", expecting(RED).phrases, list, understand, (), True))
    decoding.add(said("안녕하세요"))
    assert set(decoding.guesses()[0].text.split()) - {RED}


def test_more_speech_after_a_first_result_is_heard_with_what_came_before(vosk):
    decoding = vosk.decode(expecting(RED, BLACK))
    texts = []
    for word in (RED, BLACK):
        decoding.add(
            np.concatenate([silence(0.2, RATE), spoken(word, "espeak:ko"), silence(0.1, RATE)])
        )
        texts.append(decoding.guesses()[0].text)
    assert texts == [RED, f"{RED} {BLACK}"]
