"""The state between turns, and the one place where a turn is committed and saved."""

from dataclasses import replace

from host.dialogue.setup import Setup, TablePage
from host.dialogue.state import Dialogue, State
from host.dialogue.turn import Turn, restored
from host.game.rules import FEWEST_PLAYERS
from host.game.seating import staying
from host.narration.lines import Lines
from host.storage.care import CareFile
from host.storage.journal import Journal
from host.storage.memory import Memory
from host.storage.saves import journal_of, new_game_id, put_away
from host.storage.store import Store


class Session:
    def __init__(
        self,
        setup: Setup,
        lines: Lines,
        memories: Store[Memory],
        memory: Memory,
        care: CareFile,
        saved: Journal | None,
    ) -> None:
        """`saved` stands behind an offer to resume it."""
        self.setup, self.lines, self.disk = setup, lines, memories.disk
        self.care = care
        self.changes = 0
        self._memory_store = memories
        self._saved_memory: Memory | None = None
        self.state = State(new_game_id(), setup.new_night(memory, care.read()), memory)
        self.journal = saved or journal_of(self.disk, self.state.game_id)
        if saved:
            self.state = restored(self.state, saved.records[-1])
            self.state.game_id, self.state.dialogue = saved.game_id, Dialogue(offering=True)
        lines.wordiness = memory.wordiness

    def show_on(self, page: TablePage) -> None:
        self.setup = replace(self.setup, page=page)

    def begin(self) -> Turn:
        return Turn(self.setup, self.state, self.lines, self.care.read(), self.journal.records)

    def commit(self, turn: Turn) -> None:
        """Every move is on disk before anyone hears of it."""
        state, night = turn.state, turn.night
        self.state, self.lines = state, turn.words.lines
        self.changes += bool(turn.writes)
        # Care goes first: a cut-off must never be the thing that a power cut loses.
        playing = bool(turn.writes and night.players and not state.dialogue.offering)
        if playing or turn.edits:
            self.care.keep(turn.edits, {state.game_id: night} if playing else {})
        else:
            self.care.catch_up()
        if state.game_id != self.journal.game_id:
            put_away(self.journal)
            self.journal = journal_of(self.disk, state.game_id)
        for depth, record in turn.writes:
            self.journal.write(depth, record)
        self.journal.save(may_create=night.under_way)
        self._remember(playing and not night.in_lobby)

    def close(self) -> None:
        self.care.catch_up()
        if self.state.night.over:
            put_away(self.journal)
        self.journal.close()

    def _remember(self, in_game: bool) -> None:
        memory, night = self.state.memory, self.state.night
        if (
            in_game
            and len(staying(night)) >= FEWEST_PLAYERS
            and (night.under_way or night.last_card)
        ):
            memory.last_table = staying(night)
            memory.last_mode, memory.last_rules = night.mode, night.next_rules.unusual()
        if night.dare_seed == memory.dare_seed:
            memory.drawn = dict(night.drawn)
        if memory != self._saved_memory and self._memory_store.save(memory):
            self._saved_memory = memory
