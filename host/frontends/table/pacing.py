"""Keeps the pages in step with the voice, so that a card turns as the host names it."""

import threading
from collections.abc import Callable
from copy import deepcopy

from host.events import CardEvent, MatchEvent, PenaltyEvent, PhaseEvent, Reply, RiderEvent, SayEvent
from host.frontends.loop import ConversationLoop
from host.frontends.table.view import View

REVEALS = (CardEvent, MatchEvent, PenaltyEvent, RiderEvent)
ON_THE_BOARD = ("pyramid", "bus", "up", "down", "count")
LONGEST_LINE_SECONDS = 15.0  # After this the loudspeaker is taken to be gone.


class Pacing:
    """Holds a reply back until the line that names its last card or penalty has begun."""

    def __init__(self, loop: ConversationLoop, moved_on: Callable[[], None]) -> None:
        self._loop = loop
        self._moved_on = moved_on
        self._reply: Reply = []
        self._told = 0
        self._timer: threading.Timer | None = None
        loop.watch_speech(self._line_began)

    def begin(self, reply: Reply) -> None:
        """Whatever was still held is let go."""
        voiced = self._loop.has_voice and not self._loop.conversation.finished
        self._reply = reply if voiced else []
        self._tell(0)

    def told(self) -> Reply | None:
        """The part of the reply that may be shown, or None once that is all of it."""
        held = any(isinstance(each, REVEALS) for each in self._reply[self._told :])
        return self._reply[: self._told] if held else None

    def skip(self) -> Reply:
        if self.told() is not None:
            self.begin([])
            self._moved_on()
        return []

    def _line_began(self, say: SayEvent) -> None:
        place = next((n for n, each in enumerate(self._reply, 1) if each is say), 0)
        if place > self._told and self.told() is not None:
            self._tell(place)
            self._moved_on()

    def _tell(self, count: int) -> None:
        self._told = count
        if self._timer:
            self._timer.cancel()
        if self.told() is not None:
            self._timer = threading.Timer(
                LONGEST_LINE_SECONDS, self._loop.post, [lambda _: self.skip()]
            )
            self._timer.daemon = True
            self._timer.start()


def table_after(before: View, told: Reply, final: View) -> View:
    """The table part of the way from `before` to `final`. It uses public events alone."""
    table = deepcopy(before)
    for each in told:
        players = {seat["name"]: seat for seat in table["players"]}
        match each:
            case PhaseEvent(phase):
                _begin_phase(table, phase, final)
            case CardEvent(card, to, player):
                table["last_card"] = card
                if to == "hand":
                    players[player]["hand"].append(card)
                _lay_on_board(table, each, final)
            case MatchEvent(name, card):
                hand = players[name]["hand"]
                hand.pop(hand.index(card) if card in hand else -1)  # A secret hand lies face down.
            case PenaltyEvent(name, amount):
                players[name]["total"] += amount
    return table


def _begin_phase(table: View, phase: str, final: View) -> None:
    board = final["board"] if phase == final["phase"] else None
    table |= {"phase": phase, "board": board and board | {"cards": []}, "last_card": None}
    for player, later in zip(table["players"], final["players"], strict=True):
        player["role"] = later["role"]
        if phase != "pyramid":
            player["hand"] = []


def _lay_on_board(table: View, shown: CardEvent, final: View) -> None:
    board, to = table["board"], shown.to
    if board is None:
        return
    if to == "hand" and board["kind"] == "river":
        table["last_card"] = None
    elif to == "count" and board["kind"] == "river":
        table["board"] = final["board"] and final["board"] | {"cards": [shown.card]}
    elif to in ON_THE_BOARD or (to == "hand" and shown.player == board.get("name")):
        board["cards"].append(shown.card)
