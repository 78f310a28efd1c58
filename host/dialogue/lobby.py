"""Seating a table and choosing its game, in one sentence or step by step."""

from dataclasses import replace
from typing import Any

from host.dialogue import care
from host.dialogue.prompts import Hold, Nickname, Who
from host.dialogue.questions import first_clash, lobby_question
from host.dialogue.request import Refused, Request
from host.dialogue.turn import Turn
from host.errors import InputError
from host.game import moves, seating
from host.game.names import checked_name, person
from host.game.rules import FEWEST_PLAYERS, MOST_PLAYERS, HouseRules, stricter_limit
from host.storage.codec import Cause
from host.understanding import names
from host.understanding.sounds import sound_alike, sound_the_same


def count(turn: Turn, request: Request) -> None:
    number = request.reading.number or 0
    if not FEWEST_PLAYERS <= number <= MOST_PLAYERS:
        raise Refused("count_out_of_range")
    seated = turn.night.names
    number = max(number, len(seated))
    change(turn, [moves.Seat(seated, number)], "counted", number=turn.words.number(number))


def name(turn: Turn, request: Request) -> None:
    seated = turn.night.names
    last = turn.night.lobby.seats if request.value == "numbers" else len(seated) + 1
    new = new_names(turn, request) or [numbered(turn, seat) for seat in range(len(seated), last)]
    line = "numbered" if len(new) > 1 else "seated"
    change(turn, [moves.Seat((*seated, *new))], line, name=new[0])


def guests(turn: Turn, request: Request) -> None:
    """Several names at once, for the first seats or for the next. Or one, before the count."""
    new = new_names(turn, request)
    seated = (*turn.night.names, *new)
    seats = max(turn.night.lobby.seats, len(seated) + request.reading.unnamed, FEWEST_PLAYERS)
    if len(new) + request.reading.unnamed == 1:
        seats = turn.night.lobby.seats  # One person's hello does not say how many will play.
    change(turn, [moves.Seat(seated, seats)], "seated", name=turn.words.lines.listed(new))


def start(turn: Turn, request: Request) -> None:
    """A game, its players and its mode, or any of them."""
    reading, lines = request.reading, turn.words.lines
    steps: list[moves.Change] = []
    seated = new_names(turn, request)
    if reading.intent == "same_table":
        seated, steps = turn.state.memory.last_table, _last_time(turn)
    elif seated:
        steps = [moves.Seat(tuple(seated), max(len(seated) + reading.unnamed, FEWEST_PLAYERS))]
        _carry_over_respelt(turn, seated)
    elif reading.number is not None:
        if reading.number < FEWEST_PLAYERS:
            raise Refused("count_out_of_range")
        introduced = () if _counted(turn) else turn.night.names
        steps = [moves.Seat(introduced, reading.number)]
    if reading.game:
        steps.append(moves.ChooseGame(reading.game))
    if reading.mode:
        steps.append(moves.SetTableMode(reading.mode))
        turn.say("table_mode", reading.mode)
    game = lines.say(f"game_{reading.game}") if reading.game else ""
    if seated:
        overheard = request.spoken and reading.names
        line = "seated" if not game else "game_and_heard" if overheard else "game_and_players"
        change(turn, steps, line, game=game, name=lines.listed(seated))
    else:
        change(turn, steps, "game_chosen" if game else "welcome_back", game=game)


def wrong_name(turn: Turn, request: Request) -> None:
    count_failure(turn)
    _drop_names(turn, keeping=len(turn.night.players) - 1)


def count_failure(turn: Turn) -> None:
    turn.dialogue.name_failures += 1


def wrong_names(turn: Turn, request: Request) -> None:
    _drop_names(turn, keeping=0)


def rename(turn: Turn, request: Request) -> None:
    night, seat = turn.night, request.reading.seat
    if seat is None:
        clash = first_clash(night, turn.setup.grammar) if night.state == "lobby" else None
        seat = clash[0] if clash else len(night.players) - 1
    new = next(iter(new_names(turn, request, as_known=False)), None) or numbered(turn, seat)
    care.carry_over(turn, night.names[seat], new)
    change(turn, [moves.Rename(night.names[seat], new)], "renamed", name=new)
    count_failure(turn)


def nickname(turn: Turn, request: Request) -> None:
    """The answer to "that sounds like another word; use a nickname?"."""
    clash = first_clash(turn.night, turn.setup.grammar)
    assert clash is not None
    seat = clash[0]
    if request.value == "yes":
        turn.dialogue.ask(Nickname(seat))
    else:
        kept, number = turn.night.names[seat], turn.words.number(seat + 1)
        change(turn, [moves.KeepName(kept)], "name_kept", name=kept, number=number)


def change(turn: Turn, steps: list[moves.Change], line: str, **values: Any) -> None:
    """One step for undo. Before the first move of a game, the lobby can still be changed."""
    cause: Cause | None = Cause("seating")
    if turn.night.state not in ("lobby", "summary"):
        turn.move(moves.Reopen(), cause)
        cause = None
    for step in steps or [moves.Change()]:
        turn.move(step, cause)
        cause = None
    turn.say(line, **values)
    turn.dialogue.seated_by_ear = True
    turn.dialogue.dismiss(Hold.PAUSE)
    begin_if_complete(turn)


def begin_if_complete(turn: Turn) -> None:
    night, dialogue = turn.night, turn.dialogue
    if night.state != "lobby":
        return
    if 0 < night.lobby.seats <= len(night.players):
        _carry_over_misheard(turn)
    if lobby_question(turn.state, turn.words, turn.setup.grammar) is None:
        care.remind(turn)
        turn.move(moves.Begin())
        for request in dialogue.unclaimed_care:
            dialogue.ask(Who(request=request, for_care=True))
            turn.say("care_unclaimed")
        dialogue.unclaimed_care = []


def new_names(turn: Turn, request: Request, as_known: bool = True) -> list[str]:
    """`as_known`: a recogniser's Anna is the Ana who was here earlier, with her care."""
    try:
        given = [checked_name(each) for each in request.reading.names]
    except InputError as error:
        raise Refused("name_unusable") from error
    if not (request.spoken and as_known):
        return given
    taken = {*map(person, (*given, *turn.night.names, *(n for _, n in turn.dialogue.misheard)))}
    known = [*turn.state.memory.last_table, *map(str.title, turn.evening.cared_for())]
    absent = [each for each in known if person(each) not in taken]
    for place, heard in enumerate(given):
        same = [each for each in absent if sound_the_same(each, heard)]
        if same and person(heard) not in map(person, known):
            given[place] = same[0]
            absent = [each for each in absent if each not in same]
    return given


def numbered(turn: Turn, seat: int) -> str:
    return turn.words.lines.say("numbered_player", number=seat + 1)


def warn_of_clash(turn: Turn, seat: int) -> None:
    seated = turn.night.names
    if other := names.clash(turn.setup.grammar, seated[seat], seated[:seat]):
        turn.say("name_warning", name=seated[seat], other=other, number=turn.words.number(seat + 1))


def _counted(turn: Turn) -> bool:
    return turn.night.state != "lobby" or turn.night.lobby.seats > 0


def _last_time(turn: Turn) -> list[moves.Change]:
    """What has been chosen this time comes first, so nobody is put back on drinks."""
    night, memory = turn.night, turn.state.memory
    if not memory.last_table:
        raise Refused("no_last_table")
    try:
        last = HouseRules().having_all(memory.last_rules)
    except InputError:
        last = HouseRules()
    last = replace(last, hands=last.hands if turn.setup.manner.has_table_page else "open")
    rules = last.unusual() | night.rules.unusual()
    rules["limit"] = stricter_limit(last.limit, night.rules.limit)
    steps: list[moves.Change] = [
        moves.Seat(tuple(memory.last_table), len(memory.last_table), kept=True),
        moves.SetRules(rules),
    ]
    chosen = night.mode != "drinks" or turn.setup.manner.mode
    if memory.last_mode in ("soft", "dare") and not chosen:
        steps.append(moves.SetTableMode(memory.last_mode))
        turn.say("table_mode", memory.last_mode)
    if last.unusual():
        turn.say("same_rules")
    return steps


def _drop_names(turn: Turn, keeping: int) -> None:
    seated = turn.night.names
    for seat in range(keeping, len(seated)):
        turn.dialogue.misheard.append((seat, seated[seat]))
    change(turn, [moves.Seat(seated[:keeping])], "name_dropped")


def _carry_over_respelt(turn: Turn, seated: list[str]) -> None:
    """Saying the players again is also a way to mend a name."""
    for old in seating.staying(turn.night):
        for new in seated:
            if old not in seated and new not in turn.night.names and sound_alike(old, new):
                care.carry_over(turn, old, new)


def _carry_over_misheard(turn: Turn) -> None:
    """A dropped name's care goes to the new name most like it, or else to the one in its seat."""
    misheard, turn.dialogue.misheard = turn.dialogue.misheard, []
    seated, dropped = turn.night.names, [name for _, name in misheard]
    for seat, old in misheard:
        nearest = (*seated[seat:], *seated[min(misheard)[0] : seat])
        heirs = [each for each in nearest if each not in dropped]
        if heirs and old not in seated:
            alike = (each for each in heirs if sound_alike(old, each))
            care.carry_over(turn, old, next(alike, heirs[0]))
