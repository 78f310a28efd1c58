"""Takes turns with the table: says each reply, listens for the answer, and minds the silences."""

import functools
import threading
import time

from host.acts.intents import Stake
from host.audio.echo import Echo
from host.dialogue.conversation import Conversation
from host.dialogue.state import Origin
from host.events import AskEvent, HeardEvent, ListeningEvent, Reply, SayEvent, only
from host.frontends.loop import Action, ConversationLoop
from host.frontends.voice.announcer import Announcer
from host.frontends.voice.faults import RETURNS, DeviceWatch
from host.frontends.voice.joining import Expecting
from host.frontends.voice.live_listener import LiveListener
from host.frontends.voice.loud_room import LoudRoom
from host.frontends.voice.script import LISTENING_TONE, cues_of, lead_in
from host.frontends.voice.speech_queue import SpeechQueue
from host.hearing.listener import Heard, Outcome
from host.hearing.protocol import Recogniser
from host.speech.text import sentences

TICK_SECONDS, IDLE_TICK_SECONDS = 0.04, 0.25
NUDGE_SECONDS = 25.0
PUSH_SECONDS = 8.0
INVITING_SECONDS = 8.0  # after a question. A near miss that comes later is mostly talk.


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
        self._announcer = Announcer(speech)
        self._asking = False
        self._questions = 0  # how many have been put
        self._answering = False  # An answer has begun, and is not yet final.
        self._waiting_since: float | None = None  # None until `listening` has been announced
        self._by_voice: Reply | None = None  # the last reply to something spoken
        self._voiced: Reply | None = None  # a reply that only needs printing
        self._pushed_until = 0.0
        self._nudged = False
        self._loud_room = LoudRoom()
        self._invited = self._echo_told = False
        self._checked_names: set[str] = set()
        self._closed = False
        self._stirred = threading.Event()
        loop.has_voice = True
        loop.watch(self._speak)
        self._clock = threading.Thread(target=self._keep_time, daemon=True)
        self._clock.start()

    def push(self) -> bool:
        if self._needs_push():
            self._loop.post(self._open_microphone)
        return self._needs_push()

    def close(self) -> None:
        self._closed = True
        self._stirred.set()
        self._clock.join()
        self._hearing.rest()

    def _speak(self, reply: Reply) -> None:
        if reply is self._voiced or not only(SayEvent, reply):
            return
        conversation, now = self._loop.conversation, time.monotonic()
        self._announcer.follow(conversation)
        self._stop_waiting()
        if only(HeardEvent, reply):
            self.last_heard = now
            self._nudged, self._invited, self._pushed_until = False, False, 0
            self._loud_room.moved_on()
        asks = bool(only(AskEvent, reply))
        if not asks and not conversation.finished:  # A notice waits behind what is being said.
            self._speech.say(cues_of(reply))
            return
        self._asking, self._answering = asks, False
        asides = self._asides(conversation) if asks else []
        beep = asks and not self._needs_push()
        self._announcer.announce(reply, asides, reply is self._by_voice, beep)
        if asides:
            self._voiced = asides
            self._loop.post(lambda _: asides)
        if asks:
            self._speech.wait_for_first_sound(0.1)  # What follows would compete with it.
            self._listen(conversation, since=now)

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
        return asides + self._advice(conversation)

    def _advice(self, conversation: Conversation) -> Reply:
        if conversation.preferences.listening != "open" or not self._loud_room.time_to_tell():
            return []
        phones = conversation.session.setup.manner.has_table_page
        return conversation.notice("too_loud_with_phones" if phones else "too_loud")

    def _listen(self, conversation: Conversation, since: float) -> None:
        self._questions = number = self._questions + 1
        origin = conversation.origin(spoken=True)

        def while_asked(action: Action) -> None:
            self._loop.post(lambda _: action(conversation) if number == self._questions else [])

        def settle(heard: Heard) -> None:
            # An answer lapses with its question. A cut-off or "stop" holds whatever is asked.
            lapses = heard.meaning.stake in (Stake.ANSWER, Stake.COSTLY)
            action = functools.partial(self._settle, heard, origin)
            (while_asked if lapses else self._loop.post)(action)

        def propose(heard: Heard | None) -> None:
            while_asked(functools.partial(self._propose, heard) if heard else self._withdraw)

        question = Expecting(conversation.expectation(), settle, propose)
        self._hearing.ask(question, since, unhurried=conversation.question.talk_is_free)
        self._speech.prepare([text for line in conversation.openings() for text in sentences(line)])

    def _propose(self, heard: Heard, conversation: Conversation) -> Reply:
        """Start the reply at once if that commits the host to nothing. Otherwise wait quietly."""
        if not self._may_speak(heard):
            return []
        self._answering = True
        if heard.meaning.stake is not Stake.ANSWER:
            return []
        rehearsed = conversation.rehearse(heard.meaning)
        if not lead_in(rehearsed):
            return self._settle(heard, conversation.origin(spoken=True), conversation)
        if self._hearing.room.guard.lets_players_talk_over:  # or it would talk over a correction
            self._announcer.begin(rehearsed)
        return []

    def _withdraw(self, conversation: Conversation) -> Reply:
        return conversation.ask_again() if self._answering else []

    def _settle(self, heard: Heard, origin: Origin, conversation: Conversation) -> Reply:
        """`origin` is from when the words began, so a late "me" is not whoever is asked now."""
        if not self._may_speak(heard):
            return []
        if heard.outcome is Outcome.ACT:
            self._loud_room.note(heard)
            self._by_voice = conversation.take(heard.meaning, origin, heard.text)
            return self._by_voice or self._withdraw(conversation)
        if heard.outcome is Outcome.ASK and (
            self._answering or heard.meaning.stake is Stake.SAFETY
        ):
            return conversation.take(heard.meaning.doubted(), origin) or self._withdraw(
                conversation
            )
        # Only a clear answer may interrupt, and in a pause or a dare, talk is no failed answer.
        speaking = any(cue is not LISTENING_TONE for cue in self._speech.unsaid())
        if speaking or conversation.question.talk_is_free:
            return []
        self._loud_room.note(heard)
        if advice := self._advice(conversation):
            return advice + conversation.ask_again()
        if heard.outcome is Outcome.ASK:
            return conversation.take(heard.meaning.doubted(), origin)
        self._invite_again()
        return []

    def _invite_again(self) -> None:
        """One more beep, so that a player who was not made out need not wait and wonder."""
        soon = time.monotonic() - (self._waiting_since or 0) < INVITING_SECONDS
        if soon and not self._invited and self._hearing.room.guard.lets_players_talk_over:
            self._invited = True
            self._speech.say([LISTENING_TONE])

    def _may_speak(self, heard: Heard) -> bool:
        """With push-to-talk, a cut-off needs no key, nor does leaving push-to-talk."""
        keyless = heard.meaning.stake is Stake.SAFETY or heard.meaning.intent == "listening"
        pushed = self._answering or time.monotonic() < self._pushed_until
        return keyless or pushed or not self._needs_push()

    def _needs_push(self) -> bool:
        return self._keyboard and self._loop.conversation.preferences.listening == "push"

    def _open_microphone(self, _: Conversation) -> Reply:
        if not self._speech.unsaid():
            self._speech.say([LISTENING_TONE])
        self._pushed_until = time.monotonic() + PUSH_SECONDS
        self._stop_waiting()
        return []

    def _stop_waiting(self) -> None:
        self._waiting_since = None
        self._stirred.set()

    def _keep_time(self) -> None:
        while not self._closed:
            self._loop.post(self._tick)
            self._stirred.wait(IDLE_TICK_SECONDS if self._waiting_since else TICK_SECONDS)
            self._stirred.clear()

    def _tick(self, conversation: Conversation) -> Reply:
        self._hearing.check()
        if say := self._announcer.line_just_begun():
            self._loop.tell_speech(say)
        if not self._asking:
            return []
        if line := self._watch.check(waiting=self._waiting_since is not None):
            self._nudged = True  # It has just spoken up, and for a better reason.
            again = conversation.ask_again() if line in RETURNS else []
            return conversation.notice(line) + again
        if self._answering or self._speech.unsaid() or not self._hearing.ready:
            return []
        if self._waiting_since is None:
            self._waiting_since = time.monotonic()
            return [ListeningEvent()]
        overdue = time.monotonic() - self._waiting_since > NUDGE_SECONDS
        if overdue and not self._nudged and not self._hearing.someone_speaking:
            self._nudged = True
            return conversation.nudge()
        return []
