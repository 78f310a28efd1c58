"""Commands that change the night: modes, care, who is playing, the rules, undo and the end."""

from dataclasses import replace
from functools import partial

from host.dialogue import reports
from host.dialogue.questions import confirmation
from host.dialogue.reading import Reading
from host.dialogue.talk import Refused, Talk
from host.errors import InputError
from host.events import event
from host.game import bus, table
from host.game.rules import FEWEST_PLAYERS, checked_rule

PREFERENCE_STEPS = {
    "faster": ("pace", 1),
    "slower": ("pace", -1),
    "louder": ("volume", 1),
    "quieter": ("volume", -1),
    "longer": ("wordiness", 1),
    "shorter": ("wordiness", -1),
}
PREFERENCE_RANGES = {"pace": 3, "volume": 3, "wordiness": 1}


def table_mode(talk: Talk, reading: Reading) -> None:
    mode = str(reading.value)
    keeping = [
        player.name
        for player in talk.night.players
        if player.seated
        and (player.mode not in (None, "drinks", mode) or (player.cut_off and mode == "drinks"))
    ]
    line = "table_mode_but" if keeping else "table_mode"
    names = talk.words.lines.listed(keeping) if keeping else ""
    change = partial(table.set_table_mode, mode=mode)
    talk.move("change", change, amend=True, first=line, mode=mode, names=names)


def own_mode(talk: Talk, reading: Reading) -> None:
    seat, mode = _seat(reading), str(reading.value)
    player = talk.night.players[seat]
    change = partial(table.set_own_mode, seat=seat, mode=mode)
    if player.cut_off and mode == "drinks":
        if not reading.named:
            raise Refused("cut_off_needs_name", name=player.name)
        if not reading.confirmed:
            talk.aside = confirmation("back_on_drinks", seat, reading)
            return
        change = partial(table.lift_cut_off, seat=seat)
    talk.move("change", change, amend=True, first="own_mode", mode=mode, name=player.name)


def cut_off(talk: Talk, reading: Reading) -> None:
    seat = _seat(reading)
    mode = "dare" if bus.is_riding(talk.night, seat) else "soft"
    change = partial(table.cut_off, seat=seat)
    talk.move("change", change, amend=True, first="cut_off", mode=mode, name=talk.night.names[seat])


def away(talk: Talk, reading: Reading) -> None:
    _set_status(talk, _seat(reading), "away", "here")


def back(talk: Talk, reading: Reading) -> None:
    seat = _seat(reading)
    if talk.night.players[seat].status == "left":
        raise Refused("left_already", name=talk.night.names[seat])
    _set_status(talk, seat, "here", "away")


def leave(talk: Talk, reading: Reading) -> None:
    night, seat = talk.night, _seat(reading)
    ends_night = night.players[seat].seated and len(night.seats_taken()) <= FEWEST_PLAYERS
    # The end cannot be undone, so it never rests on one thing overheard.
    if ends_night and reading.spoken and not reading.confirmed:
        talk.aside = confirmation("leave", seat, reading)
    else:
        _set_status(talk, seat, "left", "here", "away", "joining")


def _set_status(talk: Talk, seat: int, status: str, *possible_from: str) -> None:
    player = talk.night.players[seat]
    if player.status not in possible_from:
        raise Refused(f"{player.status}_already", name=player.name)
    change = partial(table.set_status, seat=seat, status=status)
    talk.move("change", change, first=f"now_{status}", name=player.name)


def _seat(reading: Reading) -> int:
    assert reading.seat is not None, "the conversation settles who is meant"
    return reading.seat


def get_off(talk: Talk, reading: Reading) -> None:
    if not bus.is_riding(talk.night, talk.night.seat):
        raise Refused("nobody_riding")
    talk.move("get_off")


def rule(talk: Talk, reading: Reading) -> None:
    name, _, value = str(reading.value).partition("=")
    try:
        name, value = checked_rule(name, value)
    except InputError as error:
        raise Refused("limit_too_high") from error
    if value == "secret" and not talk.has_table_page:
        raise Refused("secret_needs_table")
    if not table.may_set_rule(talk.night, name, value):
        raise Refused("rule_too_late")
    change = partial(table.set_rule, name=name, value=value)
    talk.move("change", change, amend=True, first=reports.rule_line(name, value), limit=value)


def refused_rule(talk: Talk, reading: Reading) -> None:
    talk.say(f"refused_{reading.value}")


def speech(talk: Talk, reading: Reading) -> None:
    name, step = PREFERENCE_STEPS[str(reading.value)]
    wanted = getattr(talk.memory, name) + step
    if name == "wordiness" and step < 0:
        wanted = -1  # "Shorter" always turns the explanations off.
    if abs(wanted) > PREFERENCE_RANGES[name]:
        talk.say("preference_at_end")
        return
    setattr(talk.memory, name, wanted)
    talk.words.lines.wordiness = talk.memory.wordiness
    talk.say(f"now_{reading.value}")


def listening(talk: Talk, reading: Reading) -> None:
    talk.listening = str(reading.value)
    talk.say(f"listening_{reading.value}")


def pause(talk: Talk, reading: Reading) -> None:
    talk.paused = True


def undo(talk: Talk, reading: Reading) -> None:
    phase = talk.night.phase
    if not talk.session.undo():
        raise Refused("nothing_to_undo")
    talk.paused = False
    announce_restored(talk)
    talk.say("undone")
    if talk.night.phase != phase or talk.night.state in ("ready", "give"):
        reports.where(talk)


def announce_restored(talk: Talk) -> None:
    talk.reply.append(event("restored", phase=talk.night.phase, totals=talk.night.totals()))


def quit_night(talk: Talk, reading: Reading) -> None:
    if reading.confirmed:
        talk.move("finish")
    else:
        talk.aside = confirmation("quit", pending=replace(reading, seat=None))
