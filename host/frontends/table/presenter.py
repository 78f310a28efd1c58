"""Stands between a conversation and the pages: replies become scenes, and taps actions."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from host.dialogue.conversation import Conversation
from host.events import Reply, SayEvent, only
from host.frontends.loop import Action, ConversationLoop
from host.frontends.table import buttons
from host.frontends.table.captions import Captions
from host.frontends.table.pacing import Pacing, table_after
from host.frontends.table.results import Results
from host.frontends.table.secret_plays import SecretPlays
from host.frontends.table.view import View, finale, own_hand, public_view


@dataclass(frozen=True)
class Scene:
    """One moment, copied out of the night so that another thread may read it."""

    public: View
    private: dict[str, View] = field(default_factory=dict)  # by player, for their phone alone


class Presenter:
    """Its public methods are for any thread. The rest runs on the loop's."""

    def __init__(
        self,
        loop: ConversationLoop,
        show: Callable[[Scene, Mapping[str, str]], None],
        seat_newcomer: Callable[[str, str], None],
    ) -> None:
        """`show` also takes the players' new names, and `seat_newcomer` a name and a key."""
        self._loop = loop
        self._show = show
        self._seat_newcomer = seat_newcomer
        self._id = secrets.token_hex(4)  # Turns start again with each conversation.
        self._captions = Captions()
        self._plays = SecretPlays(loop.conversation, self._id)
        self._pacing = Pacing(loop, lambda: show(self._scene(), {}))
        self._seated: tuple[object, tuple[str, ...]] = (None, ())  # the game and its players
        # As they are now, and as they were before the reply that the voice is still saying.
        self._table: View = {}
        self._results = Results()
        self._earlier = self._table, self._results
        loop.watch(self._watch)

    def tap(self, tap: str, player: str | None, turn: str) -> None:
        """Only what is on offer counts, and an answer only for the question that it was for."""

        def act(conversation: Conversation) -> Reply:
            offer = buttons.offers(conversation, player).get(tap)
            if offer is None or (offer.lapses and turn != self._turn()):
                return []
            return conversation.tap(offer.act, player, offer.caption(conversation))

        self._post_from(player, act)

    def say(self, text: str, player: str | None, turn: str | None) -> None:
        """With `turn`, it lapses unless that is still the open question's."""

        def act(conversation: Conversation) -> Reply:
            return conversation.respond(text, sender=player) if turn in (None, self._turn()) else []

        self._post_from(player, act)

    def join(self, text: str, key: str | None) -> None:
        """The seat that this makes, if any, goes to the browser with `key`."""

        def act(conversation: Conversation) -> Reply:
            reply, names = conversation.seat_guests(text)
            if len(names) == 1 and key:
                self._seat_newcomer(names[0], key)
            return reply

        self._loop.post(act)

    def play(self, player: str, ticket: str) -> None:
        def act(_: Conversation) -> Reply:
            if not (reply := self._plays.play(player, ticket)):
                self._show(self._scene(), {})
            return reply

        self._loop.post(act)

    def skip(self) -> None:
        self._loop.post(lambda _: self._pacing.skip())

    def tell_of_seat(self, player: str, taken_over: bool) -> None:
        def tell(conversation: Conversation) -> Reply:
            if taken_over:
                return conversation.notice("seat_moved", name=player)
            secret = conversation.night.rules.hands == "secret"
            return conversation.notice("seat_taken", name=player) if secret else []

        self._loop.post(tell)

    def _post_from(self, player: str | None, act: Action) -> None:
        self._loop.post(lambda it: act(it) if player in (None, *it.names) else [])

    def _watch(self, reply: Reply) -> None:
        if not only(SayEvent, reply):
            return
        conversation = self._loop.conversation
        seated = conversation.game_id, conversation.names
        renamed = dict(conversation.renamed) if seated[1] != self._seated[1] else {}
        if seated[0] != self._seated[0]:
            self._results = Results(self._results.number)
        self._earlier = self._table, self._results
        self._table = public_view(conversation.night)
        self._results = self._results.after(reply)
        self._captions.add(reply, conversation)
        self._plays.drop_lapsed(reply)
        self._pacing.begin(reply if seated == self._seated else [])
        self._seated = seated
        self._show(self._scene(), renamed)
        if self._plays.waiting:
            self._loop.post(lambda _: self._plays.lay_next())

    def _turn(self) -> str:
        return f"{self._id}/{self._loop.conversation.turn}"

    def _scene(self) -> Scene:
        conversation, told = self._loop.conversation, self._pacing.told()
        table, results = self._table, self._results
        if told is not None:
            table = table_after(self._earlier[0], told, table)
            results = self._earlier[1].after(told)
        public = table | results.view() | self._captions.view(told) | buttons.commands(conversation)
        public |= {"night": self._id, "turn": self._turn(), "held": told is not None}
        public["undo"] = conversation.undo_label()
        public["finale"] = finale(conversation) if table["phase"] == "summary" else None
        private = {}
        for seat, name in enumerate(conversation.names):
            you: View = {
                "name": name,
                "result": results.own.get(name),
                "play": self._plays.view(name),
            }
            you |= own_hand(conversation.night, seat)
            if told is not None:
                you["play"] = None
                you["hand"] = you["hand"] if you["secret"] else _shown(table, seat)
            private[name] = {"you": you} | buttons.commands(conversation, seat)
        return Scene(public, private)


def _shown(table: View, seat: int) -> list[str]:
    return [card for card in table["players"][seat]["hand"] if card]
