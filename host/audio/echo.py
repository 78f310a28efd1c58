"""Keeps the host from hearing itself, while letting players talk over it where that is safe.

The host's questions hold the answer words, so the microphone is ignored while it speaks until the
echo is known to be absent or cancelled. An echo may be up to 2.5 s late. In simulation, most
answers given over the host are lost with a distorting speaker, or with two clocks 50 ppm apart.
"""

import collections
from enum import Enum

import numpy as np

from host.audio.canceller import Canceller
from host.audio.likeness import LONGEST_DELAY, STRETCH, Likeness, around, likeness_of
from host.audio.samples import RATE, History, Samples, decibels

# Likeness scores. In simulated rooms echo scores 0.45 or more, and other talk under 0.3.
ECHO, MAYBE_ECHO, NO_ECHO = 0.42, 0.33, 0.15
LEAK = 0.25  # in what the canceller lets through
# What it lets through must also be this far below the echo, or no more than this above the room.
BELOW_ECHO_DB, ABOVE_ROOM_DB = 20, 6
OWN_WORDS, OWN_WORDS_AT_ANY_DELAY = 0.55, 0.7  # in words that have been recognised
FOR_EACH_DB = 0.02  # added to their score, for each dB that the canceller took from them
ONLY_ECHO = 0.88  # at the microphone, while they were said
EVIDENCE = 0.8  # seconds of the host's speech before any verdict
LEARNING = 2.0  # seconds of it that the canceller gets before it is trusted
STRIKES = 40  # leaking stretches, less a quarter of the clean ones, before the host gives up
OWN_WORDS_STRIKES = 15

SAME_DELAY = int(0.05 * RATE)
LEAD = int(0.05 * RATE)  # the canceller must get the sound a little before its echo
RINGING = int(0.15 * RATE)
QUIET = 0.002


class Echo(Enum):
    UNKNOWN = "unknown"
    ABSENT = "absent"  # headphones, or a device that cancels its own
    LEARNING = "learning"
    CANCELLED = "cancelled"
    STUBBORN = "stubborn"


class EchoGuard:
    """Passes the microphone on while the host speaks only once the echo is known to be gone."""

    def __init__(self) -> None:
        self.delay = LONGEST_DELAY  # samples from speaker to microphone; the worst, until known
        self._played, self._heard, self._cleaned = History(9), History(6), History(6)
        self._last_sound = -10 * RATE
        self.judge_afresh()

    def judge_afresh(self) -> None:
        """For when the echo has changed. What the host has just said is still on its way."""
        self.state = Echo.UNKNOWN
        self._echo, self._leak = Likeness(memory=2), Likeness(memory=1.5)
        self._canceller = Canceller()
        self._room_levels: collections.deque[float] = collections.deque([-120], maxlen=16)
        self._excesses: collections.deque[float] = collections.deque(maxlen=12)
        self._learnt = 0.0
        self._strikes = 0.0

    @property
    def host_audible(self) -> bool:
        """Whether the host's last sound may still be on its way to the microphone."""
        return self._quiet_for() < (0 if self.state is Echo.ABSENT else self.delay + RINGING)

    @property
    def lets_players_talk_over(self) -> bool:
        return self.state in (Echo.ABSENT, Echo.CANCELLED)

    def process(self, heard: Samples, played: Samples, speaking: bool) -> Samples:
        """What may be listened to: nothing while it is the host's turn. Takes whole 10 ms."""
        passed = []
        while len(heard):  # in pieces that end where stretches do
            count = STRETCH - self._heard.end % STRETCH
            passed.append(self._process(heard[:count], played[:count], speaking))
            heard, played = heard[count:], played[count:]
        return np.concatenate(passed)

    def was_own_voice(self, began: float, ended: float) -> bool:
        """The last check on words just recognised, which began and ended so many seconds ago."""
        length, ago = round((began - ended) * RATE), max(round(ended * RATE), 0)
        if self._quiet_for() > ago + length + self.delay + RINGING:
            return False
        scores = likeness_of(self._cleaned, self._played, length, ago)
        if self.state is Echo.CANCELLED and self._was_leak(scores, length, ago):
            self._strike(OWN_WORDS_STRIKES)
            return True
        # Once the host has finished, its words in a player's mouth are the expected answer.
        return float(scores.max()) > OWN_WORDS_AT_ANY_DELAY and self._quiet_for() < RATE // 2

    def _was_leak(self, scores: Samples, length: int, ago: int) -> bool:
        """A slip in the echo leaves scraps, which are too garbled to be much like the host."""
        near = around(self.delay)
        before, after = (decibels(each.last(length, ago)) for each in (self._heard, self._cleaned))
        return bool(
            scores[near].max() + (before - after) * FOR_EACH_DB > OWN_WORDS
            or likeness_of(self._heard, self._played, length, ago)[near].max() > ONLY_ECHO
        )

    def _process(self, heard: Samples, played: Samples, speaking: bool) -> Samples:
        self._heard.append(heard)
        self._played.append(played)
        if np.abs(played).max() > QUIET:
            self._last_sound = self._played.end
        hosts_turn = speaking or self.host_audible
        cleaned = heard
        if self.state in (Echo.LEARNING, Echo.CANCELLED) and self._quiet_for() < self.delay + RATE:
            reference = self._played.last(len(heard), max(self.delay - LEAD, 0))
            cancelled = self._canceller.process(heard, reference)
            cleaned = cancelled if hosts_turn else heard  # Cancelling also bruises the players.
            self._learnt += len(heard) / RATE if np.abs(reference).max() > QUIET else 0
        self._cleaned.append(cleaned)
        if self._heard.end % STRETCH == 0:
            self._review()
        return cleaned if self.lets_players_talk_over or not hosts_turn else cleaned[:0]

    def _review(self) -> None:
        if self._quiet_for() > self.delay + RINGING + STRETCH:
            self._room_levels.append(decibels(self._heard.last(STRETCH)))
        if self._quiet_for() < LONGEST_DELAY + STRETCH:
            self._find_echo()
            if self.state in (Echo.LEARNING, Echo.CANCELLED):
                self._judge_canceller()

    def _find_echo(self) -> None:
        self._echo.add(self._heard, self._played)
        score, delay = self._echo.best(EVIDENCE)
        undecided = self.state is Echo.UNKNOWN
        thorough = self._echo.tried_every_delay(EVIDENCE)
        # A hall's smeared echo hovers about the lower mark, so one dip must not clear it for good.
        unfound = self.state in (Echo.UNKNOWN, Echo.ABSENT)
        if score > (MAYBE_ECHO if unfound and thorough else ECHO):
            moved = abs(delay - self.delay) > SAME_DELAY
            if self.state is Echo.STUBBORN:
                self.delay = delay
            elif moved or unfound:
                self._learn(delay)
        elif thorough and (undecided or score < NO_ECHO) and self.state is not Echo.STUBBORN:
            self.state = Echo.ABSENT

    def _learn(self, delay: int) -> None:
        self.state, self.delay = Echo.LEARNING, delay
        self._canceller = Canceller()
        self._leak = Likeness(memory=1.5)
        self._learnt = 0
        self._strike(STRIKES / 4)  # A delay that keeps moving cannot be cancelled.

    def _judge_canceller(self) -> None:
        self._leak.add(self._cleaned, self._played)
        if np.abs(self._played.last(STRETCH, self.delay)).max() < QUIET:
            return
        # A ringing room leaks a smear that is like nothing that was played, so levels count too.
        allowed = max(
            decibels(self._heard.last(STRETCH)) - BELOW_ECHO_DB,
            float(np.percentile(self._room_levels, 30)) + ABOVE_ROOM_DB,
        )
        self._excesses.append(decibels(self._cleaned.last(STRETCH)) - allowed)
        if self._learnt > LEARNING:
            leaking = self._leak.near(self.delay, 0) > LEAK or np.median(self._excesses) > 0
            self.state = Echo.LEARNING if leaking else Echo.CANCELLED
            if len(self._room_levels) > 4:
                self._strike(1 if leaking else -0.25)

    def _strike(self, count: float) -> None:
        self._strikes = max(self._strikes + count, 0)
        if self._strikes >= STRIKES:
            self.state = Echo.STUBBORN

    def _quiet_for(self) -> int:
        return self._played.end - self._last_sound
