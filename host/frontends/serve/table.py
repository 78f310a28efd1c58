"""One device's table: what the speaker says, and whether its microphone opens again."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from host.acts.intents import Stake
from host.dialogue.conversation import Conversation
from host.events import HeardEvent, Reply, SayEvent, only, spoken_lines
from host.frontends.opening import load_lines
from host.frontends.serve.echo import LastWords
from host.frontends.serve.following import CareRegister, take_over
from host.frontends.serve.reopenable import ReopenableConversation
from host.game.seating import staying
from host.storage.settings import Settings
from host.understanding.reader import LONGEST_LINE, Reader
from host.understanding.scope import Scope

# Ends a transcript that the listener doubted. Home Assistant passes on nothing but the text.
DOUBT_MARK = " (?)"
ASKING = ("dare", "question")  # the roles of the lines that end a reply
MOST_UNSURE = 2  # turns in a row that may have been the host's own voice, or were only doubts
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


class Asking(NamedTuple):
    """All that is needed to listen for a table's answer. It never changes."""

    reader: Reader
    kind: str
    scope: Scope
    last_words: LastWords


class Table:
    """Opens at its first turn. Only one thread at a time may use it, but any may read `asking`."""

    def __init__(self, settings: Settings, folder: Path, register: CareRegister) -> None:
        self.asking: Asking | None = None
        self._settings, self._folder, self._register = settings, folder, register
        self._talk: ReopenableConversation | None = None
        self._visit = ""
        self._chatter = 0  # utterances in a row that were not for the host
        self._unsure = 0
        self._arrived: set[tuple[str, str]] = set()  # each game's people, in this visit
        self._knows_dares = False

    def take_turn(self, text: str, visit: str) -> Answer:
        """`visit` changes when the device has been left alone for a while."""
        if self._talk is None:
            self._talk = ReopenableConversation(self._settings, self._folder)
            self._talk.restore()
        talk, conversation = self._talk, self._talk.conversation
        if visit != self._visit:
            talk.after_break, self._visit, self._arrived = True, visit, set()
        followed = self._let_care_follow(conversation, [])  # before anyone can be given a drink
        reply, listen = self._to_transcript(talk, text)
        reply = followed + self._let_care_follow(conversation, reply)
        if conversation.question.side == "care" and conversation.question.kind == "confirm":
            # An echo of its last word, "no", would call the care off.
            reply += conversation.notice("serve_which") if listen else []
        listen &= conversation.preferences.listening != "push"
        talk.last_words = LastWords(" ".join(spoken_lines(reply)) or talk.last_words.text, listen)
        answer = Answer(" ".join(spoken_lines(talk.save() + reply)), listen)
        self.asking = Asking(
            conversation.reader, conversation.question.kind, conversation.scope, talk.last_words
        )
        if conversation.finished:
            self.close()
        return answer

    def close(self) -> None:
        talk, self._talk, self.asking = self._talk, None, None
        if talk is not None:
            talk.close()

    def _let_care_follow(self, conversation: Conversation, reply: Reply) -> Reply:
        """`reply`, with word of any care that those who have just sat down have brought."""
        table, game, care = self._folder.name, conversation.game_id, conversation.session.care
        new = [name for name in staying(conversation.night) if (game, name) not in self._arrived]
        self._arrived |= {(game, name) for name in new}
        if reply or new:
            self._register.note(table, care.read(), [])
        if conversation.finished or not (copies := self._register.owed(table, new)):
            return reply
        question = conversation.question
        told = only(SayEvent, conversation.act(partial(take_over, copies=copies)))
        self._register.note(table, care.read(), copies)
        asked = [each for each in only(SayEvent, reply) if each.role in ASKING]
        if asked and conversation.question != question:
            return [*(each for each in reply if each not in asked), *told]
        news = (each for each in told if each.role not in ASKING)
        return [*(each for each in reply if each not in asked), *news, *asked]

    def _to_transcript(self, talk: ReopenableConversation, transcript: str) -> tuple[Reply, bool]:
        conversation, text = talk.conversation, transcript.removesuffix(DOUBT_MARK)
        meaning, doubted = talk.read(text), text != transcript
        repeats = len(text) <= LONGEST_LINE and talk.last_words.hold(text)
        if repeats and not talk.last_words.are_a_players_too(text, meaning, conversation):
            audible = talk.last_words.microphone_open and talk.about != "dare"
            return conversation.notice("serve_waiting") if audible else [], False
        before = conversation.turn
        reply = talk.respond(text, meaning.doubted() if meaning and doubted else meaning)
        self._chatter = 0 if reply else self._chatter + 1
        reply, listen = self._to_words(talk, reply) if reply else self._to_chatter(talk)
        # Whatever gets past the test above, the host must not go on answering itself.
        answered = meaning and meaning.stake is Stake.ANSWER and conversation.turn != before
        self._unsure = self._unsure + 1 if doubted or (repeats and not answered) else 0
        if listen and self._unsure > MOST_UNSURE:
            return reply + conversation.notice("serve_waiting"), False
        return reply, listen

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
