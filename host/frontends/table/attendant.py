"""Stands between one night's loop and the pages: replies become scenes, and taps actions."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from host.dialogue.conversation import Conversation
from host.events import Reply
from host.frontends.loop import ConversationLoop
from host.frontends.table.buttons import commands
from host.frontends.table.captions import Captions
from host.frontends.table.view import View, own_hand, playable_card, public_view


@dataclass(frozen=True)
class Scene:
    """One moment, copied out of the night so that another thread may read it."""

    public: View
    private: dict[str, View] = field(default_factory=dict)  # by player, for their phone alone


class Attendant:
    """`say`, `play` and `tell_of_seat` are for any thread. The rest runs on the loop's."""

    def __init__(self, loop: ConversationLoop, show: Callable[[Scene], None]) -> None:
        self._loop = loop
        self._show = show
        self._night_id = secrets.token_hex(4)  # Turns start again each night.
        self._captions = Captions()
        # Plays that wait while someone else's card is settled: each player's ticket.
        self._plays: dict[str, str] = {}
        loop.watch(self._watch)

    def say(self, text: str, player: str | None, turn: str | None) -> None:
        """With `turn`, it lapses unless that is still the open question's."""

        def respond(conversation: Conversation) -> Reply:
            names = conversation.names
            if turn not in (None, self._turn()) or player not in (None, *names):
                return []
            return conversation.respond(text, seat=None if player is None else names.index(player))

        self._loop.post(respond)

    def play(self, player: str, ticket: str) -> None:
        """Lay a secret card. Another's play moves the turn on, so this goes by a ticket."""

        def queue(conversation: Conversation) -> Reply:
            if ticket != self._ticket(player):
                return []
            self._plays[player] = ticket
            if not (reply := self._lay_next(conversation)):
                self._show(self._scene())
            return reply

        self._loop.post(queue)

    def tell_of_seat(self, player: str, taken_over: bool) -> None:
        def tell(conversation: Conversation) -> Reply:
            if taken_over:
                return conversation.notice("seat_moved", name=player)
            secret = conversation.night.rules.hands == "secret"
            return conversation.notice("seat_taken", name=player) if secret else []

        self._loop.post(tell)

    def _watch(self, reply: Reply) -> None:
        conversation = self._loop.conversation
        kinds = {each["event"] for each in reply}
        if "say" not in kinds:
            return
        self._captions.add(reply, conversation.turn, conversation.reader.grammar)
        self._plays = {
            player: ticket
            for player, ticket in self._plays.items()
            if "restored" not in kinds and ticket == self._ticket(player)
        }
        self._show(self._scene())
        if self._plays:
            self._loop.post(self._lay_next)

    def _lay_next(self, conversation: Conversation) -> Reply:
        if not self._plays or conversation.ask().get("about") != "phones":
            return []
        player = next(iter(self._plays))
        del self._plays[player]
        phrase = conversation.reader.grammar.usual("match", "play")[0]
        return conversation.respond(phrase, seat=conversation.names.index(player))

    def _turn(self) -> str:
        return f"{self._night_id}/{self._loop.conversation.turn}"

    def _ticket(self, player: str) -> str | None:
        """Good for one card of this hand, on the pyramid card now showing."""
        night = self._loop.conversation.night
        if player not in night.names or not playable_card(night, seat := night.names.index(player)):
            return None
        return f"{self._night_id}/{len(night.turned)}/{len(night.players[seat].hand)}"

    def _scene(self) -> Scene:
        conversation = self._loop.conversation
        offered = partial(commands, conversation)
        public = public_view(conversation.night) | self._captions.view() | offered()
        private = {
            player: {"you": self._own_view(player, seat)} | offered(seat)
            for seat, player in enumerate(conversation.names)
        }
        return Scene(public | {"night": self._night_id, "turn": self._turn()}, private)

    def _own_view(self, player: str, seat: int) -> View:
        night = self._loop.conversation.night
        play = None
        if card := playable_card(night, seat):
            play = {"card": card, "ticket": self._ticket(player), "waiting": player in self._plays}
        return {"name": player, "play": play} | own_hand(night, seat)
