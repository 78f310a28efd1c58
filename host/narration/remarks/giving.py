"""What is worth saying about who gives to whom, and who leads."""

from host.game.events import Penalty
from host.game.guesses import QUESTIONS
from host.narration.remarks.moment import Moment, Remarks, remark

GANGED_UP_AT = 10  # received; and again at each multiple
HARD_RIDE = 5  # misses


def about_gift(now: Moment, giver: int, shares: dict[int, int]) -> Remarks:
    """Where one player is picked on, every remark takes their side."""
    story, choices = now.story, len(now.night.seats_here()) - 1
    ride = story.ride if story.ride and story.ride.misses >= HARD_RIDE else None
    if choices < 2:
        return
    for seat in shares:
        record = story.players[seat]
        others = max(each.count for each in story.players if each is not record)
        due = GANGED_UP_AT * (1 + story.remarked.get("ganged_up", 0))
        if record.received >= due and record.count >= 2 * others:
            yield remark("ganged_up", seat, total=record.count, count=others)
            return
    if len(shares) >= 3:
        yield remark("fair_share", giver, count=len(shares))
    if (target := story.target) is None:
        return
    givers = tuple(dict.fromkeys(story.target_of))
    if len(story.target_of) >= 3 and len(givers) >= 2:
        yield remark("pile_on", target, other=givers)
        return
    times = story.players[giver].gifts_to[target]
    if times >= 3:
        yield remark("favourite", giver, other=(target,), count=times)
    elif ride and ride.seat == target:
        yield remark("mercy", target, count=ride.misses)
    elif story.players[giver].last_giver == target:
        yield remark("revenge", giver, other=(target,))
    if ride and ride.seat == giver:
        yield remark("rider_gives", giver, count=ride.misses)


def about_penalty(now: Moment, penalty: Penalty) -> Remarks:
    """Before the story notes it."""
    record = now.story.players[penalty.seat]
    if not record.count and not record.absent and len(record.dealing) == len(QUESTIONS):
        yield remark("first_penalty", penalty.seat)


def _race(now: Moment) -> dict[int, int]:
    """Each seat's total. Empty if someone cannot win, as the lowest might then not be leading."""
    counts = {seat: record.count for seat, record in enumerate(now.story.players)}
    return counts if now.story.contenders(now.night) == list(counts) else {}


def about_lead(now: Moment) -> Remarks:
    counts = _race(now)
    if len(counts) < 2 or not any(counts.values()):
        return
    first, second = sorted(counts, key=counts.__getitem__)[:2]
    if counts[second] - counts[first] > 1:
        yield remark("leader", first, count=counts[first])
    elif sorted(counts.values())[2:3] != [counts[second]]:
        yield remark("close_race", *sorted((first, second)))


def before_last_card(now: Moment) -> Remarks:
    counts = _race(now)
    leaders = [seat for seat in counts if counts[seat] == min(counts.values())]
    if now.night.rules.counting == "off" and len(leaders) <= min(2, len(counts) - 1):
        yield remark("last_stretch", *leaders, count=counts[leaders[0]])


def about_last_game(now: Moment) -> Remarks:
    if now.earlier and len(winners := (last := now.earlier[-1]).winners) == 1:
        champion = now.story.record_of(last.players[winners[0]].name)
        for seat in now.night.seats_here():
            if now.story.players[seat] is champion:
                yield remark("champion", seat)
