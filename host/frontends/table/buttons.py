"""The commands that a page offers, each as a phrase of the grammar."""

from host.dialogue.conversation import Conversation
from host.frontends.table.view import View
from host.game.rules import MODES


def commands(conversation: Conversation, seat: int | None = None) -> View:
    """For the table view, or for the phone in `seat`."""
    night, usual = conversation.night, conversation.reader.grammar.usual
    if conversation.finished:
        return {"tools": [], "modes": [], "more": []}

    def button(intent: str, value: str | None = None) -> View:
        phrase = usual(intent, value)[0]
        if seat is not None:
            phrase = phrase.replace("{player}", conversation.reader.call(seat))
        # A cut-off must count even if the question moved on while the finger came down.
        return {"say": phrase, "any_turn": intent == "cut_off"}

    tools = [button("undo"), button("repeat"), button("pause")]
    more = [button("help"), button("explain"), button("rules"), button("newcomer"), button("quit")]
    if seat is not None:
        tools.append(button("cut_off"))
        more.insert(0, button("back" if night.players[seat].status == "away" else "away"))
    if night.rider is not None and seat in (None, night.rider):
        tools.append(button("get_off"))
    intent, current = ("mode", night.mode) if seat is None else ("own_mode", night.mode_of(seat))
    modes = [button(intent, mode) | {"pressed": mode == current} for mode in MODES]
    return {"tools": tools, "modes": modes, "more": more}
