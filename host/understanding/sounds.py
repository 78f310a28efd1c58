"""Which words sound alike, judged from their spelling."""

import re
from functools import lru_cache
from typing import NamedTuple

from jellyfish import levenshtein_distance, metaphone

from host.understanding.lexicon import usual_spellings
from host.understanding.words import normal, without_accents

# Spellings of one sound, in the order in which they are made one.
SAME_SOUNDS = (
    ("^chr", "kr"),
    (r"(?<=[aeiou])(gh|h)$", ""),
    (r"(?<=nn|ll|tt)e$", ""),
    (r"(?<=[aeiouy][^aeiouy])e(?=s?$)", "E"),  # the silent e of Kate
    (r"a(?=[^aeiouy]E)|a[iy]|eigh", "A"),
    (r"(ie|ey|ee|y)$|y(?![aeiou])", "i"),
    (r"ee|ea(?!d)", "i"),
    (r"ew|oo|ue$", "u"),
    (r"aw(?![aeiou])", "a"),
    ("E", ""),
)


class _Sound(NamedTuple):
    letters: str
    consonants: str
    vowels: tuple[str, ...]  # one for each syllable


@lru_cache(maxsize=2048)
def _sound(text: str) -> _Sound:
    letters = without_accents(normal(text)).replace(" ", "")
    spoken = letters
    for spelling, sound in SAME_SOUNDS:
        spoken = re.sub(spelling, sound, spoken)
    vowels = [group[0] for group in re.findall("[aeiouA]+", spoken)]
    # Between consonants, a vowel after the first is mostly a murmur: Allan, Allen, Alun.
    if len(vowels) > 1 and re.search("[^aeiouA][aeiou][lmnr]{1,2}$", spoken):
        vowels[-1] = ""
    consonants = metaphone(re.sub(r"(.)\1", r"\1", re.sub("^chr", "kr", letters)))
    return _Sound(letters, consonants, tuple(vowels))


def sound_the_same(one: str, other: str) -> bool:
    """Two spellings of one sound, such as Ana and Anna, or Sean and Shawn."""
    first, second = _sound(one), _sound(other)
    if not first.consonants or re.search(r"\d", first.letters + second.letters):
        return first.letters == second.letters
    usual = [usual_spellings().get(each.letters) for each in (first, second)]
    if all(usual):
        return usual[0] == usual[1]
    return any(a[1:] == b[1:] for a in _ways(first) for b in _ways(second))


def sound_alike(one: str, other: str) -> bool:
    """Near enough to be mistaken in a noisy room, such as Jen and Ben, or Fred and red."""
    if sound_the_same(one, other):
        return True
    (letters, consonants, vowels), (letters2, consonants2, vowels2) = _sound(one), _sound(other)
    if not consonants or len(vowels) != len(vowels2) or re.search(r"\d", letters + letters2):
        return False
    if vowels == vowels2 and min(len(letters), len(letters2)) > 2:
        return consonants == consonants2 or levenshtein_distance(letters, letters2) <= 1
    return consonants == consonants2 and len(consonants) > 1 and letters[0] == letters2[0]


@lru_cache(maxsize=2048)
def _ways(sound: _Sound) -> list[_Sound]:
    """A name's sound by each of its spellings, since Siobhan's own tells little."""
    spellings = usual_spellings()
    usual = spellings.get(sound.letters)
    return [sound, *(_sound(name) for name in spellings if usual and spellings[name] == usual)]
