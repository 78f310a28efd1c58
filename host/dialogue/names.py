"""New names, which no grammar can list: telling them from talk, and from each other."""

import re

from host.dialogue.grammar import Grammar
from host.dialogue.reading import Reading
from host.dialogue.sounds import sound_alike
from host.dialogue.talk import Refused
from host.dialogue.words import normal
from host.errors import InputError
from host.game.names import checked_name

MOST_SPOKEN_WORDS = 2
MOST_TYPED_WORDS = 4
# A name must not be mistaken for the main word of any of these.
RIVALS = (
    *("color", "higher_lower", "in_out", "suit", "match", "confirm", "truth_or_dare", "ready"),
    *("pause", "repeat", "help", "undo", "quit", "score"),
)


def could_be_names(grammar: Grammar, reading: Reading) -> bool:
    """Whether the open slot holds names, and not the rest of some other sentence."""
    if reading.intent not in ("start", "guests"):
        return _could_be_name(grammar, reading.names, reading.spoken)
    pieces = _pieces(grammar, reading)
    others = [piece for piece in pieces if normal(piece) not in grammar.word_set("myself")]
    # Without "let's play" before it, a typed list is held to the spoken standard too.
    strict = reading.spoken or reading.intent == "guests"
    is_list = "," in reading.names or grammar.word_set("and") & {*normal(reading.names).split()}
    enough = reading.intent == "start" or (len(pieces) > 1 and bool(is_list))
    return enough and bool(others) and all(_could_be_name(grammar, each, strict) for each in others)


def one_name(reading: Reading) -> str:
    return _tidied(reading.names)


def several_names(grammar: Grammar, reading: Reading) -> tuple[list[str], int]:
    """The names, and how many seats were claimed by "me" alone."""
    pieces = _pieces(grammar, reading)
    named = [_tidied(piece) for piece in pieces if normal(piece) not in grammar.word_set("myself")]
    return named, len(pieces) - len(named)


def clash(grammar: Grammar, name: str, others: tuple[str, ...]) -> str | None:
    """Another name, or an answer, that this name could be mistaken for."""
    rivals = [
        phrase
        for intent in RIVALS
        for value in grammar.templates[intent]
        for phrase in grammar.usual(intent, value)
        if " " not in phrase
    ]
    rivals += [*grammar.words("address")[:1], *map(grammar.number_word, range(1, 6))]
    return next((other for other in (*others, *rivals) if sound_alike(name, other)), None)


def _pieces(grammar: Grammar, reading: Reading) -> list[str]:
    joiners = "|".join(map(re.escape, grammar.words("and")))
    # A recogniser that writes no capitals writes no commas either, so each word is a name.
    gap = (
        r"\s+"
        if reading.spoken and reading.names.islower() and "," not in reading.names
        else "[,;&]"
    )
    pieces = re.split(rf"(?i)(?<!\S)(?:{joiners})(?!\S)|{gap}", reading.names)
    return [piece.strip(" .") for piece in pieces if normal(piece)]


def _is_spelt(text: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d_]([ .,-]+[^\W\d_])+", text))


def _could_be_name(grammar: Grammar, text: str, spoken: bool) -> bool:
    words = normal(text).split()
    if _is_spelt(text):
        return True
    if not spoken:
        return (
            len(text.split()) <= MOST_TYPED_WORDS
            and "," not in text
            and not set(words[1:-1]) & grammar.word_set("and")
        )
    talk = grammar.word_set("not_a_name") | grammar.word_set("filler") | grammar.word_set("address")
    is_number = all(word in grammar.numbers or word.isdigit() for word in words)
    return (
        len(text.split()) <= MOST_SPOKEN_WORDS
        and "," not in text
        and not talk & {*words}
        and not is_number
    )


def _tidied(text: str) -> str:
    if _is_spelt(text):
        text = normal(text).replace(" ", "")
    is_ordinary = re.fullmatch(r"[^\W\d_]+([ '-][^\W\d_]+)*", text)
    try:
        return checked_name(text.title() if is_ordinary and text.islower() else text)
    except InputError as error:
        raise Refused("name_unusable") from error
