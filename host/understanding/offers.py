"""What a template or the network offers for some words, and the act that a heading makes."""

from dataclasses import dataclass, replace

from host.acts.intents import INTENTS
from host.acts.kinds import (
    EVERYONE,
    ME,
    NOBODY,
    Act,
    Care,
    Start,
    Who,
    Wish,
    care,
    mode_change,
    sharing,
)
from host.game.giving import BIG_GIFT
from host.understanding.grammar import intent_of
from host.understanding.scope import Context
from host.understanding.words import Words

USUAL_RIDE = "10"
TEMPLATE = 1.0  # the confidence of a template that fits as it is written


@dataclass(frozen=True)
class Offer:
    act: Act
    heading: str
    form: str | None = None  # the value that its phrase stands under in the grammar
    confidence: float = TEMPLATE
    sure: bool = True  # False: ask before acting
    own: bool = False  # It is a phrase of the user's.

    @property
    def is_care(self) -> bool:
        return isinstance(self.act, Care)

    def doubted(self, confidence: float = 0.5) -> "Offer":
        return replace(self, confidence=min(confidence, self.confidence), sure=False)


def offer_of(
    context: Context,
    heading: str,
    form: str | None,
    people: Words = (),
    number: int | None = None,
    game: str | None = None,
    mode: str | None = None,
) -> Offer | None:
    """None if the intent cannot be about these people. A name that is only near is doubted.

    `game` may also be a kind of card.
    """
    intent, who = intent_of(heading), NOBODY
    if heading == "same":
        intent = next(each for each in context.scope.headings if each in ("higher_lower", "in_out"))
    for word in people:
        who |= word.who
    if not who and INTENTS[intent].about_people and context.grammar.takes_player(heading, form):
        who = ME
    if (len(people) > 1 or who.everyone) and not INTENTS[intent].several:
        return None
    match intent:
        case "cut_off":
            act: Act = care(Wish(form or "cut_off"), who)
        case "mode" if heading == "mode_at_swap":
            act = care(Wish.DARE, Who((context.scope.rider or "",)))
        case "mode":
            act = _mode_act(str(form).removeprefix("own=").replace("any", str(mode)), who)
        case "give" if who.names:
            amount = 1 if form == "one" else number
            act = gift(context, [(who.names[0], amount)], bare=form == "name")
        case "give" if who:
            return None
        case "confirm" if form == "everyone":
            act = Act(intent, "yes", EVERYONE)
        case "rule":
            act = Act(
                intent, str(form).replace("number", str(number)).replace("capped", USUAL_RIDE)
            )
        case "own_limit" if who.everyone:
            act, who = Act("rule", f"limit={form or number}"), NOBODY
        case "own_limit" if form is None:
            act = care(Wish.LIMIT, who, number)
        case "count" | "bet":
            act = Act(intent, str(number))
        case "time_limit":
            act = Act(intent, form or str(number))
        case "start" | "same_table":
            act = Start(intent, game, unnamed=number or 0, mode=mode)
        case _:
            act = Act(intent, game or form, who)
    if who.everyone and not (isinstance(act, Care) or intent in ("mode", "name", "confirm")):
        return None  # "We're back" ends a pause, and "we're leaving" is said to the room.
    return Offer(act, heading, form, sure=not any(word.near for word in people))


def gift(context: Context, shares: list[tuple[str, int | None]], bare: bool = False) -> Act:
    """ "Ben", "all to Ben" and "four to Ben" are one act, unless the bare name may be a shout."""
    whole = context.scope.amount
    if len(shares) == 1 and shares[0][1] is None:
        shares = [(shares[0][0], whole)]
    return sharing(*shares, called_out=bare and (whole or 0) >= BIG_GIFT)


def _mode_act(mode: str, who: Who) -> Act:
    if mode == "which":
        return Act("mode")
    return mode_change("no_alcohol" if mode == "dry" else mode, who or EVERYONE)
