"""The end of a game: a winner, awards, the evening's standings and a reason to play again."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from host.events import Reply, SayEvent
from host.game.names import person
from host.game.night import Night
from host.game.rules import PRESETS
from host.narration.awards import Award, awards
from host.narration.story import Story
from host.narration.wording import Wording, shared_mode

BUS, RIVER = ("night", "bus"), ("night", "river")
# The rules that are suggested, and the games that each belongs to.
WORTH_TRYING = {
    "bets=on": BUS,
    "same=on": BUS,
    "bus=growing": BUS,
    "ties=redraw": BUS,
    "reward=on": BUS,
    "counting=on": RIVER,
    "river_length=5": RIVER,
}
TIRING_RIDE = 15  # misses


@dataclass
class Standing:
    name: str
    wins: int = 0
    total: int = 0


@dataclass(frozen=True)
class Suggestion:
    text: str
    preset: str | None = None
    rule: str | None = None  # NAME=VALUE


@dataclass(frozen=True)
class Finale:
    winners: list[str] = field(default_factory=list)
    awards: list[Award] = field(default_factory=list)
    standings: list[Standing] = field(default_factory=list)
    suggestion: Suggestion | None = None


def finale(night: Night, words: Wording, story: Story, earlier: Sequence[Story]) -> Finale:
    """The same whenever it is asked for, and it uses up no variant."""
    words = Wording(words.lines.copy())
    return Finale(
        [night.names[seat] for seat in story.winners],
        awards(night, words, story),
        standings([*earlier, story]),
        _suggestion(night, words, story, earlier),
    )


def winners(night: Night, story: Story) -> list[int]:
    """The lowest total wins, in every mode. Nobody does if all are level."""
    totals = {seat: night.players[seat].total for seat in story.contenders(night)}
    lowest = [seat for seat, total in totals.items() if total == min(totals.values())]
    return lowest if len(set(night.totals().values())) > 1 else []


def standings(stories: Sequence[Story]) -> list[Standing]:
    """Most wins first, then the lowest total."""
    people: dict[str, Standing] = {}
    for story in stories:
        for seat, record in enumerate(story.players):
            standing = people.setdefault(person(record.name), Standing(record.name))
            standing.name = record.name
            standing.wins += seat in story.winners
            standing.total += record.total
    return sorted(people.values(), key=lambda each: (-each.wins, each.total))


def standings_line(words: Wording, table: list[Standing], mode: str) -> list[str]:
    wins = [
        words.lines.say("one_standing", name=each.name, wins=words.counted(each.wins, "win_count"))
        for each in table
        if each.wins
    ]
    return [words.lines.say("standings", mode, wins=words.lines.listed(wins))] if wins else []


def tell(
    night: Night, words: Wording, story: Story, earlier: Sequence[Story], remarks: bool
) -> Reply:
    totals, mode, lines = night.totals(), shared_mode(night), words.lines
    if not any(totals.values()):
        return []
    end = finale(night, words, story, earlier)
    reply: Reply = [SayEvent(lines.say("summary", mode, totals=words.scores(totals)))]
    if remarks:
        reply += [SayEvent(each.line, remark=f"award_{each.kind}") for each in end.awards]
    if end.winners:
        total = totals[end.winners[0]]
        case = "stayer" if total > min(totals.values()) else "points" if mode == "dare" else ""
        key = lines.narrowed("luckiest" if len(end.winners) == 1 else "winners", case)
        values = {"name": lines.listed(end.winners), "total": words.number(total)}
        text = lines.say(key, mode, points=words.amount(total, "dare"), **values)
        reply.append(SayEvent(text, sound="fanfare"))
    else:
        reply.append(SayEvent(lines.say("no_winner", mode)))
    if earlier:
        reply += [SayEvent(text) for text in standings_line(words, end.standings, mode)]
    if remarks and end.suggestion:
        reply.append(SayEvent(end.suggestion.text))
    return reply


def _suggestion(
    night: Night, words: Wording, story: Story, earlier: Sequence[Story]
) -> Suggestion | None:
    """Something that this evening has not tried."""
    mode = shared_mode(night)
    rules = [night.rules.unusual(), night.next_rules.unusual(), *(each.rules for each in earlier)]
    tried = {f"{name}={value}" for each in rules for name, value in each.items()}
    untried_quick = not any(PRESETS["quick"].items() <= each.items() for each in rules)
    *before, now = [each.ride and each.ride.misses >= TIRING_RIDE for each in (*earlier, story)]
    if now and untried_quick and not any(before):
        return Suggestion(words.lines.nth("suggest_quick", 0, mode), preset="quick")
    fitting = [rule for rule, games in WORTH_TRYING.items() if night.game in games]
    if night.next_rules.bus != "classic":
        fitting = [rule for rule in fitting if rule != "bets=on"]
    if not (untried := [rule for rule in fitting if rule not in tried]):
        return None
    rule = untried[story.finales % len(untried)]
    return Suggestion(words.lines.nth(f"suggest_{rule.replace('=', '_')}", 0, mode), rule=rule)
