import time

import pytest

from host.speech.text import sentences
from tests.support.hosted import Hosted
from tests.support.talkers import TALKERS, song, spoken

TABLE = ("--players", "Emma,David,Sarah,Tom", "--game", "bus", "--seed", "1")
TRIES = 2


def test_players_talk_over_a_host_that_hears_its_own_echo(card, tmp_path, hosts_voice):
    card.echo(delay=0.2)
    speaker = card.record("speaker")
    with Hosted(card, tmp_path, *TABLE) as host:
        host.question()
        assert not host.all("heard"), "it acted on its own question"

        # A word can be lost under the host's own. How often is for benchmarks.sound.echo to say.
        for _ in range(TRIES):
            host.type("red")
            first = host.next("heard")
            result, question = host.next("say")["text"], host.next("ask")
            assert question["player"] == "David"
            question = host.all("say")[-1]["text"]
            card.say(spoken("black", TALKERS[0]))
            if host.next("heard", "listening")["event"] == "heard":
                break
            host.type("undo")
            host.next("heard")
            host.question()
        else:
            pytest.fail("the answer always waited for the question")
        assert host.question()["player"] == "Sarah"
        time.sleep(1)

    assert [each["value"] for each in host.all("heard") if each["at"] > first["at"]] == ["black"]
    for sentence in sentences(result):
        assert speaker.find(hosts_voice(sentence), first["at"]), f"{sentence!r} went unsaid"
    assert not speaker.find(hosts_voice(sentences(question)[0]), first["at"])


def test_it_hears_through_music_from_its_own_machine(card, tmp_path):
    card.echo(delay=0, room=lambda sound: 2 * sound)  # The music is louder than the players.
    card.hum(song(), "speaker")
    with Hosted(card, tmp_path, *TABLE, brisk=True) as host:
        host.question()
        assert host.say("black")["value"] == "black"
    assert host.tries[0] <= 3 and len(host.all("heard")) == 1
