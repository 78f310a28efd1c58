"""Which of the things worth saying are said, and when."""

from collections import Counter
from typing import Any

from host.events import Reply, SayEvent
from host.game import events as game
from host.narration.lines import Line
from host.narration.remarks import giving, guessing, matching
from host.narration.remarks.moment import Moment, Remark, Remarks
from host.narration.wording import Wording, shared_mode
from host.storage.memory import Memory

SMALL, GOOD, MUST = range(3)
# How many moves without a remark each needs before it: usually, and in a game short of remarks.
QUIET_BEFORE = {SMALL: (12, 1), GOOD: (6, 0)}
REMARKS_A_CARD = 0.31  # off the bus, at a table of this many or more
USUAL_TABLE = 6
MOST_IN_A_MOVE = 2
KINDS = {
    SMALL: "right_colour squeaker one_rank streak first_right colour_run table_ahead table_behind "
    "crowd dry_spell bold_hold last_card bus_race spared first_penalty "
    "leftovers last_stretch",
    GOOD: "no_hope safe_bet table_hot table_cold out_of_cards bus_bound held_for_nothing "
    "fall falls false_starts bet_passed face_run swamped echo leader "
    "in_form close_race fair_share revenge favourite mercy rider_gives",
    MUST: "long_odds perfect cold_hand hold_paid hold_top hold_regret escape long_ride "
    "called_it ride_odds two_pairs big_hand calm_water bets_outlasted pile_on ganged_up "
    "champion rides_again odds_record longest_ride shortest_ride",
}
WORTH = {kind: worth for worth, kinds in KINDS.items() for kind in kinds.split()}
# In a game. Every other kind comes once.
MOST = {"safe_bet": 2, "long_odds": 2, "falls": 2, "bet_passed": 2}
MOST |= {"ganged_up": 3, "long_ride": len(guessing.MILESTONES)}
# True even when the story began part-way through the game.
NEED_NO_PAST = (
    *("right_colour", "squeaker", "one_rank", "no_hope", "safe_bet", "long_odds"),
    *("crowd", "bold_hold", "two_pairs", "big_hand", "fair_share"),
)
# A remark waits for what belongs with its event, such as the penalty, but not past one of these.
CHANGES_SUBJECT = (
    game.PhaseBegan
    | game.LegBegan
    | game.Turned
    | game.Dealt
    | game.Laid
    | game.Cut
    | game.RiderChosen
    | game.BetsSettled
    | game.Reshuffled
)


class Commentary:
    """Follows one move, and keeps the story up to date with it."""

    def __init__(self, now: Moment, words: Wording, memory: Memory, crowded: bool) -> None:
        """A move that is `crowded` has much to tell already, and gets only the rare remarks."""
        self._crowded = crowded
        self._now = now
        self._story = now.story
        self._words = words
        self._memory = memory
        self._pending: list[Remark] = []
        self._gifts: dict[int, Counter[int]] = {}  # the shares of each giver, as they are told
        self._made = 0

    def before(self, happened: game.GameEvent) -> Reply:
        """What to say before this is told."""
        if not isinstance(happened, CHANGES_SUBJECT):
            return []
        self._pending += self._looking_back(happened)
        return self.remark()

    def note(self, happened: game.GameEvent) -> None:
        now = self._now
        match happened:
            case game.Laid():
                self._pending += matching.about_laid(now, happened)
            case game.Penalty(seat, amount, giver=giver):
                self._pending += giving.about_penalty(now, happened)
                if giver is not None:
                    self._gifts.setdefault(giver, Counter())[seat] += amount
            case game.Turned() | game.BusEnded():
                self._pending = []  # What was noticed just before is old news.
        self._story.note(now.night, happened)
        self._pending += self._about(happened)

    def remark(self) -> Reply:
        """The best of what is pending, if it is time for one. The rest is dropped."""
        for giver, shares in self._gifts.items():
            self._story.note_gift(giver, shares)
            self._pending += giving.about_gift(self._now, giver, shares)
        self._gifts = {}
        fitting, self._pending = list(filter(self._fits, self._pending)), []
        if not fitting:
            return []
        best = max(fitting, key=lambda each: WORTH[each.kind])
        story, counts = self._story, self._memory.remarked
        line = self._worded(best, counts.get(best.kind, 0))
        counts[best.kind] = counts.get(best.kind, 0) + 1
        story.remarked[best.kind] = story.remarked.get(best.kind, 0) + 1
        story.quiet, self._made = 0, self._made + 1
        if best.kind == "bus_bound":
            story.tipped = best.seats[0]
        called = self._now.night.names[best.seats[-1]] if line.ends_on_name else None
        return [SayEvent(line.text, remark=best.kind, calls=called)]

    def _looking_back(self, happened: game.GameEvent) -> Remarks:
        match happened:
            case game.PhaseBegan("pyramid"):
                yield from guessing.about_dealing(self._now)
            case game.LegBegan("row" | "top"):
                yield from matching.before_row(self._now, happened)
            case game.LegBegan("up"):
                yield from giving.about_lead(self._now)
            case game.LegBegan("down"):
                yield from matching.after_way_up(self._now)
            case game.Turned(to="down", worth=1):
                yield from giving.before_last_card(self._now)

    def _about(self, happened: game.GameEvent) -> Remarks:
        now = self._now
        match happened:
            case game.PhaseBegan("dealing"):
                yield from giving.about_last_game(now)
            case game.Guessed():
                yield from guessing.about_guess(now, happened)
            case game.Turned():
                yield from matching.about_turned(now, happened)
            case game.Held():
                yield from matching.about_held(happened)
            case game.RiderChosen():
                yield from matching.after_pyramid(now, happened)
                yield from guessing.about_rider(now, happened)
            case game.BusEnded():
                yield from guessing.about_ride(now, happened)
            case game.Dealt(on_river=True):
                yield from matching.about_hand(happened)

    def _fits(self, remark: Remark) -> bool:
        story, memory, kind = self._story, self._memory, remark.kind
        if not memory.remarks or not (story.whole or kind in NEED_NO_PAST):
            return False
        # With a user's single line for a kind, a second would be the same words again.
        most = min(MOST.get(kind, 1), self._words.lines.variants(f"remark_{kind}"))
        if story.remarked.get(kind, 0) >= most:
            return False
        if WORTH[kind] == MUST:
            return True
        size = min(len(story.players), USUAL_TABLE) / USUAL_TABLE
        cards = story.cards - (story.ride.cards if story.ride else 0)
        short_by = cards * size * REMARKS_A_CARD - sum(story.remarked.values())
        in_time = story.quiet >= QUIET_BEFORE[WORTH[kind]][short_by > 0]
        due = short_by > 1 or (in_time and self._made < MOST_IN_A_MOVE)
        return due and memory.wordiness >= 0 and not self._crowded

    def _worded(self, remark: Remark, variant: int) -> Line:
        words, night = self._words, self._now.night

        def names(seats: tuple[int, ...]) -> str:
            return words.lines.listed(night.names[seat] for seat in seats) if seats else ""

        wording: dict[str, Any] = {
            "other": names,
            "rank": words.rank,
            "colour": words.guess,
            "cards": lambda cards: words.counted(cards, "card_count"),
            "percent": str,
        }
        values = {key: wording.get(key, words.number)(each) for key, each in remark.values.items()}
        key, mode = f"remark_{remark.kind}", shared_mode(night)
        return words.lines.nth_line(key, variant, mode, name=names(remark.seats), **values)
