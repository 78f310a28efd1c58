"""Words to a meaning, for one table of people."""

import re
import unicodedata
from functools import cached_property

from host.acts.intents import INTENTS, Stake, stake_of
from host.acts.kinds import Act, Care, Wish, care
from host.acts.meaning import Denials, Meaning
from host.understanding import negation
from host.understanding.choice import choose
from host.understanding.grammar import Grammar
from host.understanding.mentions import Mentions
from host.understanding.offers import Offer
from host.understanding.scope import Context, Scope
from host.understanding.templates import fitted
from host.understanding.words import Words, holds, joined, padded, places, words_of

LONGEST_LINE = 1000
# How recognisers write what is not speech: [BLANK_AUDIO], (laughing), *music*.
NOISES = re.compile(r"[\[(*<]\|?[\w ,.'-]{3,}\|?[\])*>]|\u266a[^\u266a]*\u266a")


class Reader:
    def __init__(self, grammar: Grammar, names: tuple[str, ...]) -> None:
        """`names` are the players in seat order, then any guests who wait for a seat."""
        self.grammar = grammar
        self.names = names

    def read(self, text: str, scope: Scope, spoken: bool = False) -> Meaning | None:
        """None when it is not meant for the host. `spoken`: a recogniser wrote it."""
        if len(text) > LONGEST_LINE:
            return None
        text = unicodedata.normalize("NFC", text)
        context = Context(self.grammar, scope, self._speech(text), spoken)
        words = self._mentions.words_of(context.text)
        offers = choose(context, words) if words else []
        if not (offers or spoken or context.text == text.strip()):  # A typist may use brackets.
            offers = [*filter(None, [fitted(context, self._mentions.words_of(text))])]
        if spoken:
            addressed = scope.unaddressed is None or self.is_addressed(text)
            offers = [each for each in offers if addressed or not needs_address(scope, each)]
            offers = [each for each in offers if not _is_shouted(scope, each)]
        return meaning_of(scope, offers, ill=holds(words, self.grammar.word_set("illness")))

    def fits(self, text: str, scope: Scope) -> bool:
        """Whether all the words are one of the grammar's phrases, with no talk round it."""
        return bool(fitted(Context(self.grammar, scope, text), self._mentions.words_of(text)))

    def call(self, name: str) -> str:
        """How to address someone: by name, unless another answers to that."""
        if self._mentions.answers_to(name):
            return name
        number = self.grammar.number_word(self.names.index(name) + 1)
        return f"{self.grammar.words('seat')[0]} {number}"

    def is_addressed(self, text: str) -> bool:
        """Whether "dealer" comes first, after any lead-in."""
        words = words_of(self._speech(text[:LONGEST_LINE]))
        starts = padded(words, self.grammar.word_set("lead_in", "filler"))
        address = self.grammar.word_set("address")
        return any(joined(words[at : at + size]) in address for at in starts for size in (1, 2))

    def denials(self, text: str) -> Denials:
        return negation.denials(self.grammar, words_of(text))

    @cached_property
    def _mentions(self) -> Mentions:
        return Mentions(self.grammar, self.names)

    def _speech(self, text: str) -> str:
        """Without a recogniser's debris. A player's name may hold brackets."""
        names = " ".join(self.names)
        text = NOISES.sub(lambda noise: noise[0] if noise[0] in names else " ", text)
        words: Words = words_of(text)
        for start, end in reversed(list(places(words, self.grammar.word_set("debris")))):
            text = text[: words[start].start] + text[words[end - 1].end :].lstrip(",.!?")
        return text.strip()


def meaning_of(scope: Scope, offers: list[Offer], ill: bool = False) -> Meaning | None:
    """`ill`: the words spoke of illness, which matters only to a rider who is cut off."""
    if not offers:
        return None
    sure: dict[Act, bool] = {}
    for offer in offers:
        act = offer.act
        if ill and scope.rider and isinstance(act, Care) and act.wish is Wish.CUT_OFF:
            act = care(Wish.ILL, act.who)
        sure[act] = sure.get(act, False) or offer.sure
    first = offers[0]
    answers = first.heading in scope.answers and not first.is_care
    stake = Stake.ANSWER if answers else stake_of(first.act)
    return Meaning((*sure,), stake, first.confidence, frozenset(a for a in sure if not sure[a]))


def needs_address(scope: Scope, offer: Offer) -> bool:
    exempt = scope.unaddressed is None or offer.heading in scope.unaddressed
    return not (exempt or offer.is_care or INTENTS[offer.act.intent].free)


def _is_shouted(scope: Scope, offer: Offer) -> bool:
    """Friends call the giver's name, shout "me!", and tell each other to get off."""
    if offer.heading == "give":
        return offer.form == "myself" or (offer.form, offer.act.value) == ("name", scope.asked)
    if offer.heading == "match":  # Secret cards are played from phones.
        return scope.question == "ready"
    return offer.heading == "get_off" and offer.heading in scope.unlikely
