"""Everything that a conversation knows between two turns. All of it can be saved."""

from dataclasses import dataclass, field

from msgspec import Struct

from host.dialogue.prompts import AnyPrompt, Hold, ResumeOffer
from host.dialogue.request import Request
from host.events import Reply
from host.game.changes import Care
from host.game.night import Night
from host.narration.story import Story
from host.storage.codec import Cause
from host.storage.memory import Memory


class AboutMe(Struct):
    """The last request, in which "me" was taken to be `seat`, and how things were before it."""

    request: Request
    seat: int
    care: Care
    record: str
    depth: int


class Dialogue(Struct):
    """Where the talk stands, apart from the game."""

    prompts: list[AnyPrompt] = []
    listening: str = "open"  # open, dealer or push
    last_said: Reply = []  # for "repeat", without the question
    about_me: AboutMe | None = None
    unclaimed_care: list[Request] = []  # asked for before anyone had a seat
    # The lobby.
    name_failures: int = 0
    seated_by_ear: bool = False  # and so a name may still need correcting
    misheard: list[tuple[int, str]] = []  # dropped names with their seats, until they are replaced
    # Between games.
    mode_at_offer: str = ""  # It holds whether or not the saved game is picked up.
    wish: Request | None = None  # the game that was asked for in place of the last one
    leaving: bool = False

    @property
    def offering(self) -> bool:
        """While the offer stands, the night is the saved one, and nothing moves it."""
        return ResumeOffer() in self.prompts

    @property
    def top(self) -> AnyPrompt | None:
        return self.prompts[-1] if self.prompts else None

    def ask(self, prompt: AnyPrompt) -> None:
        if prompt not in self.prompts:
            self.prompts = sorted([*self.prompts, prompt], key=lambda each: each.hold)

    def dismiss(self, *holds: Hold) -> None:
        self.prompts = [prompt for prompt in self.prompts if prompt.hold not in holds]


@dataclass
class State:
    game_id: str
    night: Night
    memory: Memory
    dialogue: Dialogue = field(default_factory=Dialogue)
    story: Story = field(default_factory=Story)
    cause: Cause = field(default_factory=Cause)  # of the night's being where it is
