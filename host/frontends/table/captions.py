"""What the host has lately said, heard and asked, kept for pages that open late or fall behind."""

from collections import deque
from itertools import count

from host.dialogue.conversation import Conversation
from host.events import Event, Reply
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
        asking = {each["role"]: each["text"] for each in reply if each.get("role") in ASKING}
        if ask := _last(reply, "ask"):
            # A dare is said once, and must stay up while it is performed.
            self._dare = asking.get("dare", self._dare) if ask.get("about") == "dare" else None
            self._question = answers(conversation) | {
                "kind": ask["question"],
                "about": ask.get("about"),
                "player": ask.get("player"),
                "amount": ask.get("amount"),
                "options": ask["options"],
                "text": asking.get("question", ""),
                "dare": self._dare,
            }
        elif _last(reply, "end"):
            self._question = None
        if _last(reply, "heard"):
            self._heard = conversation.last_heard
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
    says = [each for each in reply if each["event"] == "say"]
    return [each["text"] for each in says if each.get("role") not in ASKING]


def _last(reply: Reply, name: str) -> Event | None:
    return next((each for each in reversed(reply) if each["event"] == name), None)
