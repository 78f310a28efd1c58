"""Words to readings, for one table of players."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from host.dialogue.aliases import aliases
from host.dialogue.grammar import Grammar
from host.dialogue.reading import Reading
from host.dialogue.words import Words, as_written, joined, normal, words_of

LONGEST_LINE = 1000
LONGEST_SHARE = 10


class Reader:
    def __init__(self, grammar: Grammar, names: tuple[str, ...]) -> None:
        self.grammar = grammar
        self.names = names
        self._players = aliases(grammar, names)
        self._owners = self._players | {f"{alias}s": seat for alias, seat in self._players.items()}

    def closed(self, text: str, intents: tuple[str, ...]) -> Reading | None:
        """The meaning of the whole text. Of two that fit, the earlier intent wins."""
        for core in self._cores(words_of(text)):
            found = self._match(joined(core), intents)
            if found is None and "give" in intents:
                found = self._split_gift(core)
            if found:
                return found
        return None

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

    def open(self, text: str, intents: tuple[str, ...]) -> list[Reading]:
        """Sentences with a new name in them, those that leave least to the name first."""
        found = []
        for core in self._cores(words_of(text)):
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
        if self.mentions(words) < 2 or not (parts := self._shares(words, {})):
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
                if self.mentions(first) != 1 or (rest and not self.mentions(rest)):
                    continue
                part = self._match(joined(first), ("give",))
                if part and part.shares and (not rest or self._shares(rest, known)):
                    known[words] = [part, *(self._shares(rest, known) if rest else [])]
                    break
        return known[words]

    def mentions(self, words: Words) -> int:
        count = at = 0
        while at < len(words):
            size = next((n for n in (4, 3, 2, 1) if joined(words[at : at + n]) in self._players), 0)
            count, at = count + bool(size), at + (size or 1)
        return count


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
