"""The one conversation that every front end holds: words in, events out."""

from copy import deepcopy
from dataclasses import replace
from typing import Any, NamedTuple

from host.dialogue import dispatch, reports
from host.dialogue.beginning import Beginning
from host.dialogue.expectations import expectation, options
from host.dialogue.questions import confirmation
from host.dialogue.reader import LONGEST_LINE, Reader
from host.dialogue.reading import Reading
from host.dialogue.session import Rehearsal, Session
from host.dialogue.talk import Refused, Talk
from host.dialogue.wording import Wording
from host.events import Event, Reply, event, spoken_lines
from host.game.night import Night
from host.phrases import Expectation
from host.storage.decks import Decks
from host.storage.disk import Disk
from host.storage.journal import Journal
from host.storage.memory import MemoryFile

MOST_REHEARSED = 14


class Preferences(NamedTuple):
    pace: int
    volume: int
    listening: str  # open, dealer or push


class Conversation:
    def __init__(
        self,
        night: Night,
        words: Wording,
        decks: Decks,
        disk: Disk,
        memory: MemoryFile,
        saved: Journal | None = None,
        resume: bool = False,
        has_table_page: bool = False,
    ) -> None:
        """`night` is the new game. `saved` is offered first, or with `resume` taken up at once."""
        self._decks, self._disk, self._memory = decks, disk, memory
        self._session = Session(disk, night)
        self._talk = Talk(self._session, words, memory.memory, has_table_page)
        self._reader = Reader(words.grammar, ())
        self._beginning = Beginning(self._talk, self._session, saved, resume)
        self._asked: object = None
        self.turn = 0  # Changes whenever an answer that is on its way may no longer fit.
        words.lines.wordiness = memory.memory.wordiness

    @property
    def night(self) -> Night:
        """To read only. It holds secret hands and the cards to come."""
        return self._session.night

    @property
    def names(self) -> tuple[str, ...]:
        return self.night.names

    @property
    def finished(self) -> bool:
        return self.night.state == "summary"

    @property
    def preferences(self) -> Preferences:
        return Preferences(self._talk.memory.pace, self._talk.memory.volume, self._talk.listening)

    def start(self) -> Reply:
        self._begin_reply()
        self._beginning.start()
        return self._end_reply()

    def warm_up(self) -> Reply:
        """Get ready for the first answer, while the table reads or hears the first question."""
        _ = self.reader.grammar.matcher
        return []

    def respond(self, text: str, spoken: bool = False, seat: int | None = None) -> Reply:
        """Nothing, for speech that was not meant for the host. `seat` is a phone's player."""
        if self.finished:
            return []
        talk = self._begin_reply()
        scope = dispatch.scope_of(talk)
        if seat is not None and self.night.state == "phones" and not talk.paused:
            scope = replace(scope, others=("match", *scope.others))
        reading = scope.read(self.reader, text, spoken)
        if reading is None:
            return self._not_understood(text, spoken)
        if reading.guessed:
            return self._ask_about(reading, reading.guessed)
        before = talk.aside, talk.about_me
        intent, value = scope.heard(reading, self.names)
        talk.reply.append({"event": "heard", "intent": intent, "value": value})
        try:
            reading = reading if seat is None else self._from_phone(reading, seat)
            if self._beginning.offering:
                self._beginning.answer(reading)
            else:
                dispatch.dispatch(talk, reading)
        except Refused as refusal:
            talk.aside, talk.about_me = before
            if talk.aside and talk.aside.kind == "confirm" and talk.aside.pending:
                talk.aside = None  # The same yes would only be refused again.
            self._begin_reply().say(refusal.key, **refusal.values)
            return self._end_reply(remember=False)
        return self._end_reply(reading.intent != "repeat", in_full=reading.intent == "repeat")

    def doubt(self, text: str) -> Reply:
        """Ask about something that was only half heard."""
        if self.finished:
            return []
        talk = self._begin_reply()
        reading = dispatch.scope_of(talk).read(self.reader, text, spoken=True)
        talk_is_free = dispatch.open_question(talk).about in ("dare", "pause")
        if reading is None or (talk_is_free and reading.intent != "cut_off"):
            return []
        return self._ask_about(reading, reading.guessed or text.strip(" .!?"))

    def nudge(self) -> Reply:
        if self.finished or dispatch.open_question(self._talk).about in ("dare", "pause"):
            return []
        talk = self._begin_reply()
        if talk.aside and talk.aside.about == "unsure":
            talk.aside = None
        talk.say("nudge")
        return self._end_reply(remember=False)

    def too_loud(self) -> Reply:
        return self.notice("too_loud") + self.ask_again()

    def notice(self, key: str, **values: Any) -> Reply:
        return [event("say", text=self._talk.words.lines.say(key, **values))]

    def ask_again(self) -> Reply:
        if self.finished:
            return []
        self._begin_reply()
        return self._end_reply(remember=False, in_full=True)

    def ask(self) -> Event:
        """The open question's event."""
        question = dispatch.open_question(self._talk)
        phrases = options(self.reader, question, self.night, bool(self._talk.memory.last_table))
        player = None if question.seat is None else self.names[question.seat]
        return event(
            "ask",
            question=question.kind,
            options=phrases,
            player=player,
            amount=question.amount,
            about=question.about,
        )

    def expectation(self) -> Expectation:
        return expectation(self.reader, dispatch.scope_of(self._talk))

    def openings(self) -> list[str]:
        """The lines that each likely answer would bring, all first lines first."""
        talk = self._talk
        if self.finished or talk.aside or self.night.state == "lobby":
            return []
        rehearsal, scope, replies = Rehearsal(self.night), dispatch.scope_of(talk), []
        for phrase in self.ask()["options"][:MOST_REHEARSED]:
            rehearsal.show(self.night.copy())
            words = Wording(talk.words.lines.copy(), talk.words.grammar)
            trial = Talk(rehearsal, words, deepcopy(talk.memory), paused=talk.paused)
            if reading := scope.read(self.reader, phrase, spoken=False):
                dispatch.dispatch(trial, reading)
                self._say_question(trial, in_full=True)
                replies.append(spoken_lines(trial.reply))
        firsts = [line for lines in replies for line in lines[:1]]
        return list(dict.fromkeys(firsts + [line for lines in replies for line in lines[1:4]]))

    def close(self) -> None:
        self._session.close()
        self._beginning.close()

    @property
    def reader(self) -> Reader:
        if self._reader.names != self.names:
            self._reader = Reader(self._reader.grammar, self.names)
        return self._reader

    def _from_phone(self, reading: Reading, seat: int) -> Reading:
        question = dispatch.open_question(self._talk)
        if reading.intent in question.answers and question.seat not in (None, seat):
            raise Refused("not_your_turn", name=self.names[question.seat or 0])
        about_sender = reading.intent in (*dispatch.ABOUT_A_PLAYER, "match")
        return replace(reading, seat=seat) if about_sender and reading.seat is None else reading

    def _not_understood(self, text: str, spoken: bool) -> Reply:
        talk = self._talk
        if spoken and not self.reader.is_addressed(text):
            return []
        if len(text) > LONGEST_LINE:
            talk.say("too_long")
        elif text.strip():
            talk.say("not_understood")
            reports.hint(talk, dispatch.open_question(talk))
        return self._end_reply(remember=False)

    def _ask_about(self, reading: Reading, words: str) -> Reply:
        talk, question = self._talk, dispatch.open_question(self._talk)
        if (talk.aside and talk.aside.about != "unsure") or reading.intent in dispatch.CONFIRMS:
            talk.say("say_again")  # A question about a question would only tangle.
        else:
            talk.aside = confirmation("unsure", question.seat, reading, words=words)
        return self._end_reply(remember=False)

    def _begin_reply(self) -> Talk:
        self._talk.reply = []
        return self._talk

    def _end_reply(self, remember: bool = True, in_full: bool = False) -> Reply:
        talk, night = self._talk, self.night
        if remember:
            talk.last_said = [event("say", text=text) for text in spoken_lines(talk.reply)]
        self._beginning.keep_offer_open()
        if night.dare_seed == talk.memory.dare_seed:
            talk.memory.drawn = dict(night.drawn)
        self._memory.save()
        for problem, detail in self._disk.take_warnings():
            talk.say(problem, detail=detail)
            talk.reply[-1]["warning"] = True
        asked = self._session.changes, id(night), talk.aside, talk.paused
        is_new = asked != self._asked
        self._asked, self.turn = asked, self.turn + is_new
        if self.finished:
            return [*talk.reply, event("end", totals=night.totals())]
        self._say_question(talk, in_full or is_new)
        return [*talk.reply, self.ask()]

    def _say_question(self, talk: Talk, in_full: bool) -> None:
        night = talk.night
        if night.state == "summary":
            return
        question = dispatch.open_question(talk)
        name = "" if question.seat is None else night.names[question.seat]
        if question.about == "dare" and in_full:
            dare = night.dares[0]
            text = self._decks.card(dare.deck, night.dare_seed, dare.number)
            performers = talk.words.lines.listed(night.names[seat] for seat in dare.seats)
            talk.say(f"your_{dare.deck}", name=performers, text=text)
        mode = "" if question.seat is None else night.mode_of(question.seat)
        talk.say(question.line, mode, name=name, **question.values)
