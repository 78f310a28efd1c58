"""Checks the devices, the voice, the microphone's level and the echo, with the parts that play."""

import sys
import time
from collections.abc import Iterator

import numpy as np

from host.audio.device import Device
from host.audio.echo import Echo, EchoGuard
from host.audio.samples import RATE, Samples, decibels
from host.events import SayEvent
from host.frontends.opening import load_lines
from host.frontends.voice.script import cues_of
from host.frontends.voice.sound_system import SoundSystem
from host.mends import mend_for
from host.speech.synthesiser import SpeechError
from host.tools.doctor.finding import Finding

LEVEL_SECONDS = 1.5
LONGEST_ECHO_CHECK = 30.0
FAINT_DB, LOUD_DB = -80, -25
CLIPPED_SHARE = 0.001


def check_sound(sound: SoundSystem) -> Iterator[Finding]:
    microphone, speaker = _device(sound.microphone), _device(sound.speaker)
    line = load_lines().say("sound_check")
    voice = _voice(sound, line.partition(".")[0])
    yield from (microphone, speaker, voice)
    if microphone.status == "ok":
        yield judge_level(_record(sound))
    if microphone.status == speaker.status == "ok" and voice.status != "fault":
        yield _echo(sound, line)


def _device(device: Device) -> Finding:
    fault = device.first_try()
    if opened := device.opened:
        detail = f"{opened.name} at {opened.rate} Hz (there are: {', '.join(opened.choices)})"
        return Finding(device.kind, "ok", detail, figures=opened._asdict())
    if fault and fault.unknown_name:
        mend = f"plug it in, or choose another with --{device.kind} NAME or --{device.kind} default"
    else:
        mend = mend_for("device")
    return Finding(device.kind, "fault", fault.reason if fault else "it closed again", mend)


def _voice(sound: SoundSystem, sentence: str) -> Finding:
    synthesiser = sound.speech.voice.synthesiser
    try:
        synthesiser.render(sentence, 1)  # The first one includes loading.
        started = time.monotonic()
        synthesiser.render(sentence, 1)
    except SpeechError as error:
        piper = synthesiser.profile.engine == "piper"
        return Finding("voice", "fault", str(error), mend_for("piper" if piper else "voice"))
    took = round(1000 * (time.monotonic() - started))
    engine = synthesiser.profile.engine
    detail = f"{engine} renders a sentence in {took} ms"
    figures: dict[str, object] = {"render_ms": took, "voice": synthesiser.voice}
    if engine == "pyttsx3" and not synthesiser.english_voices:
        detail += ", but no English voice was found"
        return Finding("voice", "warning", detail, mend_for("voice"), figures)
    if engine == "pyttsx3" and sys.platform == "linux":
        detail += "; for a natural voice, give scripts/play or scripts/install-pi --natural-voice"
    return Finding("voice", "ok", detail, figures=figures)


def _record(sound: SoundSystem) -> Samples:
    sound.microphone.read(0)  # what came before
    time.sleep(0.1)
    blocks = [np.zeros(0, np.float32)]
    until = time.monotonic() + LEVEL_SECONDS
    while time.monotonic() < until:
        if recorded := sound.microphone.read(0.1):
            blocks.append(recorded.samples)
    return np.concatenate(blocks)


def judge_level(room: Samples) -> Finding:
    level = round(decibels(room))
    figures: dict[str, object] = {"dbfs": level}
    detail = f"the room is at {level} dBFS"
    if not room.any():
        detail = "the microphone gives only zeros"
        mend = mend_for("zeros")
    elif np.mean(np.abs(room) > 0.98) > CLIPPED_SHARE:
        detail, mend = "the microphone is clipping", "turn its gain down"
    elif level < FAINT_DB:
        mend = "turn the microphone's gain up"
    elif level > LOUD_DB:
        mend = "turn the music or the microphone's gain down, or move it away from the music"
    else:
        return Finding("level", "ok", detail, figures=figures)
    return Finding("level", "warning", detail, mend, figures)


def _echo(sound: SoundSystem, line: str) -> Finding:
    guard = EchoGuard()
    sound.speech.say(cues_of([SayEvent(line)]))
    until = time.monotonic() + LONGEST_ECHO_CHECK
    while sound.speech.unsaid() and guard.state is not Echo.STUBBORN and time.monotonic() < until:
        if recorded := sound.microphone.read(0.1):
            played = sound.speaker.sound_at(recorded.start, len(recorded.samples))
            guard.process(recorded.samples, played, speaking=True)
    if guard.state is Echo.ABSENT:
        detail = "the microphone does not hear the speaker, so players may talk over the host"
        return Finding("echo", "ok", detail, figures={"echo": "absent"})
    delay = round(1000 * guard.delay / RATE)
    if guard.state is Echo.CANCELLED:
        detail = f"it comes after {delay} ms and is cancelled, so players may talk over the host"
        return Finding("echo", "ok", detail, figures={"echo": "cancelled", "delay_ms": delay})
    detail = "it could not be cancelled, so players must wait for the beep"
    mend = "turn the speaker down, move it away from the microphone, or use a USB speakerphone"
    return Finding("echo", "warning", detail, mend, {"echo": "not cancelled"})
