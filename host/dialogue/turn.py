"""One transaction's work, on copies. Nothing is kept or saved unless it is committed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import msgspec

from host.acts.kinds import Act
from host.care.evening import Evening
from host.copying import copied
from host.dialogue.setup import Setup
from host.dialogue.state import Dialogue, Origin, Prompt, State
from host.events import EndEvent, Reply, SayEvent
from host.game import machine, seating
from host.game.events import GameEvent, Penalty, PhaseBegan
from host.game.moves import Change, IllegalMove, Move
from host.game.night import Night
from host.narration.lines import Lines
from host.narration.narrator import Narrator
from host.narration.story import Story
from host.narration.wording import Wording, shared_mode
from host.storage import codec
from host.storage.care import Edit
from host.storage.codec import Cause
from host.storage.saves import new_game_id
from host.understanding.reader import Reader


class Refused(Exception):
    """Understood, but not possible now. Holds the line that says why, if one is needed."""

    def __init__(self, line: str = "", **values: Any) -> None:
        super().__init__(line)
        self.line, self.values = line, values
        self.answered = False  # The prompt was, and asking it again would get nowhere.


class Turn:
    def __init__(
        self, setup: Setup, state: State, lines: Lines, evening: Evening, records: Sequence[bytes]
    ) -> None:
        self.setup = setup
        self.state = copied(state)
        self.words = Wording(lines.copy())
        self.evening = evening
        self.records = list(records)  # the journal, as this turn would leave it
        self.origin = Origin()
        # What comes out.
        self.reply: Reply = []
        self.writes: list[tuple[int, bytes]] = []
        self.edits: list[Edit] = []
        self.renamed: dict[str, str] = {}
        self.rider_is_ill = False
        self.take_care()  # Another host may have cut someone off.

    @property
    def night(self) -> Night:
        return self.state.night

    @property
    def dialogue(self) -> Dialogue:
        return self.state.dialogue

    @property
    def reader(self) -> Reader:
        return self.setup.reader_for(self.night)

    @property
    def earlier_games(self) -> list[Story]:
        return earlier_games(self.evening, self.state.game_id)

    def seat_of(self, name: str) -> int:
        if name not in self.night.names:
            raise Refused("players_promised", names=name)
        return self.night.names.index(name)

    def say(self, key: str, mode: str = "", **values: object) -> None:
        text = self.words.lines.say(key, mode or shared_mode(self.night), **values)
        self.reply.append(SayEvent(text))

    def ask(self, about: str, act: Act, player: str | None = None, **values: str) -> None:
        self.dialogue.prompt = Prompt(about, act, self.origin, player, values)

    def care(self, edit: Callable[..., None], *arguments: object) -> None:
        """The only way in which the evening changes. `edit` is one of its methods."""
        edit(self.evening, *arguments)
        self.edits.append(lambda evening: edit(evening, *arguments))
        self.take_care()

    def take_care(self) -> None:
        night, people = self.night, seating.staying(self.night)
        machine.amend(night, self.evening.terms(self.state.game_id, night))
        self.state.doubts = [
            each for each in self.evening.doubts if night.in_lobby or any(map(each.covers, people))
        ]
        self.words.lines.mode = shared_mode(night)

    def amend(self, change: Change) -> None:
        """Change the night and deal nothing. A move or a record has to follow."""
        machine.amend(self.night, change)
        self.take_care()

    def move(self, move: Move, cause: Cause | None = None, first: str = "", **values: Any) -> None:
        """Make a move and tell of it, after the line `first` if there is one.

        With a `cause` it is a step for undo. Without, it amends the night at the same question.
        """
        if cause and not self.records:
            self.record(0)
        try:
            happened = []
            if self.dialogue.offering and isinstance(move, Change):
                machine.amend(self.night, move)
            else:
                happened = machine.play(self.night, move)
        except IllegalMove as illegal:
            raise Refused(illegal.reason, name=illegal.name) from illegal
        if happened:
            self.evening.note_play(self.state.game_id, self.night)
        self.take_care()  # Someone may have been seated.
        if first:
            self.say(first, **values)
        self.tell(happened)
        self.state.cause = cause or self.state.cause
        self.record(len(self.records) if cause else None)

    def tell(self, happened: list[GameEvent]) -> None:
        state, dialogue = self.state, self.dialogue
        paying = [self.night.names[each.seat] for each in happened if isinstance(each, Penalty)]
        dialogue.shelved = [each for each in dialogue.shelved if not any(map(each.covers, paying))]
        narrator = Narrator(self.words, state.memory, state.story, self.earlier_games)
        self.reply += narrator.tell(self.night, happened)
        if PhaseBegan("summary") in happened:
            self._end_game()

    def record(self, depth: int | None = None) -> None:
        """By default in place of the last record."""
        depth = max(0, len(self.records) - 1) if depth is None else depth
        self.records[depth:] = [snapshot(self.state, self.evening.wishes())]
        self.writes.append((depth, self.records[-1]))

    def go_back_to(self, record: bytes | str, keeping: Change | None = None) -> None:
        self.state = restored(self.state, record)
        self.amend(keeping or Change())

    def switch_to(self, night: Night) -> None:
        """Another game, with a journal of its own."""
        self.state = State(new_game_id(), night, self.state.memory, self.dialogue)
        self.records, self.writes = [], []
        self.take_care()

    def _end_game(self) -> None:
        if self.night.last_card or any(self.night.totals().values()):
            self.care(Evening.add_game, self.state.game_id, msgspec.to_builtins(self.state.story))
        self.dialogue.leaving |= not self.setup.manner.stays
        if self.dialogue.leaving:
            self.say("goodbye")
        self.reply.append(EndEvent(self.night.totals()))


Handler = Callable[[Turn, Any], None]
H = TypeVar("H", bound=Handler)
HANDLERS: dict[tuple[str, str], Handler] = {}


def handles(*intents: str, at: str = "") -> Callable[[H], H]:
    """Make a function the handler of these intents, or of their answers to a side question."""

    def register(handler: H) -> H:
        HANDLERS.update({(intent, at): handler for intent in intents})
        return handler

    return register


def snapshot(state: State, wishes: dict[str, Any]) -> bytes:
    return codec.written(state.night, msgspec.to_builtins(state.story), state.cause, wishes)


def restored(state: State, record: bytes | str) -> State:
    stored = codec.parse(record)
    story = msgspec.convert(stored.story, Story)
    return replace(state, night=codec.night_of(stored), story=story, cause=stored.cause)


def earlier_games(evening: Evening, game_id: str) -> list[Story]:
    return [story for id, story in stories(evening).items() if id != game_id]


def stories(evening: Evening) -> dict[str, Story]:
    try:
        return msgspec.convert(evening.games, dict[str, Story])
    except msgspec.ValidationError:
        return {}  # Only the standings are lost.
