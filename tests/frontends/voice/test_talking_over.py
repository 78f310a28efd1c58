import time

from host.speech.text import sentences
from tests.support.hosted import Hosted
from tests.support.sound_card import wait_until
from tests.support.talkers import song

TABLE = ("--players", "Emma,David,Sarah,Tom", "--game", "bus", "--seed", "1")


def test_players_talk_over_a_host_that_hears_its_own_echo(card, tmp_path, hosts_voice):
    card.echo(delay=0.2)
    speaker = card.record("speaker")
    with Hosted(card, tmp_path, *TABLE) as host:
        host.question()
        assert not host.all("heard"), "it acted on its own question"

        host.type("red")
        first = host.next("heard")
        result, question = host.next("say")["text"], host.next("ask")
        assert question["player"] == "David"
        question = host.all("say")[-1]["text"]
        wait_until(lambda: speaker.sounding(first["at"] + 1))  # The echo is there by then.
        host.say("black")
        assert host.all("listening")[-1]["at"] < first["at"], "the answer waited for the question"
        assert host.question()["player"] == "Sarah"
        time.sleep(1)

    assert [each["value"] for each in host.all("heard")] == ["red", "black"]
    for sentence in sentences(result):
        assert speaker.find(hosts_voice(sentence), first["at"]), f"{sentence!r} went unsaid"
    assert not speaker.find(hosts_voice(sentences(question)[0]), first["at"])


def test_it_hears_through_music_from_its_own_machine(card, tmp_path):
    """The singer is louder than the players, and sings both answers every four seconds."""
    card.echo(delay=0, room=lambda sound: 2 * sound)
    card.hum(song(), "speaker")
    with Hosted(card, tmp_path, *TABLE, brisk=True) as host:
        host.question()
        host.say("black")  # At once: the music must be gone by the time that the host listens.
        assert host.question()["player"] == "David"
        assert not host.next("heard", "ask", seconds=5), "it heard the singer"
        host.say("red")
    assert [each["value"] for each in host.all("heard")] == ["black", "red"]
