"""What a conversation is started with, and keeps to its end."""

import secrets
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol

from host.care.evening import Evening
from host.game.night import Night, Player
from host.game.phases import Lobby
from host.storage.decks import Decks
from host.storage.memory import Memory
from host.storage.settings import Settings
from host.understanding.grammar import Grammar
from host.understanding.reader import Reader

_reader = lru_cache(maxsize=256)(Reader)


@dataclass(frozen=True)
class Manner:
    """How the front ends want it held."""

    resume: bool = False  # Take a saved game up without asking.
    stays: bool = False  # Offer another game after the summary.
    has_table_page: bool = False
    # From flags, and so meant for a saved game too.
    mode: str | None = None
    limit: str | None = None
    voiced: bool = False  # Anything may be answered by voice.


class Invitation(NamedTuple):
    address: str  # to type into a browser, such as 192.168.1.20:8765
    code: str
    minutes: int  # for which the code works
    private: bool  # only this computer can reach the address


class TablePage(Protocol):
    def invite(self) -> Invitation: ...

    def has_phone(self, name: str) -> bool: ...


@dataclass(frozen=True)
class Setup:
    settings: Settings
    manner: Manner
    grammar: Grammar
    decks: Decks
    page: TablePage | None = None

    @property
    def gives_limit(self) -> bool:
        """Whether a flag or a setting does."""
        return bool(self.manner.limit) or "limit" in self.settings.given_rules

    def reader_for(self, night: Night) -> Reader:
        return _reader(self.grammar, (*night.names, *night.promised))

    def new_night(self, memory: Memory, evening: Evening) -> Night:
        settings, rules = self.settings, self.settings.rules
        if not self.gives_limit and (evening.no_limit or evening.limit != "off"):
            rules = rules.having("limit", evening.limit)  # What was said outranks the default.
        seed = secrets.randbits(63) if settings.seed is None else settings.seed
        dare_seed, drawn = seed, {}
        if settings.seed is None:
            memory.dare_seed = memory.dare_seed or seed
            dare_seed, drawn = memory.dare_seed, dict(memory.drawn)
        return Night(
            seed,
            settings.game or ("night" if settings.players else ""),
            settings.mode or "drinks",
            rules,
            [Player(name) for name in settings.players],
            phase=Lobby(len(settings.players), list(settings.players)),
            dare_seed=dare_seed,
            drawn=drawn,
        )
