import functools

import numpy as np
import pytest

from host.audio.echo import Echo, EchoGuard
from host.audio.samples import RATE, decibels, silence
from tests.support.talkers import spoken

HOST = "espeak:en-us"
LINES = [
    "Welcome to the table. We are playing Ride the Bus. Ana, red or black?",
    "Black? Nine of hearts. One sip, Ana. Ben, red or black?",
    "Red? Queen of diamonds. Well done. Ana, you have a nine. Higher or lower?",
    "Higher? Two of clubs. Ben, you have a four and a jack. In between or outside?",
    "Outside? It is a five. Ana, hearts, diamonds, clubs or spades?",
]


@functools.cache
def prompts():
    return np.concatenate(
        [part for line in LINES for part in (spoken(line, HOST), silence(3, RATE))]
    )


def late(samples, seconds):
    return np.concatenate([silence(seconds, RATE), samples])[: len(samples)]


def ringing(samples, seconds, direct):
    """Through a room that rings for so long."""
    moments = np.arange(seconds * RATE) / RATE
    response = np.random.default_rng(1).normal(size=len(moments)) * 1000 ** (-moments / seconds)
    response /= np.linalg.norm(response)
    response[0] += direct
    size = len(samples) + len(response)
    wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)
    return (wet[: len(samples)] / (1 + direct)).astype(np.float32)


def guarded(heard):
    """The guard after hearing all that, and what it passed on, with zeros where it was shut."""
    guard, played = EchoGuard(), prompts()
    passed = np.zeros_like(heard)
    for start in range(0, len(heard) - 320, 320):
        block = slice(start, start + 320)
        samples = guard.process(heard[block], played[block], speaking=False)
        passed[start : start + len(samples)] = samples
    return guard, passed


def loudest(samples):
    return max(decibels(part) for part in np.array_split(samples, len(samples) // 2000))


@pytest.mark.parametrize("delay", [0.03, 0.2, 0.55, 1.2, 2.2])
def test_echo_is_cancelled_at_any_delay_from_the_first_word(delay):
    heard = ringing(late(prompts(), delay), 0.3, direct=2)
    guard, passed = guarded(heard)
    assert guard.state is Echo.CANCELLED
    assert guard.delay / RATE == pytest.approx(delay, abs=0.03)
    assert loudest(passed) < loudest(heard) - 25


def test_a_whisper_of_leavings_is_not_passed_as_a_player():
    heard = late(prompts(), 0.2) / 2
    start = len(heard) - 5 * RATE
    heard[start : start + RATE // 4] *= 1.03  # The speaker's gain wavers.
    assert loudest(guarded(heard)[1][start - RATE :]) < loudest(heard) - 50


def test_without_echo_the_microphone_is_passed_untouched():
    chatter = np.resize(spoken("So I told him that red or black is all the same"), len(prompts()))
    guard, passed = guarded(chatter)
    assert guard.state is Echo.ABSENT
    assert np.array_equal(passed[5 * RATE : -RATE], chatter[5 * RATE : -RATE])


def test_a_player_with_the_hosts_voice_and_words_is_no_echo():
    heard = np.zeros_like(prompts())
    end = 0
    for line, word in zip(LINES, ["black", "black", "lower", "outside", "spades"], strict=True):
        end += len(spoken(line, HOST)) + 3 * RATE
        answer = spoken(word, HOST)
        heard[end - int(2.6 * RATE) :][: len(answer)] = answer
    assert guarded(heard)[0].state is Echo.ABSENT


def test_a_player_comes_through_the_echo_intact():
    heard = ringing(late(prompts(), 0.2), 0.3, direct=2) / 2
    word = spoken("outside")
    start = len(heard) - 5 * RATE
    heard[start : start + len(word)] += word
    passed = guarded(heard)[1]
    damage = passed[start : start + len(word)] - word
    assert decibels(damage) < decibels(word) - 12


def test_its_own_words_are_known_when_the_echo_slips_past_the_canceller():
    echo, line = late(prompts(), 0.2) / 2, sum(len(spoken(x, HOST)) + 3 * RATE for x in LINES[:2])
    heard = np.concatenate([echo[:line], late(echo, 0.012)[line : line + RATE]])
    assert guarded(heard)[0].was_own_voice(1, 0)


@pytest.mark.parametrize("slip", [0.0001, 0.012])
@pytest.mark.parametrize("moment", [1, 1.5, 2.5])
def test_the_scrap_that_a_brief_slip_lets_through_is_not_taken_for_a_player(moment, slip):
    """A recogniser makes "stop" or "yeah" of such scraps."""
    start = sum(len(spoken(line, HOST)) + 3 * RATE for line in LINES[:2]) + int(moment * RATE)
    heard, slipped = (late(prompts(), 0.2 + by)[: start + RATE * 7 // 10] / 2 for by in (0, slip))
    heard[start : start + RATE // 16] = slipped[start : start + RATE // 16]
    guard, passed = guarded(heard)
    assert decibels(passed[start:]) > decibels(heard[start:]) - 30
    assert guard.was_own_voice(0.7, 0.4)


def test_a_player_under_a_louder_echo_is_not_taken_for_the_host():
    word, end = spoken("outside"), len(prompts()) - 4 * RATE
    heard = ringing(late(prompts(), 0.2), 0.3, direct=2)[:end]
    heard[-len(word) :] += word / 2
    assert not guarded(heard)[0].was_own_voice(len(word) / RATE, 0)


def test_a_faint_trace_of_the_host_does_not_make_a_players_word_its_own():
    guard, _ = guarded(silence(12, RATE))  # Headphones, which then leak a very little.
    line, word = spoken(LINES[1], HOST)[: 2 * RATE], spoken("red")
    heard = line / 100
    heard[-RATE // 4 :] += word[: RATE // 4]
    guard.process(heard, line, speaking=True)
    assert not guard.was_own_voice(0.25, 0)


def test_echo_that_cannot_be_cancelled_ends_in_taking_turns():
    heard = ringing(late(prompts(), 0.2), 1.2, direct=0.3)
    guard, passed = guarded(heard)
    assert guard.state is Echo.STUBBORN
    assert not passed[-5 * RATE : -3 * RATE].any()


def test_a_smeared_echo_is_found_after_the_verdict_that_there_is_none():
    heard = ringing(late(prompts(), 0.2), 1.5, direct=0.2)
    heard[: 7 * RATE] = 0
    assert guarded(heard[: 7 * RATE])[0].state is Echo.ABSENT
    assert guarded(heard)[0].state in (Echo.LEARNING, Echo.STUBBORN)
