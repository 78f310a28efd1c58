"""Notices what happens to the sound devices, and says which line tells the table."""

import time
from collections.abc import Callable

from host.audio.microphone import Microphone
from host.audio.speaker import Speaker

# When the whole sound system goes, the speaker follows the microphone within this time.
SETTLING_SECONDS = 1.0
ZEROS_SECONDS = 10.0
# A microphone with a noise gate gives zeros between words. Only one that has hissed for this long
# is worth a second warning.
UNGATED_SECONDS = 20.0

RETURNS = ("microphone_back", "speaker_back")  # after these, the question is asked again


class DeviceWatch:
    def __init__(
        self, microphone: Microphone, speaker: Speaker, report: Callable[[str], None]
    ) -> None:
        self._microphone, self._speaker = microphone, speaker
        self._report = report
        self._lost: dict[str, float] = {}  # since when
        self._loss_told = False
        self._zeros_told = False
        self._waiting_since = self._sounding_since = time.monotonic()

    def check(self, waiting: bool) -> str | None:
        """The key of a line to say now. `waiting`: the host is silent, and wants an answer."""
        for device in (self._microphone, self._speaker):
            if (fault := device.fault) and device.kind not in self._lost:
                self._lost[device.kind] = time.monotonic()
                self._report(f"Waiting for the {device.kind}: {fault.reason}.")
        line = self._check_losses() if self._lost else None
        return line or self._check_zeros(waiting and not self._lost)

    def _check_losses(self) -> str | None:
        if self._microphone.opened and self._speaker.opened:
            line = "microphone_back" if "microphone" in self._lost else "speaker_back"
            self._report(f"Found the {' and the '.join(self._lost)}.")
            self._lost.clear()
            self._loss_told = False
            return line
        settled = time.monotonic() - max(self._lost.values()) > SETTLING_SECONDS
        if settled and self._speaker.opened and self._microphone.fault and not self._loss_told:
            self._loss_told = True
            return "microphone_lost"
        return None

    def _check_zeros(self, waiting: bool) -> str | None:
        now = time.monotonic()
        zeros = self._microphone.zeros_for
        if not waiting:
            self._waiting_since = now
        if zeros > 0.1:
            self._sounding_since = now
        if now - self._sounding_since > UNGATED_SECONDS:
            self._zeros_told = False
        if min(zeros, now - self._waiting_since) < ZEROS_SECONDS or self._zeros_told:
            return None
        self._zeros_told = True
        return "microphone_silent"
