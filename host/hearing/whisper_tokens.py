"""Whisper's byte-pair tokens. The `tokenizers` library would take 30 MB more for the same."""

import bisect
import functools
import re
from array import array
from collections.abc import Iterable
from itertools import accumulate, pairwise
from pathlib import Path

import msgspec

Tokens = tuple[int, ...]

WORDS = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d_]+| ?\d+| ?(?:[^\s\w]|_)+|\s+(?!\S)|\s+")
# The file writes a printable byte as itself, and the others as the letters from 256 on.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_OTHERS = [byte for byte in range(256) if byte not in _PRINTABLE]
_TO_BYTE = dict(enumerate(_OTHERS, 256))


class _Added(msgspec.Struct):
    id: int
    content: str


class _Model(msgspec.Struct):
    vocab: dict[str, int]


class _File(msgspec.Struct):
    added_tokens: list[_Added]
    model: _Model


class Tokenizer:
    def __init__(self, path: Path) -> None:
        file = msgspec.json.decode(path.read_bytes(), type=_File)
        self.special = {each.content: each.id for each in file.added_tokens}
        vocabulary = file.model.vocab
        texts = sorted(vocabulary.keys() - self.special, key=vocabulary.__getitem__)
        # In arrays, since a dictionary would take 12 MB.
        self._bytes = "".join(texts).translate(_TO_BYTE).encode("latin-1")
        self._edges = array("I", accumulate(map(len, texts), initial=0))
        self._by_spelling = array("I", sorted(range(len(texts)), key=self._piece))
        self._word = functools.lru_cache(4096)(self._merged)

    def encode(self, text: str) -> Tokens:
        return tuple(token for word in WORDS.findall(text) for token in self._word(word))

    def decode(self, tokens: Iterable[int]) -> str:
        """Without the special ones, which come after all the rest."""
        pieces = (self._piece(token) for token in tokens if token < len(self._by_spelling))
        return b"".join(pieces).decode(errors="replace")

    def _piece(self, token: int) -> bytes:
        return self._bytes[self._edges[token] : self._edges[token + 1]]

    def _nearest(self, piece: bytes) -> int:
        """The piece's own token, if it has one."""
        return self._by_spelling[bisect.bisect(self._by_spelling, piece, key=self._piece) - 1]

    def _merged(self, word: str) -> Tokens:
        """Tokens are numbered in the order in which their halves are to be joined."""
        pieces = [bytes([byte]) for byte in word.encode(errors="replace")]
        while joins := [
            (token, at)
            for at, (left, right) in enumerate(pairwise(pieces))
            if self._piece(token := self._nearest(left + right)) == left + right
        ]:
            token, at = min(joins)
            pieces[at : at + 2] = [self._piece(token)]
        return tuple(map(self._nearest, pieces))
