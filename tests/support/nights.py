"""Games with chosen cards, for tests of the rules."""

from host.game import giving
from host.game.guesses import ANSWERS
from host.game.machine import Game, guess_question
from host.game.night import Night, Player
from host.game.rules import HouseRules

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")


def begun(players=2, game="night", mode="drinks", seed=1, **rules):
    seated = [Player(name) for name in NAMES[:players]]
    playing = Game(Night(seed, game, mode, HouseRules(**rules), seated))
    playing.move("begin")
    return playing


def stack(night, cards):
    """Put these cards on top of the deck."""
    night.deck[: len(cards.split())] = cards.split()


def deal(night, *hands):
    for player, hand in zip(night.players, hands, strict=True):
        player.hand = hand.split()


def guessing(hand, card, players=2, **options):
    """Ana holds `hand` in the dealing, and `card` is next."""
    game = begun(players, **options)
    game.night.round = len(hand.split())
    deal(game.night, *[hand] * players)
    stack(game.night, card)
    return game


def in_pyramid(hands, cards, **options):
    """The pyramid starts with `cards`, then twos that nobody holds. Gives the game and events."""
    game = begun(len(hands), **options)
    deal(game.night, *hands)
    game.night.round = 4
    stack(game.night, cards + " 2C" * (15 - len(cards.split())))
    return game, settled(game)


def on_bus(cards, **options):
    """Ana rides, and `cards` are next."""
    game, _ = in_pyramid(["AS KS", "3S"], "", **options | {"bus": "classic"})
    game.night.rules = game.night.rules.having("bus", options.get("bus", "classic"))
    stack(game.night, cards)
    return game


def on_river(hands, cards, **options):
    """The hands have been read out, and `cards` are next, then twos."""
    game = begun(len(hands), game="river", **options)
    deal(game.night, *hands)
    stack(game.night, cards + " 2C" * (23 - len(cards.split())))
    return game


def settled(game):
    return game.move("change", lambda night: None)


def only(kind, events):
    return [each for each in events if isinstance(each, kind)]


def any_move(night, random):
    """A legal answer to the open question."""
    match night.state:
        case "guess" | "ride":
            return "guess", random.choice(ANSWERS[guess_question(night)])
        case "match":
            return (random.choice(["play", "hold"]),)
        case "phones":
            return (
                ("play", night.holders[0]) if night.holders and random.random() < 0.7 else ("next",)
            )
        case "give":
            amount = random.randint(1, night.gifts[0].amount)
            return "give", {random.choice(giving.recipients(night)): amount}
        case "check_in" | "bus_offer":
            return "confirm", random.random() < 0.3
        case "truth_or_dare":
            return random.choice([("choose", "truth"), ("choose", "dare"), ("pass",)])
        case "again":
            return ("again" if random.random() < 0.3 else "finish",)
        case _:
            return ("next",)
