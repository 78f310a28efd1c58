"""A night spoken through Home Assistant's Assist pipeline, from sound to the agent's reply."""

import asyncio
import functools
import itertools
import re
import statistics
import subprocess
import time
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from homeassistant.components import assist_pipeline, stt
from homeassistant.components.assist_pipeline import PipelineStage
from homeassistant.components.assist_pipeline.pipeline import KEY_ASSIST_PIPELINE
from homeassistant.core import Context

from tests.support.served import answer_to

RATE, CHUNK = 16000, 320  # bytes in 10 ms
BEFORE, AFTER = 0.6, 20.0  # seconds of quiet round the words
TALKERS = ("flite:rms", "flite:slt", "flite:awb")
FORMAT = stt.SpeechMetadata(
    "en",
    stt.AudioFormats.WAV,
    stt.AudioCodecs.PCM,
    stt.AudioBitRates.BITRATE_16,
    stt.AudioSampleRates.SAMPLERATE_16000,
    stt.AudioChannels.CHANNEL_MONO,
)
START = "Let's play with Susan and David"
GUESSES = (("red", "black"), ("higher", "lower"))
MOST_TURNS = 300


@functools.cache
def recording(text, talker):
    command = [".venv/bin/python", "-m", "scripts.home_assistant.speak", text, talker]
    return subprocess.run(
        [*command, str(BEFORE), str(AFTER)], capture_output=True, check=True
    ).stdout


async def add_assistant(hass, agent):
    """What "Add assistant" does, with no voice."""
    unused = ("tts_engine", "tts_language", "tts_voice", "wake_word_entity", "wake_word_id")
    settings = dict.fromkeys(unused) | {"name": "Cards", "prefer_local_intents": False}
    settings |= dict.fromkeys(("language", "conversation_language", "stt_language"), "en")
    settings |= {"conversation_engine": agent, "stt_engine": "stt.party_host"}
    return (await hass.data[KEY_ASSIST_PIPELINE].pipeline_store.async_create_item(settings)).id


@contextmanager
def home_assistants_own_rule(hass):
    """As with most speech-to-text, nothing is transcribed until Home Assistant ends the sound."""
    engine = stt.async_get_speech_to_text_entity(hass, "stt.party_host")
    external, process = (
        replace(engine.audio_processing, requires_external_vad=True),
        engine.async_process_audio_stream,
    )

    async def once_ended(metadata, stream):
        chunks = [chunk async for chunk in stream]

        async def at_once():
            for chunk in chunks:
                yield chunk

        return await process(metadata, at_once())

    with patch.multiple(engine, _audio_processing=external, async_process_audio_stream=once_ended):
        yield


class Satellite:
    """Streams in real time, and keeps streaming until the pipeline has had enough."""

    def __init__(self, hass, assistant, device):
        self._hass, self._assistant, self._device = hass, assistant, device
        self._conversation = None
        self.reply, self.listening = "", False

    async def say(self, text, talker):
        """Returns the seconds from the end of the words to the reply."""
        pcm, events = await asyncio.to_thread(recording, text, talker), {}
        began = time.perf_counter()

        async def microphone():
            for end in range(CHUNK, len(pcm), CHUNK):
                await asyncio.sleep(began + end / 2 / RATE - time.perf_counter())
                yield pcm[end - CHUNK : end]

        await assist_pipeline.async_pipeline_from_audio_stream(
            self._hass,
            context=Context(),
            event_callback=lambda event: events.update({event.type: event.data}),
            stt_metadata=FORMAT,
            stt_stream=microphone(),
            pipeline_id=self._assistant,
            conversation_id=self._conversation,
            device_id=self._device,
            end_stage=PipelineStage.INTENT,
        )
        delay = time.perf_counter() - began - (len(pcm) / 2 / RATE - AFTER)
        assert "intent-end" in events, (text, events)
        result, heard = events["intent-end"]["intent_output"], events["stt-end"]["stt_output"]
        self._conversation = result["conversation_id"]
        self.listening = result["continue_conversation"]
        self.reply = result["response"]["speech"]["plain"]["speech"]
        print(f"{self._device}> {text} [heard {heard['text']!r}, {delay:.2f} s]\n  {self.reply}")
        return delay


async def play_night(satellite):
    """Returns the delay of each turn, and how many of them had to be said again."""
    talkers, delays, again = itertools.cycle(TALKERS), [], 0
    for text in (START, "the whole night"):
        await satellite.say(text, TALKERS[0])
    await satellite.say("red, no wait, black", TALKERS[0])
    assert satellite.reply.startswith("Black?")
    await satellite.say("red, and cut Susan off", TALKERS[0])
    assert "Susan is in soft mode" in satellite.reply and "Red?" in satellite.reply
    while "Thanks for playing" not in satellite.reply:
        assert satellite.listening and len(delays) < MOST_TURNS
        unsure = re.match(r"Was that|No rush|Whenever|Sorry", satellite.reply)
        again += bool(unsure)
        text = "yes" if satellite.reply.startswith("Was that") else answer_to(satellite.reply)
        delays.append(await satellite.say(text, next(talkers)))
    return delays, again


async def time_guesses(satellite, type_in):
    """Each talker says each guess. The rest is typed at the same device."""
    delays = []
    await type_in("Let's play Ride the Bus with Peter and Mary.")
    for guesses in GUESSES:
        for guess, talker in itertools.product(guesses, TALKERS):
            delays.append(await satellite.say(guess, talker))
            if satellite.reply.lower() == f"was that {guess}?":
                await type_in("Yes.")
            else:
                assert satellite.reply.lower().startswith(f"{guess}?")
            await type_in("Undo that.")
        for _ in range(2):
            await type_in(guesses[0])
    return delays


def summary(delays):
    slow = sum(delay > 10 for delay in delays)
    median, longest = statistics.median(delays), max(delays)
    return f"{len(delays)} turns, median {median:.2f} s, longest {longest:.2f} s, {slow} over 10 s"
