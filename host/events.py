"""What a conversation tells its front ends: the events of docs/events.md."""

from typing import Any, TypeVar

import msgspec


class Event(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="event"):
    """A field that has its default does not apply, and is left out of the JSON."""


class SayEvent(Event, frozen=True, tag="say"):
    text: str
    role: str | None = None
    tone: str | None = None
    sound: str | None = None
    player: str | None = None
    remark: str | None = None
    warning: bool = False
    # These two are for the host's own use.
    echoes: bool = False  # Its first sentence only says a guess back.
    calls: str | None = None  # the player who is left listening, and need not be named again


class PhaseEvent(Event, frozen=True, tag="phase"):
    phase: str


class CardEvent(Event, frozen=True, tag="card"):
    card: str
    to: str
    player: str | None = None


class MatchEvent(Event, frozen=True, tag="match"):
    player: str
    card: str


class RiderEvent(Event, frozen=True, tag="rider"):
    player: str


class PenaltyEvent(Event, frozen=True, tag="penalty"):
    player: str
    amount: int
    kind: str
    shot: bool = False


class AskEvent(Event, frozen=True, tag="ask"):
    question: str
    options: list[str]
    player: str | None = None
    amount: int | None = None
    about: str | None = None


class HeardEvent(Event, frozen=True, tag="heard"):
    intent: str
    value: str | None


class RestoredEvent(Event, frozen=True, tag="restored"):
    phase: str
    totals: dict[str, int]


class ListeningEvent(Event, frozen=True, tag="listening"): ...


class TableEvent(Event, frozen=True, tag="table"):
    url: str


class EndEvent(Event, frozen=True, tag="end"):
    totals: dict[str, int]


Reply = list[Event]
E = TypeVar("E", bound=Event)


def as_json(event: Event) -> dict[str, Any]:
    fields = msgspec.to_builtins(event).items()
    return {name: value for name, value in fields if name not in ("echoes", "calls")}


def only(kind: type[E], reply: Reply) -> list[E]:
    return [each for each in reply if isinstance(each, kind)]


def spoken_lines(reply: Reply) -> list[str]:
    return [each.text for each in only(SayEvent, reply)]
