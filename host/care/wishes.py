"""What people have asked for this evening, and what is still in doubt."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from host.acts.kinds import Who, Wish
from host.game.names import person

OwnMode = Annotated[str, Meta(pattern="^(soft|dare|)$")]
GRAVITY = list(Wish).index
# The fields that follow a person to another table. Of two values, the lesser holds.
PERSONAL = ("cut_off", "modes", "no_alcohol", "limits")


class Request(Struct, frozen=True):
    """Care that is wanted. While it is a doubt, those whom it may be for pay soft."""

    wish: Wish
    who: Who
    meant: bool = False  # Then the question is only whom it is for, and the game waits.
    limit: int | None = None  # if that is the wish

    def covers(self, name: str) -> bool:
        who = self.who
        anyone = who.everyone or (who.unknown and not who.among)
        return anyone or person(name) in map(person, who.names + who.among)


class Wishes(Struct):
    """People are keyed by `person`. Asking reaches all their names, and lifting only one."""

    cut_off: list[str] = []
    modes: dict[str, OwnMode] = {}  # empty for someone who does as the table does
    no_alcohol: list[str] = []
    limits: dict[str, int] = {}
    unwell: list[str] = []  # They are away until they are said to be back.
    advised: list[str] = []  # First aid has been given for them.
    # The mode to go back to, if the yes to a check-in turns out to have been misheard.
    before_offer: dict[str, OwnMode] = {}
    corrections: list[tuple[str, str]] = []  # two names of one person
    doubts: list[Request] = []
    # What was said of the whole table.
    table_mode: OwnMode = ""
    dry: bool = False  # no alcohol, even in a dare
    children: bool = False
    exempt: list[str] = []  # They have since asked for drinks by name.
    limit: Annotated[str, Meta(pattern="^(off|[0-9]{1,4})$")] = "off"  # also if none was said
    no_limit: bool = False  # "No limit" was said.

    def has_care(self, name: str) -> bool:
        key = person(name)
        asked = key in self.cut_off or key in self.no_alcohol or self.modes.get(key)
        return bool(asked) or self.in_doubt(name)

    def in_doubt(self, name: str) -> bool:
        return any(doubt.covers(name) for doubt in self.doubts)

    def cared_for(self) -> list[str]:
        return [
            *dict.fromkeys((*filter(self.has_care, (*self.cut_off, *self.modes)), *self.limits))
        ]

    def keys_of(self, name: str) -> list[str]:
        """Every name that this person has gone by."""
        keys = [person(name)]
        for key in keys:
            linked = (each for pair in self.corrections if key in pair for each in pair)
            keys += [each for each in dict.fromkeys(linked) if each not in keys]
        return keys

    def care_of(self, name: str) -> "Wishes":
        """One person's own care, and nothing else, to take to another table."""
        own, key = Wishes(), person(name)
        own._copy(self, key, key)
        named = (each for each in self.doubts if key in map(person, each.who.names))
        own.doubts = [replace(each, who=Who((key,))) for each in named]
        return own

    def take_over(self, name: str, care: "Wishes", known_as: str) -> None:
        """Add what `care_of` gave at another table. Nothing that they have here is loosened."""
        self._copy(care, known_as, person(name))
        for doubt in care.doubts:
            self.doubt(replace(doubt, who=Who((name,))))

    def grant(self, name: str, wish: Wish) -> None:
        for key in self.keys_of(name):
            own = {Wish.NO_ALCOHOL: self.modes.get(key, ""), Wish.DARE: "dare"}
            self.modes[key] = own.get(wish, "soft")
            self.before_offer.pop(key, None)
            _mark(self.no_alcohol, key, wish is Wish.NO_ALCOHOL)
            _mark(self.cut_off, key, wish.cuts_off)
            _mark(self.unwell, key, wish is Wish.EMERGENCY)
            _mark(self.advised, key, wish is Wish.EMERGENCY)
            self._settle_doubts(key, up_to=wish)

    def lower_limit(self, name: str, limit: int) -> None:
        for key in self.keys_of(name):
            self.limits[key] = min(limit, self.limits.get(key, limit))
            self._settle_doubts(key, up_to=Wish.LIMIT)

    def raise_limit(self, name: str, limit: int | None) -> None:
        self.limits.pop(person(name), None)
        self.limits |= {} if limit is None else {person(name): limit}

    def grant_to_table(self, mode: str, dry: bool, children: bool = False) -> None:
        self.table_mode, self.exempt = mode, []
        self.dry, self.children = self.dry or dry, self.children or children
        self.doubts = [doubt for doubt in self.doubts if not (dry and doubt.who.everyone)]

    def set_limit(self, limit: str) -> None:
        self.limit, self.no_limit = limit, limit == "off"

    def accept_check_in(self, name: str) -> None:
        before = self.modes.get(person(name), "")
        self.grant(name, Wish.SOFT)
        self.before_offer[person(name)] = before

    def withdraw_acceptance(self, name: str) -> None:
        self.modes[person(name)] = self.before_offer.pop(person(name), "")

    def recover(self, name: str) -> None:
        self.unwell = [key for key in self.unwell if key not in self.keys_of(name)]

    def lift(self, name: str, from_table: bool) -> None:
        """Their other names keep their care, since those may be other people's after all."""
        key = person(name)
        self.modes[key] = ""
        self.before_offer.pop(key, None)
        self.cut_off = [each for each in self.cut_off if each != key]
        self.no_alcohol = [each for each in self.no_alcohol if each != key]
        _mark(self.exempt, key, from_table)
        self._settle_doubts(key, up_to=Wish.EMERGENCY)

    def lift_table(self) -> None:
        self.table_mode, self.dry, self.children, self.exempt = "", False, False, []

    def doubt(self, doubt: Request) -> None:
        self.doubts = [*dict.fromkeys((*self.doubts, doubt))]

    def drop(self, doubt: Request) -> None:
        self.doubts = [each for each in self.doubts if each != doubt]

    def correct(self, name: str, new_name: str) -> None:
        """From now on both names are one person's, with the care that either had."""
        if person(new_name) not in self.keys_of(name):
            self.corrections.append((person(name), person(new_name)))
        keys = self.keys_of(new_name)
        if mode := next(filter(None, map(self.modes.get, keys)), ""):
            self.modes |= {key: self.modes.get(key) or mode for key in keys}
        if limits := [self.limits[key] for key in keys if key in self.limits]:
            self.limits |= dict.fromkeys(keys, min(limits))
        for marked in (self.cut_off, self.no_alcohol, self.unwell, self.advised):
            if {*marked} & {*keys}:
                marked += [key for key in keys if key not in marked]
                self.modes = dict.fromkeys(keys, "") | self.modes

        def renamed(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(new_name if person(each) == person(name) else each for each in names)

        self.doubts = [
            replace(d, who=replace(d.who, names=renamed(d.who.names), among=renamed(d.who.among)))
            for d in self.doubts
        ]

    def tell_apart(self, names: list[str]) -> None:
        """Names that sit at one table are different people. Each keeps what it has."""
        for name in names:
            if any(person(other) in self.keys_of(name)[1:] for other in names):
                self.corrections = [pair for pair in self.corrections if person(name) not in pair]

    def _copy(self, source: "Wishes", known_as: str, key: str) -> None:
        for field in PERSONAL:
            theirs, ours = getattr(source, field), getattr(self, field)
            if known_as in theirs and isinstance(ours, list):
                _mark(ours, key, True)
            elif known_as in theirs:
                both = ours.get(key, ""), theirs[known_as]
                ours[key] = min((each for each in both if each != ""), default="")

    def _settle_doubts(self, key: str, up_to: Wish) -> None:
        doubts, self.doubts = self.doubts, []
        for doubt in doubts:
            settled = GRAVITY(doubt.wish) <= GRAVITY(up_to)
            names = tuple(each for each in doubt.who.names if not settled or person(each) != key)
            if who := replace(doubt.who, names=names):
                self.doubts.append(replace(doubt, who=who))


def _mark(keys: list[str], key: str, applies: bool) -> None:
    if applies and key not in keys:
        keys.append(key)
