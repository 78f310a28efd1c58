"""Who is playing: the lobby's seats, and coming and going afterwards."""

from random import Random

from host.game import dealing, river
from host.game.moves import IllegalMove, Join, KeepName, Rename, Seat, SetStatus
from host.game.names import person
from host.game.night import Night, Player
from host.game.phases import Dealing, Lobby, River, Summary
from host.game.rules import FEWEST_PLAYERS, MOST_PLAYERS

POSSIBLE_FROM = {"away": ("here",), "here": ("away",), "left": ("here", "away", "joining")}


def seat(night: Night, move: Seat) -> None:
    """Those who stay keep their modes."""
    if max(len(move.names), move.seats) > MOST_PLAYERS:
        raise IllegalMove("count_out_of_range")
    _check_distinct(move.names)
    known = {player.name: player for player in night.players}
    night.players = [known.get(name, Player(name)) for name in move.names]
    if seats := move.seats or night.lobby.seats:
        night.lobby.seats = max(seats, len(move.names))
    if move.kept:
        night.lobby.kept_names = list(move.names)


def keep_name(night: Night, move: KeepName) -> None:
    night.lobby.kept_names.append(move.name)


def rename(night: Night, move: Rename) -> None:
    if move.name not in night.names:
        raise IllegalMove("left_already", move.name)
    others = [name for name in (*night.names, *night.promised) if name != move.name]
    _check_distinct((*others, move.new_name))
    night.players[night.names.index(move.name)].name = move.new_name
    night.first = move.new_name if night.first == move.name else night.first
    night.next_first = move.new_name if night.next_first == move.name else night.next_first


def go_first(night: Night, name: str) -> None:
    """Now, if no card has been played for. Otherwise in the next river round or game."""
    if name not in staying(night):
        raise IllegalMove("left_already", name)
    seated = name in night.names and night.players[night.names.index(name)].seated
    if not (seated and (not_begun(night) or river.just_dealt(night))):
        night.next_first = name
        return
    if not_begun(night):
        night.first = name
    if isinstance(night.phase, Dealing):
        dealing.find_guesser(night)
    elif isinstance(night.phase, River):
        night.phase.dealer = night.names.index(name)


def set_status(night: Night, move: SetStatus) -> None:
    players = [night.players[seat] for seat in move.seats]
    movable = [player for player in players if player.status in POSSIBLE_FROM[move.status]]
    if not movable:
        raise IllegalMove(f"{players[0].status}_already", players[0].name)
    for player in movable:
        player.status = move.status
        if move.status == "left":
            night.discards += player.hand
            player.hand = []


def staying(night: Night) -> list[str]:
    """Everyone who has not left, and those who wait for the next game."""
    return [player.name for player in night.players if player.status != "left"] + night.promised


def check_room(night: Night, name: str = "") -> None:
    if taken := next((each for each in staying(night) if person(each) == person(name)), None):
        raise IllegalMove("name_taken", taken)
    if len(staying(night)) >= MOST_PLAYERS:
        raise IllegalMove("count_out_of_range")


def joins_next_game(night: Night) -> bool:
    """For someone who does not join the dealing. Only the river deals them in after that."""
    return isinstance(night.phase, Summary) or (night.game == "bus" and not night.in_lobby)


def join(night: Night, move: Join) -> None:
    """They are dealt in as soon as the cards allow. Someone who had left keeps their total."""
    check_room(night, move.name)
    catches_up = dealing.has_room(night) and not move.waits
    if joins_next_game(night) and not catches_up:
        night.promised.append(move.name)
        return
    if person(move.name) not in map(person, night.names):
        night.players.append(Player(move.name, "joining"))
    place = [*map(person, night.names)].index(person(move.name))
    night.players[place].status = "joining"
    if river.has_room(night):
        river.deal_in(night, place)
    elif catches_up:
        night.players[place].status = "here"
        dealing.find_guesser(night)


def too_few(night: Night) -> bool:
    between_rounds = isinstance(night.phase, River) and night.phase.over
    joining = sum(player.status == "joining" for player in night.players) if between_rounds else 0
    return len(night.seats_taken()) + joining < FEWEST_PLAYERS


def all_away(night: Night) -> bool:
    return not night.seats_here()


def not_begun(night: Night) -> bool:
    """No guess has been made, and no card turned."""
    match night.phase:
        case Dealing():
            return not any(player.hand for player in night.players)
        case River(round=1, turned=[]):
            return night.game == "river"
    return isinstance(night.phase, Lobby)


def still_seating(night: Night) -> bool:
    return not_begun(night) and night.state != "deserted"


def reopen_lobby(night: Night) -> None:
    """Before the first move, players and the game can still change: the deal is made afresh."""
    night.players = [player for player in night.players if player.status != "left"]
    night.phase = Lobby(max(FEWEST_PLAYERS, len(night.players)), list(night.names))
    night.deck, night.discards, night.waiting, night.last_card = [], [], False, None
    for player in night.players:
        player.hand = []


def next_night(night: Night) -> Night:
    """A lobby with the same players, mode and rules, the latecomers seated, and a new starter."""
    players = [
        Player(
            each.name,
            "away" if each.status == "away" else "here",
            mode="drinks" if each.mode == "drinks" else None,  # The evening knows the others.
        )
        for each in night.players
        if each.status != "left"
    ] + [Player(name) for name in night.promised]
    return Night(
        Random(f"{night.seed}/next").getrandbits(63),
        night.game,
        night.mode,
        night.next_rules,
        players,
        first=night.next_first or _next_in_turn(night),
        phase=Lobby(max(FEWEST_PLAYERS, len(players)) if players else 0, staying(night)),
        dare_seed=night.dare_seed,
        drawn=dict(night.drawn),
    )


def _next_in_turn(night: Night) -> str:
    """One seat on from whoever started this game, if it was ever dealt."""
    if not (night.deck or night.discards):
        return night.first
    order = [night.names[seat] for seat in night.in_order([*range(len(night.players))])]
    return next((name for name in order[1:] if name in staying(night)), "")


def _check_distinct(names: tuple[str, ...]) -> None:
    for place, name in enumerate(names):
        if person(name) in map(person, names[:place]):
            raise IllegalMove("name_taken", name)
