"""Takes this machine's own music out of the microphone's sound.

Music never pauses for a player, so only subtraction will do: WebRTC's canceller would mute the
player with it. Subtraction needs the two streams in step to a fraction of a sample, so the delay
is found from the sound itself, and the drift between the devices' clocks is followed.

It follows a delay of up to 2 s and a drift of up to 300 ppm, and removes the first 0.4 s of the
room's ring. A speaker that is driven into distortion leaves more behind.
"""

import collections

import numpy as np

from host.audio.samples import RATE, History, Samples, decibels
from host.audio.subtractor import Subtractor

BLOCK = RATE // 50
PARTITIONS = 20
LEAD = int(0.02 * RATE)  # the subtractor gets the sound this long before its strongest echo
SOUNDING = 0.0003

# Finding the delay.
COMPARED = RATE  # samples of the microphone, and how often
SEARCHED = 3 * RATE  # of the output
TRANSFORM = 1 << 16
BAND = slice(150 * TRANSFORM // RATE, 4000 * TRANSFORM // RATE)
CLEAR_PEAK = 7.0  # standard deviations; unrelated sound reaches 4 or 5
WORKING_DB = 6.0  # While this much is taken out, the delay must be right.
SAME_PEAK = 4  # samples
REHEARSED = 2 * RATE  # of the past, from which the room is learnt once the delay is found

# Following the drift.
DRIFT_GAIN, STEP_GAIN = 0.002, 0.05
MOST_DRIFT = 300e-6 * BLOCK
TAPS = np.arange(-15, 17)
TAPER = np.kaiser(len(TAPS), 5)


class MusicDetector:
    """Notices that the output goes on sounding through the host's own pauses."""

    def __init__(self) -> None:
        self._output, self._own = _Sounding(), _Sounding()

    def hears_music(self, output: Samples, own: Samples) -> bool:
        """Takes what is new of the output, in stereo, and of the host's own sound."""
        self._output.add(np.abs(output).max(axis=1))
        self._own.add(np.abs(own))
        return sum(self._output.blocks) > 95 and sum(self._own.blocks) < 85


class _Sounding:
    """Which of a stream's last hundred blocks held sound."""

    def __init__(self) -> None:
        self.blocks: collections.deque[bool] = collections.deque(maxlen=100)
        self._partial = np.zeros(0, np.float32)

    def add(self, levels: Samples) -> None:
        joined = np.concatenate([self._partial, levels])
        whole, self._partial = np.split(joined, [len(joined) - len(joined) % BLOCK])
        self.blocks += (whole.reshape(-1, BLOCK).max(axis=1) > SOUNDING).tolist()


class MusicCanceller:
    """Changes nothing until it has found the output's sound in the microphone's."""

    def __init__(self) -> None:
        self._output = (History(6), History(6))  # the channels' mean, and half their difference
        self._heard, self._rest = History(REHEARSED / RATE), History(1)
        self._next_search = COMPARED
        self._subtractor: Subtractor | None = None
        self._offset = 0.0  # from a position in what is heard to that of its reference
        self._suspected: int | None = None  # a better offset, found a second ago
        self._drift = 0.0  # samples a block
        self._last_sound = -SEARCHED

    @property
    def active(self) -> bool:
        return self._subtractor is not None

    def add_output(self, frames: Samples) -> None:
        """What the machine has just played, in stereo: a row for each frame."""
        left, right = frames.T
        for history, channel in zip(self._output, (left + right, left - right), strict=True):
            history.append(channel / 2)
        if len(frames) and np.abs(frames).max() > SOUNDING:
            self._last_sound = self._output[0].end

    def awaits_output(self, count: int) -> bool:
        """Whether the reference for so many more samples has yet to be added."""
        return (
            self.active and self._heard.end + count + self._offset + TAPS[-1] >= self._output[0].end
        )

    def overhear(self, heard: Samples) -> None:
        """In place of `process`, while it is not known whether there is music. Costs little."""
        for block in heard.reshape(-1, BLOCK):
            self._heard.append(block)
            self._rest.append(block)

    def process(self, heard: Samples) -> Samples:
        """Takes whole blocks."""
        return np.concatenate([self._process(block) for block in heard.reshape(-1, BLOCK)])

    def _process(self, heard: Samples) -> Samples:
        quiet_for = self._output[0].end - self._last_sound
        rest = heard
        if self._subtractor and quiet_for < SEARCHED:
            rest = self._subtractor.process(heard, self._reference(self._heard.end))
            self._follow_drift(heard - rest, rest)
        self._offset += self._drift
        self._heard.append(heard)
        self._rest.append(rest)
        if self._heard.end >= self._next_search:
            self._next_search = self._heard.end + COMPARED
            if quiet_for < COMPARED:
                self._find_delay()
        return rest

    def _reference(self, position: int) -> Samples:
        whole, fraction = divmod(position + self._offset, 1)
        kernel = (np.sinc(TAPS - fraction) * TAPER).astype(np.float32)
        start, count = int(whole) + int(TAPS[0]), BLOCK + len(TAPS) - 1
        return np.stack([np.correlate(each.read(start, count), kernel) for each in self._output])

    def _follow_drift(self, echo: Samples, rest: Samples) -> None:
        """An echo that comes early leaves its own slope behind."""
        slope, change = np.diff(echo, 2), np.diff(rest)
        left = (change[1:] + change[:-1]) / 2
        early = float(np.dot(left, slope) / (np.dot(slope, slope) + np.dot(left, left) + 1e-9))
        self._drift = min(max(self._drift + DRIFT_GAIN * early, -MOST_DRIFT), MOST_DRIFT)
        self._offset += STEP_GAIN * early

    def _find_delay(self) -> None:
        heard, rest = self._heard.last(COMPARED), self._rest.last(COMPARED)
        output = self._output[0].last(SEARCHED)
        suspected, self._suspected = self._suspected, None
        if decibels(heard) - decibels(rest) > WORKING_DB:
            return
        if _matches(rest, output).max() < CLEAR_PEAK:  # What is left is not the music.
            return
        matches = _matches(heard, output)
        # The offset that a match at index 0 would call for.
        first = self._output[0].end - SEARCHED - (self._heard.end - COMPARED) + LEAD
        present = round(self._offset) - first
        around = matches[max(present - SAME_PEAK, 0) : max(present + SAME_PEAK + 1, 0)]
        best = first + int(matches.argmax())
        moved = matches.max() > 1.5 * around.max(initial=0)
        # Under talk, a reflection or a bar that the song repeats can win once, but seldom twice.
        confirmed = suspected is not None and abs(best - suspected) <= SAME_PEAK
        if not self._subtractor or (moved and confirmed):
            self._offset = best
        elif moved:
            self._suspected = best
            return
        # After a device has dropped some sound, the room that was learnt still holds.
        subtractor = self._subtractor or Subtractor(2, BLOCK, PARTITIONS)
        subtractor.doubt(gain=10 ** ((decibels(heard) - decibels(output)) / 10) / 4)
        if not self._subtractor:  # Were it to learn only from now on, a singer would be heard.
            for start in range(max(self._heard.end - REHEARSED, 0), self._heard.end, BLOCK):
                subtractor.process(self._heard.read(start, BLOCK), self._reference(start))
        self._subtractor = subtractor


def _matches(piece: Samples, whole: Samples) -> Samples:
    """How well the piece fits at each place, in standard deviations, all pitches counting alike."""
    product = np.fft.rfft(whole, TRANSFORM) * np.fft.rfft(piece, TRANSFORM).conj()
    phases = np.zeros_like(product)
    phases[BAND] = product[BAND] / (np.abs(product[BAND]) + 1e-9)
    # The piece may end a little after the newest of the output.
    fits = np.fft.irfft(phases)[: len(whole) - len(piece) * 3 // 4]
    return np.asarray(np.abs(fits) / (fits.std() + 1e-9), np.float32)
