"""A conversation that can be closed after any turn, and opened again where it was."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from host.dialogue.scope import Scope
from host.events import Event, Reply
from host.frontends.opening import load_grammar, open_conversation
from host.frontends.serve.notes import Notes, NotesFile
from host.storage.disk import Disk
from host.storage.settings import Settings

STARTS = Scope("game", ("start", "same_table"), ())
MOST_DETOURS = 8


class Moment(NamedTuple):
    night: str  # as JSON
    ask: Event
    listening: str


class Sitting:
    def __init__(self, settings: Settings, folder: Path) -> None:
        self._settings = settings
        self._disk = Disk(folder)
        self._file = NotesFile(self._disk)
        self._warnings: Reply = []
        self._notes = Notes()  # They lead from the anchor to now.
        self.conversation = open_conversation(settings, folder=folder, lobby=self._file.found.lobby)
        self._anchor = self._now = self._moment()
        self.after_break = True  # Until something is understood, these may be other people.

    def restore(self) -> None:
        """Silently, since whoever speaks next is answering what they last heard."""
        notes = self._file.found
        self._unheard(self.conversation.start())
        if self.conversation.ask().get("about") == "resume":
            self._command("confirm", "yes")
        if notes.listening != "open":
            self._command("listening", notes.listening)
        if notes.paused:
            self._command("pause")
        self._now = self._moment()
        self._drop_anchor()
        if notes.night == self._now.night:
            for text in notes.detours:
                self._unheard(self.respond(str(text)))
                self.after_break = True

    @property
    def about(self) -> str | None:
        """That field of the open question."""
        return self._now.ask.get("about")

    def respond(self, text: str) -> Reply:
        reply = self._new_game(text) or self.conversation.respond(text, spoken=True)
        if reply:
            self.after_break = False
            self._note(text)
        return reply

    def nudge(self) -> Reply:
        reply = self.conversation.nudge()
        self._note()  # It drops a "Was that hearts?".
        return reply

    def save(self) -> Reply:
        """Returns the warnings about the disk that nobody has heard yet."""
        needs_night = self._notes.detours or self.conversation.night.state == "lobby"
        self._file.keep(replace(self._notes, night=self._now.night if needs_night else ""))
        warnings, self._warnings = self._warnings, []
        for problem, detail in self._disk.take_warnings():
            warnings += self.conversation.notice(problem, detail=detail)
        return warnings

    def close(self) -> None:
        self.conversation.close()

    def _new_game(self, text: str) -> Reply:
        """After a break, "let's play" with names starts afresh. Without names, ask."""
        if not self.after_break or self.conversation.night.state == "lobby":
            return []
        start = STARTS.read(self.conversation.reader, text, spoken=True)
        if start is None:
            return []
        self.close()
        self.conversation = open_conversation(self._settings, folder=self._disk.folder)
        offer = self.conversation.start()
        if start.names:
            self._unheard(offer)
            return self.conversation.respond(text, spoken=True)
        return offer

    def _note(self, *said: str) -> None:
        before, self._now = self._now, self._moment()
        detours = [*self._notes.detours, *said]
        moved = self._now.night != self._anchor.night
        if moved or self._now == self._anchor or len(detours) > MOST_DETOURS:
            self._drop_anchor()
        elif self._now != before:
            self._notes = replace(self._notes, detours=detours)

    def _drop_anchor(self) -> None:
        self._anchor = self._now
        self._notes = Notes(paused=self.about == "pause", listening=self._now.listening)

    def _moment(self) -> Moment:
        conversation = self.conversation
        if conversation.finished:  # The next night starts from nothing.
            return Moment("", {}, "open")
        night = conversation.night.to_json()
        return Moment(night, conversation.ask(), conversation.preferences.listening)

    def _command(self, intent: str, value: str | None = None) -> None:
        self._unheard(self.conversation.respond(load_grammar().usual(intent, value)[0]))

    def _unheard(self, reply: Reply) -> None:
        self._warnings += [each for each in reply if each.get("warning")]
