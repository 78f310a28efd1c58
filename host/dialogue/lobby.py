"""Seating a table and choosing its game, in one sentence or step by step."""

from dataclasses import replace
from itertools import count, islice
from typing import Any

from host.acts.kinds import Act, Naming, Start, Who
from host.care.evening import Evening
from host.dialogue import care, phones
from host.dialogue.questions import first_clash, lobby_question
from host.dialogue.turn import Refused, Turn, handles
from host.errors import InputError
from host.game import moves, seating
from host.game.names import checked_name, person
from host.game.rules import FEWEST_PLAYERS, MOST_PLAYERS, HouseRules, stricter_limit
from host.storage.codec import Cause
from host.understanding import names
from host.understanding.sounds import sound_alike, sound_the_same

# What undo calls a change, by the line that announced it.
CAUSES = {
    "counted": "count",
    "seated": "join",
    "now_left": "left",
    "renamed": "rename",
    "game_chosen": "game",
}


@handles("count")
def count_seats(turn: Turn, act: Act) -> None:
    seated, number = turn.night.names, int(str(act.value))
    if not FEWEST_PLAYERS <= number <= MOST_PLAYERS:
        raise Refused("count_out_of_range")
    number = max(number, len(seated))
    change(turn, [moves.Seat(seated, number)], "counted", number=turn.words.number(number))


@handles("name")
def name(turn: Turn, act: Act) -> None:
    """For the next seats. Several names say how many will play, and one hello does not."""
    night, seats = turn.night, turn.night.lobby.seats
    if isinstance(act, Naming):
        new, line = new_names(turn, act), "seated"
        if len(new) + act.unnamed > 1:
            seats = max(seats, len(night.players) + len(new) + act.unnamed)
    else:
        new = numbered(turn, seats - len(night.players) if act.value == "numbers" else 1)
        line = "numbered" if len(new) > 1 else "seated"
    change(turn, [moves.Seat((*night.names, *new), seats)], line, name=turn.words.lines.listed(new))


def start(turn: Turn, act: Start) -> None:
    """A game and its players, or either."""
    lines, night, seated = turn.words.lines, turn.night, new_names(turn, act)
    steps: list[moves.Change] = []
    if act.intent == "same_table":
        seated, steps = turn.state.memory.last_table, _last_time(turn)
    elif seated:
        steps = [moves.Seat(tuple(seated), max(len(seated) + act.unnamed, FEWEST_PLAYERS))]
        _carry_over_respelt(turn, seated)
    elif act.unnamed:
        if act.unnamed < FEWEST_PLAYERS:
            raise Refused("count_out_of_range")
        introduced = night.names if night.in_lobby and not night.lobby.seats else ()
        steps = [moves.Seat(introduced, act.unnamed)]
    steps += [moves.ChooseGame(act.value)] if act.value else []
    game = lines.say(f"game_{act.value}") if act.value else ""
    if seated:
        overheard = turn.origin.spoken and act.names
        line = "seated" if not game else "game_and_heard" if overheard else "game_and_players"
        change(turn, steps, line, game=game, name=lines.listed(seated))
    else:
        change(turn, steps, "game_chosen" if game else "welcome_back", game=game)


@handles("wrong_name")
def wrong_name(turn: Turn, act: Act) -> None:
    """The last name, or all of them once a single sentence has seated everyone."""
    seated, dialogue = turn.night.names, turn.dialogue
    keeping = len(seated) - 1 if turn.night.in_lobby else 0
    dialogue.name_failures += turn.night.in_lobby
    dialogue.misheard += list(enumerate(seated))[keeping:]
    change(turn, [moves.Seat(seated[:keeping])], "name_dropped")


@handles("rename")
def rename(turn: Turn, act: Naming) -> None:
    night = turn.night
    clash = first_clash(night, turn.setup.grammar) if night.in_lobby else None
    old = next(iter(act.who.names or clash or night.names[-1:]))
    new = (new_names(turn, act, as_known=False) or numbered(turn, first=turn.seat_of(old)))[0]
    in_play = night.under_way and not seating.still_seating(night)
    if in_play and turn.origin.may_be_mistaken:
        turn.ask("rename", act, old=old, new=new)
        return
    care.carry_over(turn, old, new)
    if in_play:
        turn.move(moves.Rename(old, new), Cause("rename", new), first="renamed", name=new)
    else:
        change(turn, [moves.Rename(old, new)], "renamed", name=new)
        turn.dialogue.name_failures += 1


@handles("confirm", at="nickname")
def nickname(turn: Turn, act: Act) -> None:
    """The answer to "that sounds like another word; use a nickname?"."""
    clash = first_clash(turn.night, turn.setup.grammar)
    assert clash is not None
    name, number = clash[0], turn.words.number(turn.seat_of(clash[0]) + 1)
    if act.value == "yes":
        turn.ask("nickname", Naming("rename", who=Who((name,))), name, number=number)
    else:
        change(turn, [moves.KeepName(name)], "name_kept", name=name, number=number)


def change(turn: Turn, steps: list[moves.Change], line: str = "", **values: Any) -> None:
    """One step for undo. Before the first move of a game, the lobby can still be changed."""
    made = [moves.Reopen(), *steps] if turn.night.under_way else steps or [moves.Change()]
    cause = Cause(CAUSES.get(line, "seating"), values.get("name", ""))
    for place, step in enumerate(made):
        turn.move(step, None if place else cause)
    if line:
        turn.say(line, **values)
    turn.dialogue.seated_by_ear, turn.dialogue.paused = True, False


def begin_if_complete(turn: Turn) -> None:
    night = turn.night
    if night.in_lobby and 0 < night.lobby.seats <= len(night.players):
        _carry_over_misheard(turn)
        if is_complete(turn):
            care.remind(turn)
            turn.move(moves.Begin())
            phones.warn_if_none(turn)


def is_complete(turn: Turn) -> bool:
    return turn.night.in_lobby and not lobby_question(turn.state, turn.words, turn.setup.grammar)


def new_names(turn: Turn, act: Naming, as_known: bool = True) -> list[str]:
    """`as_known`: a recogniser's Anna is the Ana who was here earlier, with her care."""
    try:
        given = [checked_name(each) for each in act.names]
    except InputError as error:
        raise Refused("name_unusable") from error
    if not (turn.origin.spoken and as_known):
        return given
    taken = {*map(person, (*given, *turn.night.names, *(n for _, n in turn.dialogue.misheard)))}
    known = [*turn.state.memory.last_table, *map(str.title, turn.evening.cared_for())]
    absent = [each for each in known if person(each) not in taken]
    for place, heard in enumerate(given):
        same = [each for each in absent if sound_the_same(each, heard)]
        if same and person(heard) not in map(person, known):
            given[place] = same[0]
            absent = [each for each in absent if each not in same]
        elif same and person(same[0]) in turn.evening.cared_for():
            turn.care(Evening.correct, same[0], heard)
    return given


def numbered(turn: Turn, how_many: int = 1, first: int | None = None) -> list[str]:
    """Names such as "Player 3" that nobody has, from the next seat or from `first`."""
    taken = [*turn.night.names, *turn.night.promised]
    numbers = count(len(taken) + 1 if first is None else first + 1)
    names = (turn.words.lines.say("numbered_player", number=number) for number in numbers)
    # A user's own line may leave the number out. Then the seating refuses the name.
    tried = list(islice(names, len(taken) + how_many))
    return ([each for each in tried if each not in taken] or tried)[:how_many]


def warn_of_clash(turn: Turn, seat: int) -> None:
    seated = turn.night.names
    if other := names.clash(turn.setup.grammar, seated[seat], seated[:seat]):
        turn.say("name_warning", name=seated[seat], other=other, number=turn.words.number(seat + 1))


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
    rules["limit"] = night.rules.limit
    if last.unusual().get("limit", "off") != "off":  # "No limit" lasts only its own evening.
        chosen_limit = turn.setup.gives_limit or "limit" in night.rules.unusual()
        rules["limit"] = stricter_limit(last.limit, night.rules.limit if chosen_limit else "off")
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
