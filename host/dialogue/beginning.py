"""How a conversation begins: with a new game, or with a saved one and the offer to resume it."""

from host.dialogue import changes, dispatch, lobby, reports
from host.dialogue.questions import confirmation
from host.dialogue.reading import Reading
from host.dialogue.session import Session
from host.dialogue.talk import Talk
from host.events import event
from host.game import table
from host.game.events import PhaseBegan
from host.storage.journal import Journal


class Beginning:
    """While the offer stands, commands such as "score" are about the saved game."""

    def __init__(self, talk: Talk, session: Session, saved: Journal | None, at_once: bool) -> None:
        self._talk, self._session, self._saved, self._at_once = talk, session, saved, at_once
        self._fresh = session.night
        self.offering = False

    def start(self) -> None:
        if self._saved is None:
            if self._at_once:
                self._talk.say("nothing_to_resume")
            self._start_afresh()
            return
        self._session.take_up(self._saved)
        self.offering = True
        if self._at_once:
            self._carry_on()

    def keep_offer_open(self) -> None:
        talk = self._talk
        if self.offering and not talk.aside:
            talk.aside = confirmation("resume", names=talk.words.lines.listed(talk.night.names))
        elif not self.offering and talk.aside and talk.aside.about == "resume":
            talk.aside = None

    def answer(self, reading: Reading) -> None:
        talk = self._talk
        at_offer = talk.aside is not None and talk.aside.about == "resume"
        if at_offer and reading.intent in dispatch.CONFIRMS:
            if reading.value == "yes":
                self._carry_on()
            else:
                self._decline()
                self._start_afresh()
            return
        if reading.intent in ("start", "same_table"):
            self._decline()
            talk.reply.append(event("phase", phase="lobby"))
        elif at_offer and reading.intent in ("undo", "pause"):
            self._carry_on()
        dispatch.dispatch(talk, reading)

    def close(self) -> None:
        if self._saved is not None:
            self._saved.close()

    def _carry_on(self) -> None:
        talk = self._talk
        self.offering, talk.aside = False, None
        changes.announce_restored(talk)
        if talk.night.state == "summary":  # The power went before the end was announced.
            talk.tell([PhaseBegan("summary")])
            return
        # A cut-off made since, in another game, may have answered the open question.
        talk.move("change", table.drop_what_lapsed, amend=True, first="resumed")
        reports.where(talk)

    def _decline(self) -> None:
        self.offering, self._talk.aside = False, None
        self._session.start_afresh(self._fresh)

    def _start_afresh(self) -> None:
        talk = self._talk
        if not talk.night.players:
            talk.reply.append(event("phase", phase="lobby"))
        talk.say("welcome")
        for seat in range(len(talk.night.players)):
            lobby.warn_of_clash(talk, seat)
        lobby.begin_if_complete(talk)
