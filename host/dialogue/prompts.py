"""The questions that stand in front of the game's own. Each owns its answers."""

from dataclasses import dataclass, field, replace
from enum import IntEnum

from msgspec import Struct

from host.dialogue.request import Request
from host.game.night import Night
from host.narration.wording import Wording
from host.understanding.reading import ME, Reading


@dataclass(frozen=True)
class Question:
    kind: str  # as in the `ask` event
    answers: tuple[str, ...]  # the intents that answer it, the usual one first
    line: str = ""  # empty for the machine's questions, which narration words
    values: dict[str, str] = field(default_factory=dict)
    seat: int | None = None
    amount: int | None = None
    about: str | None = None
    among: tuple[int, ...] = ()  # the seats that are its answers
    talk_is_free: bool = False  # so that most of what is said is not for the host


class Hold(IntEnum):
    """How a prompt keeps its place. In the stack, the higher stands in front."""

    GAME = 0  # The game does not go on behind it.
    PAUSE = 1
    CARE = 2  # It stands until it is answered or cancelled.
    PASSING = 3  # Anything that changes the night dismisses it.


class Prompt(Struct, frozen=True, tag=True):
    @property
    def hold(self) -> Hold:
        return Hold.PASSING

    @property
    def takes_own_answers_only(self) -> bool:
        """Whoever is asked "was that red?" may just as well say "black"."""
        return True

    def question(self, night: Night, words: Wording) -> Question:
        raise NotImplementedError

    def outcome(self, answer: Request) -> Request | str:
        """What is to be done now, or just a line to say."""
        raise NotImplementedError


class ResumeOffer(Prompt, frozen=True):
    @property
    def hold(self) -> Hold:
        return Hold.GAME

    def question(self, night: Night, words: Wording) -> Question:
        values = {"names": words.lines.listed(night.names)}
        return Question("confirm", ("confirm", "resume"), "ask_resume", values, about="resume")

    def outcome(self, answer: Request) -> Request:
        return answer.reading_as(intent="resume")


class Paused(Prompt, frozen=True):
    @property
    def hold(self) -> Hold:
        return Hold.PAUSE

    def question(self, night: Night, words: Wording) -> Question:
        return Question("ready", ("ready",), "ask_paused", about="pause", talk_is_free=True)

    def outcome(self, answer: Request) -> str:
        return "unpaused"


class AboutRequest(Prompt, frozen=True, kw_only=True):
    """A request that waits on one more word."""

    request: Request
    for_care: bool = False

    @property
    def hold(self) -> Hold:
        return Hold.CARE if self.for_care else Hold.PASSING

    @property
    def takes_own_answers_only(self) -> bool:
        return False


class Confirm(AboutRequest, frozen=True, kw_only=True):
    about: str
    seat: int | None = None
    values: dict[str, str] = {}

    def question(self, night: Night, words: Wording) -> Question:
        line = f"ask_{self.about}"
        return Question("confirm", ("confirm",), line, self.values, self.seat, about=self.about)

    def outcome(self, answer: Request) -> Request | str:
        return replace(self.request, confirmed=True) if answer.value == "yes" else "never_mind"


class Unsure(AboutRequest, frozen=True, kw_only=True):
    words: str

    def question(self, night: Night, words: Wording) -> Question:
        asked, reading = self.request.asked, self.request.reading
        line, values = "ask_unsure", {"words": self.words}
        if self.for_care and reading.value != "dare":
            me = asked if self.request.sender is None else self.request.sender
            seats = [me if seat == ME else seat for seat in reading.seats or (ME,)]
            names = [night.names[seat] for seat in seats if seat is not None]
            known = len(names) == len(seats) and not reading.either
            line = "ask_unsure_care" if known else "ask_unsure_whose_care"
            values = {"names": words.lines.listed(names) if known else ""}
        return Question("confirm", ("confirm",), line, values, asked, about="unsure")

    def outcome(self, answer: Request) -> Request | str:
        if answer.value != "yes":
            return "never_mind"
        # Saying that it was heard right settles a gift, but quitting still has its own question.
        settled = bool(self.request.reading.shares)
        return replace(self.request.reading_as(sure=True), confirmed=settled)


class Who(AboutRequest, frozen=True, kw_only=True):
    among: tuple[int, ...] = ()  # when a name fitted only these

    def question(self, night: Night, words: Wording) -> Question:
        present = tuple(seat for seat, each in enumerate(night.players) if each.status != "left")
        question = Question("name", ("who", "cancel"), "ask_who", about="who", among=present)
        if not 0 < len(among := tuple(set(self.among) & set(present))) < len(present):
            return question
        choices = (
            words.lines.say("in_seat", name=night.names[seat], number=words.number(seat + 1))
            for seat in sorted(among)
        )
        values = {"choices": words.lines.listed(choices, "or")}
        return replace(question, line="ask_which", values=values, among=tuple(sorted(among)))

    def outcome(self, answer: Request) -> Request | str:
        if answer.reading.intent == "cancel":
            return "never_mind"
        return self.request.reading_as(seats=answer.reading.seats, either=answer.reading.either)


class Nickname(Prompt, frozen=True):
    seat: int

    def question(self, night: Night, words: Wording) -> Question:
        line, values = "ask_nickname_name", {"number": words.number(self.seat + 1)}
        return Question("name", ("name", "cancel"), line, values, self.seat, about="nickname")

    def outcome(self, answer: Request) -> Request | str:
        return _naming(answer, Reading("rename", seats=(self.seat,)))


class Newcomer(Prompt, frozen=True):
    def question(self, night: Night, words: Wording) -> Question:
        return Question("name", ("name", "cancel"), "ask_newcomer", about="newcomer")

    def outcome(self, answer: Request) -> Request | str:
        return _naming(answer, Reading("join"))


def _naming(answer: Request, wanted: Reading) -> Request | str:
    """With no name in it, the player is called by their seat."""
    if answer.reading.intent == "cancel":
        return "never_mind"
    return replace(answer, reading=replace(wanted, names=answer.reading.names))


AnyPrompt = ResumeOffer | Paused | Confirm | Unsure | Who | Nickname | Newcomer
