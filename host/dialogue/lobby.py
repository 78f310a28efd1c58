"""Seating a table and choosing its game, in one sentence or step by step."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from host.dialogue import names
from host.dialogue.questions import Question, confirmation
from host.dialogue.reading import Reading
from host.dialogue.talk import Refused, Talk
from host.game import table
from host.game.night import Night, Player
from host.game.rules import FEWEST_PLAYERS, MOST_PLAYERS

FAILURES_BEFORE_NICKNAME = 2
STARTS = ("same_table", "game", "start")
CORRECTIONS = ("wrong_name", "new_name", "rename")


def question(talk: Talk) -> Question | None:
    """None once the table is complete."""
    night, words = talk.night, talk.words
    corrections = CORRECTIONS if night.players else ()
    if clash := first_clash(talk):
        seat, other = clash
        ask = confirmation("nickname", seat, other=other)
        return replace(ask, answers=("confirm", "rename", "new_name"))
    if not night.seats:
        line = "ask_count_or_same" if talk.memory.last_table else "ask_count"
        return Question("count", ("count", *STARTS, "guests"), line)
    if len(night.players) < night.seats:
        hard = talk.name_failures >= FAILURES_BEFORE_NICKNAME
        line = "ask_name_again" if hard else "ask_name" if night.players else "ask_first_name"
        values: dict[str, object] = {"number": words.number(len(night.players) + 1)}
        return Question("name", ("name", *corrections, *STARTS, "guests"), line, values)
    if not night.game:
        return Question("game", ("game", "start", *corrections), "ask_game")
    return None


def first_clash(talk: Talk) -> tuple[int, str] | None:
    night = talk.night
    for seat, name in enumerate(night.names):
        if name not in night.kept_names and (
            other := names.clash(talk.words.grammar, name, night.names[:seat])
        ):
            return seat, other
    return None


def begin_if_complete(talk: Talk) -> None:
    if talk.night.state == "lobby" and question(talk) is None:
        talk.memory.last_table = list(talk.night.names)
        talk.move("begin", amend=True)


def _change(talk: Talk, change: Callable[[Night], None], line: str, **values: Any) -> None:
    """Before the first move of a game, the lobby can still be changed."""
    reopening = talk.night.state != "lobby"
    if reopening:
        talk.move("reopen")
    talk.move("change", change, amend=reopening, first=line, **values)
    talk.seated_in_lobby, talk.paused = True, False
    begin_if_complete(talk)


def seat_table(
    talk: Talk,
    seated: list[str],
    line: str,
    seats: int = 0,
    reading: Reading | None = None,
    **values: Any,
) -> None:
    """Make these the players. Those who stay keep their modes."""
    if len(seated) > MOST_PLAYERS or seats > MOST_PLAYERS:
        raise Refused("count_out_of_range")
    for place, name in enumerate(seated):
        if name.casefold() in map(str.casefold, seated[:place]):
            raise Refused("name_taken", name=name)

    def change(night: Night) -> None:
        known = {player.name: player for player in night.players}
        night.players = [known.get(name, Player(name)) for name in seated]
        night.seats = max(seats or night.seats, len(seated))
        if reading:
            night.game, night.mode = reading.game or night.game, reading.mode or night.mode
        if reading and reading.intent == "same_table":
            night.kept_names = list(seated)

    _change(talk, change, line, **values)


def count(talk: Talk, reading: Reading) -> None:
    number = reading.number or 0
    if not FEWEST_PLAYERS <= number <= MOST_PLAYERS:
        raise Refused("count_out_of_range")
    seat_table(talk, [], "counted", number, number=talk.words.number(number))


def name(talk: Talk, reading: Reading) -> None:
    seated = list(talk.night.names)
    if reading.value == "given":
        new = [names.one_name(reading)]
    else:
        last = talk.night.seats if reading.value == "numbers" else len(seated) + 1
        new = [numbered(talk, seat) for seat in range(len(seated), last)]
    seat_table(talk, seated + new, "numbered" if len(new) > 1 else "seated", name=new[0])


def numbered(talk: Talk, seat: int) -> str:
    return talk.words.lines.say("numbered_player", number=seat + 1)


def guests(talk: Talk, reading: Reading) -> None:
    """Several names at once, for the first seats or for the next."""
    new, unnamed = names.several_names(talk.words.grammar, reading)
    seated = [*talk.night.names, *new]
    seats = max(talk.night.seats, len(seated) + unnamed, FEWEST_PLAYERS)
    seat_table(talk, seated, "seated", seats, name=talk.words.lines.listed(new))


def start(talk: Talk, reading: Reading) -> None:
    night, lines = talk.night, talk.words.lines
    if not still_seating(night):
        raise Refused("game_under_way")
    seated, seats = list(night.names), night.seats
    if reading.intent == "same_table":
        if not (seated := talk.memory.last_table):
            raise Refused("no_last_table")
        seats = len(seated)
    elif reading.names:
        seated, unnamed = names.several_names(talk.words.grammar, reading)
        seats = max(len(seated) + unnamed, FEWEST_PLAYERS)
    elif reading.number is not None:
        if reading.number < FEWEST_PLAYERS:
            raise Refused("count_out_of_range")
        seated, seats = [], reading.number
    game = lines.say(f"game_{reading.game}") if reading.game else ""
    if reading.mode:
        talk.say("table_mode", reading.mode)
    if reading.names or reading.intent == "same_table":
        overheard = reading.spoken and reading.names
        line = "seated" if not game else "game_and_heard" if overheard else "game_and_players"
        seat_table(talk, seated, line, seats, reading, game=game, name=lines.listed(seated))
    else:
        seat_table(
            talk, seated, "game_chosen" if game else "welcome_back", seats, reading, game=game
        )


def game(talk: Talk, reading: Reading) -> None:
    start(talk, Reading("start", game=reading.value))


def wrong_name(talk: Talk, reading: Reading) -> None:
    talk.name_failures += 1
    seat_table(talk, list(talk.night.names[:-1]), "name_dropped")


def wrong_names(talk: Talk, reading: Reading) -> None:
    seat_table(talk, [], "name_dropped")


def rename(talk: Talk, reading: Reading) -> None:
    seated = list(talk.night.names)
    clash = first_clash(talk) if talk.night.state == "lobby" else None
    seat = reading.seat if reading.seat is not None else clash[0] if clash else len(seated) - 1
    seated[seat] = names.one_name(reading)
    seat_table(talk, seated, "renamed", name=seated[seat])
    talk.name_failures += 1


def nickname(talk: Talk, reading: Reading) -> None:
    """The answer to "that sounds like another word; use a nickname?"."""
    clash = first_clash(talk)
    assert clash is not None
    seat, seated = clash[0], talk.night.names
    if reading.value == "no":
        _change(
            talk,
            lambda night: night.kept_names.append(seated[seat]),
            "name_kept",
            name=seated[seat],
            number=talk.words.number(seat + 1),
        )
    else:
        values: dict[str, object] = {"number": talk.words.number(seat + 1)}
        talk.aside = Question(
            "name", ("name", "cancel"), "ask_nickname_name", values, seat, about="nickname"
        )


def take_nickname(talk: Talk, reading: Reading, seat: int) -> None:
    seated = list(talk.night.names)
    given = reading.value == "given"
    seated[seat] = names.one_name(reading) if given else numbered(talk, seat)
    seat_table(talk, seated, "renamed", name=seated[seat])


def still_seating(night: Night) -> bool:
    return table.not_begun(night) and night.state != "deserted"


def leave(talk: Talk, reading: Reading) -> None:
    assert reading.seat is not None
    seated = list(talk.night.names)
    gone = seated.pop(reading.seat)
    seat_table(talk, seated, "now_left", max(FEWEST_PLAYERS, talk.night.seats - 1), name=gone)


def warn_of_clash(talk: Talk, seat: int) -> None:
    seated = talk.night.names
    if other := names.clash(talk.words.grammar, seated[seat], seated[:seat]):
        talk.say("name_warning", name=seated[seat], other=other, number=talk.words.number(seat + 1))
