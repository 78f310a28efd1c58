"""What the host is waiting for: the game's question, and the side questions in front of it."""

from dataclasses import dataclass, field, replace

from host.acts.kinds import Who, Wish
from host.care.wishes import Request
from host.dialogue.setup import Setup
from host.dialogue.state import LIFTING, NAMING, Prompt, State
from host.game import bus, guesses, machine, seating
from host.game.night import Night, Wait
from host.narration.wording import Wording
from host.understanding import names
from host.understanding.grammar import Grammar

FAILURES_BEFORE_NICKNAME = 2
STARTS = ("same_table", "game", "start")
CORRECTIONS = ("wrong_name_at_lobby", "wrong_name", "rename_at_misheard", "rename")


@dataclass(frozen=True)
class Question:
    kind: str  # as in the `ask` event
    answers: tuple[str, ...]  # the grammar's headings that answer it, the usual one first
    line: str = ""  # empty for the machine's questions, which narration words
    values: dict[str, str] = field(default_factory=dict)
    player: str | None = None
    amount: int | None = None
    about: str | None = None
    side: str = ""  # resume, pause, care or prompt, for one that is not the game's own
    among: tuple[str, ...] = ()  # the people who are its answers
    doubt: Request | None = None
    talk_is_free: bool = False  # so that most of what is said is not for the host


def open_questions(state: State, words: Wording, setup: Setup) -> list[Question]:
    """The game's own first. The last is the one being asked."""
    night, dialogue = state.night, state.dialogue
    own = lobby_question(state, words, setup.grammar) if night.in_lobby else None
    questions = [_another(state, words) if night.over else own or _game_question(night)]
    if dialogue.offering:
        answers, values = (
            ("confirm", "confirm_at_resume"),
            {"names": words.lines.listed(night.names)},
        )
        questions.append(
            Question("confirm", answers, "ask_resume", values, about="resume", side="resume")
        )
    if dialogue.paused:
        pause = Question("ready", ("ready",), "ask_paused", about="pause", side="pause")
        questions.append(replace(pause, talk_is_free=True))
    doubts = [doubt for doubt in state.doubts if doubt not in dialogue.shelved]
    questions += [_about_care(state, words, doubt) for doubt in reversed(doubts)]
    if dialogue.prompt:
        questions.append(_about_prompt(state, words, dialogue.prompt, setup.manner.voiced))
    return questions


def answerable(questions: list[Question]) -> list[Question]:
    """The one being asked. Whoever is asked "was that red?" may just as well say "black"."""
    asked = questions[-1]
    behind = next(each for each in reversed(questions) if each.side not in ("care", "prompt"))
    confusable = behind.kind in ("confirm", "name") or (asked.kind, behind.kind) == ("name", "give")
    return [asked] if behind is asked or confusable else [asked, behind]


def lobby_question(state: State, words: Wording, grammar: Grammar) -> Question | None:
    """None once the table is complete."""
    night, seats = state.night, state.night.lobby.seats
    corrections = CORRECTIONS if night.players else ()
    if clash := first_clash(night, grammar):
        answers, values = ("confirm", "rename", "rename_at_misheard"), {"other": clash[1]}
        return Question("confirm", answers, "ask_nickname", values, clash[0], about="nickname")
    if not seats:
        line = "ask_count_or_same" if state.memory.last_table else "ask_count"
        return Question("count", ("count", *corrections, *STARTS, "name_at_lobby"), line)
    if len(night.players) < seats:
        hard = state.dialogue.name_failures >= FAILURES_BEFORE_NICKNAME
        line = "ask_name_again" if hard else "ask_name" if night.players else "ask_first_name"
        values = {"number": words.number(len(night.players) + 1)}
        return Question("name", ("name", *corrections, *STARTS, "name_at_lobby"), line, values)
    if not night.game:
        return Question("game", ("game", "start", *corrections), "ask_game")
    return None


def first_clash(night: Night, grammar: Grammar) -> tuple[str, str] | None:
    """A name that could be mistaken for another word, and that word."""
    for seat, name in enumerate(night.names):
        kept = name in night.lobby.kept_names
        if not kept and (other := names.clash(grammar, name, night.names[:seat])):
            return name, other
    return None


def _another(state: State, words: Wording) -> Question:
    wish = state.dialogue.wish
    game = words.lines.say(f"game_{wish.value}") if wish and wish.value else ""
    line = "ask_wished_game" if game else "ask_another"
    answers = ("game_at_another", "game", "start", "same_table")
    return Question("game", answers, line, {"game": game}, about="another")


def _game_question(night: Night) -> Question:
    wait, seat = night.waits_for, machine.asked_seat(night)
    if wait is Wait.NEXT and bus.rider_flips(night):
        seat = night.rider
    player = None if seat is None else night.names[seat]
    match wait:
        case Wait.GUESS:
            kind = guesses.question(night)
            may_tie = guesses.TIE in guesses.answers(night.rules, kind)
            return Question(kind, (kind, "same") if may_tie else (kind,), player=player)
        case Wait.MATCH | Wait.BET | Wait.TRUTH_OR_DARE:
            return Question(wait.value, (wait.value,), player=player)
        case Wait.GIFT:
            return Question("give", ("give",), player=player, amount=night.gifts[0].amount)
        case Wait.CHECK_IN | Wait.BUS_OFFER | Wait.AGAIN:
            answers = ("confirm", f"confirm_at_{wait}")
            return Question("confirm", answers, player=player, about=wait.value)
        case Wait.PERFORMANCE:
            during = ("ready_at_dare", "ready", "redraw")
            return Question("ready", during, player=player, about="dare", talk_is_free=True)
        case Wait.PHONES:
            return Question("ready", ("ready", "match"), about="phones")
        case Wait.ANYONE:
            away = tuple(night.names[seat] for seat in night.seats_taken())
            return Question("ready", ("back",), among=away)
    return Question("ready", ("ready",), player=player)


def _about_care(state: State, words: Wording, doubt: Request) -> Question:
    who = doubt.who
    if doubt.meant:
        question = _who(state.night, words, who)
        # Until a game is under way, whoever asked may not have given their name yet.
        strangers = ("name",) * (state.dialogue.offering or not state.night.under_way)
        return replace(question, answers=question.answers + strangers, side="care", doubt=doubt)
    line = {Wish.DARE: "ask_unsure_dares", Wish.LIMIT: "ask_unsure_limit"}.get(
        doubt.wish, "ask_unsure_care"
    )
    people = [words.lines.say("everyone")] if who.everyone else who.names
    values = {"names": words.lines.listed(people) if people else "", "limit": str(doubt.limit)}
    question = Question(
        "confirm", ("confirm",), line, values, about="unsure", side="care", doubt=doubt
    )
    if who.unknown:
        return replace(question, line="ask_unsure_whose_care")
    return replace(question, player=who.names[0] if len(who.names) == 1 else None)


def _about_prompt(state: State, words: Wording, prompt: Prompt, voiced: bool) -> Question:
    about = prompt.about
    if about == "who":
        return replace(_who(state.night, words, prompt.act.who), side="prompt")
    question = Question("confirm", ("confirm",), f"ask_{about}", prompt.values, prompt.player)
    if about == "unsure":
        question = replace(question, line=words.lines.narrowed("ask_unsure", prompt.act.intent))
    elif about in NAMING:
        line = "ask_nickname_name" if about == "nickname" else question.line
        question = replace(
            question, kind="name", answers=("name", "cancel", "cancel_at_naming"), line=line
        )
    elif about in LIFTING:
        # The usual answer comes first, and by voice that has the name in it.
        by_name = voiced or prompt.origin.spoken
        answers = ("confirm_at_lifting", "confirm")[:: 1 if by_name else -1]
        own = "_own" * (about == "looser_limit" and prompt.player is not None)
        question = replace(
            question, answers=answers, line=question.line + own + "_by_name" * by_name
        )
    return replace(question, about=about, side="prompt")


def _who(night: Night, words: Wording, who: Who) -> Question:
    present = tuple(seating.staying(night))
    question = Question("name", ("name_at_who", "cancel"), "ask_who", about="who", among=present)
    among = tuple(name for name in present if name in who.among)
    if not 0 < len(among) < len(present):
        return question
    people = (*night.names, *night.promised)
    choices = (
        words.lines.say("in_seat", name=name, number=words.number(people.index(name) + 1))
        for name in among
    )
    values = {"choices": words.lines.listed(choices, "or")}
    return replace(question, line="ask_which", values=values, among=among)
