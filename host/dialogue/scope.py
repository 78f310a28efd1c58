"""Which intents count at a question, and how much evidence each needs."""

import unicodedata
from dataclasses import dataclass, replace

from host.dialogue import respelling
from host.dialogue.names import could_be_names
from host.dialogue.questions import WITH_OWN_ANSWERS
from host.dialogue.reader import LONGEST_LINE, Reader
from host.dialogue.reading import Reading
from host.dialogue.words import words_of
from host.phrases import Stake

MOST_WORDS = 70
REPORTS = ("hand", "hands", "score", "turn", "last_card", "where", "odds", "explain", "rules")
HARMLESS = ("pause", "repeat", "help", "wake", "speech", "which_mode", "refused_rule", *REPORTS)
COSTLY = (
    *("undo", "quit", "mode", "own_mode", "listening", "away", "back", "leave"),
    *("rule", "newcomer", "join", "start", "get_off"),
)
COMMANDS = ("cut_off", *HARMLESS, *COSTLY)
# The names that events give to intents that are only another way of saying something.
PUBLIC_INTENTS = {
    "swap": "mode",
    "which_mode": "mode",
    "own_mode": "mode",
    "hands": "hand",
    "newcomer": "join",
    "new_name": "rename",
    "wrong_names": "wrong_name",
}


@dataclass(frozen=True)
class Scope:
    question: str
    answers: tuple[str, ...]  # to that question
    others: tuple[str, ...] = COMMANDS
    seat: int | None = None
    amount: int | None = None
    riding: bool = False
    rules_open: bool = False  # before a game, when house rules are likely to be asked for
    # When not None, speech must start with "dealer", but for these intents.
    free_intents: tuple[str, ...] | None = None

    @property
    def intents(self) -> tuple[str, ...]:
        # A bare list of names fits almost anything, so it comes after every command.
        ordered = dict.fromkeys((*self.answers, *self.others))
        return tuple(sorted(ordered, key=lambda intent: intent == "guests"))

    def read(self, reader: Reader, text: str, spoken: bool) -> Reading | None:
        """The meaning of the whole text. None when it is not meant for the host."""
        if len(text) > LONGEST_LINE or not 0 < len(words_of(text)) <= MOST_WORDS:
            return None
        text = unicodedata.normalize("NFC", text)
        reading = reader.closed(text, self.intents)
        if spoken and not reading:
            reading = respelling.second_try(reader, text, self.intents)
        if not reading:
            naming = (replace(each, spoken=spoken) for each in reader.open(text, self.intents))
            reading = next((each for each in naming if could_be_names(reader.grammar, each)), None)
        if reading is None or not spoken:
            return reading
        reading = replace(reading, spoken=True, addressed=reader.is_addressed(text))
        if self._is_chatter(reading):
            return None
        return self._as_share(reader, text, reading) if reading.value == "toward" else reading

    def needs_address(self, intent: str) -> bool:
        return self.free_intents is not None and intent not in self.free_intents

    def stake(self, intent: str) -> Stake:
        if intent == "cut_off":
            return Stake.SAFETY
        if intent in ("swap", "wrong_names"):
            return Stake.COSTLY
        if intent in self.answers or intent not in (*HARMLESS, *COSTLY):
            return Stake.ANSWER
        return Stake.COMMAND if intent in HARMLESS else Stake.COSTLY

    def heard(self, reading: Reading, names: tuple[str, ...]) -> tuple[str, str | None]:
        """The intent and value as events give them."""
        intent, value = reading.intent, reading.value
        player = None if reading.seat is None else names[reading.seat]
        if intent in WITH_OWN_ANSWERS:
            return "confirm", value
        if intent == "performed":
            return "ready", value
        if intent in ("give", "who"):
            return ("name" if intent == "who" else intent), player or value
        if intent == "count":
            return intent, str(reading.number)
        if intent == "guests":
            return "name", reading.names
        fallback = reading.game or player
        return PUBLIC_INTENTS.get(intent, intent), (
            reading.names if reading.names and intent != "start" else value or fallback
        )

    def _as_share(self, reader: Reader, text: str, reading: Reading) -> Reading:
        """Where "to Ben" and "two, Ben" would differ, the smaller gift is asked about."""
        share = respelling.sound_alike_words(reader, text, ("give",))
        if share is None or share.seat is None or not 0 < (share.number or 0) < (self.amount or 0):
            return reading
        words = reader.share_phrase(share.number or 0, share.seat)
        return replace(share, spoken=True, guessed=words)

    def _is_chatter(self, reading: Reading) -> bool:
        if self.needs_address(reading.intent) and not reading.addressed:
            return True
        if reading.intent == "give":  # Friends call the giver's name, and shout "me!".
            return reading.value == "myself" or (reading.bare and reading.seat == self.seat)
        return reading.intent == "get_off" and not self.riding
