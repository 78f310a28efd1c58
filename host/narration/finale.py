"""The end of a game: a winner, awards, the evening's standings and a reason to play again."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from host.events import Reply, event
from host.game.names import person
from host.game.night import Night
from host.narration.story import Story
from host.narration.wording import Wording, shared_mode


@dataclass(frozen=True)
class Award:
    title: str
    player: str
    line: str
    kind: str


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
    winners = [night.names[seat] for seat in story.winners]
    return Finale(winners, [], standings([*earlier, story]))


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


def tell(night: Night, words: Wording, story: Story, earlier: Sequence[Story]) -> Reply:
    totals, mode = night.totals(), shared_mode(night)
    if not any(totals.values()):
        return []
    story.winners = [n for n, total in enumerate(totals.values()) if total == min(totals.values())]
    said = [words.lines.say("summary", mode, totals=words.scores(totals))]
    if len(story.winners) == 1:
        said.append(words.lines.say("luckiest", mode, name=night.names[story.winners[0]]))
    return [event("say", text=text) for text in said]
