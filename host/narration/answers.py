"""Answers to questions about how the game works, and about what has happened in it."""

from dataclasses import replace

from host.game import pyramid
from host.game.cards import DECK, Card, color, suit
from host.game.night import Night
from host.game.phases import Bus, Pyramid
from host.narration import reports
from host.narration.explanations import explanation, rule_line
from host.narration.reports import Facts
from host.narration.wording import shared_mode

PHASES = ("dealing", "pyramid", "bus", "river")
RULES = ("ties", "same", "bets", "counting", "limit")  # topics that are also told as they stand


def explain(facts: Facts, topic: str) -> list[str]:
    night, words = facts.night, facts.words
    if topic in PHASES:
        return [facts.say(f"about_{topic}"), *explanation(night, words, topic)]
    if topic == "why":
        return _why(facts)
    ride = facts.story.ride
    if topic == "rider" and isinstance(night.phase, Bus) and ride and ride.reason:
        cards = words.counted(ride.cards_left, "card_count")
        return [facts.say(f"rider_{ride.reason}", name=night.names[ride.seat], cards=cards)]
    counting = topic == "aces" and night.rules.counting == "on"
    said = [facts.say("about_aces_counting" if counting else f"about_{topic}")]
    if topic in RULES:
        said.append(rule_line(words, topic, vars(night.rules)[topic], shared_mode(night)))
    return said


def recap(facts: Facts) -> list[str]:
    """Where the game stands, what the last card did, and the asker's own part."""
    said = reports.where(facts)
    if facts.story.last_paid and facts.story.paid_at == facts.story.cards:
        said += _why(replace(facts, seats=()))
    elif facts.night.last_card and not isinstance(facts.night.phase, Pyramid):
        said += reports.last_card(facts)
    holding = [seat for seat in facts.seats if facts.night.players[seat].hand]
    return said + (reports.hand(facts) if holding else [])


def deck(facts: Facts, kind: str | None) -> list[str]:
    """How many cards are left, or how many of a rank, suit or colour have gone."""
    night, words = facts.night, facts.words
    if not night.under_way:
        return [facts.say("where_between")]
    if kind is None:
        laid_out = len(pyramid.row_of_each_card(night.rules)) - len(night.turned)
        left = len(night.deck) - laid_out * isinstance(night.phase, Pyramid)
        return [facts.say("deck_left", cards=words.counted(left, "card_count"))]
    # Counting secret hands, or those of players who have left, would give them away.
    shown = night.turned if night.secret else _out_of_the_deck(night)
    decks = (len(night.deck) + len(_out_of_the_deck(night))) // len(DECK)
    gone, total = (sum(_is_of(kind, card) for card in cards) for cards in (shown, DECK * decks))
    name = facts.say(f"kind_{kind}")
    key = "deck_turned" if night.secret else "deck_gone" if gone else "deck_none_gone"
    return [facts.say(key, kind=name, gone=words.number(gone), total=words.number(total))]


def _why(facts: Facts) -> list[str]:
    """The last penalty of each player who is asked about, or else of those who paid last."""
    story, night, words = facts.story, facts.night, facts.words
    seats = facts.seats or dict.fromkeys(paid.seat for paid in story.last_paid)
    said = []
    for seat in seats:
        name, blame = night.names[seat], story.players[seat].blame
        if blame is None:
            said.append(facts.say("why_nothing", name=name))
            continue
        values = {
            "number": words.number(blame.amount),
            "giver": "" if blame.giver is None else night.names[blame.giver],
            "guess": blame.guess and words.guess(blame.guess),
            "card": blame.card and words.card(blame.card),
        }
        said.append(facts.say(f"why_{blame.reason}", name=name, **values))
    return said or [facts.say("owed_nothing")]


def _out_of_the_deck(night: Night) -> list[Card]:
    return [*night.turned, *night.discards, *(card for it in night.players for card in it.hand)]


def _is_of(kind: str, card: Card) -> bool:
    return kind in (card[:-1].lower(), suit(card), color(card))
