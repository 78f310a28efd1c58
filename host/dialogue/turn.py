"""One turn's work, on copies. Nothing is kept or saved unless the turn is committed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import msgspec

from host.copying import copied
from host.dialogue.prompts import Confirm
from host.dialogue.request import Refused, Request
from host.dialogue.setup import Setup
from host.dialogue.state import Dialogue, State
from host.events import Reply, event
from host.game import machine
from host.game.events import GameEvent, PhaseBegan
from host.game.moves import Change, IllegalMove, Move
from host.game.night import Night
from host.narration.lines import Lines
from host.narration.narrator import Narrator
from host.narration.story import Story
from host.narration.wording import Wording, shared_mode
from host.storage import codec
from host.storage.care import Act
from host.storage.codec import Cause
from host.storage.evening import Evening
from host.storage.saves import new_game_id


class Turn:
    def __init__(
        self, setup: Setup, state: State, lines: Lines, evening: Evening, records: Sequence[bytes]
    ) -> None:
        self.setup = setup
        self.state = copied(state)
        self.words = Wording(lines.copy())
        self.evening = evening
        self.records = list(records)  # the journal, as this turn would leave it
        # What comes out.
        self.reply: Reply = []
        self.writes: list[tuple[int, bytes]] = []
        self.acts: list[Act] = []
        self.renamed: dict[str, str] = {}
        self.refused = False  # Then it is only said, and never committed.
        self.repeats = False
        if not self.dialogue.offering:
            self.take_care()  # Another host may have cut someone off.

    @property
    def night(self) -> Night:
        return self.state.night

    @property
    def dialogue(self) -> Dialogue:
        return self.state.dialogue

    @cached_property
    def earlier_games(self) -> list[Story]:
        return earlier_games(self.evening, self.state.game_id)

    def say(self, key: str, mode: str = "", **values: object) -> None:
        text = self.words.lines.say(key, mode or shared_mode(self.night), **values)
        self.reply.append(event("say", text=text))

    def confirm(self, request: Request, about: str, seat: int | None = None, **values: str) -> None:
        self.dialogue.ask(Confirm(request=request, about=about, seat=seat, values=values))

    def command(self, act: Act) -> None:
        """The only way in which care changes."""
        act(self.evening)
        self.acts.append(act)
        self.take_care()

    def take_care(self) -> None:
        self.evening.tell(self.state.game_id, self.night)
        self.words.lines.mode = shared_mode(self.night)

    def move(self, move: Move, cause: Cause | None = None, first: str = "", **values: Any) -> None:
        """Make a move and tell of it, after the line `first` if there is one.

        With a `cause` it is a step for undo. Without, it amends the night at the same question.
        """
        if cause and not self.records:
            self.record(0)
        try:
            happened = self._played(move)
        except IllegalMove as illegal:
            raise Refused(illegal.reason, name=illegal.name) from illegal
        if happened:
            self.evening.count_drinks(self.state.game_id, self.night)
        self.take_care()  # Someone may have been seated.
        if first:
            self.say(first, **values)
        self.tell(happened)
        self.state.cause = cause or self.state.cause
        self.record(len(self.records) if cause else max(0, len(self.records) - 1))

    def tell(self, happened: list[GameEvent]) -> None:
        state = self.state
        narrator = Narrator(self.words, state.memory, state.story, self.earlier_games)
        self.reply += narrator.tell(self.night, happened)
        if PhaseBegan("summary") in happened:
            self._end_game()

    def record(self, depth: int) -> None:
        self.records[depth:] = [self.snapshot()]
        self.writes.append((depth, self.records[-1]))

    def snapshot(self) -> bytes:
        return snapshot(self.state)

    def go_back_to(self, record: bytes | str) -> None:
        self.state = restored(self.state, record)
        self.take_care()

    def switch_to(self, night: Night) -> None:
        """Another game, with a journal of its own."""
        self.state = State(new_game_id(), night, self.state.memory, self.dialogue)
        self.records, self.writes = [], []
        self.__dict__.pop("earlier_games", None)
        self.take_care()

    def _played(self, move: Move) -> list[GameEvent]:
        if self.dialogue.offering and isinstance(move, Change):
            return machine.amend(self.night, move)
        return machine.play(self.night, move)

    def _end_game(self) -> None:
        game_id, story = self.state.game_id, msgspec.to_builtins(self.state.story)
        if self.night.last_card or any(self.night.totals().values()):
            self.command(lambda evening: evening.add_game(game_id, story))
        self.dialogue.leaving |= not self.setup.manner.stays
        if self.dialogue.leaving:
            self.say("goodbye")
        self.reply.append(event("end", totals=self.night.totals()))


def snapshot(state: State) -> bytes:
    return codec.written(state.night, msgspec.to_builtins(state.story), state.cause)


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
