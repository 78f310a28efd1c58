"""A host with no screen or keyboard: sleeps until the wake phrase, hosts a night, sleeps again."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NoReturn

from host.dialogue.conversation import Conversation
from host.dialogue.expectations import standing_expectation
from host.dialogue.setup import Manner
from host.errors import FileMistake, InputError
from host.events import HeardEvent, ListeningEvent, Reply, SayEvent
from host.frontends import text
from host.frontends.loop import Attend, ConversationLoop
from host.frontends.opening import load_grammar, load_lines, open_conversation, shipped_lines
from host.frontends.voice.script import LISTENING_TONE, cues_of
from host.frontends.voice.sound_system import Report, SoundSystem
from host.frontends.voice.turn_taking import TICK_SECONDS
from host.hearing.listener import Heard, Outcome
from host.narration.lines import Lines
from host.paths import saves_folder
from host.speech.profiles import load_profile
from host.storage.disk import Disk
from host.storage.download import DownloadError
from host.storage.saves import last_unfinished
from host.storage.settings import Settings, load_settings

Play = Callable[[Conversation, Attend], object]

# A game left open on a shelf would sooner or later take the television for a player.
ABANDONED_SECONDS = 3600.0
DOWNLOAD_RETRY_SECONDS = 60.0


def check_files_aloud(show: Callable[[Reply], None]) -> None:
    """Say a mistake in the files that speaking itself depends on, with the shipped ones."""
    try:
        load_lines()
        load_profile(load_settings().voice)
    except InputError as error:
        with (
            contextlib.suppress(InputError),
            SoundSystem(Settings(), report=lambda line: None) as sound,
        ):
            Appliance(sound, show, shipped_lines()).cannot_start(error)
        raise


def run(
    settings: Settings,
    manner: Manner,
    play: Play,
    show: Callable[[Reply], None],
    report: Report,
) -> NoReturn:
    with SoundSystem(settings, report) as sound:
        appliance = Appliance(sound, show, load_lines())
        try:
            appliance.start()
            if manner.resume and _game_was_cut_short():
                play(open_conversation(settings, manner), appliance.attend)
            while True:
                appliance.sleep()
                play(open_conversation(settings, replace(manner, resume=False)), appliance.attend)
        except InputError as error:
            appliance.cannot_start(error)
            raise
        except Exception:
            appliance.say_last("went_wrong")
            raise


class Appliance:
    def __init__(self, sound: SoundSystem, show: Callable[[Reply], None], lines: Lines) -> None:
        self._sound = sound
        self._show = show
        self._lines = lines

    def start(self) -> None:
        self._sound.remember_devices()
        told = False
        while True:
            try:
                return self._sound.start_listening()
            except DownloadError as error:  # At boot the network may not be up yet.
                if not told:
                    text.report(str(error))
                    self._say("cannot_download", reason=self._lines.say("reason_offline"))
                told = True
                time.sleep(DOWNLOAD_RETRY_SECONDS)

    def sleep(self) -> None:
        sound = self._sound
        woken = threading.Event()

        def wake(heard: Heard) -> None:
            if heard.outcome is Outcome.ACT and heard.meaning.intent == "wake":
                woken.set()

        sound.hearing.attend(standing_expectation(load_grammar(), "wake", ()), wake)
        self._say("asleep_unfinished" if _game_was_cut_short() else "asleep")
        sound.speech.say([LISTENING_TONE])
        announced = False
        while not woken.wait(TICK_SECONDS):
            sound.hearing.check()
            if line := sound.watch.check(waiting=announced):
                self._say(line)
                announced = False
            elif not announced and not sound.speech.unsaid() and sound.hearing.ready:
                self._show([ListeningEvent()])
                announced = True
        sound.speech.cut()
        self._show([HeardEvent("wake", None)])

    @contextlib.contextmanager
    def attend(self, loop: ConversationLoop) -> Iterator[None]:
        over = threading.Event()

        def leave_when_abandoned() -> None:
            while not over.wait(ABANDONED_SECONDS / 100):
                if time.monotonic() - turns.last_heard > ABANDONED_SECONDS:
                    loop.post(lambda conversation: conversation.notice("abandoned"))
                    loop.stop()

        with self._sound.attend(loop, keyboard=False) as turns:
            threading.Thread(target=leave_when_abandoned, daemon=True).start()
            try:
                yield
            finally:
                over.set()

    def cannot_start(self, error: InputError) -> None:
        """The message itself, with its path, is for the log. By ear, the file and line will do."""
        key, file, line = "reason_other", "", None
        if isinstance(error, FileMistake):
            key, file, line = (
                "reason_line" if error.line else "reason_file",
                error.path.name,
                error.line,
            )
        self.say_last("cannot_start", reason=self._lines.say(key, file=file, line=line))

    def say_last(self, key: str, **values: str) -> None:
        self._sound.speech.cut()
        self._say(key, **values)
        self._sound.finish_speaking()

    def _say(self, key: str, **values: str) -> None:
        reply: Reply = [SayEvent(self._lines.say(key, **values))]
        self._show(reply)
        self._sound.speech.say(cues_of(reply))


def _game_was_cut_short() -> bool:
    if (journal := last_unfinished(Disk(saves_folder()), named=[])) is not None:
        journal.close()
    return journal is not None
