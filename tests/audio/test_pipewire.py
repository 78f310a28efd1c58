"""A real PipeWire and WirePlumber with virtual devices, and ALSA as on Raspberry Pi OS Lite."""

import contextlib
import shutil

import numpy as np
import pytest

from host.audio.microphone import Microphone
from host.audio.samples import RATE
from host.audio.speaker import Speaker
from host.speech.tones import tone
from tests.support.hosted import SHORT_NIGHT, Hosted
from tests.support.sound_card import PipeWireCard, wait_until

PROGRAMS = ("pipewire", "pipewire-pulse", "wireplumber", "dbus-daemon", "pactl")
pytestmark = pytest.mark.skipif(not all(map(shutil.which, PROGRAMS)), reason="needs PipeWire")

# The default device stands for the headphone jack, with nothing plugged into it.
LITE = "pcm.default { type null }\npcm.pulse { type pulse }\n"


@pytest.fixture
def pipewire(tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").write_text(LITE)
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    with PipeWireCard() as card:
        monkeypatch.setenv("PULSE_SERVER", card.env["PULSE_SERVER"])
        yield card


def test_a_turn_by_voice_goes_through_the_server_and_not_the_jack(pipewire, home):
    speaker = pipewire.record("speaker")
    with Hosted(pipewire, home, *SHORT_NIGHT, brisk=True) as host:
        wait_until(lambda: host.all("ask") and speaker.sounding(), 60)
        host.type("repeat")  # which cuts the welcome short
        host.question()
        assert host.say("black")["value"] == "black"


@pytest.mark.parametrize("kind", [Microphone, Speaker])
def test_a_speakerphone_that_is_unplugged_is_used_again_on_its_return(pipewire, kind):
    def plug_in():
        return pipewire.control("load-module", "module-null-sink", "sink_name=usb")

    module = plug_in()
    wait_until(lambda: "usb" in pipewire.control("list", "short", "sinks"))
    with contextlib.closing(kind("usb", print)) as device:
        device.start()
        assert not device.first_try()
        pipewire.control("unload-module", module)
        wait_until(lambda: device.fault)
        plug_in()
        wait_until(lambda: device.opened)
        if kind is Speaker:
            recording = pipewire.record("usb")
            device.play(tone("fanfare"))
            wait_until(recording.sounding)
        else:
            pipewire.hum(np.sin(np.arange(RATE, dtype=np.float32) / 5) / 4, "usb")
            wait_until(lambda: (heard := device.read(0.1)) and heard.samples.max() > 0.1)
