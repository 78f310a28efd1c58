"""Coming and going, and who starts."""

from host.acts.kinds import Act, Naming, Who
from host.care.evening import Evening
from host.dialogue import games, lobby
from host.dialogue.turn import Refused, Turn, handles
from host.game import dealing, moves, river, seating
from host.game.rules import FEWEST_PLAYERS
from host.storage.codec import Cause


@handles("away")
def away(turn: Turn, act: Act) -> None:
    _set_status(turn, act, "away")


@handles("back")
def back(turn: Turn, act: Act) -> None:
    for name in act.who.names:
        turn.care(Evening.recover, name)
    _set_status(turn, act, "here")


def only_one_away(turn: Turn) -> str | None:
    """ "I'm back" is never the player being asked."""
    gone = [player.name for player in turn.night.players if player.status == "away"]
    if not gone:
        raise Refused("nobody_away")
    return gone[0] if len(gone) == 1 else None


@handles("leave")
def leave(turn: Turn, act: Act) -> None:
    if guests := tuple(name for name in act.who.names if name in turn.night.promised):
        turn.move(moves.Withdraw(guests), first="now_left", name=turn.words.lines.listed(guests))
        act = Act("leave", who=Who(tuple(name for name in act.who.names if name not in guests)))
        if not act.who:
            return
    night, seats = turn.night, [*map(turn.seat_of, act.who.names)]
    remaining = set(night.seats_taken()) - set(seats)
    ends_night = len(remaining) < min(FEWEST_PLAYERS, len(night.seats_taken()))
    if night.in_lobby:
        staying = tuple(name for name in night.names if name not in act.who.names)
        places = night.lobby.seats and max(FEWEST_PLAYERS, night.lobby.seats - len(seats))
        names = turn.words.lines.listed(act.who.names)
        lobby.change(turn, [moves.Seat(staying, places)], "now_left", name=names)
    elif ends_night and turn.origin.may_be_mistaken and not night.over:
        turn.dialogue.about_me = None
        turn.ask("leave", act, act.who.names[0])  # The end never rests on one thing overheard.
    else:
        _set_status(turn, act, "left")


@handles("join")
def join(turn: Turn, act: Act) -> None:
    games.carry_on(turn)
    if not isinstance(act, Naming):
        _check_room(turn)
        turn.ask("newcomer", Naming("join"))
        return
    night, new = turn.night, lobby.new_names(turn, act) or lobby.numbered(turn)
    listed = turn.words.lines.listed(new)
    for name in new:
        _check_room(turn, name)
    if seating.still_seating(night):
        lobby.change(turn, [moves.Seat((*seating.staying(night), *new))], "seated", name=listed)
    elif turn.origin.may_be_mistaken:
        turn.ask("join", act, new=listed)
    else:
        for name in new:
            _deal_in(turn, name)


@handles("first")
def first(turn: Turn, act: Act) -> None:
    name = act.who.names[0]
    turn.move(moves.GoFirst(name))
    waits = turn.night.next_first == name and not turn.night.over
    turn.say("first_next_time" if waits else "first", name=name)


def _deal_in(turn: Turn, name: str) -> None:
    night, seats = turn.night, len(turn.night.players)
    if dealing.has_room(night):
        line = "dealt_in"
    elif river.has_room(night) or night.over:
        line = "seated"
    else:
        line = "promised" if seating.joins_next_game(night) else "joining"
    waits = line in ("promised", "joining")  # Waiting is no move to undo.
    turn.move(moves.Join(name), None if waits else Cause("join", name), first=line, name=name)
    if len(night.players) > seats:
        lobby.warn_of_clash(turn, seats)


def _check_room(turn: Turn, name: str = "") -> None:
    try:
        seating.check_room(turn.night, name)
    except moves.IllegalMove as full:
        raise Refused(full.reason, name=full.name) from full


def _set_status(turn: Turn, act: Act, status: str) -> None:
    """All at one moment, so that nobody is dealt to between two of them."""
    seats, names = tuple(map(turn.seat_of, act.who.names)), turn.words.lines.listed(act.who.names)
    line = "now_all_away" if status == "away" and len(seats) > 1 else f"now_{status}"
    turn.move(moves.SetStatus(seats, status), Cause(status, names), first=line, name=names)
