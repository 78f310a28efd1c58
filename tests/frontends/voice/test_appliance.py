from tests.support.hosted import Hosted
from tests.support.sound_card import wait_until
from tests.support.talkers import spoken

FLAGS = ("--appliance", "--players", "Emma,David", "--game", "bus", "--seed", "1")


def test_it_waits_for_devices_wakes_resumes_after_a_power_cut_and_sleeps_again(card, tmp_path):
    card.kill()
    with Hosted(card, tmp_path, *FLAGS, brisk=True) as host:
        wait_until(lambda: "Waiting for the microphone" in host.errors, 60)
        card.start()
        host.next("listening")
        host.type("hey dealer")
        card.say(spoken("red"))
        assert not host.next("heard", "ask", seconds=1)

        assert host.say("hey dealer")["intent"] == "wake"
        assert host.question()["player"] == "Emma"
        host.say("red")
        host.next("ask")
        host.process.kill()

    with Hosted(card, tmp_path, *FLAGS) as host:
        host.next("listening")
        assert "cut short" in host.said()
        host.say("hey dealer")
        assert host.question()["about"] == "resume"
        host.say("yes")
        assert host.question()["player"] == "David"
        host.say("quit the game")
        assert host.question()["about"] == "quit"
        host.say("yes")
        host.next("end")
        host.next("listening")
        assert host.all("say")[-1]["text"] == "Say hey dealer when you want to play."
        assert host.process.poll() is None


def test_a_fault_that_stops_it_is_spoken(card, tmp_path):
    (tmp_path / "empty").mkdir()
    speaker = card.record("speaker")
    with Hosted(card, tmp_path, "--appliance", "--model", "empty") as host:
        assert host.process.wait(60) == 2
    assert "I can't start" in host.said()
    assert speaker.sounding()[-1] - speaker.sounding()[0] > 1


def test_a_mistake_in_the_settings_is_spoken(card, tmp_path):
    (tmp_path / "settings.toml").write_text('moed = "soft"')
    speaker = card.record("speaker")
    with Hosted(card, tmp_path, "--appliance") as host:
        assert host.process.wait(60) == 2
    assert "line 1 of the file settings.toml" in host.said()
    assert "did you mean 'mode'" in host.errors
    assert speaker.sounding()[-1] - speaker.sounding()[0] > 1
