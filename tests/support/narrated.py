"""Whole games played straight on the machine, and told by the narrator."""

from random import Random

from host.events import AskEvent, HeardEvent, as_json
from host.game import giving, guesses, moves
from host.game.machine import asked_seat, play
from host.game.night import Night, Player
from host.game.rules import HouseRules
from host.narration import questions, reports
from host.narration.lines import Lines
from host.narration.narrator import Narrator
from host.narration.reports import Facts
from host.narration.story import Story
from host.narration.wording import Wording
from host.paths import shipped
from host.storage.decks import load_decks
from host.storage.memory import Memory
from host.storage.userfiles import Entry, shipped_entries
from tests.support.typed import spoken_lines

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
FOLDER = shipped("voices") / "lines"
SHIPPED = [entry for path in sorted(FOLDER.glob("*.yaml")) for entry in shipped_entries(path)]
DECKS = load_decks(FOLDER)


def lines_with(**own):
    return Lines(
        SHIPPED, [Entry((key,), text, FOLDER / "game.yaml", 1) for key, text in own.items()]
    )


def every_report(scene):
    names = "hand hands score drunk standings last_card where odds explain rules players owed"
    said = [getattr(reports, name)(scene) for name in f"{names} board heading games".split()]
    assert all(said)
    return [line for lines in said for line in lines]


class Narrated:
    """`turns` holds each move's reply, with a `heard` before it and an `ask` after it."""

    def __init__(
        self,
        players=6,
        seed=1,
        game="night",
        mode="drinks",
        lines=None,
        memory=None,
        earlier=(),
        **rules,
    ):
        names = NAMES[:players] if isinstance(players, int) else players
        self.night = Night(seed, game, mode, HouseRules(**rules), [*map(Player, names)])
        self.night.dare_seed = seed
        self.words = Wording(lines or lines_with())
        self.memory, self.story, self.earlier = memory or Memory(), Story(), list(earlier)
        self.random = Random(seed)
        self.victim = None  # the seat that everyone gives to
        self.turns = []
        self.move(moves.Begin())

    def move(self, move):
        night = self.night
        value = getattr(move, "answer", getattr(move, "misses", None))
        reply = [HeardEvent(type(move).__name__.lower(), value)]
        if isinstance(move, moves.Hold):
            reply = [HeardEvent("match", "hold")]
        if night.state == "performing" and isinstance(move, moves.Next):
            reply.append(questions.after_dare(night, self.words))
        narrator = Narrator(self.words, self.memory, self.story, self.earlier)
        reply += narrator.tell(night, play(night, move))
        if night.state == "performing":
            reply.append(questions.dare(night, self.words, self._dare()))
        if night.state not in ("lobby", "summary"):
            reply.append(questions.ask(night, self.words, reply))
            seat = asked_seat(night)
            player = None if seat is None else night.names[seat]
            reply.append(AskEvent(night.state, [], player))
        self.turns.append([*map(as_json, reply)])
        return self

    def play(self, until=lambda night: False):
        while self.night.state != "summary" and not until(self.night):
            self.move(self.likely_move())
        return self

    def likely_move(self):
        """As people play: mostly with the odds, sometimes holding, sometimes for revenge."""
        night, random = self.night, self.random
        match night.state:
            case "guess" | "ride":
                odds = guesses.odds(night.rules, guesses.held(night), night.deck)
                by_rank = len(guesses.held(night)) in (1, 2) and random.random() < 0.85
                return moves.Guess(max(odds, key=odds.get) if by_rank else random.choice([*odds]))
            case "match":
                return moves.Hold() if random.random() < 0.25 else moves.Play()
            case "phones" if night.pyramid.holders and random.random() < 0.7:
                return moves.Play(night.pyramid.holders[0])
            case "give":
                seats, amount = giving.recipients(night), night.gifts[0].amount
                if self.victim in seats:
                    return moves.Give({self.victim: amount})
                spread = random.random() < 0.2
                return moves.Give(
                    giving.spread(amount, seats if spread else [random.choice(seats)])
                )
            case "bet":
                return moves.Bet(random.randint(2, 20))
            case "bus_offer" if night.bus.misses >= 25:
                return moves.GetOff()
            case "check_in" | "bus_offer":
                return moves.Decline()
            case "truth_or_dare":
                return moves.Choose(random.choice(["truth", "dare"]))
            case "performing":
                return moves.Next(self._dare().lasting)
            case "again":
                return moves.Finish()
        return moves.Next()

    def rough_move(self):
        """People also step away, come back, get off the bus and want another river."""
        night, random = self.night, self.random
        away = [seat for seat in night.seats_taken() if seat not in night.seats_here()]
        if away and (night.state == "deserted" or random.random() < 0.1):
            return moves.SetStatus(tuple(away), "here")
        if random.random() < 0.04:
            seats = random.sample(night.seats_here(), random.randint(1, len(night.seats_here())))
            return moves.SetStatus(tuple(seats), "away")
        if night.state == "again" and random.random() < 0.5:
            return moves.Again()
        return moves.GetOff() if night.state == "bus_offer" else self.likely_move()

    def dare(self, card):
        return as_json(questions.dare(self.night, self.words, card))

    def _dare(self):
        dare = self.night.dares[0]
        return DECKS.draw(dare.deck, dare.number, self.night.dare_seed, self.night.rules.heat)

    def scene(self, *seats):
        return Facts(self.night, self.words, self.story, self.earlier, seats)

    @property
    def log(self):
        return [each for turn in self.turns for each in turn]

    @property
    def said(self):
        """In the last turn."""
        return " ".join(spoken_lines(self.turns[-1]))

    @property
    def remarks(self):
        return [each for each in self.log if "remark" in each]
