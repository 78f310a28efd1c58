"""Tells a move: the plain account, with remarks in its pauses and the finale at the end."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from host.events import Reply
from host.game import events as game
from host.game.night import Night
from host.narration import finale
from host.narration.account import Account
from host.narration.explanations import needs_explaining
from host.narration.remarks.commentary import Commentary
from host.narration.remarks.moment import Moment
from host.narration.story import Story
from host.narration.wording import Wording
from host.storage.memory import Memory


class Narrator:
    def __init__(
        self, words: Wording, memory: Memory, story: Story, earlier: Sequence[Story]
    ) -> None:
        self._words = words
        self._memory = memory
        self._story = story
        self._earlier = earlier

    def tell(self, night: Night, happened: list[game.GameEvent]) -> Reply:
        """Tell one move. `night` is as the move left it."""
        story, words = self._story, self._words
        story.follow(night)
        story.quiet += bool(happened)
        account = Account(night, words, self._memory, happened)
        begun = (each.phase for each in happened if isinstance(each, game.PhaseBegan))
        crowded = any(needs_explaining(night, self._memory, it) for it in begun if it != "summary")
        commentary = Commentary(Moment(night, story, self._earlier), words, self._memory, crowded)
        for group in _groups(night, happened):
            account.reply += commentary.before(group[0])
            account.tell(group)
            for each in group:
                commentary.note(each)
        account.reply += commentary.remark()
        if game.PhaseBegan("summary") in happened:
            story.winners = finale.winners(night, story)
            story.finales = self._memory.remarked.get("finale", 0)
            self._memory.remarked["finale"] = story.finales + 1
            account.reply += finale.tell(night, words, story, self._earlier, self._memory.remarks)
        return account.reply


def _groups(night: Night, happened: list[game.GameEvent]) -> list[list[game.GameEvent]]:
    """Equal penalties in a row share a line, and so do cards that change nothing."""

    def alike(each: game.GameEvent) -> object:
        match each:
            case game.Penalty():
                return replace(each, seat=0)
            case game.Turned(to="bus" | "pyramid", matched=()) if not night.secret:
                return each.to
        return id(each)

    return [list(group) for _, group in groupby(happened, key=alike)]
