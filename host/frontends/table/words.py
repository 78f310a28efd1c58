"""The page's own wording, from voices/lines/table.yaml and the user's changes to it."""

from host.frontends.opening import load_lines
from host.game.cards import DECK, SUITS
from host.narration.lines import PLACEHOLDER
from host.narration.wording import Wording
from host.paths import shipped
from host.storage.userfiles import shipped_entries

PREFIX = "page_"


def page_words() -> dict[str, str]:
    """Labels with their placeholders left for the page to fill, and each card and suit's name."""
    lines = load_lines()
    wording = Wording(lines)
    words = {card: wording.card(card) for card in DECK}
    words |= {letter: lines.say(suit) for letter, suit in SUITS.items()}
    for entry in shipped_entries(shipped("voices") / "lines" / "table.yaml"):
        if (key := entry.keys[0]).startswith(PREFIX):
            unfilled = {name: f"{{{name}}}" for name in PLACEHOLDER.findall(entry.text)}
            words[key.removeprefix(PREFIX)] = lines.say(key, **unfilled)
    return words
