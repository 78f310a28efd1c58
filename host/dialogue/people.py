"""Coming and going."""

from host.dialogue import lobby
from host.dialogue.prompts import Newcomer
from host.dialogue.request import Refused, Request
from host.dialogue.turn import Turn
from host.game import moves, river, seating
from host.game.night import Night
from host.game.rules import FEWEST_PLAYERS
from host.storage.codec import Cause


def away(turn: Turn, request: Request) -> None:
    _set_status(turn, request, "away")


def back(turn: Turn, request: Request) -> None:
    _set_status(turn, request, "here")


def who_is_back(night: Night, asked: int | None) -> int | None:
    """ "I'm back" is never the player being asked."""
    gone = [seat for seat, player in enumerate(night.players) if player.status == "away"]
    if not gone:
        raise Refused("nobody_away")
    return gone[0] if len(gone) == 1 else None


def leave(turn: Turn, request: Request) -> None:
    night, seats = turn.night, request.reading.seats
    names = turn.words.lines.listed(night.names[seat] for seat in seats)
    remaining = set(night.seats_taken()) - set(seats)
    ends_night = len(remaining) < min(FEWEST_PLAYERS, len(night.seats_taken()))
    if night.state == "lobby":
        staying = tuple(name for seat, name in enumerate(night.names) if seat not in seats)
        places = max(FEWEST_PLAYERS, night.lobby.seats - len(seats))
        lobby.change(turn, [moves.Seat(staying, places)], "now_left", name=names)
    elif ends_night and request.may_be_mistaken and night.state != "summary":
        # The end cannot be undone, so it never rests on one thing overheard.
        turn.confirm(request, "leave", seats[0])
    else:
        _set_status(turn, request, "left")


def newcomer(turn: Turn, request: Request) -> None:
    _check_room(turn)
    turn.dialogue.ask(Newcomer())


def join(turn: Turn, request: Request) -> None:
    night = turn.night
    new = lobby.new_names(turn, request) or [lobby.numbered(turn, len(night.players))]
    listed = turn.words.lines.listed(new)
    for name in new:
        _check_room(turn, name)
    if seating.still_seating(night):
        seats = max(night.lobby.seats, FEWEST_PLAYERS) if night.state == "lobby" else 0
        seat = moves.Seat((*seating.staying(night), *new), seats)
        lobby.change(turn, [seat], "seated", name=listed)
    elif request.may_be_mistaken:
        turn.confirm(request, "join", new=listed)
    else:
        for name in new:
            _deal_in(turn, name)


def _deal_in(turn: Turn, name: str) -> None:
    night, seats = turn.night, len(turn.night.players)
    line = "seated" if river.has_room(night) or night.state == "summary" else "joining"
    if line == "joining" and seating.joins_next_game(night):
        line = "promised"
    turn.move(moves.Join(name), Cause("join", name), first=line, name=name)
    if len(night.players) > seats:
        lobby.warn_of_clash(turn, seats)


def _check_room(turn: Turn, name: str = "") -> None:
    try:
        seating.check_room(turn.night, name)
    except moves.IllegalMove as full:
        raise Refused(full.reason, name=full.name) from full
    if seating.joins_next_game(turn.night) and not turn.setup.manner.stays:
        raise Refused("join_next_game")


def _set_status(turn: Turn, request: Request, status: str) -> None:
    """All at one moment, so that nobody is dealt to between two of them."""
    seats = request.reading.seats
    names = turn.words.lines.listed(turn.night.names[seat] for seat in seats)
    line = "now_all_away" if status == "away" and len(seats) > 1 else f"now_{status}"
    turn.move(moves.SetStatus(seats, status), Cause(status, names), first=line, name=names)
