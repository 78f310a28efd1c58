"""Answers to the machine's own questions."""

from collections import Counter

from host.dialogue import care, lobby
from host.dialogue.request import Refused, Request
from host.dialogue.turn import Turn
from host.game import giving, machine, moves
from host.game.night import Night
from host.narration import questions as wording
from host.narration.wording import shared_mode
from host.storage.codec import Cause
from host.storage.decks import DareCard
from host.understanding.reading import Reading

BIG_GIFT = 5


def guess(turn: Turn, request: Request) -> None:
    turn.move(moves.Guess(request.value), _by_asked(turn, "guess", request.value))


def match(turn: Turn, request: Request) -> None:
    night, sender = turn.night, request.sender
    if night.state != "phones":
        move = moves.Play() if request.value == "play" else moves.Hold()
        turn.move(move, _by_asked(turn, request.value))
    elif request.value == "play" and sender is not None and sender in night.pyramid.holders:
        turn.move(moves.Play(sender), Cause("play", night.names[sender]))
    else:
        raise Refused("nothing_to_play")


def give(turn: Turn, request: Request) -> None:
    night, gift = turn.night, turn.night.gifts[0]
    try:
        shares = _shares(night, request.reading)
    except moves.IllegalMove as bad:
        name = bad.name or night.names[gift.seat]
        raise Refused(bad.reason, name=name, left=turn.words.number(gift.amount)) from bad
    # People call names across a table.
    called = request.value == "name" and request.spoken and not request.confirmed
    if called and gift.amount >= BIG_GIFT and len(shares) == 1:
        amount = turn.words.amount(gift.amount, shared_mode(night))
        turn.confirm(request, "big_gift", gift.seat, amount=amount, to=night.names[min(shares)])
    else:
        turn.move(moves.Give(shares), _by_asked(turn, "gift"))


def bet(turn: Turn, request: Request) -> None:
    turn.move(moves.Bet(request.reading.number or 0), _by_asked(turn, "bet"))


def truth_or_dare(turn: Turn, request: Request) -> None:
    if request.value == "pass":
        turn.move(moves.Pass(), _by_asked(turn, "pass"), first="passed")
    else:
        turn.move(moves.Choose(request.value), _by_asked(turn, "choice"))


def redraw(turn: Turn, request: Request) -> None:
    turn.move(moves.SwapDare(), Cause("redraw"))


def ready(turn: Turn, request: Request) -> None:
    if turn.night.state != "performing":
        turn.move(moves.Next(), Cause("next"))
    elif request.value == "pass":
        turn.move(moves.Pass(), Cause("pass"), first="passed")
    else:
        turn.reply.append(wording.after_dare(turn.night, turn.words))
        turn.move(moves.Next(drawn_card(turn).lasting), Cause("done"))


def confirm(turn: Turn, request: Request) -> None:
    if turn.night.state == "lobby":
        lobby.nickname(turn, request)
    elif turn.night.state == "again":
        turn.move(moves.Again() if request.value == "yes" else moves.Finish(), Cause("again"))
    else:
        care.answer_offer(turn, request)


def get_off(turn: Turn, request: Request) -> None:
    if turn.night.rider is None:
        raise Refused("nobody_riding")
    turn.move(moves.GetOff(), Cause("get_off", turn.night.names[turn.night.rider]))


def drawn_card(turn: Turn) -> DareCard:
    night, dare = turn.night, turn.night.dares[0]
    return turn.setup.decks.draw(dare.deck, dare.number, night.dare_seed, night.rules.heat)


def _by_asked(turn: Turn, kind: str, value: str = "") -> Cause:
    seat = machine.asked_seat(turn.night)
    return Cause(kind, "" if seat is None else turn.night.names[seat], value)


def _shares(night: Night, reading: Reading) -> giving.Shares:
    """Who gets how many. Raises IllegalMove."""
    gift = night.gifts[0]
    if reading.value == "spread":
        return giving.spread(gift.amount, giving.recipients(night))
    if reading.value == "pick":
        return {giving.lowest_total(night): gift.amount}
    if reading.value == "myself":
        raise moves.IllegalMove("gift_self")
    shares: Counter[int] = Counter()
    for seat, amount in reading.shares:
        shares[seat] += amount or 0
    if sharing := [seat for seat, amount in reading.shares if amount is None]:
        shares.update(giving.spread(max(0, gift.amount - shares.total()), sharing))
    giving.check(night, dict(shares))
    return dict(shares)
