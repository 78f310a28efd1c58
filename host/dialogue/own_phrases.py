"""Adding a user's phrases to the grammar, and naming their mistakes."""

import re
import unicodedata

from host.dialogue.templates import check_template, slots_in
from host.dialogue.words import normal
from host.errors import InputError, suggestion
from host.storage.userfiles import Entry

MOST_OWN_TEMPLATES = 2000
MOST_PHRASES_IN_ALL = 500_000


def add_own(grammar: dict[tuple[str, ...], list[str]], own: list[Entry]) -> None:
    if len(own) > MOST_OWN_TEMPLATES:
        cause = f"more than the limit of {MOST_OWN_TEMPLATES} phrases"
        raise own[MOST_OWN_TEMPLATES].mistake(cause)
    shipped = {keys: list(texts) for keys, texts in grammar.items()}
    added = []
    for entry in own:
        if entry.keys[0] != "parts" or len(entry.keys) != 2:
            _check_keys(entry, list(shipped))
        # A semicolon is punctuation, except in hassil's (any;order) groups.
        punctuation = r"[^\w\s'(){}<>\[\]|;]|;(?!.*\))"
        text = " ".join(
            re.sub(punctuation, " ", unicodedata.normalize("NFC", entry.text.lower())).split()
        )
        if not normal(text):
            raise entry.mistake("this phrase has no words")
        if text not in grammar.setdefault(entry.keys, []):
            grammar[entry.keys].append(text)
            added.append(entry._replace(text=text))
    parts = {
        keys[1]: f"({'|'.join(texts)})" for keys, texts in grammar.items() if keys[0] == "parts"
    }
    total = 0
    for entry in added:
        try:
            total += _check_own(entry, shipped.get(entry.keys, []), parts)
        except InputError as error:
            raise entry.mistake(str(error)) from error
        if total > MOST_PHRASES_IN_ALL:
            raise entry.mistake(f"the file makes more than {MOST_PHRASES_IN_ALL:,} phrases")


def _check_keys(entry: Entry, known: list[tuple[str, ...]]) -> None:
    for depth, key in enumerate(entry.keys):
        options = {
            keys[depth] for keys in known if keys[:depth] == entry.keys[:depth] and keys[depth:]
        }
        if key not in options:
            raise entry.mistake(f"unknown name {key!r}{suggestion(key, options)}", key=depth)
    if entry.keys not in known:
        depth = len(entry.keys)
        below = dict.fromkeys(keys[depth] for keys in known if keys[:depth] == entry.keys)
        raise entry.mistake(f"put this under one of: {', '.join(below)}")


def _check_own(entry: Entry, shipped: list[str], parts: dict[str, str]) -> int:
    """A phrase takes only its meaning's slots, and those that every shipped phrase has."""
    used = [slots_in(text.replace("{owner}", "{player}")) for text in shipped]
    allowed = {slot for slots in used for slot in slots}
    allowed |= {"owner"} if "player" in allowed else set()
    count = check_template(entry.text, parts, allowed)
    needed = set.intersection(*used) if used else set()
    for slot in needed - slots_in(entry.text.replace("{owner}", "{player}")):
        raise InputError(f"this phrase needs {{{slot}}}")
    return count
