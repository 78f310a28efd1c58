"""The one conversation that every front end holds: words in, events out."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from host.acts.intents import INTENTS, only_asks, stake_of
from host.acts.kinds import Act, Care, Naming
from host.acts.meaning import Expectation, Meaning
from host.dialogue import care, dispatch, games, replies, reports, undo
from host.dialogue.expectations import expectation, scope_of
from host.dialogue.questions import Question, open_questions
from host.dialogue.session import Session
from host.dialogue.state import Origin
from host.dialogue.turn import Refused, Turn, earlier_games
from host.events import AskEvent, EndEvent, HeardEvent, Reply, SayEvent, only, spoken_lines
from host.game import seating
from host.game.night import Night
from host.narration.finale import Finale, finale
from host.narration.wording import Wording, shared_mode
from host.understanding.grammar import intent_of
from host.understanding.reader import LONGEST_LINE, Reader
from host.understanding.scope import Scope

MOST_REHEARSED = 14
UNASKED = Origin()
Step = Callable[[Turn], None]  # one transaction. It may raise Refused.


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
        self.renamed: dict[str, str] = {}  # by the last utterance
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
        return self.session.setup.reader_for(self.night)

    @property
    def question(self) -> Question:
        return self._questions()[-1]

    @property
    def scope(self) -> Scope:
        return scope_of(self.session.state, self._questions(), self.reader.grammar)

    def start(self) -> Reply:
        return self.act(games.greet)

    def warm_up(self) -> Reply:
        """Get ready for the first answer, while the table reads or hears the first question."""
        self.reader.grammar.warm_up()
        return []

    def origin(self, spoken: bool = False, sender: str | None = None) -> Origin:
        """For words that begin now. `sender` is a phone's player."""
        return Origin(spoken, sender, self.question.player)

    def respond(self, text: str, spoken: bool = False, sender: str | None = None) -> Reply:
        """Nothing, for speech that was not meant for the host."""
        if meaning := self.reader.read(text, self.scope, spoken):
            return self.take(meaning, self.origin(spoken, sender), text.strip())
        return self.not_understood(text, spoken)

    def not_understood(self, text: str, spoken: bool) -> Reply:
        if self.finished or (spoken and not self.reader.is_addressed(text)):
            return []
        turn = self.session.begin()
        if len(text) > LONGEST_LINE:
            turn.say("too_long")
        elif text.strip():
            turn.say("not_understood")
            reports.hint(turn)
        return turn.reply + replies.ending(turn, turn.reply, in_full=False)

    def take(self, meaning: Meaning, origin: Origin, words: str | None = None) -> Reply:
        """Act on what has been read. `words` are for the captions."""
        origin = replace(origin, loose=meaning.confidence < 1 or len(meaning.acts) > 1)
        reply = self._run(self._steps(meaning, origin), origin, meaning.intent == "repeat")
        if only(HeardEvent, reply):
            self.last_heard = words
        return reply

    def tap(self, act: Act, sender: str | None = None, words: str | None = None) -> Reply:
        """Nothing, for a button that no longer applies."""
        if act.intent not in map(intent_of, self.scope.headings):
            return []
        return self.take(Meaning((act,), stake_of(act)), self.origin(sender=sender), words)

    def rehearse(self, meaning: Meaning, spoken: bool = True) -> Reply:
        """How `take` would begin, with nothing changed."""
        origin = replace(self.origin(spoken), rehearsal=True)
        step = next(self._steps(meaning, origin), None)
        turn = self._tried(step, origin)[0] if step else None
        return turn.reply + replies.ending(turn, turn.reply, in_full=True) if turn else []

    def seat_guests(self, text: str) -> tuple[Reply, list[str]]:
        """Seat the names typed on a page. Also gives the names that this made."""
        names, before = list[str](), seating.staying(self.night)
        for part in filter(str.strip, text.split(",")):
            meaning = self.reader.read(part, Scope(("name",)))
            act = meaning.acts[0] if meaning and meaning.sure else None
            names += act.names if isinstance(act, Naming) and act.names else [part]
        reply = self.tap(Naming("join", names=tuple(names or [text])))
        return reply, [name for name in seating.staying(self.night) if name not in before]

    def nudge(self) -> Reply:
        def nudge(turn: Turn) -> None:
            if turn.dialogue.prompt and turn.dialogue.prompt.about == "unsure":
                turn.dialogue.prompt = None
            turn.say("nudge")

        return (
            [] if self.finished or self.question.talk_is_free else self._run([nudge], repeats=True)
        )

    def notice(self, key: str, **values: Any) -> Reply:
        return [SayEvent(self.session.lines.say(key, **values))]

    def ask_again(self) -> Reply:
        return replies.ending(self.session.begin(), [], in_full=True)

    def give_up(self) -> Reply:
        """Nobody has answered the offer of another game."""
        return self.act(lambda turn: games.quit_night(turn, Act("quit")))

    def act(self, step: Step) -> Reply:
        """A turn that nobody asked for."""
        return self._run([step])

    def keep_time(self) -> None:
        self.session.care.catch_up()

    def ask(self) -> AskEvent:
        return replies.ask_event(self.session.state, self.question, self.reader)

    def options(self) -> list[replies.Option]:
        return replies.options(self.session.state, self.question, self.reader)

    def expectation(self) -> Expectation:
        return expectation(self.reader, self.question.kind, self.scope)

    def openings(self) -> list[str]:
        """The lines that each likely answer would bring, all first lines first."""
        if self.question.side or not self.night.under_way:
            return []
        meanings = (Meaning((act,), stake_of(act)) for _, act in self.options()[:MOST_REHEARSED])
        rehearsed = [spoken_lines(self.rehearse(meaning, spoken=False)) for meaning in meanings]
        firsts = [line for lines in rehearsed for line in lines[:1]]
        return list(dict.fromkeys(firsts + [line for lines in rehearsed for line in lines[1:4]]))

    def undo_label(self) -> str | None:
        """What undo would take back."""
        words = self._words()
        if self.session.state.dialogue.prompt:
            return words.lines.say("move_prompt")
        try:
            undone = undo.step_back(self.session.begin())
        except Refused:
            return None
        return undo.described(undone, words) or words.lines.say("move_unknown")

    def last_move(self) -> str | None:
        return undo.described(self.session.state.cause, self._words())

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
        return open_questions(self.session.state, self._words(), self.session.setup)

    def _steps(self, meaning: Meaning, origin: Origin) -> Iterator[Step]:
        """All the care together, then each other act. Each is made once the last is committed."""
        before, due = self.session.state, self._questions()[0].player
        late = origin.asked != self.question.player
        requests = [act for act in meaning.acts if isinstance(act, Care)]
        others = [act for act in meaning.acts if not isinstance(act, Care)]
        if requests and not self.finished:
            yield partial(care.take, requests=requests, unsure=meaning.unsure, alone=not others)
        for act in others:
            # An answer is one player's. It must not fall to whoever has been asked since.
            moved_on = late or self._questions()[0].player != due
            if self.finished or (moved_on and not INTENTS[act.intent].when):
                continue
            if act not in meaning.unsure or only_asks(act):
                yield partial(dispatch.dispatch, act=act, before=before)
            elif not (origin.spoken and self.question.talk_is_free):
                yield partial(dispatch.ask_about, act=act)

    def _tried(self, step: Step, origin: Origin) -> tuple[Turn, bool]:
        """The turn, and whether it stands. A refusal starts afresh, and so changes nothing."""
        turn = self.session.begin()
        turn.origin = origin
        try:
            step(turn)
            dispatch.conclude(turn)
        except Refused as refusal:
            heard, turn = turn.reply[:1], self.session.begin()
            if refusal.answered:
                turn.dialogue.prompt, turn.reply = None, heard
            if refusal.line:
                turn.say(refusal.line, **refusal.values)
            return turn, refusal.answered
        return turn, True

    def _run(self, steps: Iterable[Step], origin: Origin = UNASKED, repeats: bool = False) -> Reply:
        session, reply, turn, changed = self.session, Reply(), None, False
        self.renamed = {}
        for step in steps:
            turn, stands = self._tried(step, origin)
            reply += turn.reply
            if stands:
                session.commit(turn)
                self.renamed, changed = self.renamed | turn.renamed, True
        if turn is None:
            return []
        if changed and reply and not repeats:
            session.state.dialogue.last_said = spoken_lines(reply)
        for problem, detail in session.disk.take_warnings():
            warning = SayEvent(turn.words.lines.say(problem, detail=detail), warning=True)
            reply.insert(
                len(reply) - bool(only(EndEvent, reply[-1:])), warning
            )  # `end` stays last.
        asked = session.changes, self.game_id, self.question
        is_new, self._asked = asked != self._asked, asked
        self.turn += is_new
        said = [] if repeats else reply
        return reply + replies.ending(
            turn, said, is_new or (repeats and bool(only(HeardEvent, reply)))
        )
