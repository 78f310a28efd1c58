"""The microphone's sound, less what this machine itself put into the room."""

import time

from host.audio import server
from host.audio.echo import Echo, EchoGuard
from host.audio.microphone import Microphone, Recorded
from host.audio.monitor import Monitor
from host.audio.music import MusicCanceller, MusicDetector
from host.audio.samples import Samples
from host.audio.speaker import Speaker

LATE_SECONDS = 0.06  # how long the microphone's sound waits for the monitor's
OUTPUT_POLL_SECONDS = 10.0
# A new output is followed closely for so long, so that music which is already playing can be
# learnt from its first moment, and is gone before the first question ends.
WARY_SECONDS = 10.0


class Acoustics:
    """Music is taken out first, then the host's own voice. Use it from one thread."""

    def __init__(self, microphone: Microphone, speaker: Speaker) -> None:
        self.guard, self.music = EchoGuard(), MusicCanceller()
        self._microphone, self._speaker = microphone, speaker
        self._openings = (0, 0)
        self._device_names: list[str] = []
        self._monitor: Monitor | None = None
        self._detector = MusicDetector()
        self._music_plays = False
        self._wary_until = 0.0
        self._output = ""
        self._output_checked = 0.0

    def devices_changed(self) -> bool:
        """Call it before each `clean`."""
        openings = (self._microphone.openings, self._speaker.openings)
        if changed := openings != self._openings:
            devices = (self._microphone, self._speaker)
            names = [opened.name for device in devices if (opened := device.opened)]
            # Reopening moves the echo's delay, but gives the same headphones no echo.
            if (
                self.guard.state is not Echo.ABSENT
                or self.music.active
                or names != self._device_names
            ):
                self.guard = EchoGuard()
            self._openings, self._device_names = openings, names
        # Without a sound server there is nothing to ask again.
        due = self._output and time.monotonic() - self._output_checked > OUTPUT_POLL_SECONDS
        if changed or due:
            self._follow_output(afresh=changed)
        return changed

    def clean(self, recorded: Recorded, host_speaking: bool) -> Samples:
        """What may be listened to: nothing while the host may be heard in it."""
        played = self._speaker.sound_at(recorded.start, len(recorded.samples))
        samples = recorded.samples
        if self._monitor:
            samples = self._without_music(samples, played, self._monitor)
        return self.guard.process(samples, played, host_speaking)

    def _without_music(self, samples: Samples, played: Samples, monitor: Monitor) -> Samples:
        output = monitor.read()
        self._music_plays = self._music_plays or self._detector.hears_music(output, played)
        prompt = self._music_plays or time.monotonic() < self._wary_until
        if prompt != monitor.prompt:
            monitor.close()
            self._monitor, self.music = Monitor(self._output, prompt), MusicCanceller()
        if not (prompt and monitor.prompt):
            return samples
        self.music.add_output(output)
        if not self._music_plays:
            self.music.overhear(samples)
            return samples
        while self.music.awaits_output(len(samples)) and len(late := monitor.read(LATE_SECONDS)):
            self.music.add_output(late)
        was_active = self.music.active
        samples = self.music.process(samples)
        if self.music.active and not was_active:  # What it knew of the echo no longer holds.
            self.guard.judge_afresh()
        return samples

    def close(self) -> None:
        if self._monitor:
            self._monitor.close()
            self._monitor = None

    def _follow_output(self, afresh: bool) -> None:
        """Music goes to the default output, which changes when a Bluetooth speaker connects."""
        self._output_checked = time.monotonic()
        if (output := server.default_output()) == self._output and not afresh:
            return
        self.close()
        self._output, self.music, self._detector = output, MusicCanceller(), MusicDetector()
        self._music_plays, self._wary_until = False, time.monotonic() + WARY_SECONDS
        # A microphone that is itself the monitor would be cancelled whole.
        if output and f"{output}.monitor" not in self._device_names:
            self._monitor = Monitor(output, prompt=True)
