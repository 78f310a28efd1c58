"""PortAudio's list on Windows, from a model-written stand-in."""

import sys
from types import SimpleNamespace

import pytest

from host.audio import server
from host.audio.portaudio import Stream, open_device
from host.audio.protocol import Open

MME, WASAPI, WDM_KS = 0, 2, 3
FULL_NAME = "Microphone (Jabra SPEAK 510 USB Speakerphone)"
LISTED = [
    (MME, "Microphone Array (Realtek)"),
    (MME, FULL_NAME[:31]),
    (WASAPI, FULL_NAME),
    (WDM_KS, "Input (Jabra SPEAK 510)"),
]


@pytest.mark.parametrize("name", ["jabra", FULL_NAME])
def test_only_the_default_host_api_is_listed_and_opened(monkeypatch, name):
    usual = {"max_input_channels": 2, "default_samplerate": 44100}
    devices = [usual | {"index": n, "hostapi": a, "name": b} for n, (a, b) in enumerate(LISTED)]
    sounddevice = SimpleNamespace(
        query_devices=lambda: devices,
        default=SimpleNamespace(hostapi=MME),
        RawInputStream=lambda device, **_: SimpleNamespace(device=device, start=lambda: None),
    )
    monkeypatch.setitem(sys.modules, "sounddevice", sounddevice)
    monkeypatch.setattr(server, "devices", lambda _: [])
    monkeypatch.setattr(sys, "platform", "win32")
    opened, stream = open_device(Open("microphone", name, 0.09, None), Stream())
    assert stream.device == 1
    assert set(opened.choices) == {name for api, name in LISTED if api == MME}
