"""The templates, as recognisers and typists meet them."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from host.dialogue.expectations import STANDING_ANSWERS, standing_expectation
from host.frontends.opening import load_grammar
from host.understanding.words import normal
from tests.support.typed import Typed

PLAYERS = ("Ana", "Ben", "Cy", "Mary Jane", "José")


def meaning(question, text):
    found = standing_expectation(load_grammar(), question, PLAYERS).understand(text)
    return (found.intent, found.value) if found and found.sure else None


@pytest.mark.parametrize(
    ("question", "value", "texts"),
    [
        (
            "color",
            "red",
            ["RED!", "um, red please", "It's gonna be red.", "red, red, red", "Read."],
        ),
        ("color", "black", ["I'll go with black", "I\u2019ll go with, uh, black", "dealer, black"]),
        ("higher_lower", "higher", ["let's go higher", "I think higher", "Hire."]),
        ("in_out", "inside", ["in between", "In-between", "inside", "I'm going with between"]),
        ("suit", "hearts", ["a heart", "okay, hearts then"]),
        ("match", "hold", ["I'll hold on to it", "keep it", "hold"]),
        ("confirm", "yes", ["yeah", "yes please", "okay"]),
        ("count", "5", ["five", "5", "there are five of us"]),
        (
            "give",
            "Ben",
            ["Ben", "give them to Ben", "one to Ben", "seat two", "Won to Ben.", "to Ben"],
        ),
        ("give", "Mary Jane", ["Mary Jane", "mary"]),
        ("give", "José", ["José", "jose"]),
        ("give", "Cy", ["Sy."]),
    ],
)
def test_natural_answers(question, value, texts):
    assert [meaning(question, text) for text in texts] == [(question, value)] * len(texts)


@pytest.mark.parametrize(
    ("question", "texts"),
    [
        (
            "color",
            ["not red", "red or black", "red black", "my car is red", "no red", "higher", ""],
        ),
        ("color", ["I said red last time", "don't stop", "red wine please", "add some salt", "um"]),
        ("higher_lower", ["higher or lower", "turn the music lower", "not higher"]),
        ("confirm", ["yes or no", "yes no", "no idea", "I know"]),
        ("give", ["Ben is funny", "not Ben", "Ben or Cy", "Ana", "two to Ben", "-1 to Ben", "Zoe"]),
        ("count", ["one", "thirteen", "thank you", "you and me"]),
        ("wake", ["dealer", "hey", "red", "the dealer is asleep"]),
    ],
)
def test_talk_that_only_holds_the_word(question, texts):
    assert [text for text in texts if meaning(question, text)] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("stop", ("pause", None)),
        ("hold on", ("pause", None)),
        ("that's not what I said", ("undo", None)),
        ("what are Ben's cards?", ("hand", "Ben")),
        ("switch to non-alcoholic", ("mode", "soft")),
        ("put me on truth or dare", ("mode", "dare")),
        ("cut me off", ("cut_off", None)),
        ("please cut Anna off", ("cut_off", "Ana")),
        ("set the limit to twenty five", ("rule", "limit=25")),
    ],
)
def test_commands_at_any_question(text, expected):
    assert {meaning(question, text) for question in ("color", "match", "give")} == {expected}


@pytest.mark.parametrize("question", STANDING_ANSWERS)
def test_the_recognisers_phrases_mean_what_the_grammar_says(question):
    expected = standing_expectation(load_grammar(), question, PLAYERS)
    assert expected.phrases
    assert {text: expected.understand(text) for text in expected.phrases} == expected.phrases


def test_the_recognisers_sentences_hold_the_natural_forms():
    words = " ".join(standing_expectation(load_grammar(), "color", PLAYERS).sentences()).split()
    assert {"i'll", "go", "with", "black", "um", "please", "ben's", "seat"} <= set(words)


def test_the_recognisers_sentences_hold_lead_ins_and_new_names():
    sentences = standing_expectation(load_grammar(), "color", PLAYERS).sentences()
    assert {"add a player", "add emma", "ties are safe"} <= set(sentences)
    assert any(each.startswith("i reckon ") for each in sentences)


@cache
def seed_for(amount):
    for seed in range(200):
        # Each in an evening of its own, or the search would bring the players to their limit.
        with suppress(AssertionError), TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            river(seed, Path(folder)).play_until("give", player="Ana", amount=amount)
            return seed
    raise LookupError(amount)


def river(seed, folder=None):
    return Typed("Ana,Ben,Cy,Dee", game="river", seed=seed, folder=folder, river_length="5")


def giving(amount):
    return river(seed_for(amount)).play_until("give", player="Ana", amount=amount)


@pytest.mark.parametrize(
    ("text", "shares"),
    [
        ("two to Ben and one to Cy", {"Ben": 2, "Cy": 1}),
        ("Ben 2, Cy 1, Dee 1", {"Ben": 2, "Cy": 1, "Dee": 1}),
        ("one to Ben and one to Ben", {"Ben": 2}),
        ("give Dee one and the rest to Cy", {"Dee": 1, "Cy": 3}),
        ("one each to Ben and Dee", {"Ben": 1, "Dee": 1}),
        ("split them between Ben and Cy", {"Ben": 2, "Cy": 2}),
        ("spread them", {"Ben": 2, "Cy": 1, "Dee": 1}),
        ("five to Ben", {}),
        ("three to Ben and two to Cy", {}),
        ("one to Ben and one to Ana", {}),
        ("zero to Ben", {}),
        ("Ana", {}),
    ],
)
def test_sharing_four(text, shares):
    table = giving(4).type(text)
    assert {name: amount for name, amount, _ in table.paid} == shares
    assert bool(table.heard) == bool(shares)


def test_five_on_a_bare_name_is_confirmed_by_voice_only():
    assert (
        giving(5).type("Ben").paid == giving(5).speak("all to Ben").paid == [("Ben", 5, "drinks")]
    )
    assert giving(4).speak("Ben").paid
    table = giving(5).speak("Ben")
    assert (table.ask["question"], table.paid) == ("confirm", [])
    assert table.speak("no").ask["question"] == "give"
    assert table.speak("Cy", "yes").paid == [("Cy", 5, "drinks")]


def test_to_ben_is_asked_about_only_when_it_could_be_two():
    assert giving(2).speak("To Ben.").paid == [("Ben", 2, "drinks")]
    table = giving(3).speak("To Ben.")
    assert (table.said, table.ask["about"]) == ("Was that two to Ben?", "unsure")
    assert table.speak("yes").paid == [("Ben", 2, "drinks")]


def test_no_template_is_lost_to_the_matchers_short_cuts():
    grammar = load_grammar()
    words = {"player": ["ben"], "owner": ["bens"], "number": ["six"]}
    slots = {slot: dict.fromkeys(texts, 1) for slot, texts in words.items()}
    for intent in grammar.templates:
        for text in grammar.matcher.samples(intent, words | {"name": ["zo"], "names": ["zo"]})[::5]:
            match = grammar.matcher.open if "zo" in text.split() else grammar.matcher.closed
            assert any(match(normal(text), (intent,), slots)), text
