"""The whole pipeline, with Whisper listening to synthetic voices."""

import functools

import numpy as np
import pytest

from host.audio.samples import RATE, decibels, silence
from host.dialogue.expectations import standing_expectation
from host.frontends.opening import load_grammar
from host.hearing.listener import Listener, Outcome
from tests.support.talkers import spoken

PLAYERS = ("Ana", "Ben", "Cy", "Priya")
VOICE = "flite:slt"
TALK = (
    "we were going to take the train but it never came so we walked all the way along the canal",
    "my sister has just moved into a flat above a bakery and she smells of cake the whole time",
    "nobody told me that the film was three hours long or I would have eaten something first",
)


@functools.cache
def expectation(question):
    return standing_expectation(load_grammar(), question, PLAYERS)


@pytest.fixture
def listener(whisper):
    listener = Listener(whisper)
    listener.expect(expectation("color"))
    return listener


def said(text, voice=VOICE):
    return np.pad(spoken(text, voice), RATE)


def acts(heard):
    return [(h.meaning.intent, h.meaning.value) for h in heard if h.outcome is Outcome.ACT]


def babble(length):
    voices = ("flite:rms", "flite:awb")
    tracks = [np.resize(spoken(text, voice), length) for text in TALK for voice in voices]
    return sum(np.roll(track, 7919 * number) for number, track in enumerate(tracks))


@pytest.mark.parametrize(
    ("question", "text", "meant"),
    [
        ("color", "red", ("color", "red")),
        ("color", "I'll go with black", ("color", "black")),
        ("in_out", "in between", ("in_out", "inside")),
        ("suit", "diamonds please", ("suit", "diamonds")),
        ("count", "five", ("count", "5")),
        ("give", "Priya", ("give", "Priya")),
        ("give", "one to Cy", ("give", "Cy")),
        ("name", "my name is Jessica", ("name", "Jessica")),
        ("suit", "stop", ("pause", None)),
        ("wake", "hey dealer", ("wake", None)),
    ],
)
def test_what_is_meant_for_the_host_is_taken(listener, question, text, meant):
    listener.expect(expectation(question))
    assert acts(listener.feed(said(text))) == [meant]


@pytest.mark.parametrize(
    "text", ["not red", "red or black", "I always pick black and lose", "spades", "cheers", TALK[0]]
)
def test_other_talk_is_not(listener, text):
    assert acts(listener.feed(said(text))) == []


@pytest.mark.parametrize("text", ["hey Leila", "hey there", "who is the dealer", "either", *TALK])
def test_other_talk_is_nothing_like_the_wake_phrase(listener, text):
    listener.expect(expectation("wake"))
    assert acts(listener.feed(said(text))) == []


def test_noises_are_not(listener):
    time = np.arange(RATE // 2, dtype=np.float32) / RATE
    clink = np.sin(2 * np.pi * 2900 * time) * np.exp(-12 * time)
    hiss = np.random.default_rng(0).standard_normal(RATE // 2, np.float32) / 4
    assert listener.feed(np.concatenate([np.pad(each, RATE) for each in (clink, hiss)])) == []


def test_an_answer_is_found_in_unbroken_babble(listener):
    word = np.pad(spoken("black", VOICE), (3 * RATE, 2 * RATE))
    noise = babble(len(word))
    noise *= 10 ** ((decibels(spoken("black", VOICE)) - 16 - decibels(noise)) / 20)
    heard = listener.feed(word + noise)
    assert acts(heard) == [("color", "black")]
    assert heard[0].began == pytest.approx(3, abs=0.3)
    assert heard[0].at < len(word) / RATE - 2 + 0.45


@pytest.mark.parametrize("gain", [0.01, 8])
def test_faint_and_clipped_speech(listener, gain):
    assert acts(listener.feed((said("black") * gain).clip(-1, 1))) == [("color", "black")]


def test_the_size_of_the_blocks_changes_nothing(whisper, listener):
    samples = np.concatenate([said("red"), said("black")])
    other = Listener(whisper)
    other.expect(expectation("color"))
    in_blocks = [h for block in np.array_split(samples, 431) for h in other.feed(block)]
    assert in_blocks == listener.feed(samples)
    assert acts(in_blocks) == [("color", "red"), ("color", "black")]


def test_muted_sound_only_passes_the_time(listener):
    assert listener.feed(said("red"), muted=True) == []
    assert listener.seconds == len(said("red")) / RATE
    assert acts(listener.feed(said("black")[RATE:])) == [("color", "black")]


def test_a_reset_drops_the_utterance_under_way(listener):
    assert listener.feed(said("black")[:-RATE]) == []
    assert listener.speaking
    listener.reset()
    assert not listener.speaking
    assert listener.feed(silence(1, RATE)) == []


def test_a_recording_that_is_all_word_is_decided_at_its_end(listener):
    word = spoken("red", VOICE)
    heard = listener.feed(word) + listener.finish()
    assert acts(heard) == [("color", "red")]
    assert heard[0].at <= len(word) / RATE


def test_a_breath_inside_a_sentence_does_not_end_it(listener):
    listener.expect(expectation("name"))
    parts = [spoken("my name is", VOICE), silence(0.3, RATE), spoken("Jessica", VOICE)]
    assert acts(listener.feed(np.pad(np.concatenate(parts), RATE))) == [("name", "Jessica")]


def test_fragments_are_reported_and_can_be_heard_again_as_one(listener):
    parts = [spoken("cut", VOICE), silence(0.6, RATE), spoken("me off", VOICE)]
    assert acts(listener.feed(np.pad(np.concatenate(parts), RATE))) == []
    first, second = listener.take_utterances()
    assert second.began - first.ended == pytest.approx(0.6, abs=0.15)
    assert listener.take_utterances() == []
    whole = listener.reread([(each.began, each.ended) for each in (first, second)])
    assert acts([whole])[0][0] == "cut_off"


def one_after_another(*parts):
    return np.pad(np.concatenate(parts), RATE)


def test_an_answer_right_after_a_neighbours_sentence(listener):
    neighbour = spoken("we walked all the way along the canal", "flite:rms")
    heard = listener.feed(one_after_another(neighbour, silence(0.3, RATE), spoken("black", VOICE)))
    assert acts(heard) == [("color", "black")]
    assert heard[0].began == pytest.approx(1.3 + len(neighbour) / RATE, abs=0.15)


@pytest.mark.parametrize("lead", ["not", "whatever you do, never pick"])
def test_the_end_of_ones_own_sentence_is_no_answer(listener, lead):
    parts = spoken(lead, VOICE), silence(0.25, RATE), spoken("black", VOICE)
    assert acts(listener.feed(one_after_another(*parts))) == []


def test_a_negation_holds_over_a_breath_in_any_voice(listener):
    lead = spoken("I am quite sure that it isn't", "flite:rms")
    heard = listener.feed(one_after_another(lead, silence(0.3, RATE), spoken("black", VOICE)))
    assert acts(heard) == []


def test_an_answer_right_after_a_neighbours_afterthought(listener):
    talk = [spoken(text, "flite:rms") for text in ("we walked along the canal", "at dawn")]
    parts = talk[0], silence(0.6, RATE), talk[1], silence(0.3, RATE), spoken("black", VOICE)
    assert acts(listener.feed(one_after_another(*parts))) == [("color", "black")]


def test_an_answer_before_laughter_that_swells(listener):
    titter, roar = (spoken("ha ha ha ha", "flite:rms") * gain for gain in (0.03, 1))
    parts = spoken("black", VOICE) / 3, silence(0.05, RATE), titter[: RATE * 6 // 10], roar
    assert acts(listener.feed(one_after_another(*parts))) == [("color", "black")]


def test_an_answer_that_runs_into_laughter(listener):
    parts = spoken("black", VOICE), silence(0.08, RATE), spoken("ha ha ha ha", "flite:rms")
    assert acts(listener.feed(one_after_another(*parts))) == [("color", "black")]


def test_a_cut_off_is_found_in_the_middle_of_long_talk(listener):
    parts = (spoken(text, VOICE) for text in (TALK[0], "please cut me off", TALK[1]))
    heard = [h for h in listener.feed(one_after_another(*parts)) if h.outcome is not Outcome.MISSED]
    assert [each.meaning.intent for each in heard] == ["cut_off"]


STILL_MISHEARD = pytest.mark.xfail(reason="Whisper tiny hears black: see Limits in docs/hearing.md")


@pytest.mark.parametrize("text", [pytest.param("lack", marks=STILL_MISHEARD), "bread"])
def test_a_word_that_is_nearly_an_answer_is_not_acted_on(listener, text):
    assert acts(listener.feed(said(text))) == []
