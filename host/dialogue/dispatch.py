"""Which handler takes a reading, once it is known whom it is about."""

from collections.abc import Callable
from dataclasses import replace

from host.dialogue import answers, changes, joining, lobby, reports
from host.dialogue.questions import PAUSED, WITH_OWN_ANSWERS, Question, game_question
from host.dialogue.reading import Reading
from host.dialogue.scope import COMMANDS, HARMLESS, Scope
from host.dialogue.talk import Refused, Talk
from host.game import bus, table
from host.game.guesses import QUESTIONS
from host.game.night import Night

ABOUT_A_PLAYER = ("hand", "own_mode", "cut_off", "away", "back", "leave")
CONFIRMS = ("confirm", *WITH_OWN_ANSWERS)
HANDLERS: dict[str, Callable[[Talk, Reading], None]] = {
    **dict.fromkeys(QUESTIONS, answers.guess),
    "match": answers.match,
    "give": answers.give,
    "truth_or_dare": answers.truth_or_dare,
    "ready": answers.ready,
    "performed": answers.ready,
    "count": lobby.count,
    "name": lobby.name,
    "guests": lobby.guests,
    "game": lobby.game,
    "start": lobby.start,
    "same_table": lobby.start,
    "wrong_name": lobby.wrong_name,
    "wrong_names": lobby.wrong_names,
    "new_name": lobby.rename,
    "rename": lobby.rename,
    "join": joining.join,
    "newcomer": joining.newcomer,
    "hand": reports.hand,
    "hands": reports.hands,
    "score": reports.score,
    "turn": reports.turn,
    "last_card": reports.last_card,
    "where": reports.where,
    "odds": reports.odds,
    "explain": reports.explain,
    "rules": reports.rules,
    "mode": changes.table_mode,
    "own_mode": changes.own_mode,
    "swap": lambda talk, reading: changes.own_mode(talk, replace(reading, seat=talk.night.seat)),
    "which_mode": reports.modes,
    "cut_off": changes.cut_off,
    "away": changes.away,
    "back": changes.back,
    "leave": changes.leave,
    "get_off": changes.get_off,
    "rule": changes.rule,
    "refused_rule": changes.refused_rule,
    "speech": changes.speech,
    "listening": changes.listening,
    "pause": changes.pause,
    "undo": changes.undo,
    "quit": changes.quit_night,
    "repeat": reports.repeat,
    "wake": lambda talk, reading: talk.say("awake"),
}


def own_question(talk: Talk) -> Question:
    """The question that waits behind any aside."""
    if talk.paused:
        return PAUSED
    in_lobby = lobby.question(talk) if talk.night.state == "lobby" else None
    return in_lobby or game_question(talk.night, talk.words)


def open_question(talk: Talk) -> Question:
    return talk.aside or own_question(talk)


def scope_of(talk: Talk) -> Scope:
    night, own = talk.night, own_question(talk)
    question = talk.aside or own
    others: tuple[str, ...] = ("not_me",) if talk.about_me else ()
    # Whoever is asked "was that red?" may just as well say "black".
    if question.pending and own.kind not in ("confirm", "name", question.kind):
        others += own.answers if question.about != "who" or own.kind != "give" else ()
    riding = bus.is_riding(night, night.seat)
    if riding and night.mode_of(night.seat) != "dare":
        others += ("swap",)
    if question.about == "resume":
        others += ("same_table",)
    if talk.seated_in_lobby and night.state != "lobby" and table.not_begun(night):
        others += ("wrong_names", "new_name", "rename")
    free: tuple[str, ...] | None = None
    if talk.listening == "dealer":
        free = ("cut_off", "not_me")
    elif question.about == "dare":
        free = ("performed", "cut_off", "not_me")
    return Scope(
        question.kind,
        question.answers,
        (*others, *COMMANDS),
        own.seat if own.kind == "give" else None,
        own.amount,
        riding=riding,
        rules_open=table.not_begun(night) or night.state == "again",
        free_intents=free,
    )


def dispatch(talk: Talk, reading: Reading) -> None:
    """Raises Refused, with the night unchanged."""
    question, aside = open_question(talk), talk.aside
    keeps_aside = reading.intent in HARMLESS and reading.intent != "pause"
    about_me = talk.about_me
    if not keeps_aside:
        talk.aside = None
        if not (aside and aside.about == "unsure" and reading.intent == "confirm"):
            talk.about_me = None
    if aside and reading.intent in aside.answers:
        _answer_aside(talk, aside, reading)
    elif aside and reading.intent == "undo":
        talk.say("never_mind")  # The previous question is the one behind the aside.
    elif reading.intent == "not_me" and about_me:
        request, before = about_me
        _retarget(talk, replace(request, seat=reading.seat, named=True), before)
    else:
        _handle(talk, reading, question.seat)


def _handle(talk: Talk, reading: Reading, asked: int | None) -> None:
    night = talk.night
    if reading.intent in CONFIRMS:
        (lobby.nickname if night.state == "lobby" else answers.confirm)(talk, reading)
    elif reading.intent in ABOUT_A_PLAYER and reading.seat is None:
        _about_me(talk, reading, asked)
    elif reading.intent == "leave" and night.state == "lobby":
        lobby.leave(talk, reading)
    elif reading.intent == "help":
        reports.what_to_say(talk, open_question(talk))
    elif reading.intent == "turn":
        reports.turn(talk, replace(reading, seat=asked))
    else:
        HANDLERS[reading.intent](talk, reading)


def _about_me(talk: Talk, reading: Reading, asked: int | None) -> None:
    night = talk.night
    if not night.players:
        raise Refused("nobody_seated")
    if reading.intent == "back":  # Never the player being asked.
        away = [seat for seat, player in enumerate(night.players) if player.status == "away"]
        if not away:
            raise Refused("nobody_away")
        asked = away[0] if len(away) == 1 else None
    if asked is None:
        talk.aside = Question("name", ("who", "cancel"), "ask_who", about="who", pending=reading)
        return
    before = night.copy()
    _handle(talk, replace(reading, seat=asked, named=False), asked)
    if talk.night.state != "summary":
        talk.about_me = reading, before


def _retarget(talk: Talk, request: Reading, before: Night) -> None:
    after = talk.night
    talk.session.correct(before)
    try:
        _handle(talk, request, request.seat)
    except Refused:
        talk.session.correct(after)
        raise


def _answer_aside(talk: Talk, aside: Question, reading: Reading) -> None:
    if reading.intent == "cancel":
        talk.say("never_mind")
    elif aside.about == "nickname" and aside.seat is not None:
        lobby.take_nickname(talk, reading, aside.seat)
    elif aside.about == "newcomer":
        joining.take_newcomer(talk, reading)
    elif aside.pending and aside.about == "who":
        _handle(talk, replace(aside.pending, seat=reading.seat), reading.seat)
    elif aside.pending and reading.value == "yes" and aside.about == "unsure":
        # Saying that it was heard right settles a gift, but quitting still has its own question.
        dispatch(talk, replace(aside.pending, guessed="", confirmed=aside.pending.intent == "give"))
    elif aside.pending and reading.value == "yes":
        _handle(talk, replace(aside.pending, confirmed=True), aside.seat)
    else:
        talk.say("never_mind")
