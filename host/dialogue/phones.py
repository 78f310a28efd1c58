"""Getting phones to the table page."""

from host.acts.kinds import Act
from host.dialogue.turn import Turn, handles

SIGNS = {".": "sign_dot", ":": "sign_colon", "[": "sign_bracket", "]": "sign_bracket_end"}


@handles("invite")
def invite(turn: Turn, act: Act) -> None:
    page = turn.setup.page
    if page is None:
        turn.say("no_page")
    elif not turn.origin.rehearsal:  # A new code cancels the last.
        address, code, minutes, private = page.invite()
        if private:
            turn.say("invite_private")
        turn.say("invite", address=_spelt(turn, address) if turn.setup.manner.voiced else address)
        turn.say("invite_code", code=" ".join(code), minutes=turn.words.number(minutes))


def warn_if_none(turn: Turn) -> None:
    """Secret hands without a phone would be played blind."""
    page = turn.setup.page
    if page and turn.night.secret and not any(map(page.has_phone, turn.night.names)):
        turn.say("secret_no_phones")


def _spelt(turn: Turn, address: str) -> str:
    """A voice would read it as a few large numbers, and pass over the signs."""
    say = turn.words.lines.say
    return " ".join(say(SIGNS[each]) if each in SIGNS else each for each in address)
