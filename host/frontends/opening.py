"""Putting a conversation together from the shipped files, the user's own, and what was saved."""

from functools import lru_cache
from pathlib import Path

from host.dialogue.conversation import Conversation
from host.dialogue.session import Session
from host.dialogue.setup import Manner, Setup
from host.errors import InputError
from host.narration.lines import Lines
from host.paths import saves_folder, shipped, user_folder
from host.storage import codec
from host.storage.care import CareFile
from host.storage.decks import Decks, load_decks
from host.storage.disk import Disk
from host.storage.journal import Journal
from host.storage.memory import Memory, memory_store
from host.storage.saves import last_unfinished, put_away
from host.storage.settings import Settings
from host.storage.store import sweep_drafts
from host.storage.userfiles import shipped_entries, user_entries, warn
from host.understanding.grammar import Grammar


def load_grammar() -> Grammar:
    return _grammar(user_folder())


def load_lines() -> Lines:
    return _lines(user_folder()).copy()


def shipped_lines() -> Lines:
    return _lines(None).copy()


def open_conversation(
    settings: Settings, manner: Manner | None = None, folder: Path | None = None
) -> Conversation:
    """`folder` holds the saved games in place of the usual one."""
    manner = manner or Manner()
    if settings.rules.hands == "secret" and not manner.has_table_page:
        raise InputError("hands=secret needs --table, so that each phone can show its hand")
    lines, decks = load_lines(), _decks(user_folder(), settings.decks == "replace")
    setup = Setup(settings, manner, load_grammar(), decks)
    disk = Disk(folder or saves_folder())
    sweep_drafts(disk)
    care = CareFile(disk)
    care.recover()
    memories = memory_store(disk)
    memory = _following_settings(memories.load() or Memory(), settings)
    if manner.resume:  # Whoever asks for a saved game is always told why one cannot be opened.
        memory.unusable.clear()
    saved = last_unfinished(disk, memory.unusable, however_old=manner.resume)
    if saved and not _is_wanted(saved, settings, manner):
        saved.close()
        saved = None
    return Conversation(Session(setup, lines, memories, memory, care, saved))


def _following_settings(memory: Memory, settings: Settings) -> Memory:
    """A setting that has changed since a spoken preference has the last word."""
    if memory.voice_setting != (settings.voice or ""):
        memory.voice_setting, memory.voice_changes = settings.voice or "", 0
    if memory.remarks_setting != settings.remarks:
        memory.remarks_setting = memory.remarks = settings.remarks
    return memory


def _is_wanted(saved: Journal, settings: Settings, manner: Manner) -> bool:
    night = codec.night_of(codec.parse(saved.records[-1]))
    if night.rules.hands == "secret" and not manner.has_table_page:
        if manner.resume:
            saved.close()
            raise InputError("the saved game has secret hands, so it needs --table")
        return False
    if manner.resume:
        return True
    if night.over:
        put_away(saved)
        return False
    # Flags that describe another game start that game. The saved one stays for --resume.
    same_game = (
        night.names[: len(settings.players)] == settings.players
        and settings.game in (None, night.game)
        and settings.seed in (None, night.seed)
    )
    return not settings.players or (same_game and len(saved.records) > 1)


# A server opens many conversations, and reads the files once.
@lru_cache(maxsize=1)
def _grammar(folder: Path) -> Grammar:
    own = user_entries(folder, "phrases")
    grammar = Grammar(shipped_entries(shipped("grammars") / "en.yaml"), own)
    for warning in grammar.warnings:
        warn(warning)
    return grammar


@lru_cache(maxsize=1)
def _lines(folder: Path | None) -> Lines:
    paths = sorted((shipped("voices") / "lines").glob("*.yaml"))
    entries = [entry for path in paths for entry in shipped_entries(path)]
    return Lines(entries, user_entries(folder, "lines") if folder else [])


@lru_cache(maxsize=1)
def _decks(folder: Path, replace: bool) -> Decks:
    return load_decks(folder, replace)
