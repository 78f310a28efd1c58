"""A conversation that can be closed after any turn, and opened again where it was."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, field

from host.dialogue import games
from host.dialogue.prompts import Hold, Paused
from host.dialogue.setup import Manner
from host.dialogue.state import Dialogue
from host.dialogue.turn import Turn, snapshot
from host.errors import InputError
from host.events import Reply
from host.frontends.opening import open_conversation
from host.storage import clock, codec
from host.storage.settings import Settings
from host.storage.store import Store
from host.understanding.scope import Scope

STARTS = Scope(("start", "same_table"))


class SavedTalk(Struct):
    """table.json: what a game's journal does not hold."""

    written_at: int = 0
    game_id: str = ""
    depth: int = 0  # of the journal, to tell whether a move was saved after this
    night: str = ""  # a lobby or a summary, which no journal keeps
    dialogue: Dialogue = field(default_factory=Dialogue)
    lines_said: dict[str, int] = field(default_factory=dict)
    # Format 1 kept these in place of the dialogue. Saying the detours again leads back there.
    paused: bool = False
    listening: str = "open"
    detours: list[str] = field(default_factory=list)


class ReopenableConversation:
    def __init__(self, settings: Settings, folder: Path) -> None:
        self.conversation = open_conversation(settings, Manner(stays=True), folder)
        self._store = Store(self.conversation.session.disk, "table.json", SavedTalk, format=2)
        self._warnings: Reply = []
        self.after_break = True  # Until something is understood, these may be other people.

    def restore(self) -> None:
        """Silently, since whoever speaks next is answering what they last heard."""
        saved = self._store.load()
        # Nobody remembers last week's lobby, nor wants its "dealer mode".
        if saved is None or clock.age(saved.written_at) > clock.EVENING_GAP:
            saved = SavedTalk()
        self._unheard(self.conversation.act(lambda turn: _restore(turn, saved)))
        self.conversation.session.lines.said = Counter(saved.lines_said)
        if saved.detours and _is_at(saved.night, self.conversation.night.deck):
            for text in saved.detours:
                self._unheard(self.respond(text))
                self.after_break = True

    @property
    def about(self) -> str | None:
        """That field of the open question."""
        return self.conversation.question.about

    def respond(self, text: str) -> Reply:
        reply = self._new_game(text) or self.conversation.respond(text, spoken=True)
        self.after_break &= not reply
        return reply

    def save(self) -> Reply:
        """Returns the warnings about the disk that nobody has heard yet."""
        session, saved = self.conversation.session, SavedTalk(clock.stamp())
        if not self.conversation.finished:  # Otherwise the next night starts from nothing.
            state = session.state
            night = snapshot(state).decode() if state.night.state in ("lobby", "summary") else ""
            depth, said = len(session.journal.records), session.lines.said
            saved = SavedTalk(clock.stamp(), state.game_id, depth, night, state.dialogue, said)
        self._store.save(saved)
        warnings, self._warnings = self._warnings, []
        for problem, detail in session.disk.take_warnings():
            warnings += self.conversation.notice(problem, detail=detail)
        return warnings

    def close(self) -> None:
        self.conversation.close()

    def _new_game(self, text: str) -> Reply:
        """After a break, "let's play" with names starts afresh. Without names, ask."""
        conversation = self.conversation
        if not self.after_break or conversation.night.state in ("lobby", "summary"):
            return []
        start = conversation.reader.read(text, STARTS, spoken=True)
        if start is None or not start.sure or self.about == "resume":
            return []
        offer = conversation.act(games.offer_to_resume)
        return conversation.respond(text, spoken=True) if start.names else offer

    def _unheard(self, reply: Reply) -> None:
        self._warnings += [each for each in reply if each.get("warning")]


def _restore(turn: Turn, saved: SavedTalk) -> None:
    dialogue = saved.dialogue
    if turn.dialogue.offering:
        in_step = (saved.game_id, saved.depth) == (turn.state.game_id, len(turn.records))
        if not (in_step and dialogue.offering):
            games.carry_on(turn)
    else:
        in_step = _reopen_lobby_or_summary(turn, saved)
    if not in_step:  # Only care outlives the question that it was put in front of.
        dialogue = Dialogue(dialogue.prompts * bool(turn.night.players), dialogue.listening)
        dialogue.dismiss(Hold.GAME, Hold.PASSING)
    if saved.paused:
        dialogue.ask(Paused())
    if saved.listening != "open":
        dialogue.listening = saved.listening
    turn.state.dialogue = dialogue
    turn.reply = list(dialogue.last_said)


def _reopen_lobby_or_summary(turn: Turn, saved: SavedTalk) -> bool:
    with suppress(ValueError, InputError):
        if codec.parse(saved.night).state in ("lobby", "summary"):
            turn.state.game_id = saved.game_id or turn.state.game_id
            turn.go_back_to(saved.night)
            return True
    return False


def _is_at(night: str, deck: list[str]) -> bool:
    with suppress(ValueError):
        return codec.parse(night).deck == deck
    return False
