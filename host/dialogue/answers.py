"""Answers to the machine's own questions."""

from collections import Counter

from host.acts.kinds import Act, Sharing
from host.dialogue.turn import Refused, Turn, handles
from host.game import giving, machine, moves
from host.game.guesses import QUESTIONS
from host.game.night import Wait
from host.narration import questions as wording
from host.narration.wording import shared_mode
from host.storage.codec import Cause
from host.storage.decks import DareCard


@handles(*QUESTIONS)
def guess(turn: Turn, act: Act) -> None:
    turn.move(moves.Guess(str(act.value)), _by_asked(turn, "guess", str(act.value)))


@handles("match")
def match(turn: Turn, act: Act) -> None:
    night, sender = turn.night, turn.origin.sender
    if night.waits_for is not Wait.PHONES:
        move = moves.Play() if act.value == "play" else moves.Hold()
        turn.move(move, _by_asked(turn, str(act.value)))
    elif act.value == "play" and sender and turn.seat_of(sender) in night.pyramid.holders:
        turn.move(moves.Play(turn.seat_of(sender)), Cause("play", sender))
    else:
        raise Refused("nothing_to_play")


@handles("give")
def give(turn: Turn, act: Act) -> None:
    night, gift, origin = turn.night, turn.night.gifts[0], turn.origin
    try:
        shares = _shares(turn, act)
    except moves.IllegalMove as bad:
        name = bad.name or night.names[gift.seat]
        raise Refused(bad.reason, name=name, left=turn.words.number(gift.amount)) from bad
    if isinstance(act, Sharing) and act.called_out and origin.spoken and not origin.confirmed:
        amount = turn.words.amount(gift.amount, shared_mode(night))
        turn.ask("big_gift", act, night.names[gift.seat], amount=amount, to=str(act.value))
    else:
        turn.move(moves.Give(shares), _by_asked(turn, "gift"))


@handles("bet")
def bet(turn: Turn, act: Act) -> None:
    turn.move(moves.Bet(int(str(act.value))), _by_asked(turn, "bet"))


@handles("truth_or_dare")
def truth_or_dare(turn: Turn, act: Act) -> None:
    if act.value == "pass":
        turn.move(moves.Pass(), _by_asked(turn, "pass"), first="passed")
    else:
        turn.move(moves.Choose(str(act.value)), _by_asked(turn, "choice"))


@handles("redraw")
def redraw(turn: Turn, act: Act) -> None:
    turn.move(moves.SwapDare(), Cause("redraw"))


@handles("ready")
def ready(turn: Turn, act: Act) -> None:
    if turn.night.waits_for is not Wait.PERFORMANCE:
        turn.move(moves.Next(), Cause("next"))
    elif act.value == "pass":
        turn.move(moves.Pass(), Cause("pass"), first="passed")
    else:
        turn.reply.append(wording.after_dare(turn.night, turn.words))
        turn.move(moves.Next(drawn_card(turn).lasting), Cause("done"))


@handles("confirm", at="again")
def again(turn: Turn, act: Act) -> None:
    if act.value == "yes":
        turn.move(moves.Again(), Cause("again"))
    else:
        turn.move(moves.Finish(), Cause("finish"))


@handles("get_off")
def get_off(turn: Turn, act: Act) -> None:
    if turn.night.rider is None:
        raise Refused("nobody_riding")
    turn.move(moves.GetOff(), Cause("get_off", turn.night.names[turn.night.rider]))


def drawn_card(turn: Turn) -> DareCard:
    night, dare = turn.night, turn.night.dares[0]
    sober = turn.evening.forbids_drinking_cards(night)
    return turn.setup.decks.draw(dare.deck, dare.number, night.dare_seed, night.rules.heat, sober)


def skip_drinking_cards(turn: Turn) -> None:
    """Also one that was dealt just before someone asked for care."""
    while turn.night.waits_for is Wait.PERFORMANCE and drawn_card(turn).drinking:
        if not turn.evening.forbids_drinking_cards(turn.night):
            return
        turn.move(moves.SwapDare())


def _by_asked(turn: Turn, kind: str, value: str = "") -> Cause:
    seat = machine.asked_seat(turn.night)
    return Cause(kind, "" if seat is None else turn.night.names[seat], value)


def _shares(turn: Turn, act: Act) -> giving.Shares:
    """Who gets how many. Raises IllegalMove."""
    night, gift = turn.night, turn.night.gifts[0]
    if not isinstance(act, Sharing):
        if act.value == "myself":
            raise moves.IllegalMove("gift_self")
        seats = giving.recipients(night) if act.value == "spread" else [giving.lowest_total(night)]
        return giving.spread(gift.amount, seats)
    shares: Counter[int] = Counter()
    for name, amount in act.shares:
        shares[turn.seat_of(name)] += amount or 0
    if sharers := [turn.seat_of(name) for name, amount in act.shares if amount is None]:
        shares.update(giving.spread(max(0, gift.amount - shares.total()), sharers))
    giving.check(night, dict(shares))
    return dict(shares)
