"""What counts at this moment: the one source for typing, speech, recognisers and buttons."""

from dataclasses import dataclass

from host.dialogue.intent import GUESS
from host.dialogue.intents import INTENTS
from host.dialogue.prompts import Hold, Question
from host.dialogue.questions import amount_at_stake
from host.dialogue.state import State
from host.phrases import Stake
from host.understanding.reading import Reading
from host.understanding.scope import Scope


@dataclass(frozen=True)
class Situation:
    question: str
    scope: Scope
    guess: str = ""  # the game's own question
    # When not None, speech must start with "dealer", but for these intents and the free ones.
    unaddressed: tuple[str, ...] | None = None

    def needs_address(self, intent: str) -> bool:
        exempt = self.unaddressed is None or intent in self.unaddressed
        return not (exempt or INTENTS[intent].free)

    def is_overheard(self, reading: Reading) -> bool:
        """Whether words that fit were, by voice, only talk."""
        if self.needs_address(reading.intent) and not reading.addressed:
            return True
        if reading.intent == "give":  # Friends call the giver's name, and shout "me!".
            own_name = reading.value == "name" and reading.seat == self.scope.asked
            return own_name or reading.value == "myself"
        return reading.intent == "get_off" and reading.intent in self.scope.unlikely

    def stake(self, reading: Reading) -> Stake:
        answering = reading.intent in self.scope.answers
        return Stake.ANSWER if answering else INTENTS[reading.intent].stake_of(reading)

    def heard(self, reading: Reading, names: tuple[str, ...]) -> tuple[str, str | None]:
        """The intent and value as events give them."""
        public = INTENTS[reading.intent].public or reading.intent
        player = None if reading.seat is None else names[reading.seat]
        number = None if reading.number is None else str(reading.number)
        if reading.shares:
            value = player
        elif reading.names and not reading.game:
            value = reading.written or ", ".join(reading.names)
        else:
            value = reading.value or reading.game or player or number
        return self.guess if public == GUESS else public, value


def situation_of(state: State, questions: list[Question], from_phone: bool = False) -> Situation:
    night, dialogue, asked = state.night, state.dialogue, questions[-1]
    behind = _answers_behind(state, questions)
    if from_phone and night.state == "phones" and not dialogue.prompts:
        behind = ("match",)
    commands = [name for name, intent in INTENTS.items() if intent.counts(state)]
    unaddressed: tuple[str, ...] | None = None
    if dialogue.listening == "dealer":
        unaddressed = asked.answers if dialogue.top and dialogue.top.hold is Hold.CARE else ()
    elif asked.about == "dare":
        unaddressed = ("performed", "redraw")
    scope = Scope(
        answers=asked.answers,
        commands=(*behind, *commands),
        unlikely=tuple(name for name in commands if not INTENTS[name].likely(state)),
        asked=questions[0].seat if behind or not dialogue.prompts else asked.seat,
        amount=amount_at_stake(night),
        last_guess=state.cause.value if state.cause.kind == "guess" else None,
        talk_is_free=asked.talk_is_free,
    )
    return Situation(asked.kind, scope, questions[0].kind, unaddressed)


def _answers_behind(state: State, questions: list[Question]) -> tuple[str, ...]:
    """The answers to the question behind the prompts, where they cannot be taken for its own."""
    prompts, asked = state.dialogue.prompts, questions[-1]
    if not prompts or prompts[-1].takes_own_answers_only:
        return ()
    behind = questions[sum(prompt.hold < Hold.CARE for prompt in prompts)]
    both_take_names = asked.kind == "name" and behind.kind == "give"
    return () if behind.kind in ("confirm", "name") or both_take_names else behind.answers
