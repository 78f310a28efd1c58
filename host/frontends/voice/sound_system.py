"""Everything that play by voice needs, opened together and closed together."""

import contextlib
import time
from collections.abc import Callable, Iterator

from host.audio.device import Device
from host.audio.microphone import Microphone
from host.audio.speaker import Speaker
from host.errors import InputError
from host.frontends.loop import ConversationLoop
from host.frontends.voice import heap, remembered
from host.frontends.voice.faults import DeviceWatch
from host.frontends.voice.live_listener import LiveListener
from host.frontends.voice.speech_queue import SpeechQueue
from host.frontends.voice.turn_taking import TurnTaking
from host.hearing.engines import open_recogniser
from host.hearing.listener import Listener
from host.hearing.protocol import Recogniser
from host.speech.profiles import load_profile
from host.speech.synthesiser import SpeechError
from host.speech.voice import Voice
from host.storage.settings import Settings

Report = Callable[[str], None]


class NoSound(Exception):
    """Play by voice is not possible here. The message says why."""


def chosen_recogniser(settings: Settings, report: Report) -> Recogniser:
    """`auto` is the engine that the sound check found better, if it found one."""
    return open_recogniser(settings.engine, settings.model, report, remembered.recall("engine"))


class SoundSystem:
    """Opens with the devices and the voice; `start_listening` adds hearing."""

    def __init__(self, settings: Settings, report: Report) -> None:
        self._settings = settings
        self._report = report
        self._turns: TurnTaking | None = None
        self._closing = contextlib.ExitStack()
        heap.keep_small()
        # The three child processes start side by side.
        voice = Voice(load_profile(settings.voice), report)
        self.microphone = Microphone(remembered.choice("microphone", settings.microphone), report)
        self.speaker = Speaker(remembered.choice("speaker", settings.speaker), report)
        for device in (self.microphone, self.speaker):
            device.start()
            self._closing.callback(device.close)
        self.speech = SpeechQueue(voice, self.speaker, report)
        self._closing.callback(self.speech.close)
        self.watch = DeviceWatch(self.microphone, self.speaker, report)

    def __enter__(self) -> "SoundSystem":
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.close()

    def start_listening(self) -> None:
        self._recogniser = chosen_recogniser(self._settings, self._report)
        listener = Listener(self._recogniser)
        self.hearing = LiveListener(
            listener, self.microphone, self.speaker, self.speech, self._report
        )
        self._closing.callback(self.hearing.close)

    def require_sound(self) -> None:
        self._require(self.microphone, self._settings.microphone)
        self._require(self.speaker, self._settings.speaker)
        try:
            self.speech.voice.synthesiser.wait_until_loaded()
        except SpeechError as error:
            raise NoSound(f"Cannot speak: {error}") from None
        self.remember_devices()

    def remember_devices(self) -> None:
        """Only a name that worked, so that a slip does not outlive its run."""
        named = (self._settings.microphone, self._settings.speaker)
        for device, name in zip((self.microphone, self.speaker), named, strict=True):
            if name and not device.first_try():
                remembered.remember(device.kind, device.name)

    @contextlib.contextmanager
    def attend(self, loop: ConversationLoop, keyboard: bool = True) -> Iterator[TurnTaking]:
        """Speak the loop's replies and post what is heard. The last reply is said to its end."""
        turns = TurnTaking(loop, self.hearing, self.speech, self.watch, self._recogniser, keyboard)
        self._turns = turns
        with contextlib.closing(turns):
            yield turns
        self.finish_speaking()

    def push(self) -> bool:
        """The push-to-talk key. False if the table is not playing that way."""
        return self._turns is not None and self._turns.push()

    def finish_speaking(self) -> None:
        while self.speech.unsaid() and not self.speaker.fault:
            time.sleep(0.05)
        time.sleep(0.3)  # The last of it is still in the device's buffer.

    def _require(self, device: Device, named: str | None) -> None:
        fault = device.first_try()
        if fault and fault.unknown_name:
            if named:
                raise InputError(fault.reason)
            self._report(f"The {device.kind} {device.name!r} is not here; using the default.")
            fault = device.try_default()
        if fault:
            raise NoSound(f"No sound: {fault.reason}")


def open_sound_system(settings: Settings, report: Report) -> SoundSystem:
    """Ready to play. Raises NoSound, or InputError for a wrong name or model."""
    with contextlib.ExitStack() as on_failure:
        sound = on_failure.enter_context(SoundSystem(settings, report))
        # A wrong model is an error even with no sound, but nothing is downloaded in vain.
        steps = [sound.require_sound, sound.start_listening]
        for step in reversed(steps) if settings.model else steps:
            step()
        on_failure.pop_all()
    return sound
