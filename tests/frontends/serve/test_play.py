"""Playing through the installed command, with the real Wyoming client."""

import asyncio
import re

import pytest

from tests.support.served import START, answer_to, say

CHATTER = "Did anybody order the pizza?"


def play_until(speaker, reply, *wordings):
    for _ in range(500):
        if any(words in reply.text for words in wordings):
            return reply
        assert reply.continue_conversation, reply.text
        reply = speaker(answer_to(reply.text))
    raise AssertionError(f"{wordings} was never said")


def test_one_sentence_starts_a_game_and_the_microphone_stays_open_until_its_end(speaker):
    reply = speaker(START)
    assert reply.text.startswith("Ride the Bus, with Emma and David.")
    assert reply.text.endswith("Emma, red or black?")
    turns = 0
    while reply.continue_conversation and turns < 500:
        reply, turns = speaker(answer_to(reply.text)), turns + 1
    assert 12 < turns < 500
    assert "Thanks for playing" in reply.text
    assert speaker("Same as last time.").text.endswith("or the whole night?")


def test_same_again_plays_on_with_everyones_care(speaker):
    speaker(START)
    reply = play_until(speaker, speaker("Cut David off."), "Same again")
    assert reply.continue_conversation
    reply = speaker("Same again.")
    assert "Soft mode still holds for David" in reply.text
    assert reply.text.endswith("David, red or black?")


def test_a_table_can_be_seated_step_by_step(speaker):
    reply = speaker("Hello there.")
    assert reply.text.startswith("Welcome") and reply.text.endswith("How many are playing?")
    for text in ("2.", "Emma.", "My name is David.", "Ride the bus."):
        assert reply.continue_conversation
        reply = speaker(text)
    assert reply.text.endswith("Emma, red or black?")


def test_undo_modes_and_care(speaker):
    speaker(START)
    card = speaker("Red.").text.split(".")[0]
    assert speaker("Undo.").text.endswith("Emma, red or black?")
    assert speaker("Red.").text.startswith(card)
    assert "David is in soft mode" in speaker("Cut me off.").text
    assert "Truth or dare for the table" in speaker("Switch to truth or dare.").text
    assert "back on alcohol?" in speaker("Put David back on drinks.").text


@pytest.mark.parametrize("gift", ["1 to Tom.", "Won to Tom!", "Give it to Tom, please."])
def test_gifts_as_an_open_recogniser_writes_them(speaker, gift):
    reply = speaker("Let's play Ride the Bus with Emma, David and Tom.")
    reply = play_until(speaker, reply, "Who to?")
    assert "Tom" in speaker(gift).text and "Undone" in speaker("Undo.").text


def test_what_may_have_been_a_number_is_asked_about(speaker):
    reply = speaker("Let's play Ride the Bus with Emma, David and Tom.")
    play_until(speaker, reply, "gets three", "give three", "three sips to give")
    reply = speaker("To Tom.")
    assert reply.text.startswith("Was that two") and reply.continue_conversation
    assert re.search(r"(gets|give) one|one sip to give", speaker("Yes.").text)


def test_chatter_gets_one_reprompt_and_changes_nothing(speaker):
    speaker(START)
    first, *later = (speaker(text) for text in (CHATTER, "", "Not red.", CHATTER, "x" * 5000))
    assert first.continue_conversation and first.text.endswith("Emma, red or black?")
    assert not any(each.continue_conversation or "?" in each.text for each in later)
    reply = speaker("Black.")
    assert reply.continue_conversation and reply.text.endswith("David, red or black?")
    assert speaker(CHATTER).continue_conversation


def test_a_pause_shuts_the_microphone(speaker):
    speaker(START)
    for text in ("Hold on.", CHATTER):
        reply = speaker(text)
        assert "Paused" in reply.text and not reply.continue_conversation
    reply = speaker("Carry on.")
    assert reply.continue_conversation and reply.text.endswith("Emma, red or black?")


def test_a_game_starts_at_a_speaker_that_was_told_to_stop(speaker):
    assert not speaker("Stop.").continue_conversation
    reply = speaker(START)
    assert reply.continue_conversation and reply.text.endswith("Emma, red or black?")


def test_talk_during_a_dare_shuts_the_microphone_without_interrupting(speaker):
    reply = speaker("Let's play Ride the Bus with Emma and David in dare mode.")
    assert play_until(speaker, reply, "wake me first").continue_conversation
    reply = speaker("Well, it was the summer that I turned twelve.")
    assert reply.text == "" and not reply.continue_conversation
    assert "done" in speaker(CHATTER).text
    assert speaker("Done.").continue_conversation


def test_the_host_does_not_pretend_to_own_the_speaker(speaker):
    speaker(START)
    assert "Home Assistant" in speaker("Louder.").text
    reply = speaker("Push to talk.")
    assert "Enter" not in reply.text and not reply.continue_conversation
    assert not speaker("Red.").continue_conversation
    assert speaker("Listen freely.").continue_conversation


def test_a_new_conversation_id_keeps_the_table(speaker):
    speaker(START)
    assert speaker("Red.", visit="second").text.endswith("David, red or black?")
    reply = speaker("Hello there.", visit="third")
    assert "Emma and David is still open" in reply.text
    assert reply.text.endswith("David, red or black?")


def test_a_new_game_is_confirmed_in_mid_play_and_starts_after_a_break(speaker):
    another = "Let's play Ride the Bus with Olga and Tom."
    speaker(START)
    speaker("Red.")
    assert "End this game" in speaker(another).text
    speaker("No.")
    speaker(CHATTER, visit="later")
    reply = speaker(another, visit="later")
    assert reply.text.startswith("Ride the Bus, with Olga and Tom.")
    assert reply.text.endswith("Olga, red or black?")


@pytest.mark.parametrize(
    ("answer", "then"), [("Yes.", "David, red or black?"), ("No.", "How many")]
)
def test_lets_play_without_names_offers_the_old_game(speaker, answer, then):
    speaker(START)
    speaker("Red.")
    assert speaker("Let's play Ride the Bus.", visit="later").text.endswith("pick it up?")
    assert then in speaker(answer, visit="later").text


def test_devices_that_speak_at_once_keep_their_own_tables(server):
    names = ["Emma", "David", "Olga", "Priya", "Tom", "Yusuf", "Chloe", "Marcus"]

    async def play(first, second):
        texts = (f"Let's play Ride the Bus with {first} and {second}.", "Red.", "Red.", "Higher.")
        said = [await say(server.uri, t, device_id=first, conversation_id="same") for t in texts]
        assert {name for name in names for each in said if name in each.text} == {first, second}
        assert said[-1].text.endswith("Higher or lower?")

    async def all_play():
        await asyncio.gather(*map(play, names, [*names[1:], names[0]]))

    asyncio.run(all_play())


def test_one_devices_turns_are_taken_one_at_a_time(server):
    async def play():
        await say(server.uri, START, device_id="eager")
        return await asyncio.gather(*(say(server.uri, "Red.", device_id="eager") for _ in range(8)))

    assert sum(reply.text.startswith("Red") for reply in asyncio.run(play())) == 2


def test_without_a_device_the_conversation_is_the_table(server):
    def typed(text, **context):
        return asyncio.run(say(server.uri, text, **context)).text

    typed(START, conversation_id="browser")
    assert "How many" in typed("Red.", conversation_id="other browser")
    assert "How many" in typed("Red.")
    assert typed("Red.", conversation_id="browser").endswith("David, red or black?")
