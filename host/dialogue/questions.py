"""What the host is waiting for."""

from host.dialogue.prompts import Question
from host.dialogue.state import State
from host.game import bus, guesses, machine, pyramid
from host.game.night import Night
from host.narration.wording import Wording
from host.understanding import names
from host.understanding.grammar import Grammar

FAILURES_BEFORE_NICKNAME = 2
STARTS = ("same_table", "game", "start")
CORRECTIONS = ("wrong_name", "new_name", "rename")


def open_questions(state: State, words: Wording, grammar: Grammar) -> list[Question]:
    """The game's own first. The last is the one being asked."""
    night = state.night
    own = lobby_question(state, words, grammar) if night.state == "lobby" else None
    own = _another(state, words) if night.state == "summary" else own or _game_question(night)
    return [own, *(prompt.question(night, words) for prompt in state.dialogue.prompts)]


def lobby_question(state: State, words: Wording, grammar: Grammar) -> Question | None:
    """None once the table is complete."""
    night, seats = state.night, state.night.lobby.seats
    corrections = CORRECTIONS if night.players else ()
    if clash := first_clash(night, grammar):
        seat, other = clash
        answers = ("confirm", "rename", "new_name")
        return Question(
            "confirm", answers, "ask_nickname", {"other": other}, seat, about="nickname"
        )
    if not seats:
        line = "ask_count_or_same" if state.memory.last_table else "ask_count"
        return Question("count", ("count", *corrections, *STARTS, "guests"), line)
    if len(night.players) < seats:
        hard = state.dialogue.name_failures >= FAILURES_BEFORE_NICKNAME
        line = "ask_name_again" if hard else "ask_name" if night.players else "ask_first_name"
        values = {"number": words.number(len(night.players) + 1)}
        return Question("name", ("name", *corrections, *STARTS, "guests"), line, values)
    if not night.game:
        return Question("game", ("game", "start", *corrections), "ask_game")
    return None


def first_clash(night: Night, grammar: Grammar) -> tuple[int, str] | None:
    """A seat whose name could be mistaken for another word, and that word."""
    for seat, name in enumerate(night.names):
        kept = name in night.lobby.kept_names
        if not kept and (other := names.clash(grammar, name, night.names[:seat])):
            return seat, other
    return None


def _another(state: State, words: Wording) -> Question:
    wish = state.dialogue.wish
    game = words.lines.say(f"game_{wish.reading.game}") if wish and wish.reading.game else ""
    line = "ask_wished_game" if game else "ask_another"
    answers = ("another", "game", "start", "same_table")
    return Question("game", answers, line, {"game": game}, about="another")


def _game_question(night: Night) -> Question:
    state, seat = night.state, machine.asked_seat(night)
    match state:
        case "guess" | "ride":
            kind = guesses.question(night)
            may_tie = guesses.TIE in guesses.answers(night.rules, kind)
            return Question(kind, (kind, "same") if may_tie else (kind,), seat=seat)
        case "match" | "bet" | "truth_or_dare":
            return Question(state, (state,), seat=seat)
        case "give":
            return Question(state, (state,), seat=seat, amount=night.gifts[0].amount)
        case "check_in" | "bus_offer" | "again":
            return Question("confirm", ("confirm", state), seat=seat, about=state)
        case "performing":
            answers = ("performed", "ready", "redraw")
            return Question("ready", answers, seat=seat, about="dare", talk_is_free=True)
        case "phones":
            return Question("ready", ("ready",), about="phones")
    return Question("ready", ("ready",), seat=night.rider if bus.rider_flips(night) else None)


def amount_at_stake(night: Night) -> int | None:
    """What there is to give, or would be if the matching card were played."""
    if night.state == "match":
        return pyramid.worth(night)
    return night.gifts[0].amount if night.state == "give" else None
