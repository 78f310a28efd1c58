"""What became of a page's request, told to that page alone."""

from collections.abc import Callable
from typing import NamedTuple

from host.dialogue.conversation import Conversation
from host.events import HeardEvent, Reply, SayEvent, only
from host.frontends.loop import Action, ConversationLoop
from host.frontends.table.captions import ASKING
from host.frontends.table.pacing import REVEALS
from host.frontends.table.view import View

REMEMBERED = 64
NOT_TAKEN: View = {"taken": False, "moved": False, "lines": []}


class PageRequest(NamedTuple):
    id: str  # A page sends it again if its socket breaks before the receipt comes.
    acknowledge: Callable[[View], object]


class Receipts:
    def __init__(self, loop: ConversationLoop) -> None:
        self._loop = loop
        self._taken: dict[str, View] = {}

    def post(self, action: Action, request: PageRequest | None) -> None:
        """The receipt leaves once the action is saved, and after the view that it led to."""
        self._loop.post(action if request is None else lambda it: self._run(it, action, request))

    def _run(self, conversation: Conversation, action: Action, request: PageRequest) -> Reply:
        reply, receipt = Reply(), self._taken.get(request.id)
        if receipt is None:
            before = _place(conversation)
            reply = action(conversation)
            receipt = _receipt(reply, _place(conversation) != before)
        if receipt["taken"]:
            self._taken = dict([*self._taken.items(), (request.id, receipt)][-REMEMBERED:])

        def acknowledge(_: Conversation) -> Reply:
            request.acknowledge(receipt)
            return []

        self._loop.post(acknowledge)
        return reply


def _place(conversation: Conversation) -> object:
    question = conversation.question
    return question.kind, question.about, question.player, conversation.night.last_card


def _receipt(reply: Reply, moved: bool) -> View:
    """`moved`: there is a new question to look at. Cards are left for the results to show."""
    heard, says = only(HeardEvent, reply), only(SayEvent, reply)
    dealt = any(isinstance(each, REVEALS) for each in reply)
    if moved or not any(each.intent == "repeat" for each in heard):
        says = [each for each in says if each.role not in ASKING]
    lines = [] if dealt else [each.text for each in says]
    return {"taken": bool(heard) or moved, "moved": moved or dealt, "lines": lines}
