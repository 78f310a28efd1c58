"""The one conversation that every front end holds: words in, events out."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from host.dialogue import dispatch, games, replies, reports, undo
from host.dialogue.expectations import Choice, choices, expectation
from host.dialogue.intents import INTENTS
from host.dialogue.prompts import Confirm, Question, Unsure
from host.dialogue.questions import open_questions
from host.dialogue.request import Refused, Request
from host.dialogue.session import Session
from host.dialogue.situation import Situation, situation_of
from host.dialogue.turn import Turn, earlier_games
from host.events import Event, Reply, event, spoken_lines
from host.game.night import Night
from host.narration.finale import Finale, finale
from host.narration.wording import Wording, shared_mode
from host.phrases import Expectation
from host.understanding.reader import LONGEST_LINE, Reader
from host.understanding.reading import Reading
from host.understanding.scope import Scope

MOST_REHEARSED = 14


class Preferences(NamedTuple):
    pace: int
    volume: int
    listening: str  # open, dealer or push
    voice: int  # how often it has been changed
    pronunciations: Mapping[str, str]


class Conversation:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.turn = 0  # Changes whenever an answer that is on its way may no longer fit.
        self.last_heard: str | None = None
        self.renamed: dict[str, str] = {}  # by the last turn
        self._reader = Reader(session.setup.grammar, ())
        self._asked: object = None

    @property
    def night(self) -> Night:
        """To read only. It holds secret hands and the cards to come."""
        return self.session.state.night

    @property
    def names(self) -> tuple[str, ...]:
        return self.night.names

    @property
    def game_id(self) -> str:
        return self.session.state.game_id

    @property
    def finished(self) -> bool:
        """Whether the host is leaving."""
        return self.session.state.dialogue.leaving

    @property
    def preferences(self) -> Preferences:
        state, settings = self.session.state, self.session.setup.settings
        memory, listening = state.memory, state.dialogue.listening
        sounds = settings.pronunciations | memory.pronunciations
        return Preferences(memory.pace, memory.volume, listening, memory.voice_changes, sounds)

    @property
    def reader(self) -> Reader:
        if self._reader.names != self.names:
            self._reader = Reader(self._reader.grammar, self.names)
        return self._reader

    @property
    def question(self) -> Question:
        return self._questions()[-1]

    def start(self) -> Reply:
        return self.act(games.greet)

    def warm_up(self) -> Reply:
        """Get ready for the first answer, while the table reads or hears the first question."""
        self.reader.grammar.warm_up()
        return []

    def respond(self, text: str, spoken: bool = False, seat: int | None = None) -> Reply:
        """Nothing, for speech that was not meant for the host. `seat` is a phone's player."""
        return self._committed(self._turn_for(text, spoken, seat), text.strip())

    def rehearse(self, text: str, spoken: bool = True) -> Reply:
        """What `respond` would give, with nothing changed."""
        turn = self._turn_for(text, spoken, None)
        return self._closing(turn, is_new=True) if turn else []

    def tap(self, reading: Reading, seat: int | None = None) -> Reply:
        """Nothing, for a button that no longer applies."""
        situation = self._situation(from_phone=seat is not None)
        if reading.intent == "game" and "game" not in situation.scope.answers:
            reading = Reading("start", game=reading.value)
        if self.finished or reading.intent not in situation.scope.intents:
            return []
        turn = self._taken(Request(reading, sender=seat, asked=self.question.seat), situation)
        return self._committed(turn, reading.words or None)

    def seat_guest(self, text: str) -> tuple[Reply, str | None]:
        """Seat a name from a phone. Also gives the name that this made, if it was not refused."""
        reading = self.reader.read(text, Scope(("name",)), spoken=False)
        given = reading.names[:1] if reading and reading.sure else ()
        before = (*self.names, *self.night.promised)
        reply = self.tap(Reading("join", names=given or (text,), written=text))
        new = [name for name in (*self.names, *self.night.promised) if name not in before]
        return reply, next(iter(new), None)

    def doubt(self, text: str) -> Reply:
        """Ask about something that was only half heard."""
        reading = None if self.finished else self._read(text, True, self._situation())
        if reading is None:
            return []
        words = (not reading.sure and reading.words) or text.strip(" .!?")
        return self._committed(self._doubted(reading, True, None, words))

    def nudge(self) -> Reply:
        if self.finished or self.question.talk_is_free:
            return []
        turn = self.session.begin()
        if isinstance(turn.dialogue.top, Unsure) and not turn.dialogue.top.for_care:
            turn.dialogue.prompts.pop()
        turn.say("nudge")
        return self._committed(turn)

    def too_loud(self) -> Reply:
        return self.notice("too_loud") + self.ask_again()

    def notice(self, key: str, **values: Any) -> Reply:
        return [event("say", text=self.session.lines.say(key, **values))]

    def ask_again(self) -> Reply:
        return [] if self.finished else self._closing(self.session.begin(), is_new=True)

    def give_up(self) -> Reply:
        """Nobody has answered the offer of another game."""
        return self.act(lambda turn: games.quit_night(turn, Request(Reading("quit"))))

    def act(self, action: Callable[[Turn], None]) -> Reply:
        """A turn that nobody asked for."""
        turn = self.session.begin()
        action(turn)
        replies.remember(turn)
        return self._committed(turn)

    def keep_time(self) -> None:
        self.session.care.catch_up()

    def ask(self) -> Event:
        """The open question's event."""
        return replies.ask_event(self.session.state, self.question, self.reader)

    def choices(self) -> list[Choice]:
        return choices(self.reader, self.question, self.session.state)

    def expectation(self) -> Expectation:
        return expectation(self.reader, self._situation())

    def openings(self) -> list[str]:
        """The lines that each likely answer would bring, all first lines first."""
        if self.session.state.dialogue.prompts or self.night.state in ("lobby", "summary"):
            return []
        situation, asked = self._situation(), self.question.seat
        rehearsed = [
            spoken_lines(self._closing(self._taken(Request(reading, asked=asked), situation), True))
            for _, reading in self.choices()[:MOST_REHEARSED]
        ]
        firsts = [line for lines in rehearsed for line in lines[:1]]
        return list(dict.fromkeys(firsts + [line for lines in rehearsed for line in lines[1:4]]))

    def undo_label(self) -> str | None:
        """What undo would take back."""
        if len(self.session.journal.records) < 2 or self.night.state == "summary":
            return None
        words = self._words()
        return undo.described(self.session.state.cause, words) or words.lines.say("move_unknown")

    def finale(self) -> Finale:
        earlier = earlier_games(self.session.care.read(), self.game_id)
        return finale(self.night, self._words(), self.session.state.story, earlier)

    def close(self) -> None:
        self.session.close()

    def _words(self) -> Wording:
        """For wording that is not said, and so uses up no variant."""
        words = Wording(self.session.lines.copy())
        words.lines.mode = shared_mode(self.night)
        return words

    def _questions(self) -> list[Question]:
        return open_questions(self.session.state, self._words(), self._reader.grammar)

    def _situation(self, from_phone: bool = False) -> Situation:
        return situation_of(self.session.state, self._questions(), from_phone)

    def _read(self, text: str, spoken: bool, situation: Situation) -> Reading | None:
        reading = self.reader.read(text, situation.scope, spoken)
        return None if reading and spoken and situation.is_overheard(reading) else reading

    def _turn_for(self, text: str, spoken: bool, seat: int | None) -> Turn | None:
        if self.finished:
            return None
        situation = self._situation(from_phone=seat is not None)
        reading = self._read(text, spoken, situation)
        if reading and not reading.sure:
            return self._doubted(reading, spoken, seat, reading.words or text.strip(" .!?"))
        if reading:
            return self._taken(Request(reading, spoken, seat, self.question.seat), situation)
        if spoken and not self.reader.is_addressed(text):
            return None
        turn = self.session.begin()
        turn.refused = True
        if len(text) > LONGEST_LINE:
            turn.say("too_long")
        elif text.strip():
            turn.say("not_understood")
            reports.hint(turn)
        return turn

    def _doubted(self, reading: Reading, spoken: bool, seat: int | None, words: str) -> Turn | None:
        if spoken and self.question.talk_is_free and not INTENTS[reading.intent].is_care(reading):
            return None
        turn = self.session.begin()
        dispatch.ask_about(turn, Request(reading, spoken, seat, self.question.seat), words)
        return turn

    def _taken(self, request: Request, situation: Situation) -> Turn:
        intent, value = situation.heard(request.reading, self.names)
        heard = {"event": "heard", "intent": intent, "value": value}
        turn = self.session.begin()
        turn.reply.append(heard)
        try:
            self._check_turn(request)
            dispatch.dispatch(turn, request)
            dispatch.second_step(turn, request)
        except Refused as refusal:
            turn = self.session.begin()
            if intent == "confirm" and isinstance(turn.dialogue.top, Confirm | Unsure):
                turn.dialogue.prompts.pop()  # The yes stands. Asking again would get nowhere.
                turn.reply.append(heard)
            else:
                turn.refused = True
            turn.say(refusal.line, **refusal.values)
            return turn
        turn.repeats = intent == "repeat"
        if not turn.repeats:
            replies.remember(turn)
        return turn

    def _check_turn(self, request: Request) -> None:
        """A phone answers its owner's questions only."""
        owner, answering = request.asked, request.reading.intent in self.question.answers
        if answering and owner is not None and request.sender not in (None, owner):
            raise Refused("not_your_turn", name=self.names[owner])

    def _committed(self, turn: Turn | None, words: str | None = None) -> Reply:
        if turn is None:
            return []
        session, self.renamed = self.session, turn.renamed
        if turn.refused:
            return self._closing(turn, is_new=False)
        session.commit(turn)
        if turn.reply and turn.reply[0]["event"] == "heard":
            self.last_heard = words
        replies.warn(turn, session.disk)
        asked = session.changes, turn.state.game_id, turn.dialogue.prompts
        is_new, self._asked = asked != self._asked, asked
        self.turn += is_new
        return self._closing(turn, is_new)

    def _closing(self, turn: Turn, is_new: bool) -> Reply:
        same_table = turn.night.names == self.names
        reader = self.reader if same_table else Reader(self._reader.grammar, turn.night.names)
        return replies.ending_in_question(turn, reader, in_full=is_new or turn.repeats)
