"""What may be seen of a night. Each field is picked by name, since a night also holds secrets."""

from dataclasses import asdict
from typing import Any

from host.dialogue.conversation import Conversation
from host.game import bus, guesses, pyramid, river
from host.game.cards import Card
from host.game.night import Night
from host.game.phases import Bus, Dealing, Lobby, Pyramid, River, Summary

View = dict[str, Any]


def public_view(night: Night) -> View:
    """For every page alike."""
    phase = night.phase
    just_dealt = isinstance(phase, River) and not phase.turned
    return {
        "phase": phase.name,
        "game": night.game,
        "mode": night.mode,
        "rules": dict(vars(night.next_rules)),  # as they were last chosen
        "secret": night.secret,
        "places": phase.seats if isinstance(phase, Lobby) else 0,
        "players": [player_view(night, seat) for seat in range(len(night.players))],
        "promised": list(night.promised),
        "last_card": None if just_dealt else night.last_card,
        "board": _board(night),
    }


def own_hand(night: Night, seat: int) -> View:
    """For this seat's phone alone."""
    return {"hand": _hand(night, seat), "secret": night.secret}


def playable_card(night: Night, seat: int) -> Card | None:
    """The secret card that this seat may lay on the pyramid card now showing."""
    if pyramid.open_to_phones(night) and night.secret and seat in night.pyramid.holders:
        return pyramid.card_in_question(night, seat)
    return None


def finale(conversation: Conversation) -> View:
    ending = conversation.finale()
    return {
        "winners": ending.winners,
        "awards": [asdict(award) for award in ending.awards],
        "standings": [asdict(standing) for standing in ending.standings],
        "suggestion": ending.suggestion and asdict(ending.suggestion),
    }


def _hand(night: Night, seat: int) -> list[Card]:
    # A night that is quit early ends with cards in hand, and they may have been secret.
    return [] if isinstance(night.phase, Summary) else list(night.players[seat].hand)


def _shown_hand(night: Night, seat: int) -> list[Card | None]:
    """None is a card face down."""
    return [None if night.secret else card for card in _hand(night, seat)]


def player_view(night: Night, seat: int) -> View:
    player = night.players[seat]
    return {
        "name": player.name,
        "status": player.status,
        "mode": night.mode_of(seat),
        "own_mode": _own_mode(night, seat),
        "cut_off": player.cut_off,
        "drinks": player.drink_count,
        "limit": night.limit_of(seat),
        "own_limit": player.limit is not None and player.limit == night.limit_of(seat),
        "at_limit": night.at_limit(seat),
        "role": _role(night, seat),
        "total": player.total,
        "hand": _shown_hand(night, seat),
    }


def _own_mode(night: Night, seat: int) -> str | None:
    """None where only the table's mode, or a doubt, keeps them off drinks."""
    player, mode = night.players[seat], night.mode_of(seat)
    chosen = player.mode == mode or (mode == "soft" and (player.cut_off or player.no_alcohol))
    return mode if chosen or mode == "drinks" else None


def _role(night: Night, seat: int) -> str | None:
    match night.phase:
        case Bus(rider=rider) if rider == seat:
            return "rider"
        case River(dealer=dealer) if dealer == seat:
            return "dealer"
    return None


def _board(night: Night) -> View | None:
    """The middle of the table: rows of places, which the cards fill in order."""
    match night.phase:
        case Dealing() as dealing:
            return {
                "kind": "dealing",
                "rows": [{"places": list(guesses.QUESTIONS)}],
                "cards": _shown_hand(night, dealing.guesser),
                "name": night.names[dealing.guesser],
                "round": min(dealing.round + 1, len(guesses.QUESTIONS)),
            }
        case Pyramid(turned=turned):
            sizes = pyramid.rows(night.rules)
            rows = [{"worth": worth, "places": [None] * size} for size, worth in sizes]
            return {"kind": "pyramid", "rows": rows, "cards": list(turned)}
        case Bus() as ride:
            return _bus(night, ride)
        case River() as flow:
            return _river(night, flow)
    return None


def _bus(night: Night, ride: Bus) -> View:
    length, face_cards = bus.row_length(night), bus.face_cards(night)
    most = night.rules.ride
    halves = [{"places": [None] * size} for size in (length - length // 2, length // 2)]
    return {
        "kind": "face_bus" if face_cards else "bus",
        "rows": halves if face_cards else [{"places": list(guesses.QUESTIONS)}],
        "cards": list(ride.turned),
        "name": night.names[ride.rider],
        "misses": ride.misses,
        "misses_left": max(0, int(most) - ride.misses) if most.isdigit() else None,
        "bets": [[night.names[seat], misses] for seat, misses in ride.bets.items()],
    }


def _river(night: Night, flow: River) -> View:
    legs: dict[str, list[int]] = {}
    for leg, worth in river.course(night):
        legs.setdefault(leg, []).append(worth)
    # The count's thirteen cards take the river's place once it starts.
    count = legs.pop("count", [])
    counted = flow.turned[sum(map(len, legs.values())) :] if count else []
    shown = {"count": count} if counted else legs
    return {
        "kind": "count" if counted else "river",
        "rows": [{"leg": leg, "places": worths} for leg, worths in shown.items()],
        "cards": counted or list(flow.turned),
        "round": flow.round,
    }
