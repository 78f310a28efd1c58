"""Someone at the table who hears only the public events, and checks every remark.

It shares no code with the game or the story. Each method named after a kind of remark gives the
sets of values for which that remark would be true now.
"""

from collections import Counter, namedtuple
from itertools import combinations, takewhile

FACES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
SUITS = {"H": "hearts", "D": "diamonds", "C": "clubs", "S": "spades"}
Guess = namedtuple("Guess", "name word card held chance right to")
Turned = namedtuple("Turned", "card to worth holders")


def rank(card):
    return FACES.index(card[:-1])


def colour(card):
    return "red" if card[-1] in "HD" else "black"


def truth(held, card):
    ranks = sorted(map(rank, held))
    if len(held) in (0, 3):
        return SUITS[card[-1]] if held else colour(card)
    if rank(card) in ranks:
        return "same"
    if len(held) == 1:
        return "higher" if rank(card) > ranks[0] else "lower"
    return "inside" if ranks[0] < rank(card) < ranks[1] else "outside"


def run(items, fits):
    """How many of the last items fit."""
    return len(list(takewhile(fits, reversed(items))))


def when(true, **values):
    return [values] if true else []


class Listener:
    def __init__(self, names, rules, earlier=()):
        self.names, self.rules, self.earlier = list(names), rules, list(earlier)
        self.totals = dict.fromkeys(names, 0)
        self.hands = {name: [] for name in names}
        self.guesses, self.turned, self.gifts, self.holds, self.laid = [], [], [], [], []
        self.first_penalties, self.bets, self.ways_up = [], {}, []
        self.phase = self.asked = self.word = self.giver = self.rider = self.tipped = None
        self.pyramid_hands = None
        self.run, self.deck, self.dealt, self.faces = [], [], None, 0

    def hear(self, each):
        name = each.get("player")
        match each:
            case {"event": "ask"}:
                self.asked = name
            case {"event": "heard", "intent": intent}:
                self._heard(intent, each.get("value"))
            case {"event": "phase", "phase": phase}:
                self._phase(phase)
            case {"event": "card", "to": "hand"} if self.phase == "river":
                self.hands[name].append(each["card"])
                self.dealt = name
            case {"event": "card", "to": "hand" | "bus"} if self.word:
                self._guessed(name, each["card"], each["to"])
            case {"event": "say", "tone": "right" | "wrong"} if self.word:  # A secret card.
                right = each["tone"] == "right"
                held, self.word = self.hands[self.asked], None
                self.guesses.append(Guess(self.asked, None, None, [*held], None, right, "hand"))
                held.append(None)
            case {"event": "card", "to": "pyramid" | "bus" | "up" | "down" | "count"}:
                self._turned(each["card"], each["to"])
            case {"event": "match", "card": card}:
                self.hands[name].remove(card if card in self.hands[name] else None)
                self.laid.append((name, card, self.turned[-1].worth))
            case {"event": "rider"}:
                self.rider, self.pyramid_hands = name, self.hands
            case {"event": "penalty", "amount": amount}:
                self._paid(name, amount)

    def _heard(self, intent, value):
        self.first_penalties = []
        self.giver = self.asked if intent == "give" else None
        if self.giver:
            self.gifts.append((self.giver, Counter()))
        self.word = (
            value if intent in ("guess", "color", "higher_lower", "in_out", "suit") else None
        )
        if (intent, value) == ("match", "hold"):
            self.holds.append((self.asked, self.turned[-1].card, self.turned[-1].worth))
        if intent == "bet":
            self.bets[self.asked] = int(value)

    def _phase(self, phase):
        self.phase, self.turned = phase, []
        if phase in ("dealing", "bus"):
            self.deck = self._pack()
        if phase == "river":
            self.hands = {name: [] for name in self.names}

    def _pack(self):
        return [face + suit for face in FACES for suit in SUITS] * (1 + (len(self.names) >= 10))

    def _guessed(self, name, card, to):
        held, word, ties = self.run if to == "bus" else self.hands[name], self.word, self.rules.ties
        self.deck = self.deck or list((Counter(self._pack()) - Counter(held)).elements())
        truths = [truth(held, each) for each in self.deck]
        if ties == "redraw" and word != "same":
            truths = [each for each in truths if each != "same"] or truths
        wins = (word, "same") if ties == "safe" else (word,)
        chance = sum(each in wins for each in truths) / len(truths)
        right = truth(held, card) in wins
        self.guesses.append(Guess(name, word, card, [*held], round(100 * chance), right, to))
        self.deck.remove(card)
        held.append(card)
        self.word = None
        if to == "bus" and not right:
            self.run = []

    def _turned(self, card, to):
        self.giver, worth = None, 0
        if to == "pyramid":
            worth = self._row_worths()[len(self.turned)]
        holders = [n for n in self.names if rank(card) in map(rank, filter(None, self.hands[n]))]
        self.turned.append(Turned(card, to, worth, holders))
        self.faces += to == "bus" and rank(card) > 8
        if to == "up":
            self.ways_up.append(holders)

    def _row_worths(self):
        rows, double = int(self.rules.pyramid_rows), self.rules.pyramid == "double"
        return [2**row if double else row + 1 for row in range(rows) for _ in range(rows - row)]

    def _paid(self, name, amount):
        if not self.totals[name]:
            self.first_penalties.append(name)
        self.totals[name] += amount
        if self.giver:
            self.gifts[-1][1][name] += amount
        elif len(self.names) == 2 and self._is_gift():  # With one recipient, nobody is asked.
            (other,) = set(self.names) - {name}
            self.gifts.append((other, Counter({name: amount})))

    def _is_gift(self):
        if self.phase == "dealing":
            return self.last.right
        return self.phase == "pyramid" or (self.phase == "river" and self.turned[-1].to == "down")

    # What several claims rest on.

    @property
    def last(self):
        return self.guesses[-1]

    @property
    def ride(self):
        return [each for each in self.guesses if each.to == "bus"]

    @property
    def misses(self):
        if self.rules.bus != "classic":
            return self.faces
        return sum(not each.right for each in self.ride)

    @property
    def winners(self):
        lowest = [name for name in self.names if self.totals[name] == min(self.totals.values())]
        return lowest if lowest != self.names else []

    def dealing(self, name):
        return [each.right for each in self.guesses if (each.name, each.to) == (name, "hand")]

    def longest_odds(self):
        by_rank = [each for each in self.guesses if each.card and len(each.held) in (1, 2)]
        return [(each.chance, each.name) for each in by_rank if each.right]

    def _beside(self, right):
        last = self.last
        cards = [each for each in last.held if abs(rank(each) - rank(last.card)) == 1]
        return [{"name": last.name, "rank": each} for each in cards if last.right == right]

    def _fullest(self):
        most = max(map(len, self.hands.values()))
        return [name for name in self.names if len(self.hands[name]) == most], most

    def _paid_holds(self):
        return [
            {"name": name, "rank": card, "count": passed, "worth": worth}
            for name, card, passed in self.holds
            for layer, laid, worth in self.laid
            if (layer, rank(laid)) == (name, rank(card)) and worth > passed
        ]

    def _unpaid_holds(self):
        return [
            {"name": name, "rank": card, "count": passed}
            for name, card, passed in self.holds
            if rank(card) in map(rank, self.pyramid_hands[name])
        ]

    def _hits(self):
        return Counter(name for each in self.turned if each.to == "up" for name in each.holders)

    def _target(self):
        (target,) = self.gifts[-1][1]
        return target

    def _best(self, score):
        top = max(map(score, self.names))
        return [{"name": name, "count": top} for name in self.names if score(name) == top]

    # The claims.

    def right_colour(self):
        last = self.last
        same = ("red" if last.word in ("hearts", "diamonds") else "black") == colour(last.card)
        return when(len(last.held) == 3 and same and not last.right, name=last.name)

    def squeaker(self):
        return self._beside(True)

    def one_rank(self):
        return self._beside(False)

    def no_hope(self):
        return when(self.last.chance == 0, name=self.last.name)

    def safe_bet(self):
        last = self.last
        return when(not last.right and last.chance > 66, name=last.name, percent=last.chance)

    def long_odds(self):
        last = self.last
        return when(last.right and last.chance < 34, name=last.name, percent=last.chance)

    def odds_record(self):
        longest = min(odds for game in [*self.earlier, self] for odds, _ in game.longest_odds())
        return self.long_odds() if longest == self.last.chance else []

    def streak(self):
        return when(self.dealing(self.last.name) == [True] * 3, name=self.last.name)

    def perfect(self):
        return when(self.dealing(self.last.name) == [True] * 4, name=self.last.name)

    def cold_hand(self):
        return when(self.dealing(self.last.name) == [False] * 4, name=self.last.name)

    def first_right(self):
        return when(self.last.right and sum(self.dealing(self.last.name)) == 1, name=self.last.name)

    def table_hot(self):
        return [{"count": run(self.guesses, lambda each: each.right)}]

    def table_cold(self):
        return [{"count": run(self.guesses, lambda each: not each.right)}]

    def colour_run(self):
        last = colour(self.last.card)
        return [
            {"count": run(self.guesses, lambda each: colour(each.card) == last), "colour": last}
        ]

    def table_ahead(self, ahead=True):
        right, guesses = sum(each.right for each in self.guesses), len(self.guesses)
        return when((right > guesses / 2) == ahead, count=right, guesses=guesses)

    def table_behind(self):
        return self.table_ahead(False)

    def crowd(self):
        return [{"count": len(self.turned[-1].holders), "rank": self.turned[-1].card}]

    def dry_spell(self):
        return [{"count": run(self.turned, lambda each: not each.holders)}]

    def bold_hold(self):
        return [{"name": self.holds[-1][0], "count": self.holds[-1][2]}]

    def hold_paid(self):
        name, card, worth = self.laid[-1]
        now = (name, rank(card), worth)
        return [h for h in self._paid_holds() if (h["name"], rank(h["rank"]), h["worth"]) == now]

    def hold_top(self):
        return self.hold_paid() if len(self.turned) == len(self._row_worths()) else []

    def held_for_nothing(self):
        return self._unpaid_holds() if self.rider else []

    def hold_regret(self):
        return [each for each in self._unpaid_holds() if each["name"] == self.rider]

    def last_card(self, left=1):
        return when(len(self.hands[self.laid[-1][0]]) == left, name=self.laid[-1][0])

    def out_of_cards(self):
        return self.last_card(0)

    def bus_bound(self):
        names, most = self._fullest()
        self.tipped = names[0]
        return when(len(names) == 1, name=names, cards=most)

    def bus_race(self):
        names, most = self._fullest()
        return when(len(names) > 1, name=names, cards=most)

    def called_it(self):
        return when(self.tipped == self.rider, name=self.tipped)

    def escape(self):
        return when(self.tipped not in (self.rider, None), name=self.tipped)

    def in_form(self):
        return [{"name": self.rider, "count": sum(self.dealing(self.rider))}]

    def fall(self):
        return when(len(self.ride[-1].held) == 3 and not self.last.right, name=self.rider)

    def falls(self):
        falls = sum(len(each.held) == 3 and not each.right for each in self.ride)
        return when(self.fall(), name=self.rider, count=falls)

    def false_starts(self):
        count = run(self.ride, lambda each: not each.held and not each.right)
        return [{"name": self.rider, "count": count}]

    def long_ride(self):
        others = set(self.names) - {self.rider}
        return [{"name": self.rider, "count": self.misses, "other": name} for name in others]

    def ride_odds(self):
        chance = 1 - (11707 / 12495) ** (int(self.rules.ride) - self.misses)
        claim = {"name": self.rider, "percent": round(round(100 * chance) / 5) * 5}
        return [claim | {"other": name} for name in self.names if name != self.rider]

    def bet_passed(self):
        names = [name for name in self.names if self.bets.get(name) == self.misses - 1]
        return when(names, name=names, count=self.misses - 1, other=self.rider)

    def bets_outlasted(self):
        return self.bet_passed() if self.misses > max(self.bets.values()) else []

    def face_run(self):
        return [{"name": self.rider, "count": run(self.turned, lambda each: rank(each.card) > 8)}]

    def two_pairs(self):
        counts = Counter(map(rank, self.hands[self.dealt]))
        return when(list(counts.values()) == [2, 2], name=self.dealt)

    def big_hand(self):
        hand = self.hands[self.dealt]
        cards = [card for card in hand if [*map(rank, hand)].count(rank(card)) >= 3]
        return [{"name": self.dealt, "rank": card} for card in cards]

    def calm_water(self):
        return when(self.turned and not self._hits())

    def swamped(self):
        return [{"name": name, "count": count} for name, count in self._hits().items()]

    def spared(self):
        return [{"name": [name for name in self.names if name not in self._hits()]}]

    def echo(self):
        *before, last = self.turned
        came_up = any((each.to, rank(each.card)) == ("up", rank(last.card)) for each in before)
        return when(came_up and last.to == "down", name=last.holders, rank=last.card)

    def leader(self):
        return when(len(self.winners) == 1, name=self.winners, count=min(self.totals.values()))

    def close_race(self):
        return [
            {"name": list(pair)}
            for pair in combinations(self.names, 2)
            for totals in [[self.totals[name] for name in pair]]
            if max(totals) - min(totals) <= 1
            and all(self.totals[name] > max(totals) for name in self.names if name not in pair)
        ]

    def last_stretch(self):
        last = len(self.turned) == 2 * int(self.rules.river_length) - 1
        return when(last, name=self.winners, count=min(self.totals.values()))

    def leftovers(self):
        return when(self.rider, count=sum(map(len, self.hands.values())))

    def first_penalty(self):
        return [{"name": name} for name in self.first_penalties]

    def fair_share(self):
        return [{"name": self.gifts[-1][0], "count": len(self.gifts[-1][1])}]

    def revenge(self):
        giver, target = self.gifts[-1][0], self._target()
        owed = any(each == target and giver in shares for each, shares in self.gifts)
        return when(owed, name=giver, other=target)

    def favourite(self):
        giver, target = self.gifts[-1][0], self._target()
        count = sum(each == giver and target in shares for each, shares in self.gifts)
        return [{"name": giver, "other": target, "count": count}]

    def pile_on(self):
        count = run(self.gifts, lambda gift: list(gift[1]) == [self._target()])
        givers = list(dict.fromkeys(giver for giver, _ in self.gifts[-count:]))
        return when(count >= 3 and len(givers) > 1, name=self._target(), other=givers)

    def ganged_up(self):
        *_, second, first = sorted(self.names, key=self.totals.get)
        values = {"total": self.totals[first], "count": self.totals[second]}
        return when(first in self.gifts[-1][1], name=first, **values)

    def mercy(self):
        return when(self._target() == self.rider, name=self.rider, count=self.misses)

    def rider_gives(self):
        return when(self.gifts[-1][0] == self.rider, name=self.rider, count=self.misses)

    def champion(self):
        return [{"name": self.earlier[-1].winners}]

    def rides_again(self):
        return when(self.rider in [game.rider for game in self.earlier], name=self.rider)

    def longest_ride(self):
        rides = [game.misses for game in self.earlier if game.rider]
        return when(self.misses > max(rides), name=self.rider)

    def shortest_ride(self):
        rides = [game.misses for game in self.earlier if game.rider]
        return when(self.misses < min(rides), name=self.rider)

    def award_hold(self):
        return self._paid_holds()

    def award_optimist(self):
        return self._unpaid_holds()

    def award_long_shot(self):
        odds = self.longest_odds()
        return [{"name": name, "percent": each} for each, name in odds if each == min(odds)[0]]

    def award_guesser(self):
        return self._best(lambda name: sum(self.dealing(name)))

    def award_patience(self):
        return when(self.misses > 5, name=self.rider, count=self.misses)

    def award_generous(self):
        return self._best(lambda name: sum(s.total() for n, s in self.gifts if n == name))

    def award_fair(self):
        return self._best(lambda name: len({to for n, s in self.gifts if n == name for to in s}))

    def award_dodger(self):
        return self._best(lambda name: sum(name not in holders for holders in self.ways_up))

    def award_loved(self):
        return [{"name": n} for n in self.names if not any(n in s for _, s in self.gifts)]
