"""Cut-offs, modes and the limit. Nothing else in the dialogue decides who drinks."""

from functools import partial

import msgspec

from host.dialogue.request import Refused, Request
from host.dialogue.turn import Turn, stories
from host.game import machine, moves
from host.game.changes import Care
from host.game.names import person
from host.game.night import Night
from host.game.rules import stricter_limit
from host.storage.codec import Cause
from host.storage.evening import Evening

OFFERED = {"check_in": "soft", "bus_offer": "dare"}


def cut_off(turn: Turn, request: Request) -> None:
    for seat in request.reading.seats:
        name, mode = turn.night.names[seat], "dare" if seat == turn.night.rider else "soft"
        turn.command(partial(Evening.set_care, name=name, care=Care(mode, cut_off=True)))
        turn.say("cut_off", mode, name=name)
    turn.move(moves.Change())


def first_aid(turn: Turn) -> None:
    """Said at once, even before it is known who it is, and once an evening."""
    if not turn.evening.first_aid_told:
        turn.command(Evening.tell_first_aid)
        turn.say("first_aid")


def own_mode(turn: Turn, request: Request) -> None:
    if request.value == "drinks":
        _back_on_drinks(turn, request)
        return
    for seat in request.reading.seats:
        name = turn.night.names[seat]
        turn.command(partial(Evening.set_mode, name=name, mode=request.value))
        turn.say("own_mode", request.value, name=name)
    turn.move(moves.Change())


def swap(turn: Turn, request: Request) -> None:
    own_mode(turn, request.reading_as(seats=(turn.night.rider,)))


def table_mode(turn: Turn, request: Request) -> None:
    if not confirms_drinks(turn, request, request.value):
        set_table_mode(turn, request.value)


def confirms_drinks(turn: Turn, request: Request, mode: str | None) -> bool:
    """Whether putting the table in this mode had to be asked about."""
    # At the resume offer, the saved game's mode is not yet the one that will be played.
    already = turn.night.mode == "drinks" and not turn.dialogue.offering
    risky = mode == "drinks" and not already and request.may_be_mistaken
    if risky:
        turn.confirm(request, "table_on_drinks")
    return risky


def set_table_mode(turn: Turn, mode: str) -> None:
    keeping = [
        player.name
        for player in turn.night.players
        if player.seated
        and (player.mode not in (None, "drinks", mode) or (player.cut_off and mode == "drinks"))
    ]
    line = "table_mode_but" if keeping else "table_mode"
    names = turn.words.lines.listed(keeping) if keeping else ""
    if turn.dialogue.offering:
        turn.dialogue.mode_at_offer = mode
    turn.move(moves.SetTableMode(mode), first=line, mode=mode, names=names)


def set_limit(turn: Turn, request: Request, limit: str) -> bool:
    """False if it had to be asked about."""
    night = turn.night
    if stricter_limit(limit, night.rules.limit) != limit and request.may_be_mistaken:
        turn.confirm(request, "looser_limit", limit=night.rules.limit)
        return False
    turn.command(partial(Evening.set_limit, limit=limit))
    return True


def answer_offer(turn: Turn, request: Request) -> None:
    """Yes or no to a check-in, or to dares on the bus."""
    night, seat = turn.night, machine.asked_seat(turn.night)
    assert seat is not None
    name, offer = night.names[seat], night.state
    cause, line = Cause(f"{offer}_{request.value}", name), f"{offer}_{request.value}"
    if request.value == "yes":
        turn.command(partial(Evening.accept_offer, name=name, mode=OFFERED[offer]))
        turn.move(moves.Change(), cause, first=line, name=name)
        return
    # After undo, this no corrects a yes that was misheard.
    before = turn.evening.before_offer.get(person(name))
    if before is not None and night.mode_of(seat) == OFFERED[offer]:
        if request.may_be_mistaken and not before and night.mode == "drinks":
            turn.confirm(request, "back_on_drinks", seat)
            return
        turn.command(partial(Evening.set_mode, name=name, mode=before))
    turn.move(moves.Decline(), cause, first=line, name=name)


def yes_may_be_corrected(turn: Turn, earlier: Night, undone: Cause) -> bool:
    """Whether undo is taking back just the yes to the offer at which `earlier` stands."""
    key = person(undone.name)
    revocable = key in turn.evening.before_offer and key not in turn.evening.cut_off
    return revocable and undone.kind == f"{earlier.state}_yes"


def carry_over(turn: Turn, name: str, new_name: str) -> None:
    """Care belongs to the person, whatever they turn out to be called."""
    turn.renamed[name] = new_name
    turn.command(partial(Evening.also_called, name=name, new_name=new_name))
    for game, story in stories(turn.evening).items():
        if story.record_of(name) and not story.record_of(new_name):
            story.rename(name, new_name)
            turn.command(partial(Evening.add_game, game=game, story=msgspec.to_builtins(story)))


def remind(turn: Turn) -> None:
    """At the start of a game, say what still holds."""
    night = turn.night
    for mode in ("soft", "dare"):
        seats = [seat for seat in night.seats_taken() if night.mode_of(seat) == mode != night.mode]
        if seats:
            turn.say("still_in", mode, names=turn.words.lines.listed(night.names[s] for s in seats))
    if turn.evening.limit != "off":
        turn.say("limit_stands", limit=night.rules.limit)


def _back_on_drinks(turn: Turn, request: Request) -> None:
    night, (seat, *others) = turn.night, request.reading.seats
    player = night.players[seat]
    if others:
        raise Refused("drinks_one_at_a_time")
    if player.cut_off and not request.named:
        raise Refused("cut_off_needs_name", name=player.name)
    moved = night.mode_of(seat) != "drinks"
    if not request.confirmed and (player.cut_off or (moved and request.may_be_mistaken)):
        turn.confirm(request, "back_on_drinks", seat)
        return
    turn.command(partial(Evening.set_care, name=player.name, care=Care()))
    turn.move(moves.OptIntoDrinks(seat), first="own_mode", mode="drinks", name=player.name)
