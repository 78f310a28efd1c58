"""Wyoming's messages, as Home Assistant sends them to an agent and to speech-to-text."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from importlib.metadata import version

from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event
from wyoming.handle import Handled
from wyoming.info import (
    AsrModel,
    AsrProgram,
    Attribution,
    Describe,
    HandleModel,
    HandleProgram,
    Info,
)
from wyoming.ping import Ping, Pong

from host.frontends.serve.connections import Answer
from host.frontends.serve.tables import Tables
from host.frontends.serve.transcriber import Ears, Transcriber
from host.paths import APP

# What tells tables apart, best first. A conversation id lapses after five idle minutes.
IDENTIFIERS = ("device_id", "satellite_id", "conversation_id")
DESCRIPTION = "Hosts Ride the Bus and Up and Down the River"


class Agent:
    def __init__(self, tables: Tables, ears: Ears | None) -> None:
        self._tables, self._ears = tables, ears
        self._info = _info(hears=ears is not None)

    @contextmanager
    def answerer(self) -> Iterator[Answer]:
        """For one connection, which may carry a stream of sound."""
        with closing(Transcriber(self._ears, self._tables)) as transcriber:
            yield partial(self._answer, transcriber)

    async def _answer(self, transcriber: Transcriber, message: Event) -> Event | None:
        data = message.data or {}
        if Describe.is_type(message.type):
            return self._info.event()
        if Ping.is_type(message.type):
            return Pong(_text(data.get("text")) or None).event()
        if not Transcript.is_type(message.type):
            return await transcriber.answer(message)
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


def _info(hears: bool) -> Info:
    about = APP, Attribution(APP, ""), True, DESCRIPTION, version(APP)
    hearing = AsrProgram(
        *about,
        models=[AsrModel(*about, languages=["en"])],
        requires_external_vad=False,
        # The listener tells the nearest talker from the room by their levels.
        prefers_auto_gain_enabled=False,
        prefers_noise_reduction_enabled=False,
    )
    handling = HandleProgram(*about, models=[HandleModel(*about, languages=["en"])])
    return Info(asr=[hearing] * hears, handle=[handling])
