"""Whole games through the installed command, with synthetic people at the virtual microphone."""

from tests.support.hosted import SHORT_NIGHT, Hosted


def test_a_whole_night_by_voice(card, tmp_path):
    speaker = card.record("speaker")
    with Hosted(card, tmp_path, *SHORT_NIGHT, brisk=True) as host:
        host.process.stdin.close()  # End of input only ends typing.
        while (ask := host.question())["event"] != "end":
            assert speaker.sounding(ask["at"]), "the question was not spoken"
            host.say(host.answer(ask))
        assert host.process.wait(120) == 0

    phases = [each["phase"] for each in host.all("phase") if each["phase"] != "lobby"]
    assert phases == ["dealing", "pyramid", "bus", "river", "summary"]
    assert sum(ask["totals"].values()) == sum(each["amount"] for each in host.all("penalty"))
    assert speaker.sounding()[-1] > ask["at"] + 2, "the summary was cut short"
    assert host.tries.count(1) >= 0.9 * len(host.tries), host.tries
    assert len(host.all("heard")) == len(host.tries)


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
