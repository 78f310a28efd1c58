"""Players' names, respelt so that an English voice says them properly, and no two alike."""

import functools
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from anyascii import anyascii

from host.paths import shipped
from host.speech.text import plain
from host.storage.userfiles import read_yaml

BEYOND_LATIN_1 = re.compile(r"[^\x00-\xff\u2019]+")
# A doubled letter or a last h, as in Anna and Hannah, changes too little to hear at a party.
FAINT_LETTERS = re.compile(r"([a-z])(?=\1)|(?<=[aeiou])h\b|\W")


class Names:
    """`seated` is in seat order. `others` may be spoken of, but need not be told apart.

    `sound_of` gives the same for two texts that the voice says the same.
    """

    def __init__(
        self,
        seated: Sequence[str],
        pronunciations: Mapping[str, str],
        sound_of: Callable[[str], str],
        others: Iterable[str] = (),
    ) -> None:
        own = {_folded(name): _as_words(said) for name, said in pronunciations.items()}
        # In lower case, an absent "will" would change the word as well.
        absent = [name for name in (*pronunciations, *others) if not name.islower()]
        spoken = {name: own.get(_folded(name)) or _usual(name) for name in (*absent, *seated)}
        sounds = [sound_of(spoken[name]) for name in seated]
        spellings = [FAINT_LETTERS.sub("", _bare(spoken[name])) for name in seated]
        for seat, name in enumerate(seated, 1):
            if sounds.count(sounds[seat - 1]) > 1 or spellings.count(spellings[seat - 1]) > 1:
                spoken[name] = _shipped()["alike"].format(name=spoken[name], seat=seat)
        self._spoken = {plain(name): said for name, said in spoken.items() if plain(name)}
        written = "|".join(map(re.escape, sorted(self._spoken, key=len, reverse=True)))
        # Before "of" it is no player, but a card such as the Jack of hearts.
        self._written = re.compile(rf"(?<!\w)(?:{written})(?!\w| of )")

    def respelt(self, sentence: str) -> str:
        """For one of `text.sentences`."""
        return self._written.sub(lambda name: self._spoken.get(name[0], ""), sentence)


def _usual(name: str) -> str:
    return " ".join(_respellings().get(_bare(word)) or _latin(word) for word in plain(name).split())


def _as_words(pronunciation: str) -> str:
    """Capitals mark stress in "shi-VAWN", but a synthesiser would spell them out."""
    words = re.sub(r"[A-Z]{3,}", lambda capitals: capitals[0].lower(), _latin(pronunciation))
    return words if any(letter.isalnum() for letter in words) else ""


def _latin(text: str) -> str:
    def transliterated(letters: re.Match[str]) -> str:
        # Chinese comes as "LiMing", a soft sign as an apostrophe and an emoji as ":smile:".
        apart = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|[:_]", " ", anyascii(letters[0]))
        return re.sub("['`]", "", apart)

    return plain(BEYOND_LATIN_1.sub(transliterated, text))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _bare(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@functools.cache
def _respellings() -> dict[str, str]:
    return {_bare(name): said for name, said in _shipped()["said"].items()}


@functools.cache
def _shipped() -> Any:
    return read_yaml(shipped("voices") / "names.yaml")
