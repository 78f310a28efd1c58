"""A new player, in the lobby or during a night."""

from host.dialogue import names
from host.dialogue.lobby import numbered, seat_table, still_seating, warn_of_clash
from host.dialogue.questions import Question, confirmation
from host.dialogue.reading import Reading
from host.dialogue.talk import Refused, Talk
from host.game import river, table
from host.game.night import Night
from host.game.rules import FEWEST_PLAYERS, MOST_PLAYERS


def join(talk: Talk, reading: Reading) -> None:
    night = talk.night
    new = names.one_name(reading)
    known = next((each for each in night.players if each.name.casefold() == new.casefold()), None)
    if known and known.status != "left":
        raise Refused("name_taken", name=known.name)
    _check_room(night)
    if still_seating(night):
        staying = [each.name for each in night.players if each.status != "left"]
        seat_table(talk, [*staying, new], "seated", max(night.seats, FEWEST_PLAYERS), name=new)
    elif reading.spoken and not reading.confirmed:
        talk.aside = confirmation("join", pending=reading, new=new)
    else:
        line = "seated" if river.has_room(night) else "joining"
        talk.move("change", lambda night: table.join(night, new), first=line, name=new)
        if not known:
            warn_of_clash(talk, len(night.players) - 1)


def _check_room(night: Night) -> None:
    if night.game == "bus" and not still_seating(night):
        raise Refused("join_next_game")
    if sum(each.status != "left" for each in night.players) >= MOST_PLAYERS:
        raise Refused("count_out_of_range")


def newcomer(talk: Talk, reading: Reading) -> None:
    _check_room(talk.night)
    talk.aside = Question("name", ("name", "cancel"), "ask_newcomer", about="newcomer")


def take_newcomer(talk: Talk, reading: Reading) -> None:
    given = reading.names if reading.value == "given" else numbered(talk, len(talk.night.players))
    join(talk, Reading("join", names=given, spoken=reading.spoken))
