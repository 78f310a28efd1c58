"""Lines cut into pieces that are quick to render, and safe to hand to any synthesiser."""

import re
import textwrap
import unicodedata

LONGEST_PIECE = 200
# Not after an initial or a title, which would cut a name in two.
SENTENCE_END = re.compile(
    r"(?:(?<=[.?!])|(?<=[.?!][\"\u201d]))(?<!\b[A-Z]\.)(?<!\b[DM][rs]\.)(?<!\bMrs\.)\s+"
)
# [[...]] is phonemes to eSpeak and Piper and a command to macOS; <...> is markup to Windows.
MARKUP = re.compile(r"[\[\]<>{}\\]|(?<!\w)-+(?!\d)")


def plain(text: str) -> str:
    # Control characters too: eSpeak reads U+0001 as the start of a command.
    printable = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join(MARKUP.sub(" ", printable).split())


def sentences(line: str) -> list[str]:
    return [
        piece
        for sentence in SENTENCE_END.split(plain(line))
        for piece in textwrap.wrap(sentence, LONGEST_PIECE)
        if any(c.isalnum() for c in piece)
    ]
