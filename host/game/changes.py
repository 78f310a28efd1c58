"""What may change at any question: the players, their care, the modes and the house rules."""

from dataclasses import replace

from host.game import dealing, moves, river, seating
from host.game.night import Night
from host.game.phases import Bus, Dealing, Pyramid, River
from host.game.rules import SHAPES, stricter_limit


def change(night: Night, move: moves.Change) -> None:
    match move:
        case moves.Seat():
            seating.seat(night, move)
        case moves.KeepName():
            seating.keep_name(night, move)
        case moves.Rename():
            seating.rename(night, move)
        case moves.GoFirst(name):
            seating.go_first(night, name)
        case moves.Join():
            seating.join(night, move)
        case moves.Withdraw(names):
            night.promised = [name for name in night.promised if name not in names]
        case moves.SetStatus():
            seating.set_status(night, move)
        case moves.TakeCare():
            take_care(night, move)
        case moves.Retain():
            retain(night, move)
        case moves.ChooseGame(game):
            night.game = game
        case moves.SetTableMode(mode):
            set_table_mode(night, mode)
        case moves.OptIntoDrinks(seat):
            night.players[seat].mode = "drinks"
        case moves.SetRules(rules):
            if not may_set_limit(night, rules.get("limit", night.rules.limit)):
                raise moves.IllegalMove("rule_too_late")
            set_rules(night, rules)


def set_table_mode(night: Night, mode: str) -> None:
    """Those who chose soft or dare for themselves keep it: nobody is moved onto drinks."""
    night.mode = mode
    for player in night.players:
        if player.mode == "drinks":
            player.mode = None


def set_rules(night: Night, rules: dict[str, str]) -> None:
    later = {name: value for name, value in rules.items() if must_wait(night, name, value)}
    night.rules = night.rules.having_all({name: rules[name] for name in rules.keys() - later})
    night.later_rules = {n: v for n, v in night.later_rules.items() if n not in rules} | later


def must_wait(night: Night, name: str, value: str) -> bool:
    """Whether it is too late in this game, or this river round, for that change."""
    phase = night.phase
    if vars(night.rules)[name] == value or night.over or seating.not_begun(night):
        return False
    match SHAPES.get(name):
        case "hands":
            return True
        case "pyramid" if isinstance(phase, Dealing):
            return dealing.spare_cards(night, night.rules.having(name, value)) < 0
        case "pyramid":
            return True
        case "bus":
            return isinstance(phase, Bus | River)
        case "bets":
            return isinstance(phase, Bus | River) and value == "on"
        case "river":
            return isinstance(phase, River) and not river.between_rounds(night)
    return False


def may_set_limit(night: Night, limit: str) -> bool:
    """It is raised only before a game or a river round."""
    at_a_break = night.over or seating.not_begun(night) or river.between_rounds(night)
    return at_a_break or stricter_limit(limit, night.rules.limit) == limit


def drop_what_lapsed(night: Night) -> None:
    """Forget the questions that a change of mode, players or rules has answered."""
    here, phase = night.seats_here(), night.phase
    night.check_ins = [
        seat for seat in night.check_ins if seat in here and night.mode_of(seat) == "drinks"
    ]
    for dare in night.dares:
        dare.seats = [seat for seat in dare.seats if seat in here]
    night.dares = [dare for dare in night.dares if dare.seats]
    if isinstance(phase, Pyramid):
        phase.holders = [seat for seat in phase.holders if seat in here]
    elif isinstance(phase, Bus):
        if night.rules.bets == "off":
            phase.to_bet, phase.bets = [], {}
        phase.to_bet = [seat for seat in phase.to_bet if seat in here]
        phase.offer_due = phase.offer_due and night.mode_of(phase.rider) != "dare"


def take_care(night: Night, move: moves.TakeCare) -> None:
    for player, terms in zip(night.players, move.players, strict=True):
        player.mode, player.earlier_drinks = terms.mode, terms.earlier_drinks
        player.cut_off, player.no_alcohol = terms.cut_off, terms.no_alcohol
        player.in_doubt, player.limit = terms.in_doubt, terms.limit
        if terms.unwell and player.here:
            player.status = "away"
    if night.mode == "drinks" and move.table_mode:
        night.mode = move.table_mode
    limit = stricter_limit(night.rules.limit, move.limit)
    heat = "mild" if move.children else night.rules.heat
    night.rules = replace(night.rules, limit=limit, heat=heat)


def retain(night: Night, move: moves.Retain) -> None:
    night.mode = move.mode
    for player in night.players:
        player.mode = move.modes.get(player.name, player.mode)
    set_rules(night, move.rules)
    night.later_rules |= move.later_rules
