"""Puts replies into speech, and may start one before its turn is committed."""

from host.dialogue.conversation import Conversation
from host.events import Reply, SayEvent
from host.frontends.voice.script import LISTENING_TONE, Cue, Script, cues_of, lead_in
from host.frontends.voice.speech_queue import SpeechQueue


class Announcer:
    def __init__(self, speech: SpeechQueue) -> None:
        self._speech = speech
        self._script = Script()
        self._begun: list[Cue] = []  # of a reply that was only rehearsed
        self._sounding: SayEvent | None = None

    def follow(self, conversation: Conversation) -> None:
        """Speak as the table has asked to be spoken to."""
        voice, wanted = self._speech.voice, conversation.preferences
        voice.pace, voice.volume, voice.changes = wanted.pace, wanted.volume, wanted.voice
        voice.seat(conversation.names, wanted.pronunciations)

    def begin(self, rehearsed: Reply) -> bool:
        """Say the start of a reply that may yet be replaced. False if none of it can be said."""
        self._begun = lead_in(rehearsed)
        if self._begun:
            owed = self._script.owed(self._speech.cut(), rehearsed, spoken=True)
            self._speech.say(owed + self._begun)
        return bool(self._begun)

    def announce(self, reply: Reply, asides: Reply, spoken: bool, beep: bool) -> None:
        """Cuts the last reply short."""
        begun, self._begun = self._begun, []
        first = cues_of(reply)[:1]
        if spoken and begun and first and begun[0].text == first[0].text:
            self._speech.replace(begun[0], first[0])
            cues = self._script.after([], reply, asides, spoken)
            cues.remove(first[0])
        else:
            cues = self._script.after(self._speech.cut(), reply, asides, spoken)
        self._speech.say([*cues, LISTENING_TONE] if beep else cues)

    def line_just_begun(self) -> SayEvent | None:
        """The `say` that has started to sound since the last call."""
        line = cue.line if (cue := self._speech.sounding()) else None
        if line is None or line is self._sounding:
            return None
        self._sounding = line
        return line
