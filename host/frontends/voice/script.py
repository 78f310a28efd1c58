"""What is to be said of a reply, and what must still be said when the host is interrupted."""

from dataclasses import dataclass, replace
from enum import Enum

from host.events import Reply
from host.speech.text import sentences

RESULT_EVENTS = ("card", "penalty", "match", "rider")
# Typing can outrun speech without limit, so it drops a line after this many newer replies.
OLDEST = 3


class Role(Enum):
    RESULT = "result"  # always said
    QUESTION = "question"  # stale as soon as another reply comes
    OTHER = "other"  # dropped when a player talks over it


@dataclass(frozen=True)
class Cue:
    """A sentence, or the name of a tone."""

    text: str
    role: Role = Role.OTHER
    is_tone: bool = False
    age: int = 0  # replies since its own


LISTENING_TONE = Cue("listening", Role.QUESTION, is_tone=True)


def cues_of(reply: Reply) -> list[Cue]:
    says = [each for each in reply if each["event"] == "say"]
    question = says[-1] if says and has(reply, "ask") else None
    cues: list[Cue] = []
    announces = False
    for each in reply:
        announces = announces or each["event"] in RESULT_EVENTS
        if each["event"] == "say":
            role = Role.QUESTION if each is question else Role.OTHER
            role = Role.RESULT if announces or "tone" in each else role
            cues += [Cue(text, role) for text in sentences(each["text"])]
            if "tone" in each:
                cues.append(Cue(each["tone"], is_tone=True))
            announces = False
    return cues


class Script:
    def __init__(self) -> None:
        self._held: list[Cue] = []

    def after(self, unsaid: list[Cue], reply: Reply, asides: Reply, spoken: bool) -> list[Cue]:
        """What to say when `reply` cuts `unsaid` short. `asides` go just before the question."""
        owed = _still_owed(self._held + unsaid, reply, spoken)
        self._held = []
        if intent_of(reply) == "pause":  # "Stop" means silence now; the results can wait.
            self._held, owed = owed, []
        cues = cues_of(reply)
        question = next((n for n, cue in enumerate(cues) if cue.role is Role.QUESTION), len(cues))
        return owed + cues[:question] + cues_of(asides) + cues[question:]


def _still_owed(unsaid: list[Cue], reply: Reply, spoken: bool) -> list[Cue]:
    """Those of the unfinished cues that go before this reply's own."""
    if intent_of(reply) == "undo":  # The newest results no longer stand.
        unsaid = [cue for cue in unsaid if cue.age]
    kept = (Role.RESULT,) if has(reply, "heard") else (Role.RESULT, Role.OTHER)
    return [
        replace(cue, age=cue.age + 1)
        for cue in unsaid
        if cue.role in kept and (spoken or cue.age < OLDEST)
    ]


def has(reply: Reply, name: str) -> bool:
    return any(each["event"] == name for each in reply)


def intent_of(reply: Reply) -> str | None:
    return next((each["intent"] for each in reply if each["event"] == "heard"), None)
