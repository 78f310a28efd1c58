"""What the host has lately said, heard and asked, kept for pages that open late or fall behind."""

from collections import deque
from itertools import count

from host.dialogue.conversation import Conversation
from host.events import AskEvent, HeardEvent, Reply, SayEvent, only
from host.frontends.table.buttons import answers
from host.frontends.table.view import View

KEPT_REPLIES = 8
ASKING = ("dare", "question")  # the roles of the lines that stay up until they are answered


class Captions:
    def __init__(self) -> None:
        self._replies: deque[View] = deque(maxlen=KEPT_REPLIES)
        self._numbers = count(1)
        self._dare: str | None = None
        self._question: View | None = None
        self._heard: str | None = None

    def add(self, reply: Reply, conversation: Conversation) -> None:
        asking = {each.role: each.text for each in only(SayEvent, reply) if each.role in ASKING}
        if asks := only(AskEvent, reply):
            ask = asks[-1]
            # A dare is said once, and must stay up while it is performed.
            self._dare = asking.get("dare", self._dare) if ask.about == "dare" else None
            self._question = answers(conversation) | {
                "kind": ask.question,
                "about": ask.about,
                "player": ask.player,
                "amount": ask.amount,
                "options": ask.options,
                "text": asking.get("question", ""),
                "dare": self._dare,
            }
        elif conversation.finished:
            self._question = None
        if asks or conversation.finished:
            self._heard = conversation.last_heard if only(HeardEvent, reply) else None
        number = next(self._numbers)
        self._replies.append(
            {"number": number, "lines": _lines(reply), "asking": [*asking.values()]}
        )

    def view(self, told: Reply | None) -> View:
        """`told` is as much of the last reply as may be shown, if that is not all of it."""
        said, question = list(self._replies), self._question
        if told is not None:
            said[-1], question = said[-1] | {"lines": _lines(told), "asking": []}, None
        return {"said": said, "question": question, "heard": self._heard}


def _lines(reply: Reply) -> list[str]:
    return [each.text for each in only(SayEvent, reply) if each.role not in ASKING]
