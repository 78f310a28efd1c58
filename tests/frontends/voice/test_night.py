"""Games through the installed command, with synthetic people at the virtual microphone."""

import time

from tests.support.hosted import SHORT_NIGHT, Hosted
from tests.support.talkers import TALKERS, haltingly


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
        for talker in TALKERS[:3]:  # as `Hosted.say` does, until it is taken
            began = time.monotonic()
            card.say(haltingly("red (0.3) no (0.6) black", talker))
            if heard := host.next("heard", seconds=6):
                break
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
