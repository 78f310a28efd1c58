"""What a conversation is started with, and keeps to its end."""

import secrets
from dataclasses import dataclass

from host.game.night import Night, Player
from host.game.phases import Lobby
from host.storage.decks import Decks
from host.storage.memory import Memory
from host.storage.settings import Settings
from host.understanding.grammar import Grammar


@dataclass(frozen=True)
class Manner:
    """How the front ends want it held."""

    resume: bool = False  # Take a saved game up without asking.
    stays: bool = False  # Offer another game after the summary.
    has_table_page: bool = False
    # From flags, and so meant for a saved game too.
    mode: str | None = None
    limit: str | None = None


@dataclass(frozen=True)
class Setup:
    settings: Settings
    manner: Manner
    grammar: Grammar
    decks: Decks

    def new_night(self, memory: Memory) -> Night:
        settings = self.settings
        seed = secrets.randbits(63) if settings.seed is None else settings.seed
        night = Night(
            seed, settings.game or "", settings.mode or "drinks", settings.rules, dare_seed=seed
        )
        if settings.seed is None:
            memory.dare_seed = memory.dare_seed or seed
            night.dare_seed, night.drawn = memory.dare_seed, dict(memory.drawn)
        if settings.players:
            night.players = [Player(name) for name in settings.players]
            night.phase = Lobby(len(night.players), list(settings.players))
            night.game = night.game or "night"
        return night
