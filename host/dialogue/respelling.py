"""Second tries at speech that an open recogniser spelt its own way."""

from dataclasses import replace
from itertools import islice, product

from host.dialogue.reader import Reader
from host.dialogue.reading import Reading
from host.dialogue.sounds import sound_alike, sound_the_same
from host.dialogue.words import normal, words_of

MOST_WORDS = 10
MOST_RESPELLINGS = 16
ABOUT_PLAYERS = ("give", "who", "not_me", "hand", "cut_off", "own_mode", "away", "back", "leave")
ASKED_WHEN_NEAR = ("color", "higher_lower", "suit", "match", "truth_or_dare")


def second_try(reader: Reader, text: str, intents: tuple[str, ...]) -> Reading | None:
    """The first intent is the question's own."""
    if len(words_of(text)) > MOST_WORDS:
        return None
    return (
        sound_alike_words(reader, text, intents)
        or _misspelt_name(reader, text, tuple(each for each in intents if each in ABOUT_PLAYERS))
        or _near_answer(reader, normal(text), intents[0])
    )


def sound_alike_words(reader: Reader, text: str, intents: tuple[str, ...]) -> Reading | None:
    """The grammar's own list: "read", "hire"."""
    words = words_of(text)
    meant = reader.grammar.sound_alikes("any")
    if intents[0] != "give" or reader.mentions(words):
        meant |= reader.grammar.sound_alikes(intents[0])
    choices = [[word.text, *meant.get(word.text, ())] for word in words]
    spellings = islice(product(*choices), 1, MOST_RESPELLINGS)
    return next(filter(None, (reader.closed(" ".join(each), intents) for each in spellings)), None)


def _misspelt_name(reader: Reader, text: str, intents: tuple[str, ...]) -> Reading | None:
    """Anna for Ana is taken; a name that is only near is asked about."""
    common = reader.grammar.word_set("not_a_name") | {*reader.grammar.numbers}
    for alike in (sound_the_same, sound_alike):
        words = []
        for word in normal(text).split():
            near = [name for name in reader.names if word not in common and alike(word, name)]
            words.append(near[0] if len(near) == 1 else word)
        respelt = " ".join(words)
        if normal(respelt) != normal(text) and (found := reader.closed(respelt, intents)):
            return replace(found, guessed=respelt if alike is sound_alike else "")
    return None


def _near_answer(reader: Reader, word: str, intent: str) -> Reading | None:
    """A lone word that is close to just one answer is asked about: "hurts", "bred"."""
    if " " in word or intent not in ASKED_WHEN_NEAR:
        return None
    near = [
        Reading(intent, value, guessed=answer)
        for value in reader.grammar.templates[intent]
        if sound_alike(word, answer := reader.grammar.usual(intent, value)[0])
    ]
    return near[0] if len(near) == 1 else None
