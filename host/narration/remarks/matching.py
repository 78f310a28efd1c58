"""What is worth saying about the cards that the host turns: the pyramid and the river."""

from collections import Counter

from host.game import pyramid
from host.game.cards import rank
from host.game.events import Dealt, Held, Laid, LegBegan, RiderChosen, Turned
from host.narration.remarks.moment import Moment, Remarks, remark

MOST_NAMES = 3  # in one remark


def about_turned(now: Moment, turned: Turned) -> Remarks:
    story, seats = now.story, sorted(set(turned.matched))
    if turned.to == "bus":
        if story.run <= -2:
            yield remark("face_run", *seats, count=-story.run)
        return
    if turned.to == "count" or (turned.to == "pyramid" and now.night.rules.hands == "secret"):
        return
    if len(seats) >= 3:
        yield remark("crowd", count=len(seats), rank=turned.card)
    if story.unmatched >= 3:
        yield remark("dry_spell", count=story.unmatched)
    if turned.to == "down":
        hit = [s for card, hit in story.upstream if rank(card) == rank(turned.card) for s in hit]
        if repaid := [seat for seat in seats if seat in hit]:
            yield remark("echo", *repaid, rank=turned.card)


def about_held(held: Held) -> Remarks:
    if held.worth >= 3:
        yield remark("bold_hold", held.seat, count=held.worth)


def about_laid(now: Moment, laid: Laid) -> Remarks:
    """Before the story notes it."""
    hold = now.story.open_hold(laid.seat, laid.card)
    if hold and laid.worth > hold.passed_up:
        top = laid.worth == pyramid.rows(now.night.rules)[-1][1]
        values = {"rank": laid.card, "count": hold.passed_up, "worth": laid.worth}
        yield remark("hold_top" if top else "hold_paid", laid.seat, **values)
    left = now.story.players[laid.seat].cards - 1
    if left <= 1:
        yield remark("last_card" if left else "out_of_cards", laid.seat)


def before_row(now: Moment, began: LegBegan) -> Remarks:
    cards = {seat: now.story.players[seat].cards for seat in now.night.seats_here()}
    most = max(cards.values(), default=0)
    fullest = [seat for seat in cards if cards[seat] == most]
    if began.worth < 3 or not most or len(fullest) > min(MOST_NAMES, len(cards) - 1):
        return
    yield remark("bus_bound" if len(fullest) == 1 else "bus_race", *fullest, cards=most)


def after_pyramid(now: Moment, chosen: RiderChosen) -> Remarks:
    story = now.story
    for seat in now.night.seats_here():
        for hold in story.players[seat].holds:
            if not hold.played_for:
                kind = "hold_regret" if seat == chosen.seat else "held_for_nothing"
                yield remark(kind, seat, rank=hold.card, count=hold.passed_up)
    left = sum(story.players[seat].cards for seat in now.night.seats_taken())
    if left > 1:
        yield remark("leftovers", count=left)
    if story.tipped is not None and now.here([story.tipped]):
        yield remark("called_it" if story.tipped == chosen.seat else "escape", story.tipped)


def about_hand(dealt: Dealt) -> Remarks:
    counts = Counter(map(rank, dealt.cards))
    commonest = max(dealt.cards, key=lambda card: counts[rank(card)])
    if counts[rank(commonest)] >= 3:
        yield remark("big_hand", dealt.seat, rank=commonest)
    elif list(counts.values()) == [2, 2]:
        yield remark("two_pairs", dealt.seat)


def after_way_up(now: Moment) -> Remarks:
    hits = Counter(seat for _, seats in now.story.upstream for seat in seats)
    spared = [seat for seat in now.night.seats_here() if seat not in hits]
    spared = [seat for seat in spared if not now.story.players[seat].absent]
    if not hits:
        yield remark("calm_water")
        return
    seat, count = hits.most_common(1)[0]
    if count >= 2 and now.here([seat]):
        yield remark("swamped", seat, count=count)
    if 0 < len(spared) <= MOST_NAMES:
        yield remark("spared", *spared)
