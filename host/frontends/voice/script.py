"""What is to be said of a reply, and what must still be said when the host is interrupted."""

from dataclasses import dataclass, field, replace
from enum import Enum

from host.events import CardEvent, HeardEvent, Reply, SayEvent, only
from host.speech.text import sentences

# Typing can outrun speech without limit, so it drops a line after this many newer replies.
OLDEST = 3


class Role(Enum):
    RESULT = "result"  # always said
    OTHER = "other"  # dropped when a player talks over it
    # These are stale as soon as another reply comes.
    QUESTION = "question"
    REMARK = "remark"
    GUESS = "guess"  # a guess said back, while it may still be corrected


@dataclass(frozen=True)
class Cue:
    """A sentence, or the name of a sound."""

    text: str
    role: Role = Role.OTHER
    is_tone: bool = False
    age: int = 0  # replies since its own
    line: SayEvent | None = field(default=None, compare=False)  # the `say` that a sentence is from


LISTENING_TONE = Cue("listening", Role.QUESTION, is_tone=True)


def cues_of(reply: Reply) -> list[Cue]:
    cues: list[Cue] = []
    for say in only(SayEvent, reply):
        role = _role_of(say)
        spoken = [Cue(text, role, line=say) for text in sentences(say.text)]
        # A drum roll belongs between a guess and its card.
        early = int(not cues and say.echoes)
        before, after = _sound(say.sound, role), _sound(say.tone, role)
        cues += spoken[:early] + before + spoken[early:] + after
    return cues


def lead_in(reply: Reply) -> list[Cue]:
    """The start of a rehearsed reply, if that can be said without giving a card away."""
    cues = cues_of(reply)
    if any(say.echoes for say in only(SayEvent, reply)[:1]):
        return [replace(cues[0], role=Role.GUESS, line=None)]
    first = next((type(each) for each in reply if isinstance(each, SayEvent | CardEvent)), None)
    return [replace(cue, role=Role.REMARK, line=None) for cue in cues[:1] if first is SayEvent]


class Script:
    def __init__(self) -> None:
        self._held: list[Cue] = []

    def after(self, unsaid: list[Cue], reply: Reply, asides: Reply, spoken: bool) -> list[Cue]:
        """What to say when `reply` cuts `unsaid` short. `asides` go just before the question."""
        cues = cues_of(reply)
        question = next((n for n, cue in enumerate(cues) if cue.role is Role.QUESTION), len(cues))
        return (
            self.owed(unsaid, reply, spoken) + cues[:question] + cues_of(asides) + cues[question:]
        )

    def owed(self, unsaid: list[Cue], reply: Reply, spoken: bool) -> list[Cue]:
        """Those of the unfinished cues that go before this reply's own."""
        unsaid, self._held = self._held + unsaid, []
        if intent_of(reply) == "undo":  # The newest results no longer stand.
            unsaid = [cue for cue in unsaid if cue.age]
        kept = (Role.RESULT,) if only(HeardEvent, reply) else (Role.RESULT, Role.OTHER)
        owed = [
            replace(cue, age=cue.age + 1)
            for cue in unsaid
            if cue.role in kept and (spoken or cue.age < OLDEST)
        ]
        if intent_of(reply) == "pause":  # "Stop" means silence now; the results can wait.
            self._held, owed = owed, []
        return owed


def intent_of(reply: Reply) -> str | None:
    return next((each.intent for each in only(HeardEvent, reply)), None)


def _role_of(say: SayEvent) -> Role:
    if say.role == "question":
        return Role.QUESTION
    if say.role == "result" or say.warning:
        return Role.RESULT
    return Role.REMARK if say.remark else Role.OTHER


def _sound(name: str | None, role: Role) -> list[Cue]:
    """A result outlives an interruption; its sounds do not."""
    return [Cue(name, Role.OTHER if role is Role.RESULT else role, is_tone=True)] if name else []
