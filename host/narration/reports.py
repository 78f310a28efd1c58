"""Answers to questions about the game, so that nobody needs to see the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from host.game import bus, guesses, pyramid, river
from host.game.cards import rank
from host.game.night import Night, Wait
from host.game.phases import Bus, Dealing, Lobby, Pyramid, River
from host.narration import finale
from host.narration.explanations import explanation, rule_line, topic_of
from host.narration.story import Story, percent
from host.narration.wording import Wording, shared_mode


@dataclass(frozen=True)
class Facts:
    """What every report takes."""

    night: Night
    words: Wording
    story: Story
    earlier: Sequence[Story] = ()
    seats: tuple[int, ...] = ()  # whom it is asked about; with none, everyone

    def __post_init__(self) -> None:
        self.story.follow(self.night)  # A game that an earlier release saved has no story yet.

    def say(self, key: str, **values: object) -> str:
        return self.words.lines.say(key, shared_mode(self.night), **values)

    def names(self, seats: Sequence[int]) -> str:
        return self.words.lines.listed(self.night.names[seat] for seat in seats)


def hand(facts: Facts) -> list[str]:
    return [_hand(facts, seat) for seat in facts.seats] or hands(facts)


def hands(facts: Facts) -> list[str]:
    night = facts.night
    seats = [night.phase.rider] if isinstance(night.phase, Bus) else night.seats_taken()
    return [_hand(facts, seat) for seat in seats] or [facts.say("no_card_yet")]


def _hand(facts: Facts, seat: int) -> str:
    night, words, player = facts.night, facts.words, facts.night.players[seat]
    if isinstance(night.phase, Bus) and seat == night.phase.rider and night.turned:
        return facts.say("hand_bus", name=player.name, cards=words.cards(night.turned))
    if not player.hand:
        return facts.say("hand_empty", name=player.name)
    if night.rules.hands == "secret" and not isinstance(night.phase, River):
        count = words.counted(len(player.hand), "card_count")
        return facts.say("hand_secret", name=player.name, count=count)
    return facts.say("hand", name=player.name, cards=words.cards(sorted(player.hand, key=rank)))


def score(facts: Facts) -> list[str]:
    totals = facts.night.totals()
    if not any(totals.values()):
        return [facts.say("score_none")]
    return [facts.say("score", totals=facts.words.scores(totals))]


def drunk(facts: Facts) -> list[str]:
    """What each has had this evening."""
    seats = facts.seats or facts.night.seats_taken()
    return [_had(facts, seat) for seat in seats] or [facts.say("players_none")]


def _had(facts: Facts, seat: int) -> str:
    player, words = facts.night.players[seat], facts.words
    records = [story.record_of(player.name) for story in facts.earlier]
    paid: Counter[str] = Counter()
    for record in filter(None, [*records, *facts.story.players[seat : seat + 1]]):
        paid.update(record.paid)
    amounts = [
        (player.drink_count, words.amount(player.drink_count, "drinks")),
        (paid["soft"], words.counted(paid["soft"], "soft_count")),
        (paid["dare"], words.amount(paid["dare"], "dare")),
    ]
    had = [text for number, text in amounts if number]
    if not had:
        return facts.say("had_nothing", name=player.name)
    return facts.say("had", name=player.name, amounts=words.lines.listed(had))


def standings(facts: Facts) -> list[str]:
    """Who leads this game, and the evening."""
    night, words = facts.night, facts.words
    totals = {seat: night.players[seat].total for seat in facts.story.contenders(night)}
    said = []
    if any(totals.values()) and not facts.story.winners:
        leaders = [seat for seat, total in totals.items() if total == min(totals.values())]
        key = "leader" if len(leaders) == 1 else "leaders"
        total = words.number(min(totals.values()))
        said.append(facts.say(key, name=facts.names(leaders), total=total))
    evening = finale.standings([*facts.earlier, facts.story])
    said += finale.standings_line(words, evening, shared_mode(night))
    if facts.earlier:
        totals_of_all = words.scores({each.name: each.total for each in evening})
        said.append(facts.say("evening_totals", totals=totals_of_all))
    return said or [facts.say("score_none")]


def last_card(facts: Facts) -> list[str]:
    card = facts.night.last_card
    return [
        facts.say("last_card", card=facts.words.card(card)) if card else facts.say("no_card_yet")
    ]


def where(facts: Facts) -> list[str]:
    night, words, number = facts.night, facts.words, facts.words.number
    turned = len(night.turned)
    match night.phase:
        case Dealing(round_):
            return [
                facts.say("where_dealing", round=number(min(round_ + 1, len(guesses.QUESTIONS))))
            ]
        case Pyramid() if turned:
            return _where_in_pyramid(facts)
        case Bus(rider, misses=misses, over=False):
            key = "where_bus" if topic_of(night.rules, "bus") == "bus" else "where_face_bus"
            values = {"misses": number(misses), "cards": number(turned)}
            length = number(bus.row_length(night))
            return [facts.say(key, name=night.names[rider], length=length, **values)]
        case River(dealer, round_, leg=leg, over=over):
            course = river.course(night)
            worth = course[turned - 1][1] if turned and not over else 0
            key = "where_over" if over else f"where_{leg or 'start'}"
            values = {"round": number(round_), "worth": number(worth)}
            said = [facts.say(key, dealer=night.names[dealer], **values)]
            if not over and turned < len(course):
                left = words.counted(len(course) - turned, "card_count")
                said.append(facts.say("cards_to_come", cards=left))
            return said
        case Lobby() if night.players:
            return [facts.say("where_seated", names=words.lines.listed(night.names))]
    return [facts.say("where_between")]


def _where_in_pyramid(facts: Facts) -> list[str]:
    night, words, number = facts.night, facts.words, facts.words.number
    here = facts.say(
        "where_pyramid",
        card=number(len(night.turned)),
        length=number(len(pyramid.row_of_each_card(night.rules))),
        rank=words.a_rank(night.turned[-1]),
        worth=number(pyramid.worth(night)),
    )
    above = len(pyramid.rows(night.rules)) - 1 - pyramid.row(night)
    return [here, words.counted(above, "row_above")] if above else [here]


def odds(facts: Facts) -> list[str]:
    night = facts.night
    if night.secret:
        return [facts.say("odds_secret")]
    if night.waits_for is Wait.GUESS:
        chances = [
            facts.say("one_chance", guess=facts.words.guess(guess), percent=percent(chance))
            for guess, chance in guesses.odds(night.rules, guesses.held(night), night.deck).items()
        ]
        return [facts.say("odds", chances=", ".join(chances))]
    if night.waits_for is Wait.MATCH:
        return [facts.say("odds_match", percent=percent(pyramid.chance_of_dearer_match(night)))]
    if isinstance(night.phase, River) and (chance := river.chance_of_match(night)) is not None:
        return [facts.say("odds_river", percent=percent(chance))]
    return [facts.say("odds_none")]


def explain(facts: Facts) -> list[str]:
    return explanation(facts.night, facts.words, facts.night.phase.name)


def rules(facts: Facts) -> list[str]:
    """Those in force."""
    mode, unusual = shared_mode(facts.night), facts.night.rules.unusual()
    said = [rule_line(facts.words, name, value, mode) for name, value in unusual.items()]
    said.append(facts.say("rules_otherwise" if unusual else "rules_standard"))
    later = [rule_line(facts.words, *rule, mode) for rule in facts.night.later_rules.items()]
    return [*said, facts.say("rules_later"), *later] if later else said


def players(facts: Facts) -> list[str]:
    night = facts.night
    said = []
    for status in ("here", "away", "joining"):
        if seats := [seat for seat, each in enumerate(night.players) if each.status == status]:
            said.append(facts.say(f"players_{status}", names=facts.names(seats)))
    if night.promised:
        said.append(facts.say("players_promised", names=facts.words.lines.listed(night.promised)))
    return said or [facts.say("players_none")]


def owed(facts: Facts) -> list[str]:
    """The last penalties, as they would be paid now: someone may since have stopped."""
    night, words = facts.night, facts.words
    due: Counter[tuple[int, str]] = Counter()
    for paid in facts.story.last_paid:
        kind = night.mode_of(paid.seat) if paid.kind == "drinks" else paid.kind
        due[paid.seat, kind] += paid.amount
    shares = [
        facts.say("one_owed", name=night.names[seat], amount=words.penalty(night, seat, n, kind))
        for (seat, kind), n in due.items()
    ]
    if not shares:
        return [facts.say("owed_nothing")]
    key = "owed" if facts.story.paid_at == facts.story.cards else "owed_earlier"
    return [facts.say(key, shares=words.lines.listed(shares))]


def board(facts: Facts) -> list[str]:
    """The cards that lie face up in the middle."""
    night, words = facts.night, facts.words
    if not night.turned:
        return [facts.say("board_empty")]
    if isinstance(night.phase, Pyramid):
        worths = pyramid.WORTHS[night.rules.pyramid]
        places = [("row", worths[row]) for row in pyramid.row_of_each_card(night.rules)]
    elif isinstance(night.phase, River) and not night.phase.over:
        places = [(leg, 0) for leg, _ in river.course(night)]
    else:
        places = [("all", 0)] * len(night.turned)
    rows: dict[tuple[str, int], list[str]] = {}
    for place, card in zip(places, night.turned, strict=False):
        rows.setdefault(place, []).append(card)
    return [
        facts.say(f"board_{part}", worth=words.number(worth), cards=words.in_turn(cards))
        for (part, worth), cards in rows.items()
    ]


def heading(facts: Facts) -> list[str]:
    """Who would ride the bus if the pyramid ended now."""
    night = facts.night
    if isinstance(night.phase, Bus) and night.rider is not None:
        return where(facts)
    if isinstance(night.phase, Lobby | Dealing) and night.game != "river":
        return [facts.say("heading_too_early")]
    if not isinstance(night.phase, Pyramid) or not night.seats_here():
        return [facts.say("nobody_riding")]
    held = {seat: night.players[seat].hand for seat in night.seats_here()}
    most = max(map(len, held.values()))
    seats = [seat for seat, cards in held.items() if len(cards) == most]
    if not most:
        last = [seat for seat in night.pyramid.layers if seat in held][-1]
        return [facts.say("heading_last_laid", name=night.names[last])]
    key = "heading" if len(seats) == 1 else "heading_level"
    if len(seats) > 1 and not night.secret:
        ranks = {seat: sorted(map(rank, held[seat]), reverse=True) for seat in seats}
        highest = [seat for seat in seats if ranks[seat] == max(ranks.values())]
        if len(highest) == 1:
            key, seats = "heading_higher", highest
    return [facts.say(key, name=facts.names(seats), cards=facts.words.counted(most, "card_count"))]


def games(facts: Facts) -> list[str]:
    return [facts.say("games")]
