"""What the network is shown of an utterance. Its lessons pass through here too."""

from typing import NamedTuple

from host.game.guesses import QUESTIONS as GUESSES
from host.understanding.grammar import Grammar
from host.understanding.lexicon import is_first_name, is_ordinary
from host.understanding.scope import Scope
from host.understanding.words import Word, Words

QUESTIONS = (
    *("other", *GUESSES, "match", "give", "truth_or_dare", "ready", "paused", "performed"),
    *("confirm", "again", "count", "bet", "name", "game", "who"),
)
KINDS_OF = {
    "confirm_at_lifting": "confirm",
    "ready_at_dare": "performed",
    "name_at_who": "who",
    "game_at_another": "again",
}
ROLES = ("word", "cue", "number", "player", "owner", "asked", "asked_owner", "first_name", "rare")
STOPS = ("", ",", ".", "?")
LONGEST_TOKEN = 30


class Token(NamedTuple):
    text: str  # empty for a player, so that no lesson depends on who is playing
    role: int
    stop: int


def question_of(scope: Scope) -> str:
    first = KINDS_OF.get(scope.question, scope.question)
    if "confirm_at_again" in scope.answers:
        return "again"
    if first == "ready" and scope.talk_is_free:
        return "paused"
    return first if first in QUESTIONS else "other"


def tokens_of(grammar: Grammar, words: Words, scope: Scope) -> list[Token]:
    cues = grammar.cues(scope.answers)
    tokens = []
    for word in words:
        role = "cue" if word.text in cues else _role(word, scope)
        hidden = role != "cue" and (
            word.who or (role == "first_name" and not is_ordinary(word.text))
        )
        text = (
            grammar.number_word(word.number) if word.text.isdigit() and word.number else word.text
        )
        # Recognisers end most lines with a full stop, and typists do not.
        stop = "" if word is words[-1] and word.stop != "?" else word.stop
        shown = "" if hidden else text[:LONGEST_TOKEN]
        tokens.append(Token(shown, ROLES.index(role), STOPS.index(stop)))
    return tokens


def _role(word: Word, scope: Scope) -> str:
    if word.who.names == (scope.asked,):
        return "asked_owner" if word.owns else "asked"
    if word.who:
        return "owner" if word.owns else "player"
    if word.number is not None:
        return "number"
    if is_first_name(word.text[:-1] if word.owns else word.text):
        return "first_name"
    return "word" if is_ordinary(word.text) else "rare"
