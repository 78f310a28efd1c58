"""Modes and the limit. Whatever leads back to alcohol is here, and is confirmed first."""

from msgspec.structs import replace

from host.acts.kinds import Act, Care, Who, Wish
from host.care.evening import Evening
from host.dialogue import care
from host.dialogue.state import AboutMe
from host.dialogue.turn import Refused, Turn, handles
from host.game import machine, moves
from host.game.names import person
from host.game.night import Wait
from host.game.rules import stricter_limit
from host.storage.codec import Cause

AS_BEFORE = "as_before"  # in place of a mode: do as the table does


@handles("mode")
def mode(turn: Turn, act: Act) -> None:
    if act.value is None:
        _say_modes(turn)
    elif not act.who.everyone:
        _back_on_drinks(turn, act)
    elif sets_table_mode(turn, act, act.value):
        care.go_on(turn)


def sets_table_mode(turn: Turn, act: Act, mode: str) -> bool:
    """False if it had to be asked about."""
    if mode != "drinks":
        turn.care(Evening.grant_to_table, mode, mode == "soft")
    else:
        # At the offer, the saved game's mode is not yet the one that will be played.
        already = turn.night.mode == "drinks" and not turn.dialogue.offering
        if _must_confirm(turn, held=bool(turn.evening.table_mode), changes=not already):
            turn.ask("table_on_drinks", act)
            return False
        turn.care(Evening.lift_table)
    care.set_table_mode(turn, mode)
    return True


def sets_limit(turn: Turn, act: Act, limit: str) -> bool:
    """False if it had to be asked about."""
    now, said = turn.night.rules.limit, turn.evening.limit
    if _must_confirm(
        turn, stricter_limit(limit, said) != limit, stricter_limit(limit, now) != limit
    ):
        turn.ask("looser_limit", act, limit=now)
        return False
    turn.care(Evening.set_limit, limit)
    return True


@handles("own_limit")
def raise_own_limit(turn: Turn, act: Act) -> None:
    name, limit = act.who.names[0], None if act.value == "off" else int(str(act.value))
    own = turn.evening.limits.get(person(name))
    _check_who_asks(turn, act, held=own is not None)
    if _must_confirm(turn, held=own is not None, changes=False):
        turn.ask("looser_limit", act, name, limit=str(own))
        return
    turn.care(Evening.raise_limit, name, limit)
    turn.say("own_limit_off" if limit is None else "own_limit", name=name, limit=limit)
    turn.record()


@handles("confirm", at="check_in")
@handles("confirm", at="bus_offer")
def answer_offer(turn: Turn, act: Act) -> None:
    night, evening, seat = turn.night, turn.evening, machine.asked_seat(turn.night)
    assert seat is not None
    name, line = night.names[seat], f"{night.waits_for}_{act.value}"
    checking_in = night.waits_for is Wait.CHECK_IN
    if act.value == "yes":
        if checking_in:
            turn.care(Evening.accept_check_in, name)
        else:
            turn.care(Evening.grant, name, Wish.DARE)
        turn.move(moves.Change(), Cause(line, name), first=line, name=name)
        return
    if checking_in and person(name) in evening.before_offer:  # After undo, this corrects a yes.
        if turn.origin.may_be_mistaken:
            turn.ask("back_on_drinks", act, name)
            return
        turn.care(Evening.withdraw_acceptance, name)
    turn.move(moves.Decline(), Cause(line, name), first=line, name=name)


def move_care(turn: Turn, last: AboutMe, who: Who) -> None:
    """The player who was taken for "me" keeps the care too, until that is confirmed."""
    assert isinstance(last.act, Care)
    wanted = care.as_asked(last.act, last.player)
    turn.care(Evening.drop, wanted)
    care.grant(turn, replace(wanted, who=who.said_by(None)), advised=True)
    care.go_on(turn)
    mistaken = last.gave_care and last.player not in who.names and not who.unknown
    if mistaken and wanted.limit is None and turn.night.mode == "drinks":
        turn.ask("back_on_drinks", Act("mode", AS_BEFORE, Who((last.player,))), last.player)


def _back_on_drinks(turn: Turn, act: Act) -> None:
    night, name = turn.night, act.who.names[0]
    seat = night.names.index(name) if name in night.names else None
    changes = seat is None or night.mode_of(seat) != "drinks"
    held = turn.evening.has_care(name) or (changes and bool(turn.evening.table_mode))
    if (
        not held
        and seat is not None
        and night.at_limit(seat)
        and night.players[seat].limit is not None
    ):
        raise_own_limit(turn, Act("own_limit", "off", act.who))
        return
    _check_who_asks(turn, act, held)
    if _must_confirm(turn, held, changes):
        turn.ask("back_on_drinks", act, name)
        return
    turn.care(Evening.lift, name, act.value == "drinks")
    if act.value == "drinks" and seat is not None:
        turn.amend(moves.OptIntoDrinks(seat))
    turn.say("own_mode", night.mode if seat is None else night.mode_of(seat), name=name)
    care.go_on(turn)


def _check_who_asks(turn: Turn, act: Act, held: bool) -> None:
    origin, (name, *others) = turn.origin, act.who.names
    if others:
        raise Refused("drinks_one_at_a_time")
    if held and not origin.named:
        raise Refused("cut_off_needs_name", name=name)
    if held and origin.sender not in (None, name):
        raise Refused("own_care_only", name=name)


def _must_confirm(turn: Turn, held: bool, changes: bool) -> bool:
    """`held`: it would lift what was asked for this evening."""
    return not turn.origin.confirmed and (held or (changes and turn.origin.may_be_mistaken))


def _say_modes(turn: Turn) -> None:
    night = turn.night
    turn.say("table_mode", night.mode)
    for seat in night.seats_taken():
        if night.mode_of(seat) != night.mode:
            turn.say("own_mode", night.mode_of(seat), name=night.names[seat])
    turn.say("mode_hint")
