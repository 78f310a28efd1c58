import contextlib
import os
import threading
import time

import numpy as np
import psutil
import pytest

from host.audio import microphone as microphone_module
from host.audio.microphone import STALE_SECONDS, Microphone
from host.audio.samples import RATE, VOICE_RATE, decibels
from host.audio.speaker import Speaker
from host.mends import mend_for
from tests.support.sound_card import wait_until


def tone(seconds, rate, pitch=500):
    return (0.3 * np.sin(2 * np.pi * pitch * np.arange(seconds * rate) / rate)).astype(np.float32)


@pytest.fixture
def make(card):
    devices = []

    def make(kind, name=None, report=print):
        devices.append(kind(name, report))
        devices[-1].start()
        devices[-1].first_try()
        return devices[-1]

    yield make
    for device in devices:
        device.close()


def pitch_heard(card, microphone):
    talker = threading.Thread(target=card.say, args=(tone(0.6, RATE),))
    talker.start()
    blocks = []
    while talker.is_alive():
        if recorded := microphone.read(0.1):
            blocks.append(recorded.samples)
    samples = np.concatenate(blocks)
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


def driver():
    [process] = [p for p in psutil.Process().children() if "host.audio.portaudio" in p.cmdline()]
    return process


# The sound server takes any format, so this puts a USB microphone's refusals in front of it.
FUSSY = """
import sounddevice
real = sounddevice.RawInputStream
def fussy(**format):
    if (format["samplerate"], format["channels"]) != (48000, 2):
        raise sounddevice.PortAudioError("Invalid format")
    return real(**format)
sounddevice.RawInputStream = fussy
"""


def test_a_microphone_that_offers_only_stereo_at_48_khz(card, make, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(FUSSY)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    microphone = make(Microphone)
    assert (microphone.opened.rate, microphone.opened.channels) == (48000, 2)
    assert pitch_heard(card, microphone) == pytest.approx(500, abs=10)


def test_a_speaker_is_chosen_by_part_of_the_sound_servers_name(card, make):
    recording = card.record("microphone")
    speaker = make(Speaker, "micro")
    speaker.play(tone(1, VOICE_RATE))
    wait_until(recording.sounding)


def test_a_wrong_name_lists_the_right_ones(make):
    fault = make(Speaker, "gramophone").fault
    assert fault.unknown_name
    complaint, _, listed = fault.reason.removesuffix(")").partition(" (there are: ")
    assert complaint == "no speaker is called 'gramophone'"
    assert {"speaker", "microphone"} <= set(listed.split(", "))  # the card's two sinks
    assert "monitor" not in listed


def test_a_missing_alsa_plugin_is_named(make, tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").write_text("pcm.default { type null }")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    assert mend_for("plugin") in make(Speaker, "gramophone").fault.reason


def test_portaudio_that_fails_at_import_is_named_with_a_mend(make, tmp_path, monkeypatch):
    failing = "class PortAudioError(Exception): ...\nraise PortAudioError('Host error')"
    (tmp_path / "sounddevice.py").write_text(failing)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    reason = make(Speaker).fault.reason
    assert "Host error" in reason and mend_for("device") in reason


def test_a_device_missing_at_first_is_opened_when_it_comes(card, make):
    card.kill()
    microphone = make(Microphone)
    assert microphone.fault
    card.start()
    wait_until(lambda: microphone.opened)
    assert not microphone.fault
    assert pitch_heard(card, microphone) == pytest.approx(500, abs=10)


def test_a_device_that_stops_delivering_is_opened_again(card, make):
    microphone = make(Microphone)
    driver().suspend()
    wait_until(lambda: microphone.fault)
    assert "stopped responding" in microphone.fault.reason
    wait_until(lambda: microphone.opened)
    assert pitch_heard(card, microphone) == pytest.approx(500, abs=10)


def test_zeros_reopen_the_microphone_without_a_fault(make, monkeypatch):
    monkeypatch.setattr(microphone_module, "ZEROS_BEFORE_REOPENING", 0.5)
    microphone = make(Microphone)
    wait_until(lambda: microphone.fault or microphone.openings > 1)
    assert not microphone.fault
    assert microphone.zeros_for >= 0.5


def test_a_device_that_keeps_dropping_sound_gets_a_longer_buffer(make):
    reports = []
    speaker = make(Speaker, report=reports.append)
    process = driver()

    def starve():
        process.suspend()
        time.sleep(0.15)
        process.resume()
        time.sleep(0.15)
        return reports

    with contextlib.suppress(psutil.NoSuchProcess):  # It may be replaced in mid-round.
        wait_until(starve)
    assert "dropping sound" in reports[0]
    wait_until(lambda: speaker.openings > 1)


def test_a_slow_reader_gets_no_stale_sound(make):
    microphone = make(Microphone)
    time.sleep(STALE_SECONDS + 0.5)
    recorded = microphone.read(1)
    assert recorded.after_gap
    assert len(recorded.samples) < RATE / 10


def test_a_cut_drops_what_is_queued(make):
    speaker = make(Speaker)
    number = speaker.play(tone(60, VOICE_RATE))
    speaker.cut()
    wait_until(lambda: speaker.played > number, seconds=10)


def test_a_dozing_speaker_is_woken_before_the_words(make):
    speaker = make(Speaker)
    start = time.monotonic()
    number = speaker.play(tone(0.2, VOICE_RATE))
    wait_until(lambda: speaker.played == number)
    sound = speaker.sound_at(start - 1, 6 * RATE)
    words = np.flatnonzero(np.abs(sound) > 0.1)[0]
    assert -60 < decibels(sound[words - int(0.35 * RATE) : words - 50]) < -45
