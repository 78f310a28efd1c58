"""What may change at any moment: who is playing, their modes, and the house rules."""

from host.game import bus, river
from host.game.events import PhaseBegan
from host.game.night import Night, Player
from host.game.rules import FEWEST_PLAYERS, PENALTY_RULES, RIVER_RULES


def set_status(night: Night, seat: int, status: str) -> None:
    player = night.players[seat]
    player.status = status
    if status == "left":
        night.discards += player.hand
        player.hand = []


def join(night: Night, name: str) -> None:
    """They are dealt in as soon as the river allows. Someone who had left keeps their total."""
    folded = [each.casefold() for each in night.names]
    if name.casefold() not in folded:
        night.players.append(Player(name))
    seat = [*folded, name.casefold()].index(name.casefold())
    night.players[seat].status = "joining"
    if river.has_room(night):
        river.deal_in(night, seat)


def set_table_mode(night: Night, mode: str) -> None:
    """Those who chose soft or dare for themselves keep it: nobody is moved onto drinks."""
    night.mode = mode
    for player in night.players:
        if player.mode == "drinks":
            player.mode = None


def set_own_mode(night: Night, seat: int, mode: str) -> None:
    night.players[seat].mode = mode


def cut_off(night: Night, seat: int) -> None:
    night.players[seat].cut_off = True
    night.players[seat].mode = "dare" if bus.is_riding(night, seat) else "soft"


def lift_cut_off(night: Night, seat: int) -> None:
    night.players[seat].cut_off = False
    night.players[seat].mode = "drinks"


def not_begun(night: Night) -> bool:
    """No guess has been made, and no card turned."""
    if night.phase == "dealing":
        return not any(player.hand for player in night.players)
    if night.phase == "river":
        return night.game == "river" and night.round == 1 and not night.turned
    return night.phase == "lobby"


def may_set_rule(night: Night, name: str, value: str) -> bool:
    """A rule changes only before the game that it governs. A limit can always be tightened."""
    between_rivers = night.phase == "river" and night.leg in ("", "over")
    if name in RIVER_RULES:
        return night.phase != "river" or between_rivers
    if name == "limit" and value != "off":
        limit = night.rules.limit
        if limit == "off" or int(value) <= int(limit):
            return True
    return not_begun(night) or (name in PENALTY_RULES and between_rivers)


def set_rule(night: Night, name: str, value: str) -> None:
    night.rules = night.rules.having(name, value)


def drop_what_lapsed(night: Night) -> None:
    """Forget the questions that a change of mode or of players has answered."""
    here = night.seats_here()
    night.holders = [seat for seat in night.holders if seat in here]
    night.check_ins = [
        seat for seat in night.check_ins if seat in here and night.mode_of(seat) == "drinks"
    ]
    for dare in night.dares:
        dare.seats = [seat for seat in dare.seats if seat in here]
    night.dares = [dare for dare in night.dares if dare.seats]
    night.offer = night.offer and night.mode_of(night.seat) != "dare"


def too_few(night: Night) -> bool:
    between_rounds = night.phase == "river" and night.leg == "over"
    joining = sum(player.status == "joining" for player in night.players) if between_rounds else 0
    return len(night.seats_taken()) + joining < FEWEST_PLAYERS


def all_away(night: Night) -> bool:
    return not night.seats_here()


def must_wait(night: Night) -> bool:
    return night.waiting


def stop_waiting(night: Night) -> None:
    night.waiting = False


def finish(night: Night) -> None:
    night.phase = "summary"
    night.events.append(PhaseBegan("summary"))


def carry_back(now: Night, earlier: Night) -> bool:
    """Give an earlier night what undo leaves alone. False if that answers its question."""
    asked = {"check_in": earlier.check_ins[:1], "bus_offer": [earlier.seat]}.get(earlier.state, [])
    modes = {player.name: player.mode for player in now.players}
    earlier.mode = now.mode
    for seat, player in enumerate(earlier.players):
        # The answer that is being undone may be what changed this player's mode.
        if player.name in modes and (seat not in asked or player.cut_off):
            player.mode = modes[player.name]
    for name, value in vars(now.rules).items():
        if name in PENALTY_RULES or may_set_rule(earlier, name, value):
            set_rule(earlier, name, value)
    drop_what_lapsed(earlier)
    if earlier.state == "check_in":
        return earlier.check_ins[:1] == asked
    return earlier.state != "bus_offer" or earlier.offer


def reopen_lobby(night: Night) -> None:
    """Before the first move, players and the game can still change: the deal is made afresh."""
    night.phase = "lobby"
    night.round, night.waiting, night.last_card = 0, False, None
    night.players = [player for player in night.players if player.status != "left"]
    night.seats = max(FEWEST_PLAYERS, len(night.players))
    night.kept_names = list(night.names)
    night.deck, night.discards = [], []
    for player in night.players:
        player.hand = []
