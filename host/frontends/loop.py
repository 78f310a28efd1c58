"""One conversation, shared by voice, keys and taps."""

import queue
import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from host.dialogue.conversation import Conversation
from host.events import EndEvent, HeardEvent, ListeningEvent, Reply, SayEvent

Action = Callable[[Conversation], Reply]
Watcher = Callable[[Reply], None]
Attend = Callable[["ConversationLoop"], AbstractContextManager[object]]  # joins a front end

WAIT_SECONDS = 0.25
LOOK_SECONDS = 1.0  # between looks at the clock


class ConversationLoop:
    """Runs every front end's actions in order on one thread, and shows them all each reply."""

    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.has_voice = False  # set by a front end that speaks, before the first reply
        self._watchers: list[Watcher] = []
        self._speech_watchers: list[Callable[[SayEvent], None]] = []
        self._inbox: queue.SimpleQueue[tuple[Action, int | None] | None] = queue.SimpleQueue()
        self._waiting_since = self._looked_at = time.monotonic()
        self._speaking = False

    def watch(self, watcher: Watcher) -> None:
        """Watchers run on the loop's thread, where they may read the conversation."""
        self._watchers.append(watcher)

    def watch_speech(self, watcher: Callable[[SayEvent], None]) -> None:
        """The watcher gets each `say` event as it starts to sound, on the loop's thread."""
        self._speech_watchers.append(watcher)

    def tell_speech(self, say: SayEvent) -> None:
        for watcher in self._speech_watchers:
            watcher(say)

    def post(self, action: Action, turn: int | None = None) -> None:
        """Queue an action from any thread. With `turn`, it lapses if the question moves on."""
        self._inbox.put((action, turn))

    def stop(self) -> None:
        """End `run` once the actions posted so far are done."""
        self._inbox.put(None)

    def run(self, patience: float | None = None) -> None:
        """With `patience`, an offer of another game lapses after that many seconds."""
        conversation = self.conversation
        while not conversation.finished:
            if (now := time.monotonic()) - self._looked_at > LOOK_SECONDS:
                self._looked_at = now
                conversation.keep_time()
                overdue = patience is not None and now - self._waiting_since > patience
                if overdue and conversation.night.over:
                    self._show(conversation.give_up())
                    continue
            try:
                # Windows delivers Ctrl-C only between waits.
                posted = self._inbox.get(timeout=WAIT_SECONDS)
            except queue.Empty:
                continue
            if posted is None:
                return
            action, turn = posted
            if turn in (None, conversation.turn):
                self._show(action(conversation))

    def _show(self, reply: Reply) -> None:
        kinds = {*map(type, reply)}
        # The wait starts when the host has finished speaking, and a nudge does not restart it.
        if kinds & {HeardEvent, EndEvent} or (ListeningEvent in kinds and self._speaking):
            self._waiting_since, self._speaking = time.monotonic(), ListeningEvent not in kinds
        for watcher in self._watchers if reply else ():
            watcher(reply)
