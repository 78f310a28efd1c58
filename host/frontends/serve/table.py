"""One device's table: what the speaker says, and whether its microphone opens again."""

from pathlib import Path
from typing import NamedTuple

from host.events import Reply, spoken_lines
from host.frontends.opening import load_lines
from host.frontends.serve.sitting import Sitting
from host.storage.settings import Settings

# Commands whose usual reply would be untrue here, because Home Assistant hears and speaks.
OWN_REPLIES = {
    **{("speech", value): "serve_voice" for value in ("faster", "slower", "louder", "quieter")},
    ("listening", "push"): "serve_push",
}


class Answer(NamedTuple):
    text: str
    listen: bool  # for the next words, without the wake word


class Table:
    """Opens at its first turn. Only one thread at a time may use it."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self._settings, self._folder = settings, folder
        self._sitting: Sitting | None = None
        self._visit = ""
        self._chatter = 0  # utterances in a row that were not for the host
        self._knows_dares = False

    def take_turn(self, text: str, visit: str) -> Answer:
        """`visit` changes when the device has been left alone for a while."""
        if self._sitting is None:
            self._sitting = Sitting(self._settings, self._folder)
            self._sitting.restore()
        sitting = self._sitting
        sitting.after_break |= visit != self._visit
        self._visit = visit
        reply = sitting.respond(text)
        self._chatter = 0 if reply else self._chatter + 1
        reply, listen = self._to_words(sitting, reply) if reply else self._to_chatter(sitting)
        reply = sitting.save() + reply
        if sitting.conversation.finished:
            self.close()
        pushing = sitting.conversation.preferences.listening == "push"
        return Answer(" ".join(spoken_lines(reply)), listen and not pushing)

    def close(self) -> None:
        sitting, self._sitting = self._sitting, None
        if sitting is not None:
            sitting.close()

    def _to_words(self, sitting: Sitting, reply: Reply) -> tuple[Reply, bool]:
        conversation, about = sitting.conversation, sitting.about
        heard = next(((e["intent"], e["value"]) for e in reply if e["event"] == "heard"), None)
        if heard in OWN_REPLIES:
            reply = conversation.notice(OWN_REPLIES[heard]) + conversation.ask_again()
        if about == "pause":
            return reply + conversation.notice("serve_paused"), False
        if about == "dare" and not self._knows_dares:
            self._knows_dares = True
            reply = reply + conversation.notice("serve_dare")
        return reply, not conversation.finished

    def _to_chatter(self, sitting: Sitting) -> tuple[Reply, bool]:
        """Every reply that opens the microphone invites more chatter, so only the first does."""
        conversation, about = sitting.conversation, sitting.about
        if self._chatter == 1 and sitting.after_break:
            return self._greeting(sitting) + conversation.ask_again(), about != "pause"
        if about == "pause":  # The microphone was shut, so somebody woke the speaker to say this.
            return conversation.ask_again(), False
        if about == "dare":
            return conversation.notice("serve_in_dare") if self._chatter > 1 else [], False
        if self._chatter == 1:
            return sitting.nudge(), True
        return conversation.notice("serve_waiting" if self._chatter == 2 else "serve_lost"), False

    def _greeting(self, sitting: Sitting) -> Reply:
        conversation = sitting.conversation
        if conversation.night.state == "lobby":
            return conversation.notice("welcome")
        if sitting.about == "resume":
            return []
        return conversation.notice(
            "serve_still_open", names=load_lines().listed(conversation.names)
        )
