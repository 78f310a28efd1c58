"""The players' side of the demo. The host learns their answers only through the listener."""

import random
from collections.abc import Callable

import numpy as np

from host.audio.samples import RATE, VOICE_RATE, Samples, resample, silence
from host.dialogue.conversation import Conversation
from host.events import AskEvent, HeardEvent, Reply, only, spoken_lines
from host.frontends.voice.script import LISTENING_TONE, cues_of
from host.hearing.listener import Heard, Listener, Outcome
from host.speech.voice import Voice
from host.tools.demo.outputs import Output

TRIES = 4  # then the answer is typed, so that the night always ends
THINKING_SECONDS = 0.5
PATIENCE_SECONDS = 1.5
BLOCK = RATE // 50
ROOM_NOISE = 0.001


class DemoPlayers:
    def __init__(
        self,
        conversation: Conversation,
        listener: Listener,
        host: Voice,
        players: dict[str, Voice],
        output: Output,
        show: Callable[[str], None],
        seed: int,
    ) -> None:
        self.utterances = self.taken = self.typed = 0
        self._conversation, self._listener = conversation, listener
        self._host, self._players = host, players
        self._output, self._show = output, show
        self._choices = random.Random(seed)
        self._noise = np.random.default_rng(abs(seed))

    def play(self) -> None:
        reply = self._conversation.start()
        tries = 0
        while self._announce(reply):
            if reply:
                ask = only(AskEvent, reply)[0]
            tries = 0 if only(HeardEvent, reply) else tries + 1
            reply = self._answer(ask, tries)

    def _announce(self, reply: Reply) -> bool:
        """False once the night is over."""
        for line in spoken_lines(reply):
            self._show(f"Host: {line}")
        for cue in cues_of(reply) + [LISTENING_TONE] * len(only(AskEvent, reply)):
            sound = self._host.tone(cue.text) if cue.is_tone else self._host.sentence(cue.text)
            self._output(np.concatenate([self._host.pause(cue.is_tone), sound]))
        return not self._conversation.finished

    def _answer(self, ask: AskEvent, tries: int) -> Reply:
        name = ask.player or self._choices.choice(list(self._players))
        words = self._choose(ask)
        if tries >= TRIES:
            self._show(f"{name}, typing: {words}")
            self.typed += 1
            return self._conversation.respond(words)
        self._show(f"{name}: {words}")
        voice = self._players[name]
        voice.pace = (0, -1, 1, -2)[tries]  # Nobody repeats themselves exactly.
        self.utterances += 1
        heard = self._say(voice.sentence(f"{words}."))
        origin = self._conversation.origin(spoken=True)
        if heard and heard.outcome is Outcome.ACT:
            self.taken += 1
            return self._conversation.take(heard.meaning, origin)
        if heard and heard.outcome is Outcome.ASK:
            return self._conversation.take(heard.meaning.doubted(), origin)
        return []

    def _choose(self, ask: AskEvent) -> str:
        if ask.question == "confirm":
            # The options are yes, then no. The players own up to their words, and decline offers.
            return ask.options[0 if ask.about == "unsure" else 1]
        return self._choices.choice(ask.options)

    def _say(self, words: Samples) -> Heard | None:
        """Into the listener, and into the output up to the moment of the decision."""
        sound = np.concatenate(
            [silence(THINKING_SECONDS, VOICE_RATE), words, silence(PATIENCE_SECONDS, VOICE_RATE)]
        )
        room = resample(sound, VOICE_RATE, RATE)
        room = room + ROOM_NOISE * self._noise.standard_normal(len(room), np.float32)
        self._listener.expect(self._conversation.expectation())
        for start in range(0, len(room), BLOCK):
            for heard in self._listener.feed(room[start : start + BLOCK]):
                self._output(sound[: (start + BLOCK) * VOICE_RATE // RATE])
                return heard
        self._output(sound)
        return None
