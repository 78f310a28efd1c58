"""Questions about the game get answers that the game itself bears out."""

import re
from collections import Counter
from random import Random

import pytest

from host.frontends.opening import load_grammar, load_lines
from host.game.rules import CHOICES
from host.narration.wording import Wording
from tests.support.typed import Typed

WORDS = Wording(load_lines())
QUESTIONS = [
    *(
        phrases[0]
        for topic, phrases in load_grammar().templates["explain"].items()
        if topic != "why"
    ),
    *("why did Ben drink", "who gave me those", "what did I miss", "how many cards are left"),
    *("how many kings have gone", "do you speak Spanish", "can we use our own cards"),
    *("jokers are wild", "aces are low"),
]


def moves_of(table, random, most=90):
    for _ in range(most):
        if table.night.over:
            return
        yield table
        table.type(random.choice(table.ask["options"]))


@pytest.mark.parametrize("phase", ["lobby", "dealing", "pyramid", "bus", "river", "summary"])
def test_each_is_answered_at_any_time_and_changes_nothing(phase):
    table = Typed("" if phase == "lobby" else "Ana,Ben", stays=True)
    table.play_until(phase=None if phase == "summary" else phase)
    ask, night = table.ask, table.night
    for question in QUESTIONS if table.night.players else QUESTIONS[:-9]:
        assert table.speak(question).heard and len(table.events("say")) > 1, question
        assert (table.ask, table.night) == (ask, night)


@pytest.mark.parametrize("ties", CHOICES["ties"])
def test_a_tie_is_explained_by_the_rule_in_force(ties):
    said = Typed(ties=ties).type("does a tie count").said
    assert [each for each in CHOICES["ties"] if WORDS.lines.say(f"rule_ties_{each}") in said] == [
        ties
    ]


@pytest.mark.parametrize("seed", range(4))
def test_why_someone_paid_and_what_has_gone_agree_with_the_events(seed):
    rules = {"bus": CHOICES["bus"][seed % 3], "same": "on", "counting": "on", "ride": "3"}
    table, asked = Typed(seed=seed, mode="soft", **rules), 0
    for _ in moves_of(table, Random(seed)):
        log, reply, giver = list(table.log), table.reply, table.conversation.session.state.cause
        for name, amount, _ in {paid[0]: paid for paid in table.paid}.values():
            said = table.type(f"why did {name} drink").events("say")[0]["text"]
            cards = [WORDS.card(each["card"]) for each in reply if each["event"] == "card"]
            assert name in said and re.search(rf"\b{WORDS.number(amount)}\.$", said)
            assert (
                f"{giver.name} gave" in said
                or "tie" in said
                or any(map(said.count, cards))
                or ("gave" in said and any(each["event"] == "match" for each in reply))
            )
            asked += 1
        if table.night.phase.name in ("dealing", "pyramid"):
            shown = Counter(each["card"][:-1] for each in log if each["event"] == "card")
            said = table.type("how many kings have gone").said
            assert (
                f"seen {WORDS.number(shown['K'])} " if shown["K"] else "None of the four"
            ) in said
        if table.night.phase.name == "dealing":
            left = WORDS.number(52 - shown.total())
            assert f"{left} cards left" in table.type("how many cards are left").said
    assert asked > 10


@pytest.mark.parametrize(("words", "moves"), [("Higher than what?", 2), ("in between what?", 4)])
def test_asking_about_the_question_is_no_guess(words, moves):
    table = Typed("Ana,Ben")
    for _ in range(moves):
        table.type(table.ask["options"][0])
    assert table.speak(words).heard == ("hand", None) and not table.events("card")
    assert WORDS.card(table.night.players[0].hand[0]) in table.said


def test_the_rider_is_told_why():
    table = Typed().play_until(phase="bus")
    [reason] = [each["text"] for each in table.events("say") if "rides" in each["text"]][-1:]
    assert reason in table.type("why am I riding").said


def test_no_answer_gives_a_secret_card_away():
    table = Typed(hands="secret", seed=3)
    while table.night.phase.name == "dealing":
        table.type(table.ask["options"][0], *QUESTIONS[-9:-2], "why did Ana drink")
    told = " ".join(each["text"] for each in table.all_events("say"))
    unseen = [*table.night.deck, *(card for player in table.night.players for card in player.hand)]
    assert not [card for card in unseen if WORDS.card(card) in told]
    assert "we've seen" not in told


def test_a_doubted_question_is_simply_answered():
    assert Typed().mumble("what's the score").heard == ("score", None)


def test_a_doubt_lapses_when_something_else_is_asked():
    table = Typed().mumble("undo")
    assert table.said == "Shall I take back the last move?"
    assert table.type("repeat").ask["about"] == "unsure"
    assert table.type("what's a pyramid").ask["question"] == "color"


def test_the_obvious_reply_is_taken():
    assert Typed("Ana,Big Dave").type("cut Dave off").night.players[1].cut_off
    table = Typed(ride="endless").play_until(phase="bus")
    while table.ask.get("about") != "bus_offer":
        table.type(table.ask["options"][-1])
    assert table.speak("dare").heard == ("confirm", "yes")
    for words in ("again but with dares", "same again with truth or dare"):
        night = Typed(stays=True).type("red", "new game", "yes").speak(words).night
        assert (night.mode, night.phase.name) == ("dare", "dealing")
    assert Typed("Zoe,Kim").type("red", "go back a step please").heard == ("undo", None)
