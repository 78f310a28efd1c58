"""Awards for what really happened in a game. None is for drinking."""

from collections.abc import Iterator
from dataclasses import dataclass

from host.game.night import Night
from host.narration.story import LONG_ODDS, Story
from host.narration.wording import Wording, shared_mode

AWARDS = 2  # and one more for a large table
LARGE_TABLE = 5
PATIENT_RIDE = 8  # misses

# An award's kind, and each seat that deserves it with the values of its line.
Shortlist = tuple[str, dict[int, dict[str, str]]]


@dataclass(frozen=True)
class Award:
    title: str
    player: str
    line: str
    kind: str


def awards(night: Night, words: Wording, story: Story) -> list[Award]:
    """They go to different players where they can, and then to those who did not win."""
    if not story.whole:
        return []
    lines, mode = words.lines, shared_mode(night)
    given: dict[str, Award] = {}
    honoured: list[int] = []
    shortlists = list(_shortlists(words, story))
    for most, again in ((AWARDS + (len(night.players) >= LARGE_TABLE), False), (AWARDS, True)):
        for kind, deserving in shortlists:
            seats = [seat for seat in deserving if again or seat not in honoured]
            if seats and kind not in given and len(given) < most:
                seat = min(seats, key=lambda seat: seat in story.winners)
                name, title = night.names[seat], lines.nth(f"title_{kind}", 0, mode)
                values = {"name": name, "title": title} | deserving[seat]
                line = lines.nth(f"award_{kind}", story.finales, mode, **values)
                given[kind] = Award(title, name, line, kind)
                honoured.append(seat)
    return list(given.values())


def _shortlists(words: Wording, story: Story) -> Iterator[Shortlist]:
    """The rarest first."""
    players, number = story.players, words.number

    def best(scores: list[int], least: int) -> dict[int, dict[str, str]]:
        top = max([*scores, least])
        return {seat: {"count": number(top)} for seat, each in enumerate(scores) if each == top}

    holds = [(seat, hold) for seat, each in enumerate(players) for hold in each.holds]
    if holds:
        seat, hold = max(holds, key=lambda pair: (pair[1].played_for, pair[1].passed_up))
        values = {"rank": words.a_rank(hold.card), "count": number(hold.passed_up)}
        if hold.played_for > hold.passed_up:
            yield "hold", {seat: values | {"worth": number(hold.played_for)}}
        elif hold.passed_up >= 3 and not hold.played_for:
            yield "optimist", {seat: values}
    longest = min((each.longest_odds for each in players), default=100)
    if longest <= LONG_ODDS:
        seats = [seat for seat, each in enumerate(players) if each.longest_odds == longest]
        yield "long_shot", {seat: {"percent": str(longest)} for seat in seats}
    yield "guesser", best([sum(each.dealing) for each in players], 2)
    if story.ride and story.ride.misses >= PATIENT_RIDE and "bus" not in story.rules:
        yield "patience", {story.ride.seat: {"count": number(story.ride.misses)}}
    yield "generous", best([each.given for each in players], 2)
    yield "fair", best([sum(map(bool, each.gifts_to)) for each in players], 3)
    yield "dodger", best([each.dodged for each in players], 2)
    if any(each.received for each in players):
        spared = [n for n, each in enumerate(players) if not each.received and not each.absent]
        yield "loved", {seat: {} for seat in spared}
