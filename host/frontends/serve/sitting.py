"""A conversation that can be closed after any turn, and opened again where it was."""

from dataclasses import replace
from pathlib import Path

from host.dialogue.scope import Scope
from host.events import Reply
from host.frontends.opening import load_grammar, open_conversation
from host.frontends.serve.notes import Notes, NotesFile
from host.storage.disk import Disk
from host.storage.settings import Settings

STARTS = Scope("game", ("start", "same_table"), ())
MOST_DETOURS = 8


class Sitting:
    def __init__(self, settings: Settings, folder: Path) -> None:
        self._settings = settings
        self._disk = Disk(folder)
        self._file = NotesFile(self._disk)
        self._warnings: Reply = []
        self._notes = Notes()
        self.conversation = open_conversation(settings, folder=folder, lobby=self._file.notes.lobby)
        self.after_break = True  # Until something is understood, these may be other people.
        self._anchor()

    def restore(self) -> None:
        """Silently, since whoever speaks next is answering what they last heard."""
        notes = self._file.notes
        self._unheard(self.conversation.start())
        if self.about == "resume":
            self._command("confirm", "yes")
        if notes.listening != "open":
            self._command("listening", notes.listening)
        if notes.paused:
            self._command("pause")
        self._anchor()
        if notes.night == self._night:
            for text in notes.detours:
                self._unheard(self.respond(str(text)))
                self.after_break = True

    @property
    def about(self) -> str | None:
        return None if self.conversation.finished else self.conversation.ask().get("about")

    def respond(self, text: str) -> Reply:
        before = self._standing()
        reply = self._new_game(text) or self.conversation.respond(text, spoken=True)
        self.after_break = self.after_break and not reply
        if self._standing() != before:
            self._notes = replace(self._notes, detours=[*self._notes.detours, text])
        self._settle()
        return reply

    def save(self) -> Reply:
        """Returns the warnings about the disk that nobody has heard yet."""
        self._settle()
        needs_night = self._notes.detours or self.conversation.night.state == "lobby"
        self._file.keep(replace(self._notes, night=self._night if needs_night else ""))
        warnings, self._warnings = self._warnings, []
        for problem, detail in self._disk.take_warnings():
            warnings += self.conversation.notice(problem, detail=detail)
        return warnings

    def _new_game(self, text: str) -> Reply:
        """After a break, "let's play" with names starts afresh. Without names, ask."""
        if not self.after_break or self.conversation.night.state == "lobby":
            return []
        start = STARTS.read(self.conversation.reader, text, spoken=True)
        if start is None:
            return []
        self.conversation.close()
        self.conversation = open_conversation(self._settings, folder=self._disk.folder)
        offer = self.conversation.start()
        if start.names:
            self._unheard(offer)
            return self.conversation.respond(text, spoken=True)
        return offer

    def _standing(self) -> object:
        """Where the talk is, within one moment of the game."""
        conversation = self.conversation
        return not conversation.finished and (
            conversation.ask(),
            conversation.preferences.listening,
        )

    def _settle(self) -> None:
        if (
            self._night != self.conversation.night.to_json()
            or self._standing() == self._anchored_at
            or len(self._notes.detours) > MOST_DETOURS
        ):
            self._anchor()

    def _anchor(self) -> None:
        self._night, self._anchored_at = self.conversation.night.to_json(), self._standing()
        listening = self.conversation.preferences.listening
        self._notes = (
            Notes() if self.conversation.finished else Notes("", self.about == "pause", listening)
        )

    def _command(self, intent: str, value: str | None = None) -> None:
        self._unheard(self.conversation.respond(load_grammar().usual(intent, value)[0]))

    def _unheard(self, reply: Reply) -> None:
        self._warnings += [each for each in reply if each.get("warning")]
