"""Granting care, and asking about it. lifting.py has the only ways back."""

import msgspec
from msgspec.structs import replace

from host.acts.intents import public_value
from host.acts.kinds import NOBODY, Act, Care, Naming, Who, Wish
from host.care.evening import Evening
from host.care.wishes import Request
from host.dialogue.replies import open_question
from host.dialogue.state import LIFTING, NAMING, AboutMe
from host.dialogue.turn import Refused, Turn, handles, stories
from host.events import HeardEvent
from host.game import moves
from host.game.names import person
from host.game.rules import stricter_limit
from host.storage.codec import Cause


def take(turn: Turn, requests: list[Care], unsure: frozenset[Act], alone: bool) -> None:
    """Every request of one utterance. No card is dealt until all of them hold."""
    dialogue, origin = turn.dialogue, turn.origin
    about = dialogue.prompt.about if dialogue.prompt else ""
    if about in (*LIFTING, "who") or (alone and about not in NAMING):
        dialogue.prompt = None
    dialogue.about_me = None
    for request in requests:
        wanted = as_asked(request, origin.me)
        if request.who.me and origin.asked and not origin.sender:
            granted = request not in unsure and not turn.evening.has_care(origin.asked)
            dialogue.about_me = AboutMe(request, origin.asked, granted)
        if request in unsure:
            _doubt(turn, wanted)
        else:
            turn.reply.append(HeardEvent(request.intent, public_value(request)))
            grant(turn, wanted)
    if all(request in unsure for request in requests):
        turn.record()
    else:
        go_on(turn)


def as_asked(request: Care, me: str | None) -> Request:
    """With a name for the speaker, if there is one."""
    limit = int(str(request.value)) if request.wish is Wish.LIMIT else None
    return Request(request.wish, request.who.said_by(me), limit=limit)


def grant(turn: Turn, wanted: Request, advised: bool = False) -> None:
    wish, who = wanted.wish, wanted.who
    new = [name for name in who.names if person(name) not in turn.evening.advised]
    if wish is Wish.EMERGENCY and not advised and (new or who.unknown or who.everyone):
        turn.say("first_aid")  # At once, even before it is known who it is.
    if who.everyone and wanted.limit is not None:
        turn.care(Evening.set_limit, stricter_limit(turn.night.rules.limit, str(wanted.limit)))
        turn.say("limit_stands", limit=turn.night.rules.limit)
    elif who.everyone:
        _grant_to_table(turn, wish)
    for name in who.names:
        if wanted.limit is None:
            _grant_to_person(turn, wish, name)
        else:
            _set_limit(turn, name, wanted.limit)
    if who.unknown:
        _doubt(turn, replace(wanted, who=Who(unknown=True, among=who.among), meant=True))
    turn.dialogue.paused |= wish is Wish.EMERGENCY and turn.night.under_way


def go_on(turn: Turn) -> None:
    """Care may have answered the open question. In a pause, that waits too."""
    rider = turn.night.rider
    if turn.rider_is_ill and rider is not None and turn.night.players[rider].here:
        turn.move(moves.GetOff(), Cause("get_off", turn.night.names[rider]))
    elif turn.dialogue.paused:
        turn.record()
    else:
        turn.move(moves.Change())


@handles("confirm", "name", "cancel", at="care")
def settle(turn: Turn, act: Act) -> None:
    """Whether it was meant, or whom it is for."""
    doubt = open_question(turn).doubt
    assert doubt is not None
    turn.care(Evening.drop, doubt)
    if act.intent == "cancel" or act.value == "no":
        turn.say("nobody_changed")
    elif act.intent == "confirm":
        grant(turn, doubt)
    else:
        who = Who(act.names) if isinstance(act, Naming) else act.who.said_by(turn.origin.sender)
        if who == NOBODY:
            raise Refused("hint_who")
        grant(turn, replace(doubt, who=who), advised=True)
    go_on(turn)


def carry_over(turn: Turn, name: str, new_name: str) -> None:
    """Care belongs to the person, whatever they turn out to be called."""
    turn.renamed[name] = new_name
    turn.care(Evening.correct, name, new_name)
    for game, story in stories(turn.evening).items():
        if story.record_of(name) and not story.record_of(new_name):
            story.rename(name, new_name)
            turn.care(Evening.add_game, game, msgspec.to_builtins(story))


def remind(turn: Turn) -> None:
    """At the start of a game, say what still holds."""
    night = turn.night
    for mode in ("soft", "dare"):
        seats = [seat for seat in night.seats_taken() if night.mode_of(seat) == mode != night.mode]
        if seats:
            turn.say("still_in", mode, names=turn.words.lines.listed(night.names[s] for s in seats))
    for player in night.players:
        if player.limit is not None:
            turn.say("own_limit_stands", name=player.name, limit=turn.words.number(player.limit))
    if turn.evening.limit != "off":
        turn.say("limit_stands", limit=night.rules.limit)


def set_table_mode(turn: Turn, mode: str, line: str = "table_mode") -> None:
    night = turn.night
    turn.amend(moves.SetTableMode(mode))
    keeping = [night.names[seat] for seat in night.seats_taken() if night.mode_of(seat) != mode]
    if keeping and line == "table_mode":
        turn.say("table_mode_but", mode, names=turn.words.lines.listed(keeping))
    else:
        turn.say(line, mode)


def _grant_to_table(turn: Turn, wish: Wish) -> None:
    """Dares stay dares, unless soft mode itself was asked for."""
    keeps_dares = turn.night.mode == "dare" and wish is not Wish.SOFT
    mode = "dare" if keeps_dares or wish is Wish.DARE else "soft"
    turn.care(Evening.grant_to_table, mode, wish is not Wish.DARE, wish is Wish.CHILDREN)
    set_table_mode(turn, mode, "table_mode" if wish in (Wish.SOFT, Wish.DARE) else "table_dry")
    if wish is Wish.CHILDREN:
        turn.say("children")


def _grant_to_person(turn: Turn, wish: Wish, name: str) -> None:
    night = turn.night
    seat = night.names.index(name) if name in night.names else None
    riding = seat is not None and seat == night.rider and not turn.dialogue.offering
    turn.care(Evening.grant, name, wish)
    if riding and wish is Wish.CUT_OFF:
        turn.care(Evening.grant, name, Wish.DARE)
    mode = turn.evening.modes[person(name)] or ("dare" if night.mode == "dare" else "soft")
    lines = {Wish.EMERGENCY: "unwell", Wish.NO_ALCOHOL: "no_alcohol"}
    turn.say(lines.get(wish, "cut_off" if wish.cuts_off else "own_mode"), mode, name=name)
    turn.rider_is_ill |= riding and wish is Wish.ILL


def _set_limit(turn: Turn, name: str, limit: int) -> None:
    """A higher one than they have is no care, and goes the way of all lifting."""
    own = turn.evening.limits.get(person(name), limit)
    if own < limit and turn.origin.sender in (None, name):
        turn.ask("looser_limit", Act("own_limit", str(limit), Who((name,))), name, limit=str(own))
        return
    turn.care(Evening.lower_limit, name, limit)
    turn.say("own_limit", name=name, limit=turn.words.number(min(own, limit)))


def _doubt(turn: Turn, doubt: Request) -> None:
    turn.dialogue.shelved = [each for each in turn.dialogue.shelved if each != doubt]
    turn.care(Evening.doubt, doubt)
    if turn.dialogue.prompt:
        turn.say("care_noted")
