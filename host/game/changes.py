"""What may change at any question: the players, their care, the modes and the house rules."""

from dataclasses import replace

from host.game import moves, seating
from host.game.night import Night
from host.game.phases import Bus, Pyramid, River, Summary
from host.game.rules import PENALTY_RULES, RIVER_RULES, stricter_limit


def change(night: Night, move: moves.Change) -> None:
    match move:
        case moves.Seat():
            seating.seat(night, move)
        case moves.KeepName():
            seating.keep_name(night, move)
        case moves.Rename():
            seating.rename(night, move)
        case moves.Join():
            seating.join(night, move)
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
            if not all(may_set_rule(night, name, value) for name, value in rules.items()):
                raise moves.IllegalMove("rule_too_late")
            night.rules = night.rules.having_all(rules)


def set_table_mode(night: Night, mode: str) -> None:
    """Those who chose soft or dare for themselves keep it: nobody is moved onto drinks."""
    night.mode = mode
    for player in night.players:
        if player.mode == "drinks":
            player.mode = None


def may_set_rule(night: Night, name: str, value: str) -> bool:
    """A rule changes only before the game that it governs, or to make it gentler."""
    phase = night.phase
    between_rivers = isinstance(phase, River) and (phase.over or not phase.turned)
    if name in RIVER_RULES:
        return between_rivers or not isinstance(phase, River)
    tighter = name == "limit" and "off" != value == stricter_limit(value, night.rules.limit)
    if tighter or (name, value) == ("heat", "mild") or isinstance(phase, Summary):
        return True
    return seating.not_begun(night) or (name in PENALTY_RULES and between_rivers)


def drop_what_lapsed(night: Night) -> None:
    """Forget the questions that a change of mode or of players has answered."""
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
    night.rules = night.rules.having_all(
        {
            name: value
            for name, value in move.rules.items()
            if name in PENALTY_RULES or may_set_rule(night, name, value)
        }
    )
