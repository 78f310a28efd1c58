"""Answers to the game's own questions."""

from collections import Counter

from host.dialogue.questions import confirmation
from host.dialogue.reading import Reading
from host.dialogue.talk import Refused, Talk
from host.dialogue.wording import shared_mode
from host.game import giving
from host.game.night import Night

BIG_GIFT = 5


def guess(talk: Talk, reading: Reading) -> None:
    talk.move("guess", reading.value)


def match(talk: Talk, reading: Reading) -> None:
    if talk.night.state != "phones":
        talk.move(str(reading.value))
    elif reading.value == "play" and reading.seat in talk.night.holders:
        talk.move("play", reading.seat)
    else:
        raise Refused("nothing_to_play")


def give(talk: Talk, reading: Reading) -> None:
    night = talk.night
    gift = night.gifts[0]
    try:
        shares = shares_of(night, reading)
    except giving.BadGift as bad:
        name = night.names[gift.seat if bad.seat is None else bad.seat]
        raise Refused(f"gift_{bad.reason}", name=name, left=talk.words.number(gift.amount)) from bad
    if reading.bare and reading.spoken and not reading.confirmed and gift.amount >= BIG_GIFT:
        (seat,) = shares
        amount = talk.words.amount(gift.amount, shared_mode(night))
        talk.aside = confirmation(
            "big_gift", gift.seat, reading, amount=amount, to=night.names[seat]
        )
    else:
        talk.move("give", shares)


def shares_of(night: Night, reading: Reading) -> giving.Shares:
    """Who gets how many. Raises BadGift."""
    gift = night.gifts[0]
    if reading.value == "spread":
        return giving.spread(gift.amount, giving.recipients(night))
    if reading.value == "pick":
        return {giving.lowest_total(night): gift.amount}
    if reading.value == "myself":
        raise giving.BadGift("self")
    shares: Counter[int] = Counter()
    for seat, amount in reading.shares:
        shares[seat] += amount or 0
    if sharing := [seat for seat, amount in reading.shares if amount is None]:
        shares.update(giving.spread(max(0, gift.amount - shares.total()), sharing))
    giving.check(night, dict(shares))
    return dict(shares)


def truth_or_dare(talk: Talk, reading: Reading) -> None:
    if reading.value == "pass":
        talk.move("pass", first="passed")
    else:
        talk.move("choose", reading.value)


def ready(talk: Talk, reading: Reading) -> None:
    if talk.paused:
        talk.paused = False
        talk.say("unpaused")
    elif talk.night.state != "performing":
        talk.move("next")
    elif reading.value == "pass":
        talk.move("pass", first="passed")
    else:
        talk.move("next", first="performed")


def confirm(talk: Talk, reading: Reading) -> None:
    night, yes = talk.night, reading.value == "yes"
    if night.state == "again":
        talk.move("again" if yes else "finish")
    else:
        seat = night.check_ins[0] if night.state == "check_in" else night.seat
        line = f"{night.state}_{reading.value}"
        talk.move("confirm", yes, first=line, name=night.names[seat])
