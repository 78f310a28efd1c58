"""Commands that only ask something, so that nobody needs to see the table."""

from fractions import Fraction

from host.dialogue.narrator import scores, topic_of
from host.dialogue.questions import Question
from host.dialogue.reading import Reading
from host.dialogue.talk import Talk
from host.dialogue.wording import shared_mode
from host.game import bus, guesses, pyramid, river
from host.game.machine import guess_question

# The commands that spoken help names. "What can I say" must stay short enough to sit through.
HELPFUL = (
    *(("repeat", None), ("undo", None), ("pause", None), ("hand", None), ("score", None)),
    *(("where", None), ("explain", None), ("mode", "soft"), ("mode", "dare"), ("quit", None)),
)


def repeat(talk: Talk, reading: Reading) -> None:
    talk.reply += talk.last_said


def hint(talk: Talk, question: Question) -> None:
    """The answers to the open question."""
    grammar, intent = talk.words.grammar, question.answers[0]
    if f"hint_{intent}" in talk.words.lines:
        others = [name for seat, name in enumerate(talk.night.names) if seat != question.seat]
        talk.say(f"hint_{intent}", name=others[0] if others else "")
    else:
        phrases = [grammar.usual(intent, value)[0] for value in grammar.templates[intent]]
        talk.say("hint", answers=talk.words.lines.listed(phrases, "or"))


def what_to_say(talk: Talk, question: Question) -> None:
    night = talk.night
    hint(talk, question)
    commands: list[tuple[str, str | None]] = list(HELPFUL)
    if bus.is_riding(night, night.seat):
        commands.insert(0, ("get_off", None))
    if shared_mode(night) == "drinks":
        commands.insert(-1, ("cut_off", None))
    phrases = [talk.words.grammar.usual(*command)[0] for command in commands]
    talk.say("help", commands=talk.words.lines.listed(phrases, "or"))


def hand(talk: Talk, reading: Reading) -> None:
    night, words = talk.night, talk.words
    assert reading.seat is not None
    player = night.players[reading.seat]
    if night.phase == "bus" and reading.seat == night.seat and night.turned:
        talk.say("hand_bus", name=player.name, cards=words.cards(night.turned))
    elif not player.hand:
        talk.say("hand_empty", name=player.name)
    elif night.secret:
        talk.say(
            "hand_secret", name=player.name, count=words.counted(len(player.hand), "card_count")
        )
    else:
        talk.say("hand", name=player.name, cards=words.cards(player.hand))


def hands(talk: Talk, reading: Reading) -> None:
    night = talk.night
    seats = [night.seat] if night.phase == "bus" else night.seats_taken()
    for seat in seats:
        hand(talk, Reading("hand", seat=seat))
    if not seats:
        talk.say("no_card_yet")


def score(talk: Talk, reading: Reading) -> None:
    if any(talk.night.totals().values()):
        talk.say("score", totals=scores(talk.night, talk.words))
    else:
        talk.say("score_none")


def turn(talk: Talk, reading: Reading) -> None:
    if reading.seat is None:
        talk.say("turn_nobody")
    else:
        talk.say("turn", name=talk.night.names[reading.seat])


def last_card(talk: Talk, reading: Reading) -> None:
    if card := talk.night.last_card:
        talk.say("last_card", card=talk.words.card(card))
    else:
        talk.say("no_card_yet")


def where(talk: Talk, reading: Reading | None = None) -> None:
    night, number = talk.night, talk.words.number
    match night.phase:
        case "dealing":
            talk.say("where_dealing", round=number(min(night.round + 1, len(guesses.QUESTIONS))))
        case "pyramid" if night.turned:
            talk.say(
                "where_pyramid",
                card=number(len(night.turned)),
                rank=talk.words.a_rank(night.turned[-1]),
                worth=number(pyramid.worth(night)),
            )
        case "bus":
            talk.say(
                f"where_{topic_of(night, 'bus')}",
                name=night.names[night.seat],
                misses=number(night.misses),
                cards=number(len(night.turned)),
            )
        case "river":
            leg = night.leg or "start"
            worth = river.course(night)[len(night.turned) - 1][1] if leg != "over" else 0
            dealer = night.names[night.seat]
            talk.say(f"where_{leg}", round=number(night.round), worth=number(worth), dealer=dealer)
        case "lobby" if night.players:
            talk.say("where_seated", names=talk.words.lines.listed(night.names))
        case _:
            talk.say("where_between")


def odds(talk: Talk, reading: Reading) -> None:
    night, lines = talk.night, talk.words.lines
    if night.secret:
        talk.say("odds_secret")
    elif night.state in ("guess", "ride"):
        held = night.turned if night.state == "ride" else night.players[night.seat].hand
        chances = [
            lines.say(
                "one_chance",
                guess=talk.words.grammar.usual(guess_question(night), guess)[0],
                percent=_percent(chance),
            )
            for guess, chance in guesses.odds(night.rules, held, night.deck).items()
        ]
        talk.say("odds", chances=", ".join(chances))
    elif night.state == "match":
        talk.say("odds_match", percent=_percent(pyramid.chance_of_dearer_match(night)))
    elif night.phase == "river" and (chance := river.chance_of_match(night)) is not None:
        talk.say("odds_river", percent=_percent(chance))
    else:
        talk.say("odds_none")


def _percent(chance: Fraction) -> int:
    return round(chance * 100)


def explain(talk: Talk, reading: Reading) -> None:
    talk.say(f"explain_{topic_of(talk.night, talk.night.phase)}")


def rules(talk: Talk, reading: Reading) -> None:
    unusual = talk.night.rules.unusual()
    for name, value in unusual.items():
        talk.say(rule_line(name, value), limit=value)
    talk.say("rules_otherwise" if unusual else "rules_standard")


def modes(talk: Talk, reading: Reading) -> None:
    night = talk.night
    talk.say("table_mode", night.mode)
    for seat in night.seats_taken():
        if night.mode_of(seat) != night.mode:
            talk.say("own_mode", night.mode_of(seat), name=night.names[seat])
    talk.say("mode_hint")


def rule_line(name: str, value: str) -> str:
    return "rule_limit" if name == "limit" and value != "off" else f"rule_{name}_{value}"
