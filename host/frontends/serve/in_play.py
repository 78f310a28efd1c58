"""What to listen for. A stream of sound names no device, so it may be for any table in play."""

from collections.abc import Sequence
from functools import cache, lru_cache

from host.acts.intents import Stake
from host.acts.meaning import Expectation, Meaning
from host.dialogue.expectations import expectation, standing_scope
from host.dialogue.questions import STARTS
from host.frontends.opening import load_grammar
from host.frontends.serve.table import Asking
from host.game.guesses import QUESTIONS
from host.understanding.reader import Reader

# With no table in play, the words start a game or answer one that was left open.
LIKELY_ANSWERS = (*STARTS, *QUESTIONS, "match", "confirm", "truth_or_dare", "ready")
MOST_NAMES = 32  # They are read to Whisper before each utterance.


def expectation_of(tables: Sequence[Asking]) -> Expectation:
    each = [expectation(table.reader, table.kind, table.scope) for table in tables]
    # A table that needs "dealer" first would not let another speaker start a game.
    if all(table.scope.unaddressed is not None for table in tables):
        each.append(_at_no_table(("start",) if tables else LIKELY_ANSWERS))
    return _any_of(tuple(dict.fromkeys(each)))


@cache
def _at_no_table(answers: tuple[str, ...]) -> Expectation:
    grammar = load_grammar()
    return expectation(Reader(grammar, ()), "game", standing_scope(grammar, answers, ()))


@lru_cache(maxsize=32)
def _any_of(each: tuple[Expectation, ...]) -> Expectation:
    if len(each) == 1:
        return each[0]

    @lru_cache(maxsize=512)
    def understand(text: str) -> Meaning | None:
        return max(filter(None, (one.understand(text) for one in each)), key=_rank, default=None)

    phrases: dict[str, Meaning] = {}
    for one in each:
        for phrase, meaning in one.phrases.items():
            phrases[phrase] = max(phrases.get(phrase, meaning), meaning, key=_rank)
    return Expectation(
        each[0].question,
        phrases,
        cache(lambda: list(dict.fromkeys(text for one in each for text in one.sentences()))),
        understand,
        tuple(dict.fromkeys(name for one in each for name in one.names))[:MOST_NAMES],
        any(one.open_vocabulary for one in each),
        each[0].denials,
    )


def _rank(meaning: Meaning) -> tuple[bool, float, bool]:
    return meaning.sure, meaning.confidence, meaning.stake is Stake.ANSWER
