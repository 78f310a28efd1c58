"""What a conversation tells its front ends: the events of docs/events.md."""

from typing import Any

Event = dict[str, Any]
Reply = list[Event]


def event(name: str, **fields: Any) -> Event:
    """An event without the fields that do not apply."""
    return {"event": name} | {key: value for key, value in fields.items() if value is not None}


def spoken_lines(reply: Reply) -> list[str]:
    return [each["text"] for each in reply if each["event"] == "say"]
