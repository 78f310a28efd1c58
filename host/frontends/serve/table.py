"""One device's table: what the speaker says, and whether its microphone opens again."""

from pathlib import Path
from typing import NamedTuple

from host.events import HeardEvent, Reply, only, spoken_lines
from host.frontends.opening import load_lines
from host.frontends.serve.reopenable import ReopenableConversation
from host.storage.settings import Settings

# Commands whose usual reply would be untrue here, because Home Assistant hears and speaks.
OWN_REPLIES = {
    **{
        ("speech", value): "serve_voice"
        for value in ("faster", "slower", "louder", "quieter", "voice")
    },
    ("listening", "push"): "serve_push",
}


class Answer(NamedTuple):
    text: str
    listen: bool  # for the next words, without the wake word


class Table:
    """Opens at its first turn. Only one thread at a time may use it."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self._settings, self._folder = settings, folder
        self._talk: ReopenableConversation | None = None
        self._visit = ""
        self._chatter = 0  # utterances in a row that were not for the host
        self._knows_dares = False

    def take_turn(self, text: str, visit: str) -> Answer:
        """`visit` changes when the device has been left alone for a while."""
        if self._talk is None:
            self._talk = ReopenableConversation(self._settings, self._folder)
            self._talk.restore()
        talk = self._talk
        talk.after_break |= visit != self._visit
        self._visit = visit
        reply = talk.respond(text)
        self._chatter = 0 if reply else self._chatter + 1
        reply, listen = self._to_words(talk, reply) if reply else self._to_chatter(talk)
        reply = talk.save() + reply
        if talk.conversation.finished:
            self.close()
        pushing = talk.conversation.preferences.listening == "push"
        return Answer(" ".join(spoken_lines(reply)), listen and not pushing)

    def close(self) -> None:
        talk, self._talk = self._talk, None
        if talk is not None:
            talk.close()

    def _to_words(self, talk: ReopenableConversation, reply: Reply) -> tuple[Reply, bool]:
        conversation, about = talk.conversation, talk.about
        heard = next(((each.intent, each.value) for each in only(HeardEvent, reply)), None)
        if heard in OWN_REPLIES:
            reply = conversation.notice(OWN_REPLIES[heard]) + conversation.ask_again()
        if about == "pause":
            return reply + conversation.notice("serve_paused"), False
        if about == "dare" and not self._knows_dares:
            self._knows_dares = True
            reply = reply + conversation.notice("serve_dare")
        return reply, not conversation.finished

    def _to_chatter(self, talk: ReopenableConversation) -> tuple[Reply, bool]:
        """Every reply that opens the microphone invites more chatter, so only the first does."""
        conversation, about = talk.conversation, talk.about
        if self._chatter == 1 and talk.after_break:
            return self._greeting(talk) + conversation.ask_again(), about != "pause"
        if about == "pause":  # The microphone was shut, so somebody woke the speaker to say this.
            return conversation.ask_again(), False
        if about == "dare":
            return conversation.notice("serve_in_dare") if self._chatter > 1 else [], False
        if self._chatter == 1:
            return conversation.nudge(), True
        return conversation.notice("serve_waiting" if self._chatter == 2 else "serve_lost"), False

    def _greeting(self, talk: ReopenableConversation) -> Reply:
        conversation = talk.conversation
        if not conversation.night.under_way:
            return conversation.notice("welcome")
        if talk.about == "resume":
            return []
        return conversation.notice(
            "serve_still_open", names=load_lines().listed(conversation.names)
        )
