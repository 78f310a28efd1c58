"""Secret cards laid from phones. Another's play moves the turn on, so each goes by a ticket."""

from host.acts.kinds import Act
from host.dialogue.conversation import Conversation
from host.events import Reply, RestoredEvent, only
from host.frontends.table.view import View, playable_card


class SecretPlays:
    def __init__(self, conversation: Conversation, prefix: str) -> None:
        self._conversation = conversation
        self._prefix = prefix
        self.waiting: dict[str, str] = {}  # each player's ticket, while another's card is settled

    def play(self, player: str, ticket: str) -> Reply:
        if ticket != self._ticket(player):
            return []
        self.waiting[player] = ticket
        return self.lay_next()

    def lay_next(self) -> Reply:
        conversation = self._conversation
        if not self.waiting or conversation.question.about != "phones":
            return []
        player = next(iter(self.waiting))
        del self.waiting[player]
        words = conversation.reader.grammar.usual("match", "play")[0]
        return conversation.tap(Act("match", "play"), player, words)

    def drop_lapsed(self, reply: Reply) -> None:
        undone = only(RestoredEvent, reply)
        self.waiting = {
            player: ticket
            for player, ticket in self.waiting.items()
            if not undone and ticket == self._ticket(player)
        }

    def view(self, player: str) -> View | None:
        """For this player's phone alone."""
        night = self._conversation.night
        if not (card := playable_card(night, night.names.index(player))):
            return None
        return {"card": card, "ticket": self._ticket(player), "waiting": player in self.waiting}

    def _ticket(self, player: str) -> str | None:
        """Good for one card of this hand, on the pyramid card now showing."""
        night = self._conversation.night
        if player not in night.names or not playable_card(night, seat := night.names.index(player)):
            return None
        place = f"{len(night.turned)}/{len(night.players[seat].hand)}"
        return f"{self._prefix}/{self._conversation.game_id}/{place}"
