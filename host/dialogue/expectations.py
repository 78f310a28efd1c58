"""What counts at this moment: the one source for typing, speech, recognisers and buttons."""

from collections.abc import Sequence
from functools import cache, lru_cache

from host.acts.intents import ALWAYS, INTENTS
from host.acts.kinds import Sharing
from host.acts.meaning import Expectation, Meaning
from host.dialogue.questions import STARTS, Question, answerable
from host.dialogue.state import State
from host.errors import InputError
from host.game import pyramid, seating
from host.game.guesses import QUESTIONS
from host.game.night import Wait
from host.understanding import phrasing
from host.understanding.grammar import Grammar, intent_of, moment_of
from host.understanding.reader import Reader
from host.understanding.scope import Scope

TAKE_NEW_NAMES = {"name", "name_at_lobby", "rename_at_misheard"}
STANDING_ANSWERS = {
    **{kind: (kind,) for kind in (*QUESTIONS, "match", "give", "bet", "confirm", "truth_or_dare")},
    **{kind: (kind,) for kind in ("ready", "name", "game", "wake")},
    "count": ("count", *STARTS, "name_at_lobby"),
}


def moments(state: State) -> set[str]:
    """Those that hold now, by the names that intents and the grammar's headings use."""
    night, dialogue, rider = state.night, state.dialogue, state.night.rider
    just_dealt = not night.in_lobby and seating.still_seating(night) and not dialogue.offering
    holds = {
        ALWAYS: True,
        "offer": dialogue.offering,
        "spoke_of_me": dialogue.about_me is not None and not night.over,
        "riding": rider is not None,
        "swap": rider is not None and night.mode_of(rider) != "dare",
        "between_games": seating.not_begun(night) or night.over or night.waits_for is Wait.AGAIN,
        "seated": bool(night.players) and not dialogue.offering,
        "seating": bool(night.players) and (just_dealt or (night.over and not dialogue.offering)),
        "misheard": just_dealt and dialogue.seated_by_ear,
    }
    return {moment for moment, held in holds.items() if held}


def scope_of(state: State, questions: list[Question], grammar: Grammar) -> Scope:
    night, (asked, *behind) = state.night, answerable(questions)
    commands, unlikely = _commands(grammar, frozenset(moments(state)))
    unaddressed: tuple[str, ...] | None = None
    if state.dialogue.listening == "dealer":
        unaddressed = asked.answers if asked.side == "care" else ()
    elif asked.about == "dare":
        unaddressed = ("ready_at_dare", "redraw")
    return Scope(
        answers=asked.answers,
        commands=(*(each for question in behind for each in question.answers), *commands),
        unlikely=tuple(each for each in unlikely if each not in asked.answers),
        unaddressed=unaddressed,
        asked=(behind[0] if behind else asked).player,
        rider=None if night.rider is None else night.names[night.rider],
        amount=pyramid.worth(night) if night.waits_for is Wait.MATCH else questions[0].amount,
        last_guess=state.cause.value if state.cause.kind == "guess" else None,
        talk_is_free=asked.talk_is_free,
    )


def standing_expectation(grammar: Grammar, question: str, players: Sequence[str]) -> Expectation:
    """A question that stays open, outside any game. For `give`, the first player gives 1.

    It understands only what the host would act on or doubt, not what it would refuse.
    """
    if question not in STANDING_ANSWERS:
        raise InputError(f"the question must be one of {', '.join(STANDING_ANSWERS)}")
    scope = standing_scope(grammar, STANDING_ANSWERS[question], players)
    scope = Scope(scope.answers) if question == "wake" else scope
    return expectation(Reader(grammar, tuple(players)), question, scope, acts_only=True)


def standing_scope(grammar: Grammar, answers: tuple[str, ...], players: Sequence[str]) -> Scope:
    commands, unlikely = _commands(grammar, frozenset([ALWAYS]))
    return Scope(answers, commands, unlikely, asked=next(iter(players), None), amount=1)


@lru_cache(maxsize=128)
def expectation(reader: Reader, kind: str, scope: Scope, acts_only: bool = False) -> Expectation:
    @lru_cache(maxsize=512)
    def understand(text: str) -> Meaning | None:
        meaning = reader.read(text, scope, spoken=True)
        return None if acts_only and meaning and _would_be_refused(scope, meaning) else meaning

    phrases = phrasing.usual_phrases(reader, scope)
    sentences = cache(lambda: phrasing.sentences(reader, scope, phrases))
    new_names = bool(TAKE_NEW_NAMES & {*scope.answers})
    return Expectation(
        kind, phrases, sentences, understand, reader.names, new_names, reader.denials
    )


@lru_cache(maxsize=128)
def _commands(grammar: Grammar, now: frozenset[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The headings that count at these moments, and those of them that are unlikely."""
    counting = [h for h in grammar.templates if h != "same" and _when(h) in now]
    order = {intent: place for place, intent in enumerate(INTENTS)}
    counting.sort(key=lambda heading: (not moment_of(heading), order[intent_of(heading)]))
    return (*counting,), tuple(h for h in counting if INTENTS[intent_of(h)].likely not in now)


def _when(heading: str) -> str:
    return moment_of(heading) or INTENTS[heading].when


def _would_be_refused(scope: Scope, meaning: Meaning) -> bool:
    act = meaning.acts[0]
    if isinstance(act, Sharing):
        amounts = [1 if amount is None else amount for _, amount in act.shares]
        return sum(amounts) > (scope.amount or 0) or 0 in amounts or scope.asked in dict(act.shares)
    if act.intent == "count":
        return int(str(act.value)) not in phrasing.COUNTS
    return act.intent == "join" and act.value is None
