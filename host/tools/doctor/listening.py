"""`doctor --listen`: a person says prompted words, and every engine that is present hears them."""

import dataclasses
import statistics
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from host.acts.meaning import Expectation
from host.audio.samples import RATE, Samples, decibels
from host.dialogue.expectations import standing_expectation
from host.errors import InputError
from host.events import SayEvent
from host.frontends.opening import load_grammar, load_lines
from host.frontends.voice import remembered
from host.frontends.voice.acoustics import Acoustics
from host.frontends.voice.script import LISTENING_TONE, cues_of
from host.frontends.voice.sound_system import SoundSystem, chosen_recogniser
from host.hearing.engines import open_recogniser, present_engines
from host.hearing.listener import Heard, Listener, Outcome
from host.storage.settings import Settings
from host.tools.doctor.finding import Finding

QUESTIONS = ("color", "higher_lower", "in_out", "suit", "confirm")
WAIT_SECONDS = 5.0  # for each word
TAIL_SECONDS = 0.5  # after it, for an engine that decides later
MOST_SILENCES = 3  # in a row
GOOD_SHARE = 0.8
CLEARLY_BETTER = 3  # words. A wrong one counts twice against an engine.
FAINT_DB, OVER_ROOM_DB = -50, 15
CLIPPED_SAMPLES = 20
PIECE = RATE // 10

Report = Callable[[str], None]


@dataclass
class Take:
    """One prompt and what followed it. It is never written anywhere."""

    word: str
    expectation: Expectation
    blocks: list[tuple[Samples, bool]] = field(default_factory=list)  # each with whether muted
    answered: bool = False


@dataclass(frozen=True)
class Score:
    taken: int
    asked: int  # "Was that hearts?"
    wrong: int
    missed: int
    words: dict[str, str]

    @property
    def merit(self) -> int:
        return self.taken - 2 * self.wrong


def check_listening(settings: Settings, sound: SoundSystem, report: Report) -> Finding:
    recogniser = chosen_recogniser(settings, report)
    prompter = _Prompter(sound, Listener(recogniser), report)
    try:
        takes = prompter.record()
        scores = {recogniser.name: _score(takes, Listener(recogniser))}
        for name in present_engines():
            if name not in scores:
                try:
                    scores[name] = _score(takes, Listener(open_recogniser(name, None, report)))
                except InputError as error:
                    report(f"{name.title()} is left out: {error}.")
        better = clearly_better(scores)
        # `auto` chooses among the fetched models, so a model of the user's own settles nothing.
        if better and not settings.model:
            remembered.remember("engine", better)
        return _conclude(takes, scores, better, settings, prompter.say)
    finally:
        prompter.close()


def clearly_better(scores: dict[str, Score]) -> str | None:
    best, *others = sorted(scores, key=lambda name: -scores[name].merit)
    return (
        best if others and scores[best].merit - scores[others[0]].merit >= CLEARLY_BETTER else None
    )


def advice(voice_db: float | None, room_db: float, clipped: bool) -> str:
    """The key of the line that says what would help most."""
    if voice_db is None:
        return "listen_nothing"
    if clipped:
        return "listen_clipped"
    if voice_db - room_db < OVER_ROOM_DB:
        return "listen_noisy"
    return "listen_faint" if voice_db < FAINT_DB else "listen_unclear"


class _Prompter:
    def __init__(self, sound: SoundSystem, listener: Listener, report: Report) -> None:
        self._sound, self._listener, self._report = sound, listener, report
        self._room = Acoustics(sound.microphone, sound.speaker)
        self._lines = load_lines()

    def record(self) -> list[Take]:
        takes: list[Take] = []
        self._report(self.say("listen_start"))
        for take in _prompts():
            takes.append(take)
            self._record(take)
            if len(takes) >= MOST_SILENCES and not any(t.answered for t in takes[-MOST_SILENCES:]):
                break
        return takes

    def say(self, key: str, **values: Any) -> str:
        line = self._lines.say(key, **values)
        self._sound.speech.say(cues_of([SayEvent(line)]))
        return line

    def close(self) -> None:
        self._room.close()

    def _record(self, take: Take) -> None:
        sound, room, listener = self._sound, self._room, self._listener
        prompt = self.say("listen_word", word=take.word)
        sound.speech.say([LISTENING_TONE])
        listener.expect(take.expectation)
        until: float | None = None
        while (until is None or time.monotonic() < until) and self._has_devices():
            if not (recorded := sound.microphone.read(0.1)):
                continue
            room.devices_changed()
            speaking = bool(sound.speech.unsaid())
            samples = room.clean(recorded, speaking)
            # The prompt holds the word, so none of it may be heard.
            muted = until is None and (speaking or room.guard.host_audible)
            if until is None and not muted:
                self._report(prompt)
                until = time.monotonic() + WAIT_SECONDS
            take.blocks.append((recorded.samples if muted else samples, muted))
            decided = listener.feed(*take.blocks[-1])
            if (listener.take_utterances() or decided) and not take.answered:
                take.answered, until = True, time.monotonic() + TAIL_SECONDS

    def _has_devices(self) -> bool:
        return not (self._sound.microphone.fault or self._sound.speaker.fault)


def _prompts() -> Iterator[Take]:
    """The usual word for each answer to the commonest questions."""
    for question in QUESTIONS:
        expectation = standing_expectation(load_grammar(), question, ())
        words: dict[str | None, str] = {}
        for phrase, meaning in expectation.phrases.items():
            if meaning.intent == question:
                words.setdefault(meaning.value, phrase)
        yield from (Take(word, expectation) for word in words.values())


def _score(takes: list[Take], listener: Listener) -> Score:
    words = {}
    for take in takes:
        listener.expect(take.expectation)
        heard = [each for block in take.blocks for each in listener.feed(*block)]
        words[take.word] = _result(take, heard + listener.finish())
    count = list(words.values()).count
    return Score(count("taken"), count("asked"), count("wrong"), count("missed"), words)


def _result(take: Take, decisions: list[Heard]) -> str:
    for heard in decisions:
        if heard.outcome is Outcome.ACT:
            return "taken" if heard.meaning == take.expectation.phrases[take.word] else "wrong"
    return "asked" if any(heard.outcome is Outcome.ASK for heard in decisions) else "missed"


def _conclude(
    takes: list[Take],
    scores: dict[str, Score],
    better: str | None,
    settings: Settings,
    say: Callable[..., str],
) -> Finding:
    switched = better and settings.engine in (None, "auto") and not settings.model
    engine = better if better and switched else next(iter(scores))
    score = scores[engine]
    voice_db, room_db, clipped = _levels(takes)
    good = score.taken >= GOOD_SHARE * len(takes) and not score.wrong
    say("listen_result", taken=score.taken, words=len(takes))
    tip = say("listen_good" if good else advice(voice_db, room_db, clipped))
    detail = " and ".join(
        f"{name} took {each.taken} of {len(takes)} words ({each.wrong} wrong)"
        for name, each in scores.items()
    )
    if better:
        say("listen_engine_kept" if switched else "listen_engine_better", engine=better.title())
        detail += f", so {better} will listen" if switched else f", so {better} is better here"
    figures: dict[str, object] = {
        "prompted": len(takes),
        "engine": engine,
        "engines": {name: dataclasses.asdict(each) for name, each in scores.items()},
        "better": better,
        "voice_dbfs": voice_db,
        "room_dbfs": room_db,
    }
    mend = "" if good else tip[0].lower() + tip[1:].rstrip(".")
    return Finding("listening", "ok" if good else "warning", detail, mend, figures)


def _levels(takes: list[Take]) -> tuple[int | None, int, bool]:
    """The usual level of the words at their loudest, that of the room, and whether any clipped."""
    voice, room, clipped = [], [-120.0], False
    for take in takes:
        sound = np.concatenate([np.zeros(0), *(each for each, muted in take.blocks if not muted)])
        pieces = sound[: len(sound) // PIECE * PIECE].reshape(-1, PIECE)
        if levels := [decibels(piece) for piece in pieces]:
            room.append(float(np.percentile(levels, 20)))
            voice += [max(levels)] * take.answered
            clipped |= int(np.count_nonzero(np.abs(sound) > 0.98)) > CLIPPED_SAMPLES
    return (
        round(statistics.median(voice)) if voice else None,
        round(statistics.median(room)),
        clipped,
    )
