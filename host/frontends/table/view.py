"""What may be seen of a night. Each field is picked by name, since a night also holds secrets."""

from typing import Any

from host.game import bus, guesses, pyramid, river
from host.game.cards import Card
from host.game.night import Night

View = dict[str, Any]


def public_view(night: Night) -> View:
    """For every page alike."""
    just_dealt = night.phase.name == "river" and not night.turned
    return {
        "phase": night.phase.name,
        "mode": night.mode,
        "players": [_player(night, seat) for seat in range(len(night.players))],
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


def _hand(night: Night, seat: int) -> list[Card]:
    # A night that is quit early ends with cards in hand, and they may have been secret.
    return [] if night.phase.name == "summary" else list(night.players[seat].hand)


def _shown_hand(night: Night, seat: int) -> list[Card | None]:
    """None is a card face down."""
    return [None if night.secret else card for card in _hand(night, seat)]


def _player(night: Night, seat: int) -> View:
    player = night.players[seat]
    deals = night.phase.name == "river" and seat == night.river.dealer
    role = "rider" if seat == night.rider else "dealer" if deals else None
    return {
        "name": player.name,
        "status": player.status,
        "mode": night.mode_of(seat),
        "role": role,
        "total": player.total,
        "hand": _shown_hand(night, seat),
    }


def _board(night: Night) -> View | None:
    """The middle of the table: rows of places, which the cards fill in order."""
    match night.phase.name:
        case "dealing":
            rounds = len(guesses.QUESTIONS)
            return {
                "kind": "dealing",
                "rows": [{"places": list(guesses.QUESTIONS)}],
                "cards": _shown_hand(night, night.dealing.guesser),
                "name": night.names[night.dealing.guesser],
                "round": min(night.dealing.round + 1, rounds),
            }
        case "pyramid":
            sizes = pyramid.rows(night.rules)
            rows = [{"worth": worth, "places": [None] * size} for size, worth in sizes]
            return {"kind": "pyramid", "rows": rows, "cards": list(night.turned)}
        case "bus":
            half = {"places": [None] * (bus.FACE_BUS_CARDS // 2)}
            face_cards = bus.face_cards(night)
            return {
                "kind": "face_bus" if face_cards else "bus",
                "rows": [half, half] if face_cards else [{"places": list(guesses.QUESTIONS)}],
                "cards": list(night.turned),
                "name": night.names[night.bus.rider],
                "misses": night.bus.misses,
            }
        case "river":
            legs: dict[str, list[int]] = {}
            for leg, worth in river.course(night):
                legs.setdefault(leg, []).append(worth)
            # The count's thirteen cards take the river's place once it starts.
            count = legs.pop("count", [])
            counted = night.turned[sum(map(len, legs.values())) :] if count else []
            shown = {"count": count} if counted else legs
            return {
                "kind": "count" if counted else "river",
                "rows": [{"leg": leg, "places": worths} for leg, worths in shown.items()],
                "cards": counted or list(night.turned),
                "round": night.river.round,
            }
    return None
