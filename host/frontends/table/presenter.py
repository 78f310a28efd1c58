"""Stands between a conversation and the pages: replies become scenes, and taps actions."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from host.acts.intents import only_asks, stake_of
from host.acts.kinds import Act, Care, Naming, Who
from host.acts.meaning import Meaning
from host.dialogue.conversation import Conversation
from host.dialogue.state import Origin
from host.events import EndEvent, Reply, RestoredEvent, SayEvent, only
from host.frontends.loop import Action, ConversationLoop
from host.frontends.table import buttons
from host.frontends.table.captions import Captions
from host.frontends.table.pacing import Pacing, table_after
from host.frontends.table.receipts import PageRequest, Receipts
from host.frontends.table.results import Results
from host.frontends.table.secret_plays import SecretPlays
from host.frontends.table.view import View, finale, own_hand, public_view
from host.game import seating

GUEST = ""  # in place of a player: a phone with no seat, which can lift nobody's care


@dataclass(frozen=True)
class Scene:
    """One moment, copied out of the night so that another thread may read it."""

    public: View
    private: dict[str, View] = field(default_factory=dict)  # by player, for their phone alone
    staying: tuple[str, ...] = ()  # all who have not left, with or without a seat yet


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
        self._receipts = Receipts(loop)
        self._plays = SecretPlays(loop.conversation, self._id)
        self._pacing = Pacing(loop, lambda: show(self._scene(), {}))
        self._seated: tuple[object, tuple[str, ...]] = (None, ())  # the game and its players
        # As they are now, and as they were before the reply that the voice is still saying.
        self._table: View = {}
        self._results = Results()
        self._earlier = self._table, self._results
        self._suggestion: View | None = None  # The host would suggest another once it is tried.
        loop.watch(self._watch)

    def tap(
        self, tap: str, player: str | None, turn: str, request: PageRequest | None = None
    ) -> None:
        """Only what is on offer counts, and an answer only for the question that it was for."""

        def act(conversation: Conversation) -> Reply:
            offer = buttons.offers(conversation, player).get(tap)
            if offer is None or (offer.lapses and turn != self._turn()):
                return []
            return conversation.tap(offer.act, player, offer.caption(conversation))

        self._post_from(player, act, request)

    def say(
        self, text: str, player: str | None, turn: str | None, request: PageRequest | None = None
    ) -> None:
        """If `turn` is no longer the open question's, only care and questions still count."""

        def act(conversation: Conversation) -> Reply:
            if turn in (None, self._turn()):
                return conversation.respond(text, sender=player)
            meaning = conversation.reader.read(text, conversation.scope)
            if meaning and (lasting := tuple(filter(_outlasts_its_turn, meaning.acts))):
                return conversation.take(
                    replace(meaning, acts=lasting), Origin(sender=player), text
                )
            return []

        self._post_from(player, act, request)

    def join(self, text: str, key: str | None, request: PageRequest | None = None) -> None:
        """If this makes one seat, it goes to the browser with `key`."""

        def act(conversation: Conversation) -> Reply:
            reply, names = conversation.seat_guests(text)
            if len(names) == 1 and key:
                self._seat_newcomer(names[0], key)
            return reply

        self._receipts.post(act, request)

    def rename(self, name: str, new: str, player: str | None, request: PageRequest | None) -> None:
        def act(conversation: Conversation) -> Reply:
            if name not in conversation.names or conversation.question.side == "resume":
                return []
            renaming = Naming("rename", who=Who((name,)), names=(new,))
            return conversation.take(
                Meaning((renaming,), stake_of(renaming)), Origin(sender=player)
            )

        self._post_from(player, act, request)

    def play(self, player: str, ticket: str, request: PageRequest | None = None) -> None:
        def act(_: Conversation) -> Reply:
            if not (reply := self._plays.play(player, ticket)):
                self._show(self._scene(), {})
            return reply

        self._receipts.post(act, request)

    def skip(self) -> None:
        self._loop.post(lambda _: self._pacing.skip())

    def tell_of_seat(self, player: str, taken_over: bool) -> None:
        def tell(conversation: Conversation) -> Reply:
            if taken_over:
                return conversation.notice("seat_moved", name=player)
            secret = conversation.night.rules.hands == "secret"
            return conversation.notice("seat_taken", name=player) if secret else []

        self._loop.post(tell)

    def _post_from(self, player: str | None, act: Action, request: PageRequest | None) -> None:
        self._receipts.post(lambda it: act(it) if not player or player in it.names else [], request)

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
        self._results = self._results.renaming(renamed).after(reply, self._depth())
        if only(RestoredEvent, reply):
            move, card = conversation.last_move(), self._table["last_card"]
            self._results = self._results.recalling(move, card, self._depth())
        if only(EndEvent, reply):
            self._suggestion = finale(conversation)["suggestion"]
        self._captions.add(reply, conversation)
        self._plays.drop_lapsed(reply)
        self._pacing.begin(reply if seated == self._seated else [])
        self._seated = seated
        self._show(self._scene(), renamed)
        if self._plays.waiting:
            self._loop.post(lambda _: self._plays.lay_next())

    def _turn(self) -> str:
        return f"{self._id}/{self._loop.conversation.turn}"

    def _depth(self) -> int:
        return len(self._loop.conversation.session.journal.records)

    def _scene(self) -> Scene:
        conversation, told = self._loop.conversation, self._pacing.told()
        table, results = self._table, self._results
        if told is not None:
            table = table_after(self._earlier[0], told, table)
            results = self._earlier[1].after(told, self._depth())
        public = table | results.view() | self._captions.view(told) | buttons.commands(conversation)
        public |= {"night": self._id, "turn": self._turn(), "held": told is not None}
        public |= {"undo": conversation.undo_label(), "left": conversation.finished, "finale": None}
        if table["phase"] == "summary":
            public["finale"] = finale(conversation) | {"suggestion": self._suggestion}
        staying = tuple(seating.staying(conversation.night))
        private = {
            player.name: self._own(seat, table, results)
            for seat, player in enumerate(conversation.night.players)
            if player.status != "left"
        }
        return Scene(public, private, staying)

    def _own(self, seat: int, table: View, results: Results) -> View:
        conversation = self._loop.conversation
        name = conversation.names[seat]
        you = own_hand(conversation.night, seat) | {"name": name, "result": results.own(name)}
        # The button stays up through another's play, but never gives away a card not yet named.
        you["play"] = self._plays.view(name) if table["board"] == self._table["board"] else None
        if table is not self._table and not you["secret"]:
            you["hand"] = _shown(table, seat)
        return {"you": you} | buttons.commands(conversation, seat)


def _outlasts_its_turn(act: Act) -> bool:
    return isinstance(act, Care) or only_asks(act)


def _shown(table: View, seat: int) -> list[str]:
    return [card for card in table["players"][seat]["hand"] if card]
