"""Words to readings, for one table of players."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from host.understanding import care
from host.understanding.clauses import one_clause, two_steps
from host.understanding.features import GUESSES
from host.understanding.grammar import Grammar
from host.understanding.learned import LONGEST, learned_reading
from host.understanding.lexicon import is_first_name
from host.understanding.literal import (
    UNKNOWN,
    literal_reading,
    mended_reading,
    near_reading,
    padded,
    respelt_reading,
)
from host.understanding.mentions import Mentions
from host.understanding.names import naming_reading, with_names
from host.understanding.reading import Reading
from host.understanding.saying import said_back, share_phrase
from host.understanding.scope import Scope
from host.understanding.words import Words, as_written, joined, normal, places, words_of

LONGEST_LINE = 1000
# How recognisers write what is not speech: [BLANK_AUDIO], (laughing), *music*.
NOISES = re.compile(r"[\[(*<]\|?[\w ,.'-]{3,}\|?[\])*>]|\u266a[^\u266a]*\u266a")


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
        speech = self._speech(text)
        # A typist may put an answer in brackets.
        typed = not spoken and speech != text.strip()
        reading = literal_reading(self.grammar, self._words(text), scope) if typed else None
        reading = reading or self._reading(speech, self._words(speech), scope, spoken)
        if reading is None:
            return None
        if spoken and reading.value == "toward":
            reading = self._as_share(reading, text, scope)
        return self._finished(reading, self.is_addressed(text))

    def call(self, seat: int) -> str:
        """How to address a seat: by name, unless another seat answers to that."""
        if self._mentions.answers_to_name(seat):
            return self.names[seat]
        return f"{self.grammar.words('seat')[0]} {self.grammar.number_word(seat + 1)}"

    def share_phrase(self, number: int, seat: int) -> str:
        return share_phrase(self.grammar, number, self.call(seat))

    def is_addressed(self, text: str) -> bool:
        """Whether "dealer" comes first, after any lead-in."""
        words = words_of(self._speech(text[:LONGEST_LINE]))
        starts = padded(words, self.grammar.word_set("lead_in", "filler"))
        address = self.grammar.word_set("address")
        return any(joined(words[at : at + size]) in address for at in starts for size in (1, 2))

    def _words(self, text: str) -> Words:
        return self._mentions.marked(words_of(text))

    def _speech(self, text: str) -> str:
        """Without a recogniser's debris. A player's name may hold brackets."""
        names = " ".join(self.names)
        text = NOISES.sub(lambda noise: noise[0] if noise[0] in names else " ", text)
        words = words_of(text)
        for start, end in reversed(list(places(words, self.grammar.word_set("debris")))):
            text = text[: words[start].start] + text[words[end - 1].end :].lstrip(",.!?")
        return text.strip()

    def _reading(self, text: str, words: Words, scope: Scope, spoken: bool) -> Reading | None:
        """Each way of reading in turn, the surest first."""
        grammar = self.grammar
        if not words:
            return None
        exact = literal_reading(grammar, words, scope)
        if exact and exact.own:  # A user's phrase never hides a request to stop.
            learned = learned_reading(grammar, words, scope)[0]
            return (
                learned if learned and learned.confidence > 0.5 and care.is_care(learned) else exact
            )
        asks_name = scope.answers[:1] == ("name",)
        if exact and exact.intent == "game" and asks_name:  # "River", but not "the river".
            named = naming_reading(grammar, text, words, Scope(("name",)), spoken)
            return named if named and is_first_name(normal(named.written)) else exact
        if exact:
            return self._insisted(exact, words, scope)
        heard = self._mentions.by_sound(words)
        doubtful = None
        for reading in self._guesses(text, words, heard, scope, spoken):
            if reading and (reading.sure or care.is_care(reading)):
                return self._insisted(reading, words, scope)
            doubtful = doubtful or reading
        return self._insisted(doubtful, words, scope)

    def _guesses(
        self, text: str, words: Words, heard: Words, scope: Scope, spoken: bool
    ) -> Iterator[Reading | None]:
        grammar = self.grammar
        yield respelt_reading(grammar, words, scope)
        # Where a new name is due, Anna is not Ana.
        if heard != words and not {"name", "guests"} & {*scope.answers}:
            yield literal_reading(grammar, heard, scope)
        heard = self._mentions.without_common_words(heard, text)
        yield two_steps(grammar, heard, scope)
        yield care.care_in_a_clause(grammar, heard, scope)
        named = naming_reading(grammar, text, words, scope, spoken)
        yield named if named and named.sure else None
        learned = self._learned(text, heard, scope, spoken) if len(heard) <= LONGEST else None
        yield care.care_anywhere(grammar, heard, scope, learned)
        yield None if care.is_care(learned) else learned
        yield mended_reading(grammar, words, scope)
        yield one_clause(grammar, heard, scope)
        yield named
        yield near_reading(grammar, words, scope) if spoken else None

    def _learned(self, text: str, words: Words, scope: Scope, spoken: bool) -> Reading | None:
        reading, picked = learned_reading(self.grammar, words, scope)
        waiting = reading and reading.intent == "ready" and not scope.talk_is_free
        if waiting and literal_reading(self.grammar, words, Scope((), ("match",))):
            return None  # With secret hands, "play" must not turn the next card.
        if reading and reading.intent in ("name", "join"):
            written = re.sub("['\u2019]s$", "", as_written(text, picked)) if picked else ""
            named = replace(reading, written=written)
            return with_names(self.grammar, named, scope, spoken, words) if picked else None
        if reading and reading.intent == "new_game":
            return replace(reading, game=self.grammar.matcher.game_in(joined(words)))
        return reading

    def _insisted(self, reading: Reading | None, words: Words, scope: Scope) -> Reading | None:
        """ "I said black" takes back a red that the host has just acted on."""
        insisting = next(places(words, self.grammar.word_set("insisting")), None)
        if not (reading and insisting and reading.intent in ("undo", "same", *GUESSES)):
            return reading
        cues = self.grammar.cues((*GUESSES, "same"))
        said = next((cues[w.text] for w in words[insisting[1] :] if w.text in cues), None)
        if said is None or "undo" not in scope.intents:
            return reading
        intent, value = said
        if value == scope.last_guess:
            return None if reading.intent == "undo" else reading
        if scope.last_guess in self.grammar.templates[intent] or scope.last_guess == "same":
            sure = reading.sure or reading.intent == "undo"  # The last guess bears it out.
            return Reading("undo", confidence=reading.confidence, sure=sure)
        return replace(reading, sure=False) if reading.intent == "undo" else reading

    def _as_share(self, reading: Reading, text: str, scope: Scope) -> Reading:
        """Where "to Ben" and "two, Ben" would differ, the smaller gift is asked about."""
        share = respelt_reading(self.grammar, self._words(text), Scope(("give",)))
        if share and 0 < (share.number or 0) < (scope.amount or 0):
            return replace(share, confidence=0.5, sure=False)
        return reading

    def _finished(self, reading: Reading, addressed: bool) -> Reading:
        if reading.either == UNKNOWN:  # "He's had enough."
            reading = replace(reading, either=tuple(range(len(self.names))))
        then = reading.then and self._finished(reading.then, addressed)
        words = said_back(self.grammar, reading, self.call)
        return replace(reading, addressed=addressed, words=words, then=then)
