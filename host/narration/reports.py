"""Answers to questions about the game, so that nobody needs to see the table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from host.game import bus, guesses, pyramid, river
from host.game.cards import rank
from host.game.night import Night
from host.game.phases import Bus, Dealing, Lobby, Pyramid, River
from host.narration import finale
from host.narration.explanations import explanation, rule_line, topic_of
from host.narration.story import Story, percent
from host.narration.wording import Wording, shared_mode


@dataclass(frozen=True)
class Scene:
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


def hand(scene: Scene) -> list[str]:
    return [_hand(scene, seat) for seat in scene.seats] or hands(scene)


def hands(scene: Scene) -> list[str]:
    night = scene.night
    seats = [night.phase.rider] if isinstance(night.phase, Bus) else night.seats_taken()
    return [_hand(scene, seat) for seat in seats] or [scene.say("no_card_yet")]


def _hand(scene: Scene, seat: int) -> str:
    night, words, player = scene.night, scene.words, scene.night.players[seat]
    if isinstance(night.phase, Bus) and seat == night.phase.rider and night.turned:
        return scene.say("hand_bus", name=player.name, cards=words.cards(night.turned))
    if not player.hand:
        return scene.say("hand_empty", name=player.name)
    # A game that is ended early keeps its secrets.
    if night.rules.hands == "secret" and not isinstance(night.phase, River):
        count = words.counted(len(player.hand), "card_count")
        return scene.say("hand_secret", name=player.name, count=count)
    return scene.say("hand", name=player.name, cards=words.cards(player.hand))


def score(scene: Scene) -> list[str]:
    totals = scene.night.totals()
    if not any(totals.values()):
        return [scene.say("score_none")]
    return [scene.say("score", totals=scene.words.scores(totals))]


def drunk(scene: Scene) -> list[str]:
    """What each has had this evening."""
    seats = scene.seats or scene.night.seats_taken()
    return [_had(scene, seat) for seat in seats] or [scene.say("players_none")]


def _had(scene: Scene, seat: int) -> str:
    player, words = scene.night.players[seat], scene.words
    records = [story.record_of(player.name) for story in scene.earlier]
    paid: Counter[str] = Counter()
    for record in filter(None, [*records, *scene.story.players[seat : seat + 1]]):
        paid.update(record.paid)
    amounts = [
        (player.drink_count, words.amount(player.drink_count, "drinks")),
        (paid["soft"], words.counted(paid["soft"], "soft_count")),
        (paid["dare"], words.amount(paid["dare"], "dare")),
    ]
    had = [text for number, text in amounts if number]
    if not had:
        return scene.say("had_nothing", name=player.name)
    return scene.say("had", name=player.name, amounts=words.lines.listed(had))


def standings(scene: Scene) -> list[str]:
    """Who leads this game, and the evening."""
    night, words = scene.night, scene.words
    totals = {seat: night.players[seat].total for seat in scene.story.contenders(night)}
    said = []
    if any(totals.values()) and not scene.story.winners:
        leaders = [seat for seat, total in totals.items() if total == min(totals.values())]
        key = "leader" if len(leaders) == 1 else "leaders"
        total = words.number(min(totals.values()))
        said.append(scene.say(key, name=scene.names(leaders), total=total))
    evening = finale.standings([*scene.earlier, scene.story])
    said += finale.standings_line(words, evening, shared_mode(night))
    if scene.earlier:
        totals_of_all = words.scores({each.name: each.total for each in evening})
        said.append(scene.say("evening_totals", totals=totals_of_all))
    return said or [scene.say("score_none")]


def last_card(scene: Scene) -> list[str]:
    card = scene.night.last_card
    return [
        scene.say("last_card", card=scene.words.card(card)) if card else scene.say("no_card_yet")
    ]


def where(scene: Scene) -> list[str]:
    night, words, number = scene.night, scene.words, scene.words.number
    turned = len(night.turned)
    match night.phase:
        case Dealing(round_):
            return [
                scene.say("where_dealing", round=number(min(round_ + 1, len(guesses.QUESTIONS))))
            ]
        case Pyramid() if turned:
            return _where_in_pyramid(scene)
        case Bus(rider, misses=misses, over=False):
            key = "where_bus" if topic_of(night.rules, "bus") == "bus" else "where_face_bus"
            values = {"misses": number(misses), "cards": number(turned)}
            length = number(bus.row_length(night))
            return [scene.say(key, name=night.names[rider], length=length, **values)]
        case River(dealer, round_, leg=leg, over=over):
            course = river.course(night)
            worth = course[turned - 1][1] if turned and not over else 0
            key = "where_over" if over else f"where_{leg or 'start'}"
            values = {"round": number(round_), "worth": number(worth)}
            said = [scene.say(key, dealer=night.names[dealer], **values)]
            if not over and turned < len(course):
                left = words.counted(len(course) - turned, "card_count")
                said.append(scene.say("cards_to_come", cards=left))
            return said
        case Lobby() if night.players:
            return [scene.say("where_seated", names=words.lines.listed(night.names))]
    return [scene.say("where_between")]


def _where_in_pyramid(scene: Scene) -> list[str]:
    night, words, number = scene.night, scene.words, scene.words.number
    here = scene.say(
        "where_pyramid",
        card=number(len(night.turned)),
        length=number(len(pyramid.row_of_each_card(night.rules))),
        rank=words.a_rank(night.turned[-1]),
        worth=number(pyramid.worth(night)),
    )
    above = len(pyramid.rows(night.rules)) - 1 - pyramid.row(night)
    return [here, words.counted(above, "row_above")] if above else [here]


def odds(scene: Scene) -> list[str]:
    night = scene.night
    if night.secret:
        return [scene.say("odds_secret")]
    if night.state in ("guess", "ride"):
        chances = [
            scene.say("one_chance", guess=scene.words.guess(guess), percent=percent(chance))
            for guess, chance in guesses.odds(night.rules, guesses.held(night), night.deck).items()
        ]
        return [scene.say("odds", chances=", ".join(chances))]
    if night.state == "match":
        return [scene.say("odds_match", percent=percent(pyramid.chance_of_dearer_match(night)))]
    if isinstance(night.phase, River) and (chance := river.chance_of_match(night)) is not None:
        return [scene.say("odds_river", percent=percent(chance))]
    return [scene.say("odds_none")]


def explain(scene: Scene) -> list[str]:
    return explanation(scene.night, scene.words, scene.night.phase.name)


def rules(scene: Scene) -> list[str]:
    """Those in force."""
    mode, unusual = shared_mode(scene.night), scene.night.rules.unusual()
    said = [rule_line(scene.words, name, value, mode) for name, value in unusual.items()]
    return [*said, scene.say("rules_otherwise" if unusual else "rules_standard")]


def players(scene: Scene) -> list[str]:
    night = scene.night
    said = []
    for status in ("here", "away", "joining"):
        if seats := [seat for seat, each in enumerate(night.players) if each.status == status]:
            said.append(scene.say(f"players_{status}", names=scene.names(seats)))
    if night.promised:
        said.append(scene.say("players_promised", names=scene.words.lines.listed(night.promised)))
    return said or [scene.say("players_none")]


def owed(scene: Scene) -> list[str]:
    """The last penalties, as they would be paid now: someone may since have stopped."""
    night, words = scene.night, scene.words
    due: Counter[tuple[int, str]] = Counter()
    for paid in scene.story.last_paid:
        kind = night.mode_of(paid.seat) if paid.kind == "drinks" else paid.kind
        due[paid.seat, kind] += paid.amount
    shares = [
        scene.say("one_owed", name=night.names[seat], amount=words.penalty(night, seat, n, kind))
        for (seat, kind), n in due.items()
    ]
    if not shares:
        return [scene.say("owed_nothing")]
    key = "owed" if scene.story.paid_at == scene.story.cards else "owed_earlier"
    return [scene.say(key, shares=words.lines.listed(shares))]


def board(scene: Scene) -> list[str]:
    """The cards that lie face up in the middle."""
    night, words = scene.night, scene.words
    if not night.turned:
        return [scene.say("board_empty")]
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
        scene.say(f"board_{part}", worth=words.number(worth), cards=words.in_turn(cards))
        for (part, worth), cards in rows.items()
    ]


def heading(scene: Scene) -> list[str]:
    """Who would ride the bus if the pyramid ended now."""
    night = scene.night
    if isinstance(night.phase, Bus) and night.rider is not None:
        return where(scene)
    if isinstance(night.phase, Lobby | Dealing) and night.game != "river":
        return [scene.say("heading_too_early")]
    if not isinstance(night.phase, Pyramid) or not night.seats_here():
        return [scene.say("nobody_riding")]
    held = {seat: night.players[seat].hand for seat in night.seats_here()}
    most = max(map(len, held.values()))
    seats = [seat for seat, cards in held.items() if len(cards) == most]
    if not most:
        last = [seat for seat in night.pyramid.layers if seat in held][-1]
        return [scene.say("heading_last_laid", name=night.names[last])]
    key = "heading" if len(seats) == 1 else "heading_level"
    if len(seats) > 1 and not night.secret:
        ranks = {seat: sorted(map(rank, held[seat]), reverse=True) for seat in seats}
        highest = [seat for seat in seats if ranks[seat] == max(ranks.values())]
        if len(highest) == 1:
            key, seats = "heading_higher", highest
    return [scene.say(key, name=scene.names(seats), cards=scene.words.counted(most, "card_count"))]


def games(scene: Scene) -> list[str]:
    return [scene.say("games")]
