"""Wyoming's messages, as Home Assistant sends them to a conversation agent."""

from importlib.metadata import version

from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event
from wyoming.handle import Handled
from wyoming.info import Attribution, Describe, HandleModel, HandleProgram, Info
from wyoming.ping import Ping, Pong

from host.frontends.serve.tables import Tables
from host.paths import APP

# What tells tables apart, best first. A conversation id lapses after five idle minutes.
IDENTIFIERS = ("device_id", "satellite_id", "conversation_id")
DESCRIPTION = "Hosts Ride the Bus and Up and Down the River"


class Agent:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._info = _info()

    async def answer(self, message: Event) -> Event | None:
        """None for a kind of message that is not for a conversation agent."""
        data = message.data or {}
        if Describe.is_type(message.type):
            return self._info.event()
        if Ping.is_type(message.type):
            return Pong(_text(data.get("text")) or None).event()
        if not Transcript.is_type(message.type):
            return None
        text, context = data.get("text"), data.get("context") or {}
        if not isinstance(text, str) or not isinstance(context, dict):
            cause = "a transcript's text must be a string, and its context an object"
            return Error(cause, "bad-transcript").event()
        speaker = next((f"{key}={context[key]!a}" for key in IDENTIFIERS if context.get(key)), "")
        visit = _text(context.get("conversation_id"))
        answer = await self._tables.take_turn(speaker, _text(text), visit)
        return Handled(_text(answer.text), continue_conversation=answer.listen).event()


def _text(value: object) -> str:
    """JSON can hold half a surrogate pair, which no reply or file could."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""


def _info() -> Info:
    about = APP, Attribution(APP, ""), True, DESCRIPTION, version(APP)
    return Info(handle=[HandleProgram(*about, models=[HandleModel(*about, languages=["en"])])])
