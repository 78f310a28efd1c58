"""What a page can tap. A tap names an offer, and the offer holds the reading."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from host.dialogue.conversation import Conversation
from host.frontends.table.view import View
from host.game.rules import CHOICES, GAMES, MODES, PRESETS
from host.understanding.reading import Reading

NUMBERS = {"ride": ("3", "5", "10"), "limit": ("5", "10", "15", "20", "30")}
RULES = {name: (*values, *NUMBERS.get(name, ())) for name, values in CHOICES.items()}
SETTINGS = {"games": GAMES, "modes": MODES, "presets": PRESETS, "rules": RULES}
TOOLS = ("undo", "repeat", "pause")
MORE = ("help", "explain", "rules", "newcomer", "quit")


class Offer(NamedTuple):
    reading: Reading
    lapses: bool  # It was meant for the question that was open as the finger came down.


def offers(conversation: Conversation, seat: int | None) -> dict[str, Offer]:
    """By the name that a page taps, for the table view or for the phone in `seat`."""
    if conversation.finished:
        return {}
    lapsing = {
        f"answer:{phrase}": replace(reading, words=phrase)
        for phrase, reading in _choices(conversation)
    }
    lapsing |= {intent: Reading(intent) for intent in (*TOOLS, *MORE, "get_off")}
    lapsing |= _gifts(conversation)
    lapsing |= {f"game:{game}": Reading("game", game) for game in GAMES}
    lasting = dict(_settings())
    for each, name in enumerate(conversation.names):
        if seat in (None, each):
            lasting |= _care(name, each)
    return {tap: Offer(reading, tap in lapsing) for tap, reading in (lapsing | lasting).items()}


def worded(conversation: Conversation, reading: Reading) -> Reading:
    """With the words that would have said it, for the caption. A setting shows by itself."""
    reader = conversation.reader
    if reading.words or reading.intent == "rule":
        return reading
    if reading.shares:
        seat, amount = reading.shares[0]
        return replace(reading, words=reader.share_phrase(amount or 0, seat))
    # "Cut me off" would not say whom.
    phrases = reader.grammar.usual(reading.intent, reading.value)
    phrase = next((each for each in phrases if ("{player}" in each) == bool(reading.seats)), "")
    name = "" if reading.seat is None else reader.call(reading.seat)
    return replace(reading, words=phrase.replace("{player}", name))


def answers(conversation: Conversation) -> View:
    """One button for each different answer. A gift's players are tapped at their seats."""
    phrases: dict[tuple[object, ...], str] = {}
    for phrase, reading in _choices(conversation):
        if not reading.shares:
            meaning = reading.intent, reading.value, reading.seats, reading.number
            phrases.setdefault(meaning, phrase)
    recipients = [conversation.names[seat] for seat in _recipients(conversation)]
    return {"answers": list(phrases.values()), "recipients": recipients}


def commands(conversation: Conversation, seat: int | None = None) -> View:
    """For the table view, or for the phone in `seat`. `say` is the phrase that does the same."""
    night, usual = conversation.night, conversation.reader.grammar.usual
    if conversation.finished:
        return {"tools": [], "modes": [], "more": []}

    def button(intent: str, value: str | None = None, own: bool = False) -> View:
        phrase, tap = usual(intent, value)[0], [intent, value]
        if own and seat is not None:
            phrase = phrase.replace("{player}", conversation.reader.call(seat))
            tap.append(night.names[seat])
        return {"say": phrase, "tap": ":".join(filter(None, tap)), "any_turn": intent == "cut_off"}

    tools, more = [button(intent) for intent in TOOLS], [button(intent) for intent in MORE]
    if seat is None:
        modes = [button("mode", mode) | {"pressed": mode == night.mode} for mode in MODES]
    else:
        tools.append(button("cut_off", own=True))
        more.insert(0, button("back" if night.players[seat].status == "away" else "away", own=True))
        current = night.mode_of(seat)
        modes = [button("own_mode", each, True) | {"pressed": each == current} for each in MODES]
    if night.rider is not None and seat in (None, night.rider):
        tools.append(button("get_off"))
    return {"tools": tools, "modes": modes, "more": more}


def _choices(conversation: Conversation) -> list[tuple[str, Reading]]:
    """The `ask` event's options, and swapping a truth or dare, which those leave out."""
    swaps = conversation.reader.grammar.usual("redraw")[:1]
    offered = swaps if "redraw" in conversation.question.answers else []
    return [*conversation.choices(), *((phrase, Reading("redraw")) for phrase in offered)]


def _recipients(conversation: Conversation) -> list[int]:
    return sorted({seat for _, reading in conversation.choices() for seat, _ in reading.shares})


def _gifts(conversation: Conversation) -> dict[str, Reading]:
    amounts = range(1, (conversation.question.amount or 0) + 1)
    return {
        f"give:{amount}:{conversation.names[seat]}": Reading(
            "give", "share", (seat,), shares=((seat, amount),)
        )
        for seat in _recipients(conversation)
        for amount in amounts
    }


def _settings() -> Iterator[tuple[str, Reading]]:
    rules = [f"{name}={value}" for name, values in RULES.items() for value in values]
    for intent, values in (("mode", MODES), ("preset", PRESETS), ("rule", rules)):
        for value in values:
            yield f"{intent}:{value}", Reading(intent, value)


def _care(name: str, seat: int) -> dict[str, Reading]:
    modes = {f"own_mode:{mode}:{name}": Reading("own_mode", mode, (seat,)) for mode in MODES}
    intents = ("cut_off", "away", "back")
    return modes | {f"{intent}:{name}": Reading(intent, seats=(seat,)) for intent in intents}
