"""What belongs to the evening and not to one game, and what that means for a game."""

from typing import Any

import msgspec

from host.care.wishes import Wishes
from host.game import seating
from host.game.moves import TakeCare, Terms
from host.game.names import person
from host.game.night import Night, Player

UNRECORDED = "earlier"  # stands for games at another table, or whose file was lost


class Evening(Wishes):
    played_at: int = 0  # 0: nothing is known of any evening
    # For each game and person: how much of their drinking came before a six-hour break, and all
    # of it. A game's entry is replaced, never added to, so that nothing is counted twice.
    drinks: dict[str, dict[str, tuple[int, int]]] = msgspec.field(default_factory=dict)
    games: dict[str, dict[str, Any]] = msgspec.field(default_factory=dict)  # each one's story

    def __post_init__(self) -> None:
        # Format 1 may have accents in its keys.
        self.cut_off = list(dict.fromkeys(map(person, self.cut_off)))
        self.drinks = {
            game: {person(name): entry for name, entry in entries.items()}
            for game, entries in self.drinks.items()
        }

    def terms(self, game: str, night: Night) -> TakeCare:
        """The care that stands now. This move is its only way into a game."""
        players = tuple(self._terms_of(game, player) for player in night.players)
        return TakeCare(players, self.table_mode, self.limit, self.children)

    def forbids_drinking_cards(self, night: Night) -> bool:
        at_limit = any(map(night.at_limit, night.seats_taken()))
        return self.dry or at_limit or any(map(self.has_care, seating.staying(night)))

    def note_play(self, game: str, night: Night) -> None:
        """Count a game's drinks. One that is played on from an earlier evening brings its modes."""
        self.tell_apart(seating.staying(night))
        entries = {}
        for player in night.players:
            if not night.over:
                self._adopt(player)
            unknown = max(0, self._in_other_games(game, player.name) - player.earlier_drinks)
            lapsed, _ = self._entry(game, player.name) or (unknown, 0)
            if player.drinks:
                entries[person(player.name)] = min(lapsed, player.drinks), player.drinks
        self.drinks = {id: each for id, each in (self.drinks | {game: entries}).items() if each}

    def count_of(self, name: str) -> int:
        return self._in_other_games("", name)

    def count_at_least(self, name: str, drinks: int) -> None:
        """For someone who has had that many at another table."""
        if (more := drinks - self.count_of(name)) > 0:
            _, known = self._entry(UNRECORDED, name) or (0, 0)
            self.drinks.setdefault(UNRECORDED, {})[person(name)] = 0, known + more

    def add_game(self, game: str, story: dict[str, Any]) -> None:
        self.games[game] = story

    def wishes(self) -> dict[str, Any]:
        """For the journal, from which `rebuild` takes them."""
        fields = {name: getattr(self, name) for name in Wishes.__struct_fields__}
        return {name: each for name, each in fields.items() if each and each != "off"}

    def rebuild(self, game: str, night: Night, wishes: dict[str, Any]) -> None:
        """Take from the last saved game whatever a lost or damaged file no longer holds."""
        saved, sound = msgspec.convert(wishes, Wishes), self.wishes()
        for name in {*wishes} & {*Wishes.__struct_fields__} - {*sound}:
            setattr(self, name, getattr(saved, name))
        counted = bool(self.drinks)
        for player in night.players:
            key = person(player.name)
            self.cut_off += [key] * (not wishes and player.cut_off and key not in self.cut_off)
            self._adopt(player)
            if not counted:
                self.drinks.setdefault(UNRECORDED, {})[key] = 0, player.earlier_drinks
                self.drinks.setdefault(game, {})[key] = 0, player.drinks

    def _terms_of(self, game: str, player: Player) -> Terms:
        key = person(player.name)
        mode, no_alcohol = self.modes.get(key) or None, key in self.no_alcohol
        if player.mode == "drinks":
            overruled = self.table_mode and key not in self.exempt
            mode = mode or (None if overruled or no_alcohol else "drinks")
        elif key not in self.modes:  # Even when an evening lapses, nobody is moved onto drinks.
            mode, no_alcohol = player.mode, player.no_alcohol
        lapsed, _ = self._entry(game, player.name) or (player.drinks, 0)
        earlier = self._in_other_games(game, player.name) - min(lapsed, player.drinks)
        marks = key in self.cut_off, no_alcohol, self.in_doubt(key), key in self.unwell
        return Terms(mode, *marks, earlier, self.limits.get(key))

    def _adopt(self, player: Player) -> None:
        key = person(player.name)
        mode = player.mode if player.mode in ("soft", "dare") else ""
        if key not in self.modes and (mode or player.no_alcohol):
            self.modes[key] = mode
            self.no_alcohol += [key] * player.no_alcohol

    def _entry(self, game: str, name: str) -> tuple[int, int] | None:
        entries = self.drinks.get(game, {})
        return next((entries[key] for key in self.keys_of(name) if key in entries), None)

    def _in_other_games(self, game: str, name: str) -> int:
        entries = filter(None, (self._entry(id, name) for id in self.drinks if id != game))
        return sum(drunk - lapsed for lapsed, drunk in entries)
