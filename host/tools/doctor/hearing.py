"""Checks the speech model, and times it on this machine."""

import statistics
import time
from collections.abc import Iterator

import numpy as np

from host.audio.samples import RATE, VOICE_RATE, Samples, resample, silence
from host.dialogue.expectations import standing_expectation
from host.errors import InputError
from host.frontends.opening import load_grammar
from host.frontends.voice.sound_system import chosen_recogniser
from host.hearing.engines import present_engine
from host.hearing.listener import Listener
from host.speech.synthesiser import SpeechError
from host.speech.voice import Voice
from host.storage.settings import Settings
from host.tools.doctor.finding import Finding

BLOCK = RATE // 50
ROUNDS = 3
SLUGGISH_MS = 500


def check_hearing(settings: Settings, voice: Voice) -> Iterator[Finding]:
    try:
        if not present_engine(settings.engine, settings.model):
            mend = "start party-host once with the network up, or give --model PATH"
            yield Finding("model", "fault", "no speech model has been fetched", mend)
            return
        started = time.monotonic()
        recogniser = chosen_recogniser(settings, lambda _: None)
    except InputError as error:
        yield Finding("model", "fault", str(error), "give a whole model with --model, or none")
        return
    took = round(1000 * (time.monotonic() - started))
    figures: dict[str, object] = {"engine": recogniser.name, "load_ms": took}
    yield Finding("model", "ok", f"{recogniser.name} loads in {took} ms", figures=figures)

    listener = Listener(recogniser)
    expectation = standing_expectation(load_grammar(), "color", ())
    listener.expect(expectation)
    answer = next(text for text, it in expectation.phrases.items() if it.intent == "color")
    try:
        word = resample(voice.synthesiser.render(answer, 0.8), VOICE_RATE, RATE)
    except SpeechError:
        yield Finding("speed", "warning", "it cannot be timed without a voice", "mend the voice")
        return
    yield _speed(listener, np.concatenate([silence(1, RATE), word, silence(1.5, RATE)]))


def _speed(listener: Listener, sound: Samples) -> Finding:
    rounds = [_time_blocks(listener, sound) for _ in range(ROUNDS)]
    word = round(1000 * statistics.median(map(max, rounds)))
    share = statistics.median(map(sum, rounds)) / (len(sound) / RATE)
    detail = f"recognising a word takes {word} ms, and listening {share:.0%} of a core"
    figures: dict[str, object] = {"word_ms": word, "core_share": round(share, 3)}
    if share < 1 and word < SLUGGISH_MS:
        return Finding("speed", "ok", detail, figures=figures)
    mend = "close other programs, check the power supply and cooling, or use a faster machine"
    return Finding("speed", "warning" if share < 1 else "fault", detail, mend, figures)


def _time_blocks(listener: Listener, sound: Samples) -> list[float]:
    seconds = []
    for start in range(0, len(sound), BLOCK):
        started = time.perf_counter()
        listener.feed(sound[start : start + BLOCK])
        seconds.append(time.perf_counter() - started)
    return seconds
