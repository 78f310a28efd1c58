"""The real Vosk library, on a Korean stand-in model whose loanwords are the game's words."""

from collections import Counter

import numpy as np
import pytest
from vosk import KaldiRecognizer

from host.acts.intents import Stake
from host.acts.kinds import Act
from host.acts.meaning import Expectation, Meaning
from host.audio.samples import RATE, silence
from host.dialogue.expectations import standing_expectation
from host.frontends.opening import load_grammar
from host.hearing.listener import Listener, Outcome
from host.hearing.vosk import DECOYS
from host.hearing.vosk_grammar import spelt, weighted_sentences
from host.hearing.vosk_model import SETTINGS, prepared
from tests.support.stand_in import ANSWERS, PLAYERS, VOICES, StandIn, haltingly
from tests.support.talkers import spoken

RED, BLACK, HIGHER = "레드", "블랙", "하이어"


@pytest.fixture(scope="module")
def korean(stand_in):
    return StandIn(stand_in)


@pytest.fixture
def vosk(korean, monkeypatch):
    """With no decoys, for tests of the plumbing."""
    monkeypatch.setattr(korean.vosk, "decoys", [])
    return korean.vosk


@pytest.fixture
def fed(monkeypatch):
    """The seconds of sound that each of Vosk's recognisers is given."""
    seconds, accept = Counter(), KaldiRecognizer.AcceptWaveform

    def counting(recogniser, sound):
        seconds[recogniser] += len(sound) / 2 / RATE
        return accept(recogniser, sound)

    monkeypatch.setattr(KaldiRecognizer, "AcceptWaveform", counting)
    return seconds


def expecting(*words, **more):
    phrases = {word: Meaning((Act("word", word),), Stake.ANSWER) for word in words}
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
        return Meaning((Act("name", text),), Stake.ANSWER)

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


def best(vosk, expectation, *sounds):
    decoding = vosk.decode(expectation)
    for sound in sounds:
        decoding.add(sound)
        guesses = decoding.guesses()
    return guesses[0].text if guesses else ""


def framed(sound):
    """As the listener hands an utterance over."""
    return np.pad(sound, (round(0.25 * RATE), round(0.08 * RATE)))


def test_answers_stand_out_of_a_full_size_grammar_and_other_words_do_not(korean):
    right, taken, others = [], [], iter(korean.other_words)
    for question in ("color", "in_out", "confirm"):
        expectation = korean.expectation(question)
        assert len(expectation.sentences()) > 500
        answers = set(ANSWERS[question].values())
        for voice in VOICES[:2]:
            for word in (*sorted(answers), next(others), next(others)):
                heard = best(korean.vosk, expectation, framed(spoken(word, f"espeak:ko{voice}")))
                right += [heard == word] if word in answers else []
                taken += [heard in answers] if word not in answers else []
    assert np.mean(right) >= 2 / 3
    assert np.mean(taken) <= 1 / 4


def test_a_cut_off_stands_out_of_a_full_size_grammar(korean):
    """Word by word: the model seldom makes out eSpeak's run-together form, whatever its weight."""
    expectation, cut_off = korean.expectation("color"), korean.korean("cut me off")
    sounds = [framed(np.concatenate(haltingly(cut_off, voice))) for voice in VOICES]
    assert sum(best(korean.vosk, expectation, each) == cut_off for each in sounds) >= 3


def test_the_english_grammar_keeps_every_turn_of_phrase_and_favours_answers():
    expectation = standing_expectation(load_grammar(), "color", PLAYERS)
    listed = weighted_sentences(expectation, DECOYS, lambda _: True)
    words = Counter(word for sentence in listed for word in sentence.split())
    assert {word for text in expectation.sentences() for word in spelt(text).split()} <= {*words}
    assert words["red"] > words.total() / 20
    assert listed.count("cut me off") > 10 * listed.count("pizza") > 0


def test_a_result_comes_with_its_rivals_and_the_users_folder_is_untouched(korean, stand_in):
    decoding = korean.vosk.decode(korean.expectation("color"))
    decoding.add(framed(spoken(korean.other_words[0], "espeak:ko")))
    assert len(decoding.guesses()) > 1
    assert "lattice-beam=6" in (prepared(stand_in) / SETTINGS).read_text()
    assert "lattice-beam=6" not in (stand_in / SETTINGS).read_text()


def test_hiss_before_the_talker_is_not_taken_for_a_first_word(korean, monkeypatch):
    random, expectation = np.random.default_rng(0), korean.expectation("confirm")
    sounds = [framed(korean.spoken(word, voice)) for word in ("yes", "no") for voice in VOICES]
    sounds = [each + random.normal(0, 0.002, len(each)).astype(np.float32) for each in sounds]

    def words_heard():
        return sum(len(best(korean.vosk, expectation, each).split()) for each in sounds)

    assert words_heard() == len(sounds)
    monkeypatch.setattr("host.hearing.vosk.LEAD_IN", 0)
    assert words_heard() > len(sounds)


def test_a_halting_sentence_is_heard_whole_without_starting_again_at_each_pause(vosk, fed):
    sentence = " ".join([RED, BLACK, BLACK, RED] * 3)
    pieces = haltingly(sentence)
    assert best(vosk, expecting(sentence), *pieces) == sentence
    assert fed.total() < 3 * sum(map(len, pieces)) / RATE


def test_one_recogniser_serves_every_utterance_of_a_grammar(vosk, fed):
    for word in (RED, BLACK):
        assert best(vosk, expecting(RED, BLACK), framed(spoken(word, "espeak:ko"))) == word
    assert len(fed) == 1


def test_an_utterance_that_is_left_half_way_and_another_do_not_mix(vosk):
    expectation = expecting(RED, BLACK)
    first = vosk.decode(expectation)
    first.add(framed(spoken(RED, "espeak:ko")))
    assert best(vosk, expectation, framed(spoken(BLACK, "espeak:ko"))) == BLACK
    assert first.guesses()[0].text == RED
