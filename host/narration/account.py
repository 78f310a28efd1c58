"""The plain account of what happened: public events, and the lines that announce them."""

from collections import Counter
from typing import Any

from host.events import CardEvent, MatchEvent, PenaltyEvent, PhaseEvent, Reply, RiderEvent, SayEvent
from host.game import events as game
from host.game import pyramid
from host.game.cards import Card
from host.game.guesses import QUESTIONS, TIE
from host.game.night import Night
from host.game.rules import HouseRules
from host.narration.explanations import explanation, needs_explaining, topic_of
from host.narration.story import about_rank, is_secret
from host.narration.wording import Wording, shared_mode
from host.storage.memory import Memory

TONES = {"up": "rising", "down": "falling"}
OBVIOUS = 0.75  # A right guess as likely as this earns no praise.
ONE_BREATH = 4  # cards
SHORT_RIDE, LONG_RIDE = 3, 10  # misses


class Account:
    """Of one move. `night` is as the move left it."""

    def __init__(
        self, night: Night, words: Wording, memory: Memory, happened: list[game.GameEvent]
    ) -> None:
        self.reply: Reply = []
        self._night = night
        self._names = night.names
        self._words = words
        self._lines = words.lines
        self._memory = memory
        self._happened = happened
        self._mode = shared_mode(night)
        self._secret = night.rules.hands == "secret"
        self._sound: str | None = None  # to go before the next line
        self._leg = ""  # if one began in this move
        self._redrawn: list[Card] = []

    def tell(self, group: list[Any]) -> None:
        match first := group[0]:
            case game.Penalty():
                self._penalties(group)
            case game.Turned() if len(group) > 1:
                self._blanks(group)
            case game.Turned():
                self._turned(first)
            case game.PhaseBegan():
                self._phase(first)
            case game.LegBegan():
                self._leg_began(first)
            case game.Redrawn(card):
                self._redrawn.append(card)
            case game.Guessed():
                self._guess(first)
            case game.Dealt():
                self._dealt(first)
            case game.Laid(seat, card, worth):
                self.reply.append(MatchEvent(self._names[seat], card))
                top = worth == pyramid.rows(self._night.rules)[-1][1] and not self._secret
                key = self._lines.narrowed("laid", "top" if top else "")
                self._say(key, seat, rank=self._words.a_rank(card), worth=self._words.number(worth))
            case game.Held(seat):
                self._say("held", seat)
            case game.Cut():
                self._cut(first)
            case game.RiderChosen(seat, reason, cards):
                self.reply.append(RiderEvent(self._names[seat]))
                self._say(f"rider_{reason}", seat, cards=self._words.counted(cards, "card_count"))
            case game.Reshuffled():
                self._say("reshuffled")
            case game.BusGrew(added, length):
                added_cards = self._words.counted(added, "card_count")
                self._say("bus_grew", cards=added_cards, length=self._words.number(length))
            case game.BusEnded():
                self._bus_ended(first)
            case game.BetMade(seat, misses):
                self._say("bet_made", seat, number=self._words.number(misses))
            case game.BetsSettled(nearest, misses):
                key = ("bets_lapsed", "bet_won", "bets_won")[min(len(nearest), 2)]
                self._say(key, *nearest, misses=self._words.counted(misses, "miss_count"))
            case game.DareEnded(seats):
                self._say("dare_ended", *seats)
            case game.Lapsed(seat, amount):
                self._say("lapsed", seat, amount=self._words.amount(amount, self._mode))
            # Drinks that are won need no line: the question or the penalty that follows has them.

    def _say(
        self, key: str, *seats: int, tone: str | None = None, mode: str = "", **values: object
    ) -> None:
        """A line about these seats. It is a result if it follows a public event of one."""
        names = [self._names[seat] for seat in seats]
        if names:
            values["name"] = self._lines.listed(names)
        line = self._lines.line(key, mode or self._mode, **values)
        announces = bool(self.reply) and not isinstance(self.reply[-1], SayEvent | PhaseEvent)
        role = "result" if announces or "guess" in values else None
        player = names[0] if len(names) == 1 and "name" in line.places else None
        # A line that brings in someone else leaves the table listening for whoever came last.
        alone = len(names) == 1 and line.places & {"name", "holders"} and "giver" not in line.places
        calls = names[-1] if alone or line.ends_on_name else None
        echoes = line.opens_with == "guess"
        said = SayEvent(line.text, role, tone, self._sound, player, echoes=echoes, calls=calls)
        self.reply.append(said)
        self._sound = None

    def _show(self, card: Card, to: str, seat: int | None = None) -> None:
        self.reply.append(CardEvent(card, to, None if seat is None else self._names[seat]))

    def _phase(self, began: game.PhaseBegan) -> None:
        self.reply.append(PhaseEvent(began.phase))
        if began.phase == "summary":
            return
        dealer = "" if began.dealer is None else self._names[began.dealer]
        self._sound = "bus" if began.phase == "bus" else None
        if began.round > 1:
            self._say("begin_river_again", dealer=dealer)
            return
        self._say(f"begin_{began.phase}", dealer=dealer)
        if began.phase != "river":  # The hands are enough to listen to, so that one waits a turn.
            self._explain(began.phase)

    def _explain(self, phase: str) -> None:
        rules, explained = self._night.rules, needs_explaining(self._night, self._memory, phase)
        if explained:
            heard = self._memory.explained.setdefault(topic_of(rules, phase), [])
            heard += [name for name in map(str.casefold, self._names) if name not in heard]
        for text in explanation(self._night, self._words, phase, basics=explained):
            self.reply.append(SayEvent(text))
        if phase == "pyramid" and rules.pyramid == "double":
            self._say(self._lines.narrowed("small_sips", f"{rules.pyramid_rows}_rows"))

    def _leg_began(self, began: game.LegBegan) -> None:
        self._leg = began.leg
        if began.leg == "up" and self._night.river.round == 1:
            self._explain("river")
        worth = self._words.number(began.worth)
        key = self._lines.narrowed(f"leg_{began.leg}", "bottom" if began.worth == 1 else "")
        self._say(key, tone=TONES.get(began.leg), worth=worth)

    def _guess(self, guessed: game.Guessed) -> None:
        outcome = "right" if guessed.right else "wrong"
        guess, redrawn = self._words.guess(guessed.guess), self._redrawn
        self._redrawn = []
        if is_secret(self._night, guessed):
            self._say(f"secret_{outcome}", tone=outcome, guess=guess)
            return
        key = f"tie_{outcome}" if guessed.tie else f"guess_{outcome}"
        case = _case_of(self._night.rules, guessed)
        if redrawn or (_is_tense(self._night.rules, guessed) and not self._lines.is_own(key)):
            self._say("guess_said_back", guess=guess)
            for card in redrawn:
                self._show(card, "redraw")
                self._say("redrawn", card=self._words.card(card))
            self._sound, case = "beat", "called" if case == "called" else "awaited"
        self._show(guessed.card, guessed.to, guessed.seat)
        card = self._words.card(guessed.card)
        self._say(self._lines.narrowed(key, case), tone=outcome, guess=guess, card=card)

    def _dealt(self, dealt: game.Dealt) -> None:
        words = self._words
        if self._secret and not dealt.on_river:
            self._say("dealt_secretly", dealt.seat)
            return
        for card in dealt.cards:
            self._show(card, "hand", dealt.seat)
        if dealt.on_river:
            self._sound = "card"  # A breath between the hands.
            cards, ranks = words.a_ranks(dealt.cards), words.ranks(dealt.cards)
            self._say("river_hand", dealt.seat, cards=cards, ranks=ranks)
        else:
            self._say("dealt_away", dealt.seat, card=words.card(dealt.cards[0]))

    def _turned(self, turned: game.Turned) -> None:
        words, rules = self._words, self._night.rules
        secret = self._secret and turned.to == "pyramid"
        matched = () if secret else turned.matched
        top = turned.to == "pyramid" and self._leg == "top"
        if top or (turned.to == "up" and turned.worth == int(rules.river_length)):
            self._sound = "beat"
        elif matched or secret:
            self._sound = "card"
        case = "top" if top else "twice" if len(set(matched)) < len(matched) else ""
        key = self._lines.narrowed(f"{turned.to}_{'hit' if matched or secret else 'miss'}", case)
        self._show(turned.card, turned.to, turned.rider)
        self._say(
            key,
            *Counter(matched),
            card=words.card(turned.card),
            rank=words.rank(turned.card),
            a_rank=words.a_rank(turned.card),
            worth=words.number(turned.worth),
            amount=words.amount(turned.worth, self._mode),
            holders=words.holders(self._night, matched) if matched else "",
        )
        for seat, cards in Counter(matched if turned.to == "down" else ()).items():
            if cards > 1:
                key = "holder_twice" if cards == 2 else "holder_often"
                self._say(key, seat, number=words.number(cards))

    def _blanks(self, blanks: list[game.Turned]) -> None:
        single = f"{blanks[0].to}_miss"
        key = self._lines.narrowed(single, "several")
        size = 1 if key == single else ONE_BREATH + (len(blanks) % ONE_BREATH == 1)
        for start in range(0, len(blanks), size):
            breath = blanks[start : start + size]
            if len(breath) == 1:
                self._turned(breath[0])
                continue
            for each in breath:
                self._show(each.card, each.to, each.rider)
            self._say(key, cards=self._words.in_turn([each.card for each in breath]))

    def _cut(self, cut: game.Cut) -> None:
        if next(each for each in self._happened if isinstance(each, game.Cut)) is cut:
            self._say("cut_needed")
        self._show(cut.card, "cut", cut.seat)
        self._sound = "card"
        self._say("cut", cut.seat, rank=self._words.a_rank(cut.card))

    def _bus_ended(self, ended: game.BusEnded) -> None:
        misses = ended.misses
        case = "long" if misses >= LONG_RIDE else "short" if misses <= SHORT_RIDE else ""
        key = self._lines.narrowed(f"bus_{ended.how}", f"{case if misses else 'clean'}_ride")
        self._sound = "fanfare" if ended.how in ("won", "arrived", "served") else None
        self._say(key, ended.seat, misses=self._words.counted(misses, "miss_count"))

    def _penalties(self, alike: list[game.Penalty]) -> None:
        first, seats = alike[0], [each.seat for each in alike]
        for seat in seats:
            self.reply.append(PenaltyEvent(self._names[seat], first.amount, first.kind, first.shot))
        amount = self._words.penalty(self._night, first.seat, first.amount, first.kind)
        key = "penalty" if first.giver is None else "gift"
        if first.past_limit:
            key, amount = "past_limit", self._words.amount(first.amount, first.kind)
        elif len(seats) > 1:
            others = [seat for seat in self._night.seats_here() if seat != first.giver]
            everyone = len(seats) == len(others) > 2
            key = self._lines.narrowed(f"{key}_each", "everyone" if everyone else "")
        elif first.shot:
            key, amount = self._lines.narrowed(key, "shot"), self._lines.say("shot")
        else:
            key = self._lines.narrowed(key, self._night.phase.name)
        giver = "" if first.giver is None else self._names[first.giver]
        bare = first.kind == "drinks" and not self._words.has_own_unit
        brief = self._words.number(first.amount) if bare else amount
        self._say(key, *seats, mode=first.kind, amount=amount, brief=brief, giver=giver)


def _is_tense(rules: HouseRules, guessed: game.Guessed) -> bool:
    """Whether the card is worth a drum roll."""
    last = QUESTIONS[len(guessed.held)] == "suit"
    return guessed.guess == TIE or (last and (guessed.to == "bus" or rules.suit_stake == "shot"))


def _case_of(rules: HouseRules, guessed: game.Guessed) -> str:
    if guessed.tie:
        return "called" if guessed.guess == TIE else rules.ties
    if guessed.to == "bus" or (guessed.right and about_rank(guessed) and guessed.chance >= OBVIOUS):
        return "plain"
    return ""
