"""Which words sound alike, judged from their spelling."""

import re
from functools import lru_cache

from jellyfish import levenshtein_distance, metaphone

from host.understanding.words import normal, without_accents


@lru_cache(maxsize=2048)
def _sound(text: str) -> tuple[str, str, tuple[str, ...]]:
    """The letters, the consonant sounds, and the vowel of each syllable."""
    letters = without_accents(normal(text)).replace(" ", "")
    spoken = re.sub(r"(?<=[aeiouy][^aeiouy])e(?=s?$)", "", letters)  # The silent e of Kate.
    spoken = re.sub(r"(ie|ey|y)$|y(?![aeiou])", "i", spoken)
    vowels = tuple(group[0] for group in re.findall("[aeiou]+", spoken))
    return letters, metaphone(re.sub(r"(.)\1", r"\1", letters)), vowels


def sound_the_same(one: str, other: str) -> bool:
    """Two spellings of one sound, such as Ana and Anna."""
    first, second = _sound(one), _sound(other)
    if not first[1] or any(letter.isdigit() for letter in first[0] + second[0]):
        return first[0] == second[0]
    return first[1:] == second[1:]


def sound_alike(one: str, other: str) -> bool:
    """Near enough to be mistaken in a noisy room, such as Jen and Ben, or Fred and red."""
    if sound_the_same(one, other):
        return True
    (letters, consonants, vowels), (letters2, consonants2, vowels2) = _sound(one), _sound(other)
    if not consonants or len(vowels) != len(vowels2) or re.search(r"\d", letters + letters2):
        return False
    if vowels == vowels2 and min(len(letters), len(letters2)) > 2:
        return levenshtein_distance(letters, letters2) <= 1
    return consonants == consonants2 and len(consonants) > 1 and letters[0] == letters2[0]
