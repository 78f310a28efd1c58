"""What belongs to the evening and not to one game: each person's care, and the games played."""

from collections import Counter
from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta, Struct

from host.game.changes import Care, take_care
from host.game.names import person
from host.game.night import Night
from host.game.rules import stricter_limit

MOST_GAMES = 30
UNRECORDED = "earlier"  # stands for the games of an evening whose file was lost
OwnMode = Annotated[str, Meta(pattern="^(soft|dare|)$")]


class Evening(Struct):
    """People are keyed by `person`. Only these methods change it, and never as a side effect."""

    played_at: int = 0  # 0: nothing is known of any evening
    # For each game and person: how much of their drinking came before a six-hour break, and all
    # of it. A game's entry is replaced, never added to, so that nothing is counted twice.
    drinks: dict[str, dict[str, tuple[int, int]]] = {}
    cut_off: list[str] = []
    modes: dict[str, OwnMode] = {}  # empty for someone who has gone back on that
    # The mode to go back to, if the yes to an offer turns out to have been misheard.
    before_offer: dict[str, OwnMode] = {}
    limit: Annotated[str, Meta(pattern="^(off|[0-9]{1,4})$")] = "off"
    first_aid_told: bool = False
    games: dict[str, dict[str, Any]] = {}  # the story of each that has ended

    def __post_init__(self) -> None:
        # The first release kept accents in its keys.
        self.cut_off = list(dict.fromkeys(map(person, self.cut_off)))
        self.drinks = {
            game: {person(name): entry for name, entry in entries.items()}
            for game, entries in self.drinks.items()
        }

    def care_of(self, name: str) -> Care:
        return Care(self.modes.get(person(name)) or None, person(name) in self.cut_off)

    def cared_for(self) -> list[str]:
        return [*self.cut_off, *(key for key, mode in self.modes.items() if mode)]

    def set_care(self, name: str, care: Care) -> None:
        key = person(name)
        self.cut_off = [each for each in self.cut_off if each != key] + [key] * care.cut_off
        self.modes[key] = care.mode or ""
        self.before_offer.pop(key, None)

    def set_mode(self, name: str, mode: str | None) -> None:
        """A cut-off stays."""
        self.set_care(name, replace(self.care_of(name), mode=mode))

    def accept_offer(self, name: str, mode: str) -> None:
        before = self.care_of(name)
        self.set_mode(name, mode)
        self.before_offer[person(name)] = before.mode or ""

    def set_limit(self, limit: str) -> None:
        self.limit = limit

    def tell_first_aid(self) -> None:
        self.first_aid_told = True

    def also_called(self, name: str, new_name: str) -> None:
        """The old name keeps its care too: it may be somebody else's."""
        old, new = self.care_of(name), self.care_of(new_name)
        if old.mode or old.cut_off:
            self.set_care(new_name, Care(old.mode or new.mode, old.cut_off or new.cut_off))
        for entries in self.drinks.values():
            if person(name) in entries:
                entries.setdefault(person(new_name), entries[person(name)])

    def take_over(self, game: str, night: Night) -> None:
        """Keep what only a saved game knows, as after the first release or a lost file."""
        for player in night.players:
            key = person(player.name)
            if player.mode in ("soft", "dare"):
                self.modes.setdefault(key, player.mode)
            if not self.played_at:
                self.cut_off += [key] * (player.cut_off and key not in self.cut_off)
                self.drinks.setdefault(UNRECORDED, {})[key] = 0, player.earlier_drinks
                self.drinks.setdefault(game, {})[key] = 0, player.drinks

    def count_drinks(self, game: str, night: Night) -> None:
        lapsed: Counter[str] = Counter()
        drunk: Counter[str] = Counter()
        for player in night.players:
            key = person(player.name)
            unknown = max(0, self._in_other_games(game, key) - player.earlier_drinks)
            lapsed[key] = self.drinks.get(game, {}).get(key, (unknown,))[0]
            drunk[key] += player.drinks
        self.drinks[game] = {key: (min(lapsed[key], n), n) for key, n in drunk.items() if n}
        if not self.drinks[game]:
            del self.drinks[game]

    def add_game(self, game: str, story: dict[str, Any]) -> None:
        self.games = dict([*(self.games | {game: story}).items()][-MOST_GAMES:])

    def tell(self, game: str, night: Night) -> None:
        """Give the night the care that stands now. This is the only way in."""
        for player in night.players:
            key, care = person(player.name), self.care_of(player.name)
            # Even when an evening has lapsed, nobody in mid-game is moved onto drinks.
            take_care(player, care if key in self.modes else replace(care, mode=player.mode))
            lapsed = self.drinks.get(game, {}).get(key, (player.drinks,))[0]
            player.earlier_drinks = self._in_other_games(game, key) - min(lapsed, player.drinks)
        night.rules = replace(night.rules, limit=stricter_limit(night.rules.limit, self.limit))

    def _in_other_games(self, game: str, key: str) -> int:
        entries = [each[key] for id, each in self.drinks.items() if id != game and key in each]
        return sum(drunk - lapsed for lapsed, drunk in entries)
