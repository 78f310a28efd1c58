"""Words to readings, for one table of players."""

import unicodedata
from dataclasses import replace

from host.understanding.grammar import Grammar
from host.understanding.literal import literal_reading, padded, respelt_reading
from host.understanding.mentions import Mentions
from host.understanding.names import naming_reading
from host.understanding.reading import Reading
from host.understanding.scope import Scope
from host.understanding.words import Words, joined, words_of

LONGEST_LINE = 1000


class Reader:
    def __init__(self, grammar: Grammar, names: tuple[str, ...]) -> None:
        self.grammar = grammar
        self.names = names
        self._mentions = Mentions(grammar, names)

    def read(self, text: str, scope: Scope, spoken: bool = False) -> Reading | None:
        """None when it is not meant for the host. `spoken`: a recogniser wrote it."""
        if len(text) > LONGEST_LINE:
            return None
        text = unicodedata.normalize("NFC", text)
        words = self._mentions.marked(words_of(text))
        reading = self._reading(text, words, scope, spoken)
        if reading is None:
            return None
        own = reading.value == "myself" or (reading.value, reading.seat) == ("name", scope.asked)
        if spoken and reading.intent == "give" and own:
            return None  # Friends call the giver's name, and shout "me!".
        return replace(reading, addressed=self.is_addressed(text), words=text.strip(" .!?"))

    def _reading(self, text: str, words: Words, scope: Scope, spoken: bool) -> Reading | None:
        grammar = self.grammar
        return (
            literal_reading(grammar, words, scope)
            or respelt_reading(grammar, words, scope)
            or literal_reading(grammar, self._mentions.by_sound(words, lambda word: False), scope)
            or naming_reading(grammar, text, words, scope.intents, spoken)
        )

    def call(self, seat: int) -> str:
        """How to address a seat: by name, unless another seat answers to that."""
        if self._mentions.answers_to_name(seat):
            return self.names[seat]
        return f"{self.grammar.words('seat')[0]} {self.grammar.number_word(seat + 1)}"

    def share_phrase(self, number: int, seat: int) -> str:
        template = self.grammar.usual("give", "share")[0]
        return template.format(number=self.grammar.number_word(number), player=self.call(seat))

    def is_addressed(self, text: str) -> bool:
        """Whether "dealer" comes first, after any lead-in."""
        words = words_of(text[:LONGEST_LINE])
        starts = padded(words, self.grammar.word_set("lead_in", "filler"))
        address = self.grammar.word_set("address")
        return any(joined(words[at : at + size]) in address for at in starts for size in (1, 2))
