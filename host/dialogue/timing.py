"""Fitting a game into the time that a table has, and saying how long is left."""

from collections.abc import Iterator

from host.acts.kinds import Act
from host.copying import copied
from host.dialogue import games, lobby, reports
from host.dialogue.turn import Turn, handles
from host.game import changes, machine, moves, seating
from host.game.night import Night, Wait
from host.game.phases import River
from host.narration import duration
from host.storage.memory import PACE_STEP

# Ever shorter games. Each step keeps the ones before it.
CUTS = (
    {"ride": "10", "dares": "paced", "river_length": "4", "counting": "off"},
    {"ride": "5"},
    {"pyramid_rows": "4"},
    {"pyramid_rows": "3", "ride": "3"},
)
MOST_SUGGESTED = 4  # games or rounds. A larger number would sound like a challenge.
SHORTER_GAMES = {"night": ("night", "bus", "river"), "bus": ("bus", "river"), "river": ("river",)}


@handles("time_left")
def time_left(turn: Turn, act: Act) -> None:
    night = turn.night
    if night.waits_for is Wait.AGAIN:
        turn.say("time_of_round", time=_worded(turn, duration.river_round(night)))
    elif night.under_way:
        turn.say("time_left", time=_worded(turn, duration.seconds_left(night)))
    else:
        coming = seating.next_night(night) if night.over else night
        turn.say("time_of_game", time=_worded(turn, duration.seconds_left(coming)))


@handles("time_limit")
def time_limit(turn: Turn, act: Act) -> None:
    turn.dialogue.minutes = max(1, int(str(act.value)))
    if turn.night.over and not turn.dialogue.offering:
        games.next_game(turn)
    if not _knows_table(turn):
        turn.say("time_noted")


def fit_if_asked(turn: Turn) -> None:
    """Once it is known how many are playing."""
    if not (turn.dialogue.minutes and _knows_table(turn)):
        return
    night, allowed = turn.night, turn.dialogue.minutes * 60 * _pace(turn)
    turn.dialogue.minutes = 0
    plans = sorted(_plans(night), key=duration.seconds_left)
    fitting = [each for each in plans if duration.seconds_left(each) <= allowed]
    plan = max(fitting or plans[:1], key=duration.seconds_left)
    seconds = duration.seconds_left(plan)
    rules = {name: it for name, it in vars(plan.rules).items() if it != vars(night.rules)[name]}
    fits = "time_fits" if seating.still_seating(night) else "time_fits_rest"
    line = fits if fitting else "time_shortest"
    turn.say(line, game=turn.words.lines.say(f"game_{plan.game}"), time=_worded(turn, seconds))
    for name, value in rules.items():
        reports.say_rule(turn, name, value)
    _say_spare_time(turn, plan, allowed - seconds)
    steps = [moves.ChooseGame(plan.game), moves.SetRules(rules)]
    if seating.still_seating(night) and plan.game != night.game:
        lobby.change(turn, steps)
    else:
        for step in steps:
            turn.move(step)


def _knows_table(turn: Turn) -> bool:
    night = turn.night
    known = bool(night.lobby.seats) if night.in_lobby else night.under_way
    return known and not turn.dialogue.offering


def _plans(night: Night) -> Iterator[Night]:
    """The game as it is, and each shorter one that it can still become."""
    unplayed = seating.still_seating(night)
    for game in SHORTER_GAMES[night.game or "night"]:
        too_late = game == "river" or isinstance(night.phase, River)
        if too_late and game != night.game and not unplayed:
            continue
        plan = copied(night)
        if unplayed and night.under_way:
            machine.play(plan, moves.Reopen())
        machine.amend(plan, moves.ChooseGame(game))
        yield plan
        for name, value in (rule for cut in CUTS for rule in cut.items()):
            shorter = copied(plan)
            if not changes.must_wait(plan, name, value):
                machine.amend(shorter, moves.SetRules({name: value}))
            if duration.seconds_left(shorter) < duration.seconds_left(plan):
                plan = shorter
                yield plan


def _say_spare_time(turn: Turn, plan: Night, spare: float) -> None:
    more_games = int(spare / duration.seconds_left(seating.next_night(plan)) + 0.25)
    more_rounds = int(spare / duration.river_round(plan))
    if more_games > 0 and plan.game != "river":
        more, unit = more_games, "more_game"
    else:
        more, unit = more_rounds * (plan.game != "bus"), "more_round"
    if more > MOST_SUGGESTED:
        turn.say("time_plenty")
    elif more > 0:
        turn.say("time_spare", more=turn.words.counted(more, unit))


def _pace(turn: Turn) -> float:
    return PACE_STEP**turn.state.memory.pace


def _worded(turn: Turn, seconds: float) -> str:
    return turn.words.counted(max(1, round(seconds / 60 / _pace(turn))), "minute_count")
