"""Every intent, by its name in the grammar. A new command is one entry, its phrases and lines."""

from functools import partial

from host.dialogue import answers, care, games, house_rules, lobby, people, preferences, undo
from host.dialogue import reports as asking
from host.dialogue.intent import GUESS, Intent, always, the_player_asked
from host.dialogue.request import Request
from host.dialogue.state import State
from host.dialogue.turn import Turn
from host.game import seating
from host.game.guesses import QUESTIONS
from host.narration import reports
from host.phrases import Stake

answer = partial(Intent, plays=True)
harmless = partial(Intent, stake=Stake.COMMAND, counts=always)
costly = partial(Intent, stake=Stake.COSTLY, counts=always)
about_a_player = partial(costly, me=the_player_asked)
cutting_off = partial(about_a_player, care.cut_off, is_care=lambda reading: True, free=True)


def report(says: asking.Report, public: str = "", help: str = "asking") -> Intent:
    return harmless(asking.reporting(says), public=public, help=help)


def spoke_of_me(state: State) -> bool:
    return state.dialogue.about_me is not None and state.night.state != "summary"


def riding(state: State) -> bool:
    return state.night.rider is not None


def rider_may_swap(state: State) -> bool:
    return state.night.rider is not None and state.night.mode_of(state.night.rider) != "dare"


def offering(state: State) -> bool:
    return state.dialogue.offering


def between_games(state: State) -> bool:
    return seating.not_begun(state.night) or state.night.state in ("again", "summary")


def may_rename(state: State) -> bool:
    night = state.night
    dealt = night.state != "lobby" and seating.still_seating(night)
    return (dealt or night.state == "summary") and bool(night.players) and not offering(state)


def may_be_misheard(state: State) -> bool:
    return may_rename(state) and state.dialogue.seated_by_ear and state.night.state != "summary"


def what_to_say(turn: Turn, request: Request) -> None:
    groups: dict[str, list[tuple[str, str | None]]] = {}
    for name, intent in INTENTS.items():
        if intent.help:
            groups.setdefault(intent.help, []).extend((name, value) for value in intent.taught)
    asking.what_to_say(turn, request.value, groups)


# Of two commands that fit the same words, the earlier wins.
INTENTS: dict[str, Intent] = {
    # Answers to the game.
    **dict.fromkeys(QUESTIONS, answer(answers.guess)),
    "same": answer(answers.guess, public=GUESS),
    "match": answer(answers.match),
    "give": answer(answers.give),
    "bet": answer(answers.bet),
    "truth_or_dare": answer(answers.truth_or_dare),
    "ready": answer(answers.ready),
    "performed": answer(answers.ready, public="ready"),
    "redraw": answer(answers.redraw),
    "confirm": answer(answers.confirm),
    **dict.fromkeys(("again", "check_in", "bus_offer"), answer(answers.confirm, public="confirm")),
    # Answers to a prompt.
    "resume": Intent(games.resume, public="confirm"),
    "who": Intent(public="name"),
    "cancel": Intent(),
    # The lobby, and between games.
    "count": Intent(lobby.count),
    "name": Intent(lobby.name, when_denied=lobby.count_failure),
    "guests": Intent(lobby.guests, public="name"),
    "game": Intent(games.game),
    "another": Intent(games.another, public="game"),
    "wrong_name": Intent(lobby.wrong_name),
    # Commands that count at some moments only.
    "not_me": Intent(undo.not_me, counts=spoke_of_me, free=True),
    "swap": costly(care.swap, public="mode", counts=rider_may_swap),
    "same_table": Intent(games.start, counts=offering),
    "wrong_names": costly(lobby.wrong_names, public="wrong_name", counts=may_be_misheard),
    "new_name": Intent(lobby.rename, public="rename", counts=may_be_misheard),
    "rename": Intent(lobby.rename, counts=may_rename),
    # Care.
    "emergency": cutting_off(public="cut_off", at_once=care.first_aid),
    "cut_off": cutting_off(help="care"),
    # Commands that change nothing in the game.
    "pause": harmless(preferences.pause, plays=True, help="playing"),
    "repeat": harmless(asking.repeat, help="playing"),
    "help": harmless(what_to_say),
    "wake": harmless(preferences.wake, likely=lambda state: False),
    "hand": harmless(asking.reporting(reports.hand), me=the_player_asked, help="asking"),
    "hands": report(reports.hands, public="hand"),
    "drunk": harmless(
        asking.reporting(reports.drunk), public="score", me=the_player_asked, help="care"
    ),
    "score": report(reports.score),
    "standings": report(reports.standings, public="score"),
    "turn": harmless(asking.whose_turn, help="asking"),
    "last_card": report(reports.last_card),
    "board": report(reports.board),
    "where": report(reports.where),
    "odds": report(reports.odds),
    "owed": report(reports.owed),
    "heading": report(reports.heading),
    "players": report(reports.players, help="people"),
    "explain": report(reports.explain, help="playing"),
    "rules": report(reports.rules, help="playing"),
    "games": report(reports.games, help="playing"),
    "house_rules": harmless(house_rules.teach, help="playing"),
    "refused_rule": harmless(house_rules.refused_rule),
    "which_mode": harmless(asking.modes, public="mode", help="care"),
    "speech": harmless(preferences.speech, help="voice", taught=(*preferences.STEPS, "voice")),
    "remarks": harmless(preferences.remarks, help="voice", taught=("off",)),
    # Commands that are hard to take back.
    "undo": costly(undo.undo, plays=True, help="playing"),
    "new_game": costly(games.new_game, help="playing"),
    "quit": costly(games.quit_night, help="playing"),
    "mode": costly(care.table_mode, help="care", taught=("soft", "dare")),
    "own_mode": about_a_player(
        care.own_mode,
        public="mode",
        is_care=lambda reading: reading.value != "drinks",
        help="care",
        taught=("soft", "dare"),
    ),
    "listening": costly(preferences.listening, help="voice", taught=("dealer", "push", "open")),
    "away": about_a_player(people.away, plays=True, help="people"),
    "back": costly(people.back, me=people.who_is_back, plays=True, help="people"),
    "leave": about_a_player(people.leave, plays=True, help="people"),
    "rule": costly(house_rules.rule, likely=between_games),
    "preset": costly(house_rules.preset, likely=between_games),
    "newcomer": costly(people.newcomer, public="join", likely=between_games, help="people"),
    "join": costly(people.join, plays=True),
    "pronounce": about_a_player(preferences.pronounce),
    "start": costly(games.start),
    "get_off": costly(answers.get_off, likely=riding, plays=True, help="care"),
}
