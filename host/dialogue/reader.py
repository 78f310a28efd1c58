"""Words to readings, for one table of players."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice, product
from typing import Any

from host.dialogue.grammar import Grammar
from host.dialogue.reading import Reading
from host.dialogue.sounds import sound_alike, sound_the_same
from host.dialogue.words import Words, as_written, joined, normal, without_accents, words_of

LONGEST_LINE = 1000
MOST_WORDS = 70
MOST_WORDS_RESPELT = 10
MOST_RESPELLINGS = 16
LONGEST_SHARE = 10
# What may be said of a player whose name an open recogniser spelt its own way.
ABOUT_PLAYERS = ("give", "who", "not_me", "hand", "cut_off", "own_mode", "away", "back", "leave")
ASKED_WHEN_NEAR = ("color", "higher_lower", "suit", "match", "truth_or_dare")


class Reader:
    def __init__(self, grammar: Grammar, names: tuple[str, ...]) -> None:
        self.grammar = grammar
        self.names = names
        self._players = _aliases(grammar, names)
        self._owners = self._players | {f"{alias}s": seat for alias, seat in self._players.items()}

    def read(
        self,
        text: str,
        intents: tuple[str, ...],
        spoken: bool,
        plausible: Callable[[Reading], bool],
    ) -> Reading | None:
        """The meaning of the whole text. Of two that fit, the earlier intent wins.

        `plausible` judges a reading that holds new names.
        """
        text = unicodedata.normalize("NFC", text[: LONGEST_LINE + 1])
        words = words_of(text)
        if len(text) > LONGEST_LINE or not 0 < len(words) <= MOST_WORDS:
            return None
        reading = self._closed(words, intents)
        if spoken and not reading:
            reading = self.respelt(text, intents) or self._misspelt_name(words, intents)
            reading = reading or self._near_answer(words, intents[0])
        if not reading:
            candidates = (replace(each, spoken=spoken) for each in self._open(text, words, intents))
            reading = next(filter(plausible, candidates), None)
        return reading and replace(reading, spoken=spoken, addressed=self.is_addressed(text))

    def call(self, seat: int) -> str:
        """How to address a seat: by name, unless another seat answers to that."""
        if self._players[normal(self.names[seat])] == seat:
            return self.names[seat]
        return f"{self.grammar.words('seat')[0]} {self.grammar.number_word(seat + 1)}"

    def share_phrase(self, number: int, seat: int) -> str:
        template = self.grammar.usual("give", "share")[0]
        return template.format(number=self.grammar.number_word(number), player=self.call(seat))

    def is_addressed(self, text: str) -> bool:
        """Whether "dealer" comes first, after any lead-in."""
        words = words_of(text[:LONGEST_LINE])
        skipped = self.grammar.word_set("lead_in") | self.grammar.word_set("filler")
        starts = _cuts([word.text for word in words], skipped)
        address = self.grammar.word_set("address")
        return any(joined(words[at : at + size]) in address for at in starts for size in (1, 2))

    def _closed(self, words: Words, intents: tuple[str, ...]) -> Reading | None:
        for core in self._cores(words):
            found = self._match(joined(core), intents)
            if found is None and "give" in intents:
                found = self._split_gift(core)
            if found:
                return found
        return None

    def _open(self, text: str, words: Words, intents: tuple[str, ...]) -> list[Reading]:
        """Sentences with a new name in them, those that leave least to the name first."""
        found = []
        for core in self._cores(words):
            plain = joined(core)
            matches = self.grammar.matcher.match(plain, intents, self._fillings(plain), True)
            for intent, value, slots in matches:
                wanted = str(slots.get("name") or slots.get("names")).split()
                runs = (core[at : at + len(wanted)] for at in reversed(range(len(core))))
                if run := next((run for run in runs if joined(run).split() == wanted), None):
                    reading = replace(_reading(intent, value, slots), names=as_written(text, run))
                    found.append((len(run), intents.index(intent), reading))
        return [each[2] for each in sorted(found, key=lambda each: each[:2])]

    def _cores(self, words: Words) -> Iterator[Words]:
        """The words, then with less and less of their padding."""
        sets = self.grammar.word_set
        kept = tuple(word for word in words if word.text not in sets("filler"))
        if len({word.text for word in kept}) == 1:
            kept = kept[:1]  # "Red, red, red!"
        texts = [word.text for word in kept]
        starts = _cuts(texts, sets("lead_in") | sets("address"))
        tails = frozenset(" ".join(each.split()[::-1]) for each in sets("tail") | sets("address"))
        ends = [len(kept) - cut for cut in _cuts(texts[::-1], tails)]
        spans = [(start, end) for start in starts[-5:] for end in ends[-3:] if start < end]
        for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
            yield kept[start:end]
        if kept != words and len(words) <= 3 and any(w.text in self._players for w in words):
            yield words

    def _match(self, text: str, intents: tuple[str, ...]) -> Reading | None:
        found = next(self.grammar.matcher.match(text, intents, self._fillings(text), False), None)
        return _reading(*found) if found else None

    def _fillings(self, text: str) -> dict[str, dict[str, int]]:
        digits = {word: int(word) for word in re.findall(r"\b[0-9]{1,6}\b", text)}
        numbers = self.grammar.numbers | digits
        return {"player": self._players, "owner": self._owners, "number": numbers}

    def _split_gift(self, words: Words) -> Reading | None:
        """Several shares in one breath: "two to Ben and one to Cy"."""
        if self._mentions(words) < 2 or not (parts := self._shares(words, {})):
            return None
        each = next((part.number for part in parts if part.value == "each"), None)
        shares = [share for part in parts for share in part.shares]
        shares = [(seat, each if amount is None else amount) for seat, amount in shares]
        return Reading("give", "share", shares[0][0], shares=tuple(shares))

    def _shares(self, words: Words, known: dict[Words, list[Reading]]) -> list[Reading]:
        while words and words[0].text in self.grammar.word_set("and"):
            words = words[1:]
        if words not in known:
            known[words] = []
            for size in range(min(len(words), LONGEST_SHARE), 0, -1):
                first, rest = words[:size], words[size:]
                if self._mentions(first) != 1 or (rest and not self._mentions(rest)):
                    continue
                part = self._match(joined(first), ("give",))
                if part and part.shares and (not rest or self._shares(rest, known)):
                    known[words] = [part, *(self._shares(rest, known) if rest else [])]
                    break
        return known[words]

    def _mentions(self, words: Words) -> int:
        count = at = 0
        while at < len(words):
            size = next((n for n in (4, 3, 2, 1) if joined(words[at : at + n]) in self._players), 0)
            count, at = count + bool(size), at + (size or 1)
        return count

    def respelt(self, text: str, intents: tuple[str, ...]) -> Reading | None:
        """An answer that the recogniser wrote as its sound-alike: "read", "hire"."""
        words = words_of(text)
        if len(words) > MOST_WORDS_RESPELT:
            return None
        meant = self.grammar.sound_alikes("any")
        if intents[0] != "give" or self._mentions(words):
            meant |= self.grammar.sound_alikes(intents[0])
        choices = [[word.text, *meant.get(word.text, ())] for word in words]
        for texts in islice(product(*choices), 1, MOST_RESPELLINGS):
            if reading := self._closed(words_of(" ".join(texts)), intents):
                return reading
        return None

    def _near_answer(self, words: Words, intent: str) -> Reading | None:
        """A lone word that is close to just one answer is asked about: "hurts", "lore"."""
        if len(words) > 1 or intent not in ASKED_WHEN_NEAR:
            return None
        near = [
            Reading(intent, value, guessed=answer)
            for value in self.grammar.templates[intent]
            if sound_alike(words[0].text, answer := self.grammar.usual(intent, value)[0])
        ]
        return near[0] if len(near) == 1 else None

    def _misspelt_name(self, words: Words, intents: tuple[str, ...]) -> Reading | None:
        """Anna for Ana is taken; a name that is only near is asked about."""
        if len(words) > MOST_WORDS_RESPELT:
            return None
        intents = tuple(intent for intent in intents if intent in ABOUT_PLAYERS)
        for alike in (sound_the_same, sound_alike):
            texts = []
            for word in words:
                near = [name for name in self.names if alike(word.text, name)]
                common = (
                    word.text in self.grammar.word_set("not_a_name")
                    or word.text in self.grammar.numbers
                )
                texts.append(near[0] if len(near) == 1 and not common else word.text)
            text = " ".join(texts)
            if normal(text) != joined(words) and (found := self._closed(words_of(text), intents)):
                return replace(found, guessed=text if alike is sound_alike else "")
        return None


def _reading(intent: str, value: str | None, slots: dict[str, Any]) -> Reading:
    seat, number = slots.get("player", slots.get("owner")), slots.get("number")
    shares = (
        ((seat, 1 if value == "one" else number),) if intent == "give" and seat is not None else ()
    )
    mode = slots.get("mode")
    value = mode if value == "any" else value
    if intent == "rule" and number is not None:
        value = f"limit={number}"
    return Reading(intent, value, seat, number, game=slots.get("game"), mode=mode, shares=shares)


def _cuts(texts: list[str], padding: frozenset[str]) -> list[int]:
    """Each place up to which the words are all padding."""
    cuts = [0]
    while size := next(
        (n for n in (3, 2, 1) if " ".join(texts[cuts[-1] : cuts[-1] + n]) in padding), 0
    ):
        cuts.append(min(cuts[-1] + size, len(texts)))
    return cuts


def _aliases(grammar: Grammar, names: tuple[str, ...]) -> dict[str, int]:
    """Every way to address a seat. A full name comes before any shortening of another."""
    aliases: dict[str, int] = {}
    for seat in range(len(names)):
        for word, number in product(
            grammar.words("seat"), (grammar.number_word(seat + 1), seat + 1)
        ):
            aliases[f"{word} {number}"] = seat
    loose = []
    for seat, name in enumerate(map(normal, names)):
        spelt = re.sub(r"\b[0-9]{1,2}\b", lambda found: grammar.number_word(int(found[0])), name)
        forms = {without_accents(name), name.replace(" ", ""), spelt, *name.split()[:1]}
        loose += [(form, seat) for form in forms - grammar.word_set("seat")]
    counts = Counter(form for form, _ in loose)
    aliases |= {form: seat for form, seat in loose if counts[form] == 1}
    return aliases | {normal(name): seat for seat, name in enumerate(names)}
