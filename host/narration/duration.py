"""How long the rest of a game should take. It looks at no card that is hidden.

The times are those of the default voice and a brisk table. benchmarks/timing.py checks them.
"""

from host.game import bus, pyramid, river
from host.game.guesses import QUESTIONS
from host.game.night import Night
from host.game.phases import Bus, Dealing, Lobby, Pyramid, River

# Seconds, with the answer.
GUESS, PLAY, GIFT, BET, NEXT = 6.6, 5.5, 4.0, 4.0, 3.0
NAME, CARD, HAND, OPENING, AWARDS = 0.7, 1.9, 2.1, 9.0, 16.0
DARE = 45.0

GUESSES_AN_ATTEMPT = 2.1
MISSED = 0.45  # of the dealing's guesses
PASSED_OVER = 0.93  # the chance that a turned card lacks a given rank
MATCHED = 0.27  # that it matches a river hand
FACE_CARD = 4 / 13
USUAL_TABLE = 6


def seconds_left(night: Night) -> float:
    """To the end of this river round. A lobby has a whole game left."""
    players, phase = _players(night), night.phase
    seconds = AWARDS + players + len(night.gifts) * GIFT + len(night.dares) * DARE
    if night.game != "river" and not isinstance(phase, River):
        if isinstance(phase, Lobby | Dealing):
            seconds += _dealing(night, players)
        if not isinstance(phase, Bus):
            seconds += _pyramid(night, players)
        seconds += _bus(night, players)
    if isinstance(phase, River):
        seconds += 0 if phase.over else _river_cards(night, players, len(phase.turned))
    elif night.game != "bus":
        seconds += river_round(night)
    return seconds


def river_round(night: Night) -> float:
    players = _players(night)
    return OPENING + players * HAND + _river_cards(night, players, 0)


def _players(night: Night) -> int:
    if isinstance(night.phase, Lobby):
        return night.phase.seats or USUAL_TABLE
    return max(1, len(night.seats_here()))


def _dealing(night: Night, players: int) -> float:
    dealt = sum(len(night.players[seat].hand) for seat in night.seats_here())
    guesses = players * len(QUESTIONS) - dealt
    rewarded = {"off": 0, "on": 1 / len(QUESTIONS), "all": 1}[night.rules.reward]
    gifts = guesses * rewarded * (1 - MISSED)
    dares = _dares(night, guesses * MISSED + gifts, _yet_to_perform(night, "dealing"))
    return OPENING * (not dealt) + guesses * GUESS + gifts * _gift(players) + dares


def _pyramid(night: Night, players: int) -> float:
    cards, held = len(pyramid.row_of_each_card(night.rules)), players * len(QUESTIONS)
    seconds = OPENING
    if isinstance(night.phase, Pyramid):
        cards, seconds = cards - len(night.turned), 0
        held = sum(len(night.players[seat].hand) for seat in night.seats_here())
    plays = held * (1 - PASSED_OVER**cards)
    seconds += cards * (CARD + NEXT * (night.rules.hands == "secret"))
    dares = _dares(night, plays, _yet_to_perform(night, "pyramid"))
    return seconds + plays * (PLAY + _gift(players)) + dares


def _bus(night: Night, players: int) -> float:
    riding, rules = isinstance(night.phase, Bus), night.rules
    if riding and night.bus.over:
        return 0
    seconds = 0 if riding else OPENING
    if bus.face_cards(night):
        row = bus.FACE_BUS_CARDS if rules.bus == "face_card" else bus.LONGEST_ROW
        cards = row - riding * len(night.turned)
        misses = cards * FACE_CARD
        seconds += cards * CARD + (cards if rules.flips == "rider" else misses) * NEXT
    else:
        tries = max(0, (rules.most_misses or 999) - (night.bus.misses if riding else 0))
        misses = bus.chance_of_winning(tries) / bus.WINNING_ATTEMPT
        seconds += misses * GUESSES_AN_ATTEMPT * GUESS
        seconds += (rules.bets == "on" and not riding) * players * BET
    return seconds + _dares(night, misses, misses / bus.MISSES_BETWEEN_OFFERS + 1)


def _river_cards(night: Night, players: int, turned: int) -> float:
    legs = [leg for leg, _ in river.course(night)[turned:]]
    matching = len(legs) - legs.count("count")
    waits = matching * (1 - (1 - MATCHED) ** players)
    names = matching * players * MATCHED * NAME
    gifts = legs.count("down") * players * MATCHED
    performers = _yet_to_perform(night, night.stretch) if turned else players
    dares = _dares(night, matching * performers * MATCHED, performers)
    return len(legs) * CARD + NEXT + waits * 2 * NEXT + names + gifts * _gift(players) + dares


def _gift(players: int) -> float:
    """With one possible recipient, nobody is asked."""
    return GIFT if players > 2 else 0


def _yet_to_perform(night: Night, stretch: str) -> int:
    done = sum(night.players[seat].last_dared == stretch for seat in night.seats_here())
    return _players(night) - done * (night.rules.dares == "paced")


def _dares(night: Night, penalties: float, paced: float) -> float:
    """`paced` is the most that pacing allows."""
    if night.mode != "dare":
        return 0
    if night.rules.dares == "paced":
        penalties = paced * (1 - (1 - 1 / max(paced, 1)) ** penalties)
    return penalties * DARE
