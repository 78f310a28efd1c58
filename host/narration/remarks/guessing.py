"""What is worth saying about a guess, in the dealing or on the bus."""

from host.game.bus import chance_of_winning
from host.game.cards import DECK, color, rank, suit
from host.game.events import BusEnded, Guessed, RiderChosen
from host.game.guesses import QUESTIONS, TIE
from host.game.phases import Bus
from host.narration.remarks.moment import Moment, Remarks, remark
from host.narration.story import LONG_ODDS, about_rank, is_secret, percent

SAFE_BET = 80  # percent
# Misses at which the others are brought in. None is a fifth, where the offer to swap is made.
ODDS_AT = 2
MILESTONES = (4, 7, 12, 18, 24)
MOST_TRIES_TOLD = 30  # With more, getting off is all but certain.
COLOR_OF = {suit(card): color(card) for card in DECK}


def about_guess(now: Moment, guessed: Guessed) -> Remarks:
    if not is_secret(now.night, guessed):
        yield from _about_card(now, guessed)
    if guessed.to == "hand":
        yield from _about_runs(now, guessed)
    elif not guessed.right and now.night.rider is not None:
        yield from _about_miss(now, guessed)


def _about_card(now: Moment, guessed: Guessed) -> Remarks:
    seat, card, chance = guessed.seat, guessed.card, percent(guessed.chance)
    if not guessed.right and COLOR_OF.get(guessed.guess) == color(card):
        yield remark("right_colour", seat)
    if not about_rank(guessed):
        return
    if guessed.right and chance <= LONG_ODDS:
        evening = [*now.earlier, now.story]
        longest = min(each.longest_odds for story in evening for each in story.players)
        if now.earlier and chance == longest and all(story.whole for story in evening):
            yield remark("odds_record", seat, percent=chance)
        yield remark("long_odds", seat, percent=chance)
    if not guessed.right and chance >= SAFE_BET:
        yield remark("safe_bet", seat, percent=chance)
    if not guessed.right and not guessed.chance:
        yield remark("no_hope", seat)
    beside = [each for each in guessed.held if abs(rank(each) - rank(card)) == 1]
    if beside and guessed.chance and not guessed.tie and guessed.guess != TIE:
        yield remark("squeaker" if guessed.right else "one_rank", seat, rank=beside[0])


def _about_runs(now: Moment, guessed: Guessed) -> Remarks:
    story, seat = now.story, guessed.seat
    match story.players[seat].dealing:
        case [True, True, True, True]:
            yield remark("perfect", seat)
        case [False, False, False, False]:
            yield remark("cold_hand", seat)
        case [True, True, True] if len(guessed.held) == 2:
            yield remark("streak", seat)
        case [False, False, True] | [False, False, False, True]:
            yield remark("first_right", seat)
    if story.run >= 5:
        yield remark("table_hot", count=story.run)
    if story.run <= -4:
        yield remark("table_cold", count=-story.run)
    if not guessed.held and abs(story.reds) >= 3:
        yield remark("colour_run", count=abs(story.reds), colour=color(guessed.card))


def about_dealing(now: Moment) -> Remarks:
    guesses = [right for record in now.story.players for right in record.dealing]
    if min(sum(guesses), len(guesses) - sum(guesses)) > 1:
        kind = "table_ahead" if 2 * sum(guesses) > len(guesses) else "table_behind"
        yield remark(kind, count=sum(guesses), guesses=len(guesses))


def _about_miss(now: Moment, guessed: Guessed) -> Remarks:
    night, ride, seat = now.night, now.story.ride, guessed.seat
    if ride is None or not isinstance(night.phase, Bus):
        return
    friends = night.left_of(seat, [each for each in night.seats_here() if each != seat])
    if ride.misses in MILESTONES and friends:
        friend = friends[MILESTONES.index(ride.misses) % len(friends)]
        yield remark("long_ride", seat, count=ride.misses, other=(friend,))
    tries = (night.rules.most_misses or 0) - ride.misses
    if ride.misses == ODDS_AT and friends and 0 < tries <= MOST_TRIES_TOLD:
        chance = round(percent(chance_of_winning(tries)) / 5) * 5
        yield remark("ride_odds", seat, percent=chance, other=(friends[-1],))
    if QUESTIONS[len(guessed.held)] == "suit":
        yield remark("falls" if ride.falls % 3 == 0 else "fall", seat, count=ride.falls)
    if not guessed.held and ride.false_starts >= 3:
        yield remark("false_starts", seat, count=ride.false_starts)
    if ride.misses in (1, 3) and (right := sum(now.story.players[seat].dealing)) >= 3:
        yield remark("in_form", seat, count=right)
    bets = night.phase.bets
    passed = now.here(each for each in bets if bets[each] == ride.misses - 1)
    if passed:
        kind = "bets_outlasted" if ride.misses > max(bets.values()) else "bet_passed"
        yield remark(kind, *passed, count=ride.misses - 1, other=(seat,))


def about_rider(now: Moment, chosen: RiderChosen) -> Remarks:
    record = now.story.players[chosen.seat]
    if any(
        story.ride and story.players[story.ride.seat] is story.record_of(record.name)
        for story in now.earlier
    ):
        yield remark("rides_again", chosen.seat)


def about_ride(now: Moment, ended: BusEnded) -> Remarks:
    rides = [story.ride for story in now.earlier if story.ride and "bus" not in story.rules]
    if now.night.rules.bus != "classic" or not all(story.whole for story in now.earlier):
        return
    if rides and ended.misses > max(5, *(ride.misses for ride in rides)):
        yield remark("longest_ride", ended.seat)
    if rides and ended.how == "won" and ended.misses < min(ride.misses for ride in rides):
        yield remark("shortest_ride", ended.seat)
