"""Games with chosen cards, for tests of the rules."""

from host.game import giving, guesses, moves
from host.game.machine import play
from host.game.night import Night, Player
from host.game.rules import HouseRules

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")


def begun(players=2, game="night", mode="drinks", seed=1, **rules):
    night = Night(seed, game, mode, HouseRules(**rules), [Player(n) for n in NAMES[:players]])
    play(night, moves.Begin())
    return night


def stack(night, cards):
    """Put these cards on top of the deck."""
    night.deck[: len(cards.split())] = cards.split()


def deal(night, *hands):
    for player, hand in zip(night.players, hands, strict=True):
        player.hand = hand.split()


def guessing(hand, cards, players=2, **options):
    """Ana holds `hand` in the dealing, and `cards` are next."""
    night = begun(players, **options)
    night.dealing.round = len(hand.split())
    deal(night, *[hand] * players)
    stack(night, cards)
    return night


def in_pyramid(hands, cards, **options):
    """The pyramid starts with `cards`, then twos that nobody holds. Gives the night and events."""
    night = begun(len(hands), **options)
    deal(night, *hands)
    night.dealing.round = 4
    stack(night, cards + " 2C" * (15 - len(cards.split())))
    return night, settled(night)


def on_bus(cards, players=2, **options):
    """Ana rides, and `cards` are next."""
    night, _ = in_pyramid(["AS KS", *["3S"] * (players - 1)], "", **options | {"bus": "classic"})
    night.rules = night.rules.having("bus", options.get("bus", "classic"))
    stack(night, cards)
    return night


def on_river(hands, cards, **options):
    """The hands have been read out, and `cards` are next, then twos."""
    night = begun(len(hands), game="river", **options)
    deal(night, *hands)
    stack(night, cards + " 2C" * (23 - len(cards.split())))
    return night


def settled(night):
    return play(night, moves.Change())


def only(kind, events):
    return [each for each in events if isinstance(each, kind)]


def any_move(night, random):
    """A legal answer to the open question."""
    match night.state:
        case "guess" | "ride":
            return moves.Guess(random.choice(guesses.answers(night.rules, guesses.question(night))))
        case "match":
            return random.choice([moves.Play(), moves.Hold()])
        case "phones" if night.pyramid.holders and random.random() < 0.7:
            return moves.Play(night.pyramid.holders[0])
        case "give":
            amount = random.randint(1, night.gifts[0].amount)
            return moves.Give({random.choice(giving.recipients(night)): amount})
        case "bet":
            return moves.Bet(random.randint(0, 20))
        case "check_in" | "bus_offer":
            return moves.Decline()
        case "truth_or_dare":
            return random.choice([moves.Choose("truth"), moves.Choose("dare"), moves.Pass()])
        case "performing":
            return random.choice([moves.Next(), moves.Next(lasting=True), moves.SwapDare()])
        case "again":
            return moves.Again() if random.random() < 0.3 else moves.Finish()
    return moves.Next()
