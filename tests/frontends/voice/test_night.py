"""Games through the installed command, with synthetic people at the virtual microphone."""

import time

from tests.support.hosted import SHORT_NIGHT, Hosted
from tests.support.sound_card import quiet_room
from tests.support.talkers import haltingly

MEANINGS = {
    "in between": "inside",
    "play it": "play",
    "spread them": "spread",
    "you pick": "pick",
    "carry on": "next",
    "get off the bus": None,
}
REPEATS = 2  # in the whole night, counting each yes to a "Was that ...?"


def test_a_whole_night_is_played_by_voice_and_a_spoken_cut_off_holds(card, tmp_path):
    """Nothing is typed. The microphone hears the room's hiss and the host's own echo."""
    card.hum(quiet_room())
    card.echo(delay=0.05)
    with Hosted(card, tmp_path, *SHORT_NIGHT, brisk=True, repeats=REPEATS) as host:
        host.question()
        host.say("cut David off")
        while (ask := host.question())["event"] == "ask":
            heard = host.say(words := host.answer(ask))
            confirmed = host.tries[-1] > 1 and heard["value"] == "yes"
            assert confirmed or heard["value"] == MEANINGS.get(words, words)
        assert host.process.wait(60) == 0
    assert len(host.all("heard")) == len(host.tries), "it acted on something that nobody said"
    phases = [each["phase"] for each in host.all("phase")]
    assert phases == ["dealing", "pyramid", "bus", "river", "summary"]
    paid = {(each["player"], each["kind"]) for each in host.all("penalty")}
    assert paid == {("Emma", "drinks"), ("David", "soft")}


def test_one_game_hands_over_to_the_next_by_voice(card, tmp_path):
    """The middle of each game is typed; benchmarks/sound/evening.py speaks all of both."""
    speaker = card.record("speaker")
    with Hosted(card, tmp_path, *SHORT_NIGHT, "--stay", brisk=True) as host:
        assert speaker.sounding(host.question()["at"]), "the question was not spoken"
        host.say("cut David off")
        ask = host.next("ask")
        while ask.get("about") != "another":
            host.type(host.answer(ask))
            ask = host.next("ask")
        host.type("repeat")  # It cuts the summary short.
        host.next("ask")
        host.question()
        penalties = len(host.all("penalty"))
        host.say("same again")
        ask = host.next("ask")
        assert ask["question"] == "color"
        while not (paid := [e for e in host.all("penalty")[penalties:] if e["player"] == "David"]):
            host.type(host.answer(ask))
            ask = host.next("ask")
        assert paid[0]["kind"] == "soft"

        host.type("quit")
        host.type("yes")
        host.process.stdin.close()  # End of input only ends typing.
        assert host.process.wait(120) == 0
    assert len(host.all("end")) == 2
    assert speaker.sounding()[-1] > host.all("end")[-1]["at"] + 2, "the summary was cut short"


def test_a_guess_is_said_back_at_once_and_corrected_before_its_card(card, tmp_path):
    speaker = card.record("speaker")
    with Hosted(card, tmp_path, *SHORT_NIGHT, brisk=True) as host:
        host.question()
        began = time.monotonic()
        card.say(haltingly("red (0.3) no (0.6) black"))
        heard = host.next("heard", seconds=6)
        assert heard, "the guess was not taken"
        assert host.question()["player"] == "David"
    assert [each["value"] for each in host.all("heard")] == ["black"]
    assert len(host.all("card")) == 1
    assert speaker.sounding(began, heard["at"] - 0.1), "nothing was said back"


def test_a_game_with_no_flags_and_no_typing(card, tmp_path):
    with Hosted(card, tmp_path, brisk=True) as host:
        host.question()
        host.say("Let's play Ride the Bus with Peter and David")
        if host.question()["question"] == "confirm":
            host.say("yes")
        for player in ("Peter", "David"):
            ask = host.question()
            assert (ask["question"], ask["player"]) == ("color", player)
            assert host.say("black")["value"] == "black"
        assert host.next("ask")["question"] == "higher_lower"
