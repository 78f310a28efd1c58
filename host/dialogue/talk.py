"""What every handler of an utterance works with."""

from dataclasses import dataclass, field
from typing import Any

from host.dialogue.narrator import Narrator
from host.dialogue.questions import Question
from host.dialogue.reading import Reading
from host.dialogue.session import Rehearsal
from host.dialogue.wording import Wording, shared_mode
from host.events import Reply, event
from host.game.events import GameEvent
from host.game.night import Night
from host.storage.memory import Memory


class Refused(Exception):
    """Understood, but not possible now. Nothing has changed. Holds the line that says why."""

    def __init__(self, key: str, **values: Any) -> None:
        super().__init__(key)
        self.key = key
        self.values = values


@dataclass
class Talk:
    session: Rehearsal
    words: Wording
    memory: Memory
    has_table_page: bool = False
    reply: Reply = field(default_factory=list)
    last_said: Reply = field(default_factory=list)  # for "repeat", without the question
    # The game's own question waits behind these two.
    aside: Question | None = None
    paused: bool = False
    listening: str = "open"
    # The last request that was taken to be about "me", with the night as it was before.
    about_me: tuple[Reading, Night] | None = None
    name_failures: int = 0
    seated_in_lobby: bool = False  # and so a name may still need correcting

    @property
    def night(self) -> Night:
        return self.session.night

    def say(self, key: str, mode: str = "", **values: object) -> None:
        text = self.words.lines.say(key, mode or shared_mode(self.night), **values)
        self.reply.append(event("say", text=text))

    def move(
        self, move: str, *arguments: Any, amend: bool = False, first: str = "", **values: Any
    ) -> None:
        """Make a move and tell of it, after the line `first` if there is one."""
        happened = self.session.move(move, *arguments, amend=amend)
        if first:
            self.say(first, **values)
        self.tell(happened)

    def tell(self, happened: list[GameEvent]) -> None:
        Narrator(self.night, self.words, self.memory, self.reply).tell(happened)
