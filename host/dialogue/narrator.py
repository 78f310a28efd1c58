"""What happened in the game, as public events and lines."""

from dataclasses import replace
from functools import singledispatchmethod
from itertools import groupby

from host.dialogue.wording import Wording, shared_mode
from host.events import Reply, event
from host.game import events as game
from host.game.guesses import ANSWERS
from host.game.night import Night
from host.storage.memory import Memory

TONES = {"up": "rising", "down": "falling"}
QUESTION_OF = {answer: question for question, answers in ANSWERS.items() for answer in answers}


class Narrator:
    """Tells one move. `night` is as the move left it."""

    def __init__(self, night: Night, wording: Wording, memory: Memory, reply: Reply) -> None:
        self._night = night
        self._words = wording
        self._memory = memory
        self._reply = reply
        self._mode = shared_mode(night)
        self._secret = night.rules.hands == "secret"

    def tell(self, happened: list[game.GameEvent]) -> None:
        for _, alike in groupby(happened, key=_said_together):
            group = list(alike)
            penalties = [each for each in group if isinstance(each, game.Penalty)]
            if penalties:
                self._penalties(penalties)
            else:
                self._tell(group[0])

    def _say(self, key: str, tone: str | None = None, mode: str = "", **values: object) -> None:
        text = self._words.lines.say(key, mode or self._mode, **values)
        self._reply.append(event("say", text=text, tone=tone))

    def _show(self, card: str, to: str, seat: int | None = None) -> None:
        player = None if seat is None else self._night.names[seat]
        self._reply.append(event("card", card=card, to=to, player=player))

    @singledispatchmethod
    def _tell(self, happened: object) -> None:
        """Drinks that are won need no line: the question or the penalty that follows has them."""

    @_tell.register
    def _phase(self, began: game.PhaseBegan) -> None:
        night = self._night
        self._reply.append(event("phase", phase=began.phase))
        if began.phase == "summary":
            self._summary()
            return
        first_time = began.phase != "river" or night.round == 1
        dealer = "" if began.dealer is None else night.names[began.dealer]
        self._say(f"begin_{began.phase}" if first_time else "begin_river_again", dealer=dealer)
        topic = topic_of(night, began.phase)
        heard = self._memory.explained.setdefault(topic, [])
        new = [name for name in map(str.casefold, night.names) if name not in heard]
        if first_time and self._memory.wordiness + bool(new) > 0:
            self._say(f"explain_{topic}")
            heard += new
        if began.phase == "pyramid" and night.rules.pyramid == "double":
            self._say("small_sips")

    def _summary(self) -> None:
        totals = self._night.totals()
        if any(totals.values()):
            self._say("summary", totals=scores(self._night, self._words))
            luckiest = [name for name, total in totals.items() if total == min(totals.values())]
            if len(luckiest) == 1:
                self._say("luckiest", name=luckiest[0])
        self._say("goodbye")

    @_tell.register
    def _leg(self, began: game.LegBegan) -> None:
        worth = self._words.number(began.worth)
        self._say(f"leg_{began.leg}", TONES.get(began.leg), worth=worth)

    @_tell.register
    def _guess(self, guessed: game.Guessed) -> None:
        outcome = "right" if guessed.right else "wrong"
        guess = self._words.grammar.usual(QUESTION_OF[guessed.guess], guessed.guess)[0]
        if self._secret and guessed.to == "hand":
            self._say(f"secret_{outcome}", outcome, guess=guess)
            return
        self._show(guessed.card, guessed.to, guessed.seat)
        key = f"tie_{outcome}" if guessed.tie else f"guess_{outcome}"
        self._say(key, outcome, guess=guess, card=self._words.card(guessed.card))

    @_tell.register
    def _dealt(self, dealt: game.Dealt) -> None:
        name = self._night.names[dealt.seat]
        if self._secret and not dealt.on_river:
            self._say("dealt_secretly", name=name)
            return
        for card in dealt.cards:
            self._show(card, "hand", dealt.seat)
        if dealt.on_river:
            self._say("river_hand", name=name, ranks=self._words.ranks(dealt.cards))
        else:
            self._say("dealt_away", name=name, card=self._words.card(dealt.cards[0]))

    @_tell.register
    def _turned(self, turned: game.Turned) -> None:
        self._show(turned.card, turned.to, self._bus_rider() if turned.to == "bus" else None)
        words = self._words
        hit = bool(turned.matched) or (self._secret and turned.to == "pyramid")
        self._say(
            f"{turned.to}_{'hit' if hit else 'miss'}",
            card=words.card(turned.card),
            rank=words.rank(turned.card),
            worth=words.number(turned.worth),
            holders=words.holders(self._night, turned.matched) if turned.matched else "",
        )

    def _bus_rider(self) -> int:
        """The same move may go on to the river, where `night.seat` is the dealer."""
        ended = (each for each in self._night.events if isinstance(each, game.BusEnded))
        return next((each.seat for each in ended), self._night.seat)

    @_tell.register
    def _laid(self, laid: game.Laid) -> None:
        name = self._night.names[laid.seat]
        self._reply.append(event("match", player=name, card=laid.card))
        self._say("laid", name=name, rank=self._words.a_rank(laid.card))

    @_tell.register
    def _held(self, held: game.Held) -> None:
        self._say("held", name=self._night.names[held.seat])

    @_tell.register
    def _cut(self, cut: game.Cut) -> None:
        if next(each for each in self._night.events if isinstance(each, game.Cut)) is cut:
            self._say("cut_needed")
        self._show(cut.card, "cut", cut.seat)
        self._say("cut", name=self._night.names[cut.seat], rank=self._words.a_rank(cut.card))

    @_tell.register
    def _rider(self, chosen: game.RiderChosen) -> None:
        name = self._night.names[chosen.seat]
        self._reply.append(event("rider", player=name))
        cards = self._words.counted(chosen.cards_left, "card_count")
        self._say(f"rider_{chosen.reason}", name=name, cards=cards)

    @_tell.register
    def _reshuffled(self, _: game.Reshuffled) -> None:
        self._say("reshuffled")

    @_tell.register
    def _bus_ended(self, ended: game.BusEnded) -> None:
        self._say(f"bus_{ended.how}", name=self._night.names[ended.seat])

    @_tell.register
    def _lapsed(self, lapsed: game.Lapsed) -> None:
        amount = self._words.amount(lapsed.amount, self._mode)
        self._say("lapsed", name=self._night.names[lapsed.seat], amount=amount)

    def _penalties(self, alike: list[game.Penalty]) -> None:
        names = [self._night.names[each.seat] for each in alike]
        first = alike[0]
        for name in names:
            self._reply.append(event("penalty", player=name, amount=first.amount, kind=first.kind))
        amount = self._words.amount(first.amount, first.kind)
        if first.shot:
            amount = self._words.lines.say("shot")
        key = "penalty" if first.giver is None else "gift"
        key = "past_limit" if first.past_limit else f"{key}_each" if len(names) > 1 else key
        giver = "" if first.giver is None else self._night.names[first.giver]
        name = self._words.lines.listed(names)
        self._say(key, mode=first.kind, name=name, amount=amount, giver=giver)


def _said_together(happened: game.GameEvent) -> object:
    """Equal penalties in a row share a line."""
    if isinstance(happened, game.Penalty):
        return replace(happened, seat=0)
    return id(happened)


def topic_of(night: Night, phase: str) -> str:
    """Which explanation suits a phase under the rules in force."""
    if phase == "bus" and night.rules.bus == "face_card":
        return "face_bus"
    return "secret_pyramid" if phase == "pyramid" and night.rules.hands == "secret" else phase


def scores(night: Night, words: Wording) -> str:
    ranked = sorted(night.totals().items(), key=lambda pair: -pair[1])
    return ", ".join(words.lines.say("one_score", name=name, total=total) for name, total in ranked)
