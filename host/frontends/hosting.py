"""Hosting a night: joins the conversation to the terminal, the voice and the table page."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass

from host.dialogue.conversation import Conversation
from host.dialogue.setup import Manner
from host.frontends import text
from host.frontends.awake import kept_awake
from host.frontends.loop import Attend, ConversationLoop, Watcher
from host.frontends.opening import open_conversation
from host.storage.settings import Settings

ANOTHER_GAME_SECONDS = 120.0  # that a voice host waits for an answer


@dataclass(frozen=True)
class Hosting:
    settings: Settings
    show: Watcher
    manner: Manner
    typed: bool = False
    appliance: bool = False
    table: str | None = None  # HOST:PORT

    def run(self) -> None:
        # Each front end is imported when it is chosen, so that text play loads no audio library.
        with ExitStack() as stack:
            pages: list[Attend] = []
            if self.table is not None:
                from host.frontends.table import open_table

                pages.append(stack.enter_context(open_table(self.table, self.show)).attend)
            if self.appliance:
                self._run_appliance(pages)
            else:
                self._run_once(stack, pages)

    def _run_appliance(self, pages: list[Attend]) -> None:
        from host.frontends import appliance

        def play(conversation: Conversation, attend: Attend) -> None:
            with closing(conversation):
                self._play(ConversationLoop(conversation), [*pages, attend], by_voice=True)

        appliance.run(self.settings, self.manner, play, self.show, text.report)

    def _run_once(self, stack: ExitStack, pages: list[Attend]) -> None:
        conversation = open_conversation(self.settings, self.manner)
        loop = ConversationLoop(stack.enter_context(closing(conversation)))
        sound = None
        if not self.typed:
            from host.frontends.voice.sound_system import NoSound, open_sound_system

            try:
                sound = stack.enter_context(open_sound_system(self.settings, text.report))
            except NoSound as why:
                text.report(f"{str(why).rstrip('.')}. Going on in text.")

        def on_line(line: str) -> None:
            if line.strip() or sound is None or not sound.push():
                loop.post(lambda conversation: conversation.respond(line))

        def on_end() -> None:
            # The night goes on by voice, or on a page that was started with no keyboard at all.
            if sound is None and not (pages and text.has_no_input()):
                loop.stop()

        front_ends = [*pages, sound.attend] if sound else pages
        self._play(loop, front_ends, sound is not None, lambda: text.read_keyboard(on_line, on_end))

    def _play(
        self,
        loop: ConversationLoop,
        front_ends: list[Attend],
        by_voice: bool,
        started: Callable[[], None] = lambda: None,
    ) -> None:
        loop.watch(self.show)
        loop.post(Conversation.start)
        loop.post(Conversation.warm_up)
        with kept_awake(), ExitStack() as stack:
            for attend in front_ends:
                stack.enter_context(attend(loop))
            started()
            loop.run(ANOTHER_GAME_SECONDS if by_voice else None)
