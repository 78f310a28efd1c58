"""Truths and dares: what a card can ask for, and the order in which the cards come."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

from anyascii import anyascii

from host.paths import shipped
from host.storage.userfiles import find_all, warn

# A file's name says which deck it adds to. In the last, a heading or each row says.
FILES = {"truths": "truth", "dares": "dare", "group_dares": "group", "truth_or_dare": None}
# A card's markup. Any other brackets and braces are plain text.
TAG = re.compile(r"\[ ?((?:(?:bold|vote|lasting|drink)[, ]*)+)\] ?", re.IGNORECASE)
OTHER = re.compile(r"\{ ?(?:other|player) ?\}", re.IGNORECASE)
LASTING = re.compile(r"\b(until|till?) your next (turn|go)\b", re.IGNORECASE)


@dataclass(frozen=True)
class DareCard:
    text: str
    bold: bool = False  # in play only with heat=bold
    vote: bool = False  # a question that everyone answers aloud at once
    lasting: bool = False  # goes on until the performer's next turn
    drinking: bool = False  # not dealt while anyone at the table has care

    @property
    def names_other(self) -> bool:
        return bool(OTHER.search(self.text))

    def worded(self, other: str) -> str:
        """The text to say, with another player's name wherever the card asks for one."""
        return other.join(OTHER.split(self.text))


@dataclass(frozen=True)
class Decks:
    own: dict[str, list[DareCard]]
    replace: bool  # A deck that the user has written stands alone.

    @cached_property
    def cards(self) -> dict[str, list[DareCard]]:
        """Put together when first wanted, since most nights draw none."""
        cards = {}
        for deck, own in self.own.items():
            chosen = own if self.replace and own else _shipped(deck) + own
            cards[deck] = list({card.text.casefold(): card for card in chosen}.values())
        return cards

    def draw(
        self, deck: str, number: int, seed: int, heat: str = "mild", sober: bool = False
    ) -> DareCard:
        """The deck's card at this place. None repeats until the deck is used up.

        A `sober` caller skips drinking cards by drawing the next number, and is sure to come to
        another kind: the host's own deck stands in for one that has nothing to deal.
        """
        cards = _in_play(self.cards[deck], heat)
        if all(sober and card.drinking for card in cards):
            cards = _in_play(_shipped(deck), heat)
        mild = [card for card in cards if not card.bold]
        bold = [card for card in cards if card.bold]
        lap, place = divmod(number, len(mild) + len(bold))
        shuffler = Random(f"{seed}/{deck}/{lap}")
        order = shuffler.sample(mild, len(mild)) + shuffler.sample(bold, len(bold))
        # Bold cards trade places with evenly spaced mild ones. The others keep theirs, so a
        # change of heat part-way through the deck brings no card back.
        traded = min(len(mild), len(bold))
        for n in range(traded):
            early, late = n * len(mild) // traded, len(mild) + n
            order[early], order[late] = order[late], order[early]
        return order[place]


class OwnCard(NamedTuple):
    line: int
    deck: str
    card: DareCard


def load_decks(folder: Path, replace: bool = False) -> Decks:
    own: dict[str, list[DareCard]] = {deck: [] for deck in FILES.values() if deck}
    for path, named in find_decks(folder).items():
        for _, deck, card in own_cards(path, named):
            own[deck].append(card)
    return Decks(own, replace)


def find_decks(folder: Path) -> dict[Path, str | None]:
    """Each of the user's files, with the deck that its name gives."""
    suffixes = (".txt", ".csv", ".tsv")
    return {path: deck for stem, deck in FILES.items() for path in find_all(folder, stem, suffixes)}


def own_cards(path: Path, named: str | None) -> list[OwnCard]:
    from host.storage.deck_files import read_cards  # Most starts have no such file.

    found = [
        OwnCard(line, deck, card)
        for line, deck, written in read_cards(path, named)
        if (card := _card(deck, written, is_own=True)).text
    ]
    if not found:
        warn(f"{path} holds no truth or dare")
    return found


def _in_play(cards: list[DareCard], heat: str) -> list[DareCard]:
    return [card for card in cards if heat == "bold" or not card.bold]


@cache
def _shipped(deck: str) -> list[DareCard]:
    [stem] = [stem for stem in FILES if FILES[stem] == deck]
    return [_card(deck, line, is_own=False) for line in _shipped_lines(stem)]


def _shipped_lines(stem: str) -> list[str]:
    lines = (shipped("voices") / f"{stem}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("# ")]


def _card(deck: str, written: str, is_own: bool) -> DareCard:
    tags = " ".join(TAG.findall(written)).lower()
    text = TAG.sub("", written).strip()
    # Only one player's dare has a next turn to last until.
    lasting = deck == "dare" and ("lasting" in tags or bool(LASTING.search(text)))
    drinking = is_own and ("drink" in tags or _speaks_of_drink(text))
    return DareCard(text, "bold" in tags, "vote" in tags, lasting, drinking)


def _speaks_of_drink(text: str) -> bool:
    # In ASCII, accents are gone and an emoji is its name.
    words = re.findall(r"[a-z]+|\d+|[.!?,;:]", anyascii(text).lower())
    return bool(_drinking_words().search(" ".join([".", *words])))


@cache
def _drinking_words() -> re.Pattern[str]:
    words = "|".join(_shipped_lines("drinking_words")).replace(", ", "|")
    return re.compile(rf"(?<!\S)({words})(e?s)?\b")
