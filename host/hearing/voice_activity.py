"""Tells a voice from a clink, a cough or a drum, with Silero's model."""

from host.audio.samples import Samples
from host.hearing.mel import at_one_level
from host.hearing.silero import Silero

VOICED = 0.3


class VoiceActivity:
    """Runs only on sounds that rise over the room, and only until it has heard a voice."""

    def __init__(self) -> None:
        self._model = Silero()

    def holds_voice(self, samples: Samples) -> bool:
        raised = at_one_level(samples)  # or the model would pass over quiet speech
        return any(chance >= VOICED for chance in self._model.chances(raised))
