"""One conversation, shared by voice, keys and taps."""

import queue
from collections.abc import Callable
from contextlib import AbstractContextManager

from host.dialogue.conversation import Conversation
from host.events import Reply

Action = Callable[[Conversation], Reply]
Watcher = Callable[[Reply], None]
Attend = Callable[
    ["ConversationLoop"], AbstractContextManager[object]
]  # joins a front end for one night


class ConversationLoop:
    """Runs every front end's actions in order on one thread, and shows them all each reply."""

    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self._watchers: list[Watcher] = []
        self._inbox: queue.SimpleQueue[tuple[Action, int | None] | None] = queue.SimpleQueue()

    def watch(self, watcher: Watcher) -> None:
        """Watchers run on the loop's thread, where they may read the conversation."""
        self._watchers.append(watcher)

    def post(self, action: Action, turn: int | None = None) -> None:
        """Queue an action from any thread. With `turn`, it lapses if the question moves on."""
        self._inbox.put((action, turn))

    def stop(self) -> None:
        """End `run` once the actions posted so far are done."""
        self._inbox.put(None)

    def run(self) -> None:
        while not self.conversation.finished and (posted := self._inbox.get()):
            action, turn = posted
            if turn in (None, self.conversation.turn) and (reply := action(self.conversation)):
                for watcher in self._watchers:
                    watcher(reply)
