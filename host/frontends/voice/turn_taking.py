"""Takes turns with the table: says each reply, listens for the answer, and minds the silences."""

import functools
import threading
import time

from host.audio.echo import Echo
from host.dialogue.conversation import Conversation
from host.events import Reply, event
from host.frontends.loop import ConversationLoop
from host.frontends.voice.faults import RETURNS, DeviceWatch
from host.frontends.voice.live_listener import LiveListener
from host.frontends.voice.script import LISTENING_TONE, Script, cues_of, has
from host.frontends.voice.speech_queue import SpeechQueue
from host.hearing.listener import Heard, Outcome
from host.hearing.protocol import Recogniser
from host.phrases import Stake
from host.speech.text import sentences

TICK_SECONDS = 0.04
NUDGE_SECONDS = 25.0
PUSH_SECONDS = 8.0
MISSES_BEFORE_ADVICE, MISSES_SECONDS = 3, 30.0


class TurnTaking:
    """All but `push` and `close` runs on the loop's thread, so nothing here needs a lock."""

    def __init__(
        self,
        loop: ConversationLoop,
        hearing: LiveListener,
        speech: SpeechQueue,
        watch: DeviceWatch,
        recogniser: Recogniser,
        keyboard: bool,
    ) -> None:
        self.last_heard = time.monotonic()
        self._loop, self._hearing, self._speech, self._watch = loop, hearing, speech, watch
        self._recogniser = recogniser
        self._keyboard = keyboard
        self._script = Script()
        self._asking = False
        self._waiting_since: float | None = None  # None until `listening` has been announced
        self._by_voice: Reply | None = None  # the last reply to something spoken
        self._voiced: Reply | None = None  # a reply that only needs printing
        self._pushed_until = 0.0
        self._nudged = False
        self._misses: list[float] = []
        self._advised = self._echo_told = False
        self._checked_names: set[str] = set()
        self._closed = threading.Event()
        loop.watch(self._speak)
        self._clock = threading.Thread(target=self._keep_time, daemon=True)
        self._clock.start()

    def push(self) -> bool:
        if self._needs_push():
            self._loop.post(self._open_microphone)
        return self._needs_push()

    def close(self) -> None:
        self._closed.set()
        self._clock.join()
        self._hearing.rest()

    def _speak(self, reply: Reply) -> None:
        if reply is self._voiced or not any(has(reply, name) for name in ("say", "ask")):
            return
        conversation = self._loop.conversation
        self._speech.voice.pace = conversation.preferences.pace
        self._speech.voice.volume = conversation.preferences.volume
        self._waiting_since = None
        if has(reply, "heard"):
            self.last_heard = time.monotonic()
            self._nudged, self._misses, self._pushed_until = False, [], 0
        if not has(reply, "ask") and not has(reply, "end"):
            self._speech.say(cues_of(reply))
            return

        self._asking, asked_at = has(reply, "ask"), time.monotonic()
        asides = self._asides(conversation) if self._asking else []
        cues = self._script.after(self._speech.cut(), reply, asides, spoken=reply is self._by_voice)
        beep = self._asking and not self._needs_push()
        self._speech.say([*cues, LISTENING_TONE] if beep else cues)
        if asides:
            self._voiced = asides
            self._loop.post(lambda _: asides)
        if self._asking:
            self._speech.wait_for_first_sound(0.1)  # What follows would compete with it.
            self._listen(conversation, asked_at)

    def _asides(self, conversation: Conversation) -> Reply:
        """What the host has to say about its own hearing, just before the question."""
        asides: Reply = []
        for seat, name in enumerate(conversation.names, 1):
            if name not in self._checked_names and self._recogniser.unknown_words([name]):
                asides += conversation.notice("name_not_hearable", name=name, seat=seat)
        self._checked_names.update(conversation.names)
        if self._hearing.room.guard.state is Echo.STUBBORN and not self._echo_told:
            self._echo_told = True
            asides += conversation.notice("taking_turns")
        return asides

    def _listen(self, conversation: Conversation, since: float) -> None:
        turn = conversation.turn

        def post(heard: Heard) -> None:
            # An answer lapses with its question. A cut-off holds whatever is being asked.
            lapses = heard.meaning.stake is not Stake.SAFETY
            self._loop.post(functools.partial(self._take, heard), turn if lapses else None)

        self._hearing.attend(conversation.expectation(), post, since)
        self._speech.prepare([text for line in conversation.openings() for text in sentences(line)])

    def _take(self, heard: Heard, conversation: Conversation) -> Reply:
        cut_off = heard.meaning.stake is Stake.SAFETY
        # A cut-off needs no key, nor does leaving push-to-talk.
        keyless = cut_off or heard.meaning.intent == "listening"
        if self._needs_push() and time.monotonic() > self._pushed_until and not keyless:
            return []
        if heard.outcome is Outcome.ACT:
            self._by_voice = conversation.respond(heard.text, spoken=True)
            return self._by_voice
        if cut_off and heard.outcome is Outcome.ASK:
            return conversation.doubt(heard.text)
        # Only a clear answer may interrupt, and in a pause or a dare, talk is no failed answer.
        if self._speech.unsaid() or conversation.ask().get("about") in ("pause", "dare"):
            return []
        now = time.monotonic()
        self._misses = [*(when for when in self._misses if now - when < MISSES_SECONDS), now]
        if len(self._misses) >= MISSES_BEFORE_ADVICE and not self._advised:
            self._advised = True
            return conversation.too_loud()
        return conversation.doubt(heard.text) if heard.outcome is Outcome.ASK else []

    def _needs_push(self) -> bool:
        return self._keyboard and self._loop.conversation.preferences.listening == "push"

    def _open_microphone(self, _: Conversation) -> Reply:
        if not self._speech.unsaid():
            self._speech.say([LISTENING_TONE])
        self._pushed_until = time.monotonic() + PUSH_SECONDS
        self._waiting_since = None
        return []

    def _keep_time(self) -> None:
        while not self._closed.wait(TICK_SECONDS):
            self._loop.post(self._tick)

    def _tick(self, conversation: Conversation) -> Reply:
        self._hearing.check()
        if not self._asking:
            return []
        if line := self._watch.check(waiting=self._waiting_since is not None):
            self._nudged = True  # It has just spoken up, and for a better reason.
            again = conversation.ask_again() if line in RETURNS else []
            return conversation.notice(line) + again
        if self._speech.unsaid() or not self._hearing.ready:
            return []
        if self._waiting_since is None:
            self._waiting_since = time.monotonic()
            return [event("listening")]
        overdue = time.monotonic() - self._waiting_since > NUDGE_SECONDS
        if overdue and not self._nudged and not self._hearing.someone_speaking:
            self._nudged = True
            return conversation.nudge()
        return []
