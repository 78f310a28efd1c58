"""What the host is waiting for, and how it asks."""

from dataclasses import dataclass, field

from host.dialogue.reading import Reading
from host.dialogue.wording import Wording, shared_mode
from host.game import pyramid
from host.game.machine import guess_question
from host.game.night import Night

WITH_OWN_ANSWERS = ("again", "resume", "check_in", "bus_offer")


@dataclass(frozen=True)
class Question:
    kind: str  # as in the `ask` event
    answers: tuple[str, ...]  # the intents that answer it, the usual one first
    line: str
    values: dict[str, object] = field(default_factory=dict)
    seat: int | None = None
    amount: int | None = None
    about: str | None = None
    # For a question put aside from the game's own: the request that waits on the answer.
    pending: Reading | None = None


PAUSED = Question("ready", ("ready",), "ask_paused", about="pause")


def confirmation(
    about: str, seat: int | None = None, pending: Reading | None = None, **values: object
) -> Question:
    answers = ("confirm", about) if about in WITH_OWN_ANSWERS else ("confirm",)
    return Question("confirm", answers, f"ask_{about}", values, seat, about=about, pending=pending)


def game_question(night: Night, words: Wording) -> Question:
    """The question at which the machine stands, once a game has begun."""
    match night.state:
        case "guess" | "ride":
            return _guess(night, words)
        case "match":
            return _match(night, words)
        case "give":
            gift = night.gifts[0]
            amount = words.amount(gift.amount, shared_mode(night))
            return Question(
                "give", ("give",), "ask_give", {"amount": amount}, gift.seat, gift.amount
            )
        case "check_in":
            seat = night.check_ins[0]
            return confirmation(
                "check_in", seat, count=words.number(night.players[seat].drink_count)
            )
        case "bus_offer":
            return confirmation("bus_offer", night.seat, misses=words.number(night.misses))
        case "again":
            return confirmation("again")
        case "truth_or_dare":
            seat = night.dares[0].seats[0]
            return Question("truth_or_dare", ("truth_or_dare",), "ask_truth_or_dare", seat=seat)
        case "performing":
            seats = night.dares[0].seats
            performer = seats[0] if len(seats) == 1 else None
            return Question(
                "ready", ("performed", "ready"), "ask_done", seat=performer, about="dare"
            )
        case "phones":
            return Question("ready", ("ready",), "ask_phones", about="phones")
        case "deserted":
            return Question("ready", ("ready",), "ask_deserted")
        case _:
            return Question("ready", ("ready",), "ask_ready")


def _guess(night: Night, words: Wording) -> Question:
    kind = guess_question(night)
    riding = night.state == "ride"
    held = night.turned if riding else night.players[night.seat].hand
    if night.secret and held:
        return Question(kind, (kind,), f"ask_secret_{kind}", seat=night.seat)
    values: dict[str, object] = {"cards": words.a_ranks(held)} if held else {}
    line = f"ask_bus_{kind}" if riding else f"ask_{kind}"
    return Question(kind, (kind,), line, values, night.seat)


def _match(night: Night, words: Wording) -> Question:
    seat = night.holders[0]
    asked_before = len(pyramid.matches(night, seat)) > night.holders.count(seat)
    values: dict[str, object] = {
        "rank": words.a_rank(night.turned[-1]),
        "face": words.rank(night.turned[-1]),
        "worth": words.number(pyramid.worth(night)),
    }
    return Question(
        "match", ("match",), "ask_match_other" if asked_before else "ask_match", values, seat
    )
