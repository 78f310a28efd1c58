"""A speaker may hear its own reply, and send that back as the next transcript."""

from difflib import SequenceMatcher

from msgspec import Struct

from host.acts.kinds import Care
from host.acts.meaning import Meaning
from host.dialogue.conversation import Conversation
from host.game.guesses import QUESTIONS
from host.understanding.words import normal

# A recogniser miswrites some of a longer echo, so this share of the host's words is enough.
LONG, MOSTLY = 4, 0.7


class LastWords(Struct, frozen=True):
    text: str = ""
    microphone_open: bool = False

    def hold(self, transcript: str) -> bool:
        """Whether it is a run of these words."""
        said, heard = normal(self.text).split(), normal(transcript).split()
        runs = SequenceMatcher(None, said, heard, autojunk=False).get_matching_blocks()
        shared = sum(run.size for run in runs if run.size > 1)
        exact = any(run.size == len(heard) > 0 for run in runs)
        return exact or (shared >= LONG and shared >= MOSTLY * len(heard))

    def are_a_players_too(
        self, transcript: str, meaning: Meaning | None, conversation: Conversation
    ) -> bool:
        """Whether a run of them is also just what a player would say."""
        if not meaning:
            return False
        words, reader, scope = normal(transcript), conversation.reader, conversation.scope
        if words in (normal(option.phrase) for option in conversation.options()):
            return True
        if reader.fits(transcript, scope):
            # An open microphone catches the end. A phrase from further back was being taught.
            caught = self.microphone_open and f" {normal(self.text)}".endswith(f" {words}")
            question = conversation.question
            # Asked "Was that red?", a player may well say "red" again.
            insists = question.about == "unsure" and meaning.intent in QUESTIONS
            # "Ben, truth or dare?" reads as a request for the dares that he already has.
            asks_care = bool(_requests(meaning)) and question.kind != "truth_or_dare"
            return asks_care or insists or not caught
        # Somebody may have asked for care over the echo.
        added = f" {words} " not in f" {normal(self.text)} "
        return added and bool(_requests(meaning) - _requests(reader.read(self.text, scope, True)))


def _requests(meaning: Meaning | None) -> set[Care]:
    return {act for act in meaning.acts if isinstance(act, Care)} if meaning else set()
