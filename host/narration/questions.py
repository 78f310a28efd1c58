"""How the host asks the question at which the machine stands."""

from random import Random

from host.events import PenaltyEvent, Reply, SayEvent, only
from host.game import bus, dealing, guesses, pyramid
from host.game.cards import rank
from host.game.machine import asked_seat
from host.game.night import Night, Wait
from host.game.phases import Bus
from host.narration.wording import Wording, shared_mode
from host.storage import decks

Asking = tuple[str, dict[str, object]]  # a line's key and values
# Straight after the player's own penalty, these would sound like more of it.
ASKED_IN_TURN = {"ask_match": "ask_match", "ask_give": "ask_give", "ask_give_river": "ask_give"}


def ask(night: Night, words: Wording, reply: Reply) -> SayEvent:
    """`reply` is what has been said so far in this turn."""
    seat = asked_seat(night)
    key, values = _question(night, words)
    if seat is None:
        text = words.lines.say(key, shared_mode(night), **({"name": ""} | values))
        return SayEvent(text, role="question")
    stake = _new_stake(night, words)
    just_named = not stake and any(
        it.calls == night.names[seat] for it in only(SayEvent, reply)[-1:]
    )
    if just_named and key in ASKED_IN_TURN and only(PenaltyEvent, reply[-2:]):
        key = words.lines.narrowed(ASKED_IN_TURN[key], "in_turn")
    say = words.lines.say_unaddressed if just_named else words.lines.say
    text = say(key, night.mode_of(seat), name=night.names[seat], **values)
    return SayEvent(" ".join([*stake, text]), role="question")


def dare(night: Night, words: Wording, card: decks.DareCard) -> SayEvent:
    drawn, lines = night.dares[0], words.lines
    others = [seat for seat in night.seats_here() if [seat] != drawn.seats] or [
        seat for seat in range(len(night.players)) if [seat] != drawn.seats
    ]
    other = Random(f"{night.dare_seed}/{drawn.deck}/{drawn.number}").choice(others)
    text = card.worded(night.names[other])
    name = lines.listed(night.names[seat] for seat in drawn.seats)
    if drawn.seats == night.seats_here() and len(drawn.seats) > 2:
        name = lines.say("everyone")
    key = lines.narrowed(f"your_{drawn.deck}", "vote" if card.vote else "")
    return SayEvent(lines.say(key, "dare", name=name, text=text), role="dare")


def after_dare(night: Night, words: Wording) -> SayEvent:
    """The reply to "done". A truth may have been sincere, so it gets thanks and no applause."""
    key = words.lines.narrowed("performed", "truth" if night.dares[0].deck == "truth" else "")
    return SayEvent(words.lines.say(key, "dare"))


def _new_stake(night: Night, words: Wording) -> list[str]:
    """Rising stakes are called as each round opens."""
    dealing_guess = night.waits_for is Wait.GUESS and night.rider is None
    if not dealing_guess or night.rules.stakes == "flat" or not night.dealing.round:
        return []
    if night.dealing.guesser != night.in_order(night.seats_here())[0]:
        return []
    stake = dealing.stake(night.rules, guesses.question(night))
    return [words.lines.say("stake_rises", shared_mode(night), number=words.number(stake))]


def _question(night: Night, words: Wording) -> Asking:
    lines = words.lines
    match night.waits_for:
        case Wait.GUESS:
            return _guess(night, words)
        case Wait.MATCH:
            return _match(night, words)
        case Wait.GIFT:
            number = night.gifts[0].amount
            amount = words.amount(number, shared_mode(night))
            key = lines.narrowed("ask_give", night.phase.name)
            return key, {"amount": amount, "number": words.number(number)}
        case Wait.BET:
            opening = lines.narrowed("ask_first_bet", night.rules.ride)
            key = "ask_bet" if night.bus.bets else opening
            return key, {"rider": night.names[night.bus.rider]}
        case Wait.CHECK_IN:
            count = night.players[night.check_ins[0]].drink_count
            return "ask_check_in", {"count": words.number(count)}
        case Wait.BUS_OFFER:
            return "ask_bus_offer", {"misses": words.number(night.bus.misses)}
        case Wait.PERFORMANCE:
            first = not any(lines.said[f"ask_done{end}"] for end in ("", "_first"))
            return lines.narrowed("ask_done", "first" if first else ""), {}
        case Wait.NEXT if isinstance(night.phase, Bus) and bus.rider_flips(night):
            left = words.counted(bus.row_length(night) - len(night.turned), "card_count")
            values: dict[str, object] = {"name": night.names[night.bus.rider], "cards": left}
            return lines.narrowed("ask_ready", "flip"), values
    return f"ask_{night.waits_for}", {}


def _guess(night: Night, words: Wording) -> Asking:
    asked, held = guesses.question(night), guesses.held(night)
    if night.secret and held:
        key, cards = f"ask_secret_{asked}", ""
    else:
        key = f"ask_{asked}" if night.rider is None else f"ask_bus_{asked}"
        cards = words.a_ranks(held) if held else ""
    if night.rider is not None and 0 < night.bus.misses == (night.rules.most_misses or 0) - 1:
        key = words.lines.narrowed(key, "last_try")
    return words.lines.narrowed(key, "same" if night.rules.same == "on" else ""), {"cards": cards}


def _match(night: Night, words: Wording) -> Asking:
    holders, card = night.pyramid.holders, night.turned[-1]
    asked_before = len(pyramid.matches(night, holders[0])) > holders.count(holders[0])
    just_laid = night.pyramid.layers[-1:] == holders[:1] and rank(night.discards[-1]) == rank(card)
    return "ask_match_other" if asked_before or just_laid else "ask_match", {
        "rank": words.a_rank(card),
        "face": words.rank(card),
        "worth": words.number(pyramid.worth(night)),
    }
