"""A conversation that can be closed after any turn, and opened again where it was."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from host.acts.kinds import Start
from host.acts.meaning import Meaning
from host.care.evening import Evening
from host.dialogue import games
from host.dialogue.setup import Manner
from host.dialogue.state import Dialogue
from host.dialogue.turn import Turn, snapshot
from host.errors import InputError
from host.events import Reply, SayEvent, only
from host.frontends.opening import open_conversation
from host.frontends.serve.echo import LastWords
from host.frontends.serve.saved_talk import FORMAT, SavedTalk, dialogue_of
from host.storage import clock, codec
from host.storage.settings import Settings
from host.storage.store import Store

NEW_TABLE = ("start", "same_table")


class ReopenableConversation:
    def __init__(self, settings: Settings, folder: Path) -> None:
        self.conversation = open_conversation(settings, Manner(stays=True, voiced=True), folder)
        self._store = Store(self.conversation.session.disk, "table.json", SavedTalk, format=FORMAT)
        self._warnings: Reply = []
        self.last_words = LastWords()
        self.after_break = True  # Until something is understood, these may be other people.

    def restore(self) -> None:
        """Silently, since whoever speaks next is answering what they last heard."""
        saved = self._store.load()
        # Nobody remembers last week's lobby, nor wants its "dealer mode".
        if saved is None or clock.age(saved.written_at) > clock.EVENING_GAP:
            saved = SavedTalk()
        self._unheard(self.conversation.act(lambda turn: _restore(turn, saved)))
        self.conversation.session.lines.said = Counter(saved.lines_said)
        self.last_words = saved.last_words
        if saved.detours and _is_at(saved.night, self.conversation.night.deck):
            for text in saved.detours:
                self._unheard(self.respond(text, self.read(text)))
                self.after_break = True

    @property
    def about(self) -> str | None:
        """That field of the open question."""
        return self.conversation.question.about

    def read(self, text: str) -> Meaning | None:
        scope = self.conversation.scope
        if self._may_be_another_table:  # They know nothing of an open dare, or of "dealer".
            free = None if scope.unaddressed is None else scope.unaddressed + NEW_TABLE
            scope = replace(scope, commands=(*scope.commands, "same_table"), unaddressed=free)
        return self.conversation.reader.read(text, scope, spoken=True)

    def respond(self, text: str, meaning: Meaning | None) -> Reply:
        reply = (
            self._take(meaning, text)
            if meaning
            else self.conversation.not_understood(text, spoken=True)
        )
        self.after_break &= not reply
        return reply

    def save(self) -> Reply:
        """Returns the warnings about the disk that nobody has heard yet."""
        session, saved = self.conversation.session, SavedTalk(clock.stamp())
        if not self.conversation.finished:  # Otherwise the next night starts from nothing.
            state = session.state
            night = "" if state.night.under_way else snapshot(state, {}).decode()
            depth, said = len(session.journal.records), session.lines.said
            saved = SavedTalk(clock.stamp(), state.game_id, depth, night, state.dialogue, said)
        saved.last_words = self.last_words
        self._store.save(saved)
        warnings, self._warnings = self._warnings, []
        for problem, detail in session.disk.take_warnings():
            warnings += self.conversation.notice(problem, detail=detail)
        return warnings

    def close(self) -> None:
        self.conversation.close()

    @property
    def _may_be_another_table(self) -> bool:
        return self.after_break and self.conversation.night.under_way and self.about != "resume"

    def _take(self, meaning: Meaning, text: str) -> Reply:
        """After a break, "let's play" with names starts afresh. Without names, ask."""
        conversation, first = self.conversation, meaning.acts[0]
        if self._may_be_another_table and meaning.sure and isinstance(first, Start):
            offer = conversation.act(games.offer_to_resume)
            if not first.names:
                return offer
        return conversation.take(meaning, conversation.origin(spoken=True), text.strip())

    def _unheard(self, reply: Reply) -> None:
        self._warnings += [each for each in only(SayEvent, reply) if each.warning]


def _restore(turn: Turn, saved: SavedTalk) -> None:
    if offering := turn.dialogue.offering:
        in_step = (saved.game_id, saved.depth) == (turn.state.game_id, len(turn.records))
    else:
        in_step = _reopen_lobby_or_summary(turn, saved)
    dialogue, doubts = dialogue_of(saved, turn.night.names)
    for doubt in doubts:
        turn.care(Evening.doubt, doubt)
    if not in_step:
        dialogue = Dialogue(paused=dialogue.paused, listening=dialogue.listening)
    turn.dialogue.paused = dialogue.paused
    if offering and not dialogue.offering:
        games.carry_on(turn)
    turn.state.dialogue = dialogue
    turn.reply = [*map(SayEvent, dialogue.last_said)]


def _reopen_lobby_or_summary(turn: Turn, saved: SavedTalk) -> bool:
    with suppress(ValueError, InputError):
        if not codec.night_of(codec.parse(saved.night)).under_way:
            turn.state.game_id = saved.game_id or turn.state.game_id
            turn.go_back_to(saved.night)
            return True
    return False


def _is_at(night: str, deck: list[str]) -> bool:
    with suppress(ValueError):
        return codec.parse(night).deck == deck
    return False
