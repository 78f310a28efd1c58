"""Putting a conversation together from the shipped files, the user's own, and what was saved."""

import secrets
from functools import lru_cache
from pathlib import Path

from host.dialogue.conversation import Conversation
from host.dialogue.grammar import Grammar
from host.dialogue.lines import Lines
from host.dialogue.wording import Wording
from host.errors import InputError
from host.game.night import Night, Player
from host.paths import saves_folder, shipped, user_folder
from host.storage.decks import Decks, load_decks
from host.storage.disk import Disk
from host.storage.journal import Journal
from host.storage.memory import Memory, MemoryFile
from host.storage.saves import last_unfinished, put_away
from host.storage.settings import Settings
from host.storage.userfiles import shipped_entries, user_entries


def load_grammar() -> Grammar:
    return _grammar(user_folder())


def load_lines() -> Lines:
    return _lines(user_folder()).copy()


def shipped_lines() -> Lines:
    return _lines(None).copy()


def open_conversation(
    settings: Settings,
    resume: bool = False,
    folder: Path | None = None,
    table_page: bool = False,
    lobby: Night | None = None,
) -> Conversation:
    """`folder` holds the saved games in place of the usual one. `lobby` is one half filled."""
    if settings.rules.hands == "secret" and not table_page:
        raise InputError("hands=secret needs --table, so that each phone can show its hand")
    words = Wording(load_lines(), load_grammar())
    decks = _decks(user_folder(), settings.decks == "replace")
    disk = Disk(folder or saves_folder())
    memory = MemoryFile(disk)
    if resume:  # Whoever asks for a saved game is always told why one cannot be opened.
        memory.memory.unusable.clear()
    saved = last_unfinished(disk, memory.memory.unusable)
    if saved is not None and not _is_wanted(saved, settings, resume, table_page):
        saved.close()
        saved = None
    night = lobby or _new_night(settings, memory.memory)
    return Conversation(night, words, decks, disk, memory, saved, resume, table_page)


def _is_wanted(saved: Journal, settings: Settings, resume: bool, table_page: bool) -> bool:
    night = saved[-1]
    if night.secret and not table_page:
        if resume:
            saved.close()
            raise InputError("the saved game has secret hands, so it needs --table")
        return False
    if resume:
        return True
    if night.state == "summary":
        put_away(saved)
        return False
    # Flags that describe another game start that game. The saved one stays for --resume.
    same_game = (
        night.names[: len(settings.players)] == settings.players
        and settings.game in (None, night.game)
        and settings.seed in (None, night.seed)
    )
    return not settings.players or (same_game and len(saved) > 1)


def _new_night(settings: Settings, memory: Memory) -> Night:
    seed = secrets.randbits(63) if settings.seed is None else settings.seed
    night = Night(
        seed, settings.game or "", settings.mode or "drinks", settings.rules, dare_seed=seed
    )
    if settings.seed is None:
        memory.dare_seed = memory.dare_seed or seed
        night.dare_seed, night.drawn = memory.dare_seed, dict(memory.drawn)
    if settings.players:
        night.players = [Player(name) for name in settings.players]
        night.seats, night.kept_names = len(night.players), list(settings.players)
        night.game = night.game or "night"
    return night


# A server opens many conversations, and reads the files once.
@lru_cache(maxsize=1)
def _grammar(folder: Path) -> Grammar:
    return Grammar(
        shipped_entries(shipped("grammars") / "en.yaml"), user_entries(folder, "phrases")
    )


@lru_cache(maxsize=1)
def _lines(folder: Path | None) -> Lines:
    paths = sorted((shipped("voices") / "lines").glob("*.yaml"))
    entries = [entry for path in paths for entry in shipped_entries(path)]
    return Lines(entries, user_entries(folder, "lines") if folder else [])


@lru_cache(maxsize=1)
def _decks(folder: Path, replace: bool) -> Decks:
    return load_decks(folder, replace)
