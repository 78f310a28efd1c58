"""A speaker that hears itself sends each reply back as the next transcript."""

import re
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from host.frontends.serve.following import CareRegister
from host.frontends.serve.table import DOUBT_MARK, Table
from host.storage.settings import Settings
from host.understanding.words import normal
from tests.support.served import START, answer_to

SAID = (
    *("Cut David off.", "I'm driving.", "Quit.", "Help with care.", "Help.", "Pause.", "Undo."),
    *("Put David back on drinks.", "Yes, David.", "Switch to truth or dare.", "Drinks mode."),
    *("None of us are drinking.", "Somebody has passed out.", "Cut Emma off" + DOUBT_MARK),
    *("Red.", "Higher.", "Black" + DOUBT_MARK, "Yes.", "No.", "Truth.", "Done.", "Repeat."),
    *("Score.", "Which mode?", "Dealer mode.", "New game.", "Add Olga.", "David is away.", START),
    "Did anybody order the pizza?",
)


def opened(folder):
    return closing(Table(Settings(seed=1), Path(folder), CareRegister(Path(folder))))


def standing(table):
    """The game and everyone's care."""
    conversation = table._talk and table._talk.conversation
    return conversation and (conversation.night, conversation.session.care.read().wishes())


@settings(max_examples=6)
@given(st.lists(st.sampled_from(SAID), max_size=6))
@example(["Cut David off.", "I'm driving.", "Quit.", "Help with care."])
@example(["Cut David off.", "Put David back on drinks.", "Cut Emma off" + DOUBT_MARK])
@example(["Switch to truth or dare.", *[answer_to] * 16])
@example(["None of us are drinking.", "Drinks mode."])
def test_no_reply_or_end_of_one_acts_unless_it_is_an_option(said):
    with TemporaryDirectory() as folder, opened(folder) as table:
        reply = None
        for text in (START, *said):
            reply = table.take_turn(text(reply.text) if callable(text) else text, "")
            if not reply.listen:
                continue
            words, last_words, before = reply.text.split(), table._talk.last_words, standing(table)
            conversation = table._talk.conversation
            options = [normal(phrase) for phrase in conversation.ask().options]
            if reply.text.endswith("Was that black?"):  # The game's own options stay open.
                options.append("black")
            for start in {0, *range(len(words))[-4:]}:
                echo = " ".join(words[start:])
                if normal(echo) in options:
                    assert conversation.question.side != "care", echo
                    assert not normal(echo).startswith("yes "), echo
                    continue
                assert not table.take_turn(echo, "").listen, echo
                assert standing(table) == before, echo
                table._talk.last_words = last_words


def miswritten(reply):
    return re.sub(r"\bred\b", "read", reply.lower()).replace(",", "").replace("emma", "ever")


@pytest.mark.parametrize("heard", [miswritten, lambda reply: reply.partition(". ")[0]])
@pytest.mark.parametrize("text", ["Cut David off.", "I'm driving.", "Quit.", "Help with care."])
def test_an_echo_that_is_miswritten_or_partial_ends_too(tmp_path, text, heard):
    with opened(tmp_path) as table:
        table.take_turn(START, "")
        replies = [table.take_turn(text, "")]
        while replies[-1].listen and len(replies) < 6:
            replies.append(table.take_turn(heard(replies[-1].text), ""))
        assert not replies[-1].listen


@pytest.mark.parametrize(
    ("said", "then"),
    [
        (["Black."], "David, red or black?"),
        (["Red" + DOUBT_MARK, "Red."], "David, red or black?"),
        (["Help with care.", "Cut me off."], "Emma is in soft mode"),
        (["Push to talk.", "Listen freely."], "Emma, red or black?"),
        (["Cut David off.", "Put David back on drinks.", "Yes, David."], "David is on drinks"),
        (["Repeat.", "Emma and David. Emma, red or black? Cut David off."], "David is in soft"),
    ],
)
def test_a_player_may_use_the_hosts_words(tmp_path, said, then):
    with opened(tmp_path) as table:
        *_, reply = (table.take_turn(text, "") for text in (START, *said))
    assert then in reply.text and reply.listen


def test_doubts_do_not_keep_the_microphone_open_for_ever(tmp_path):
    with opened(tmp_path) as table:
        table.take_turn(START, "")
        replies = [table.take_turn("Um, red" + DOUBT_MARK, "") for _ in range(3)]
    assert replies[0].text == "Was that red?"
    assert [reply.listen for reply in replies] == [True, True, False]
