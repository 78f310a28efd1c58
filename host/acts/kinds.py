"""The acts. Each is what one clause of an utterance, or one tap, asks for."""

from enum import StrEnum

from msgspec import Struct


class Who(Struct, frozen=True, omit_defaults=True):
    """Whom an act is about. These are people, who need not have seats."""

    names: tuple[str, ...] = ()
    me: bool = False
    everyone: bool = False
    unknown: bool = False  # There is someone else, whom the host has to ask for.
    among: tuple[str, ...] = ()  # who that may be, when a name fitted several

    def __bool__(self) -> bool:
        return bool(self.names or self.me or self.everyone or self.unknown)

    def __or__(self, other: "Who") -> "Who":
        return Who(
            tuple(dict.fromkeys(self.names + other.names)),
            self.me or other.me,
            self.everyone or other.everyone,
            self.unknown or other.unknown,
            self.among or other.among,
        )

    def said_by(self, speaker: str | None) -> "Who":
        """With that name for "me". Without one, the host has to ask."""
        if not self.me:
            return self
        others = Who(self.names, False, self.everyone, self.unknown, self.among)
        return others | (Who((speaker,)) if speaker else SOMEONE)


NOBODY, ME, EVERYONE, SOMEONE = Who(), Who(me=True), Who(everyone=True), Who(unknown=True)


class Act(Struct, frozen=True, tag=True, omit_defaults=True):
    """An answer or a command. Those that need more than a value have classes of their own."""

    intent: str
    value: str | None = None
    who: Who = NOBODY


class Sharing(Act, frozen=True):
    """Who gets how many. Those with None share what is left."""

    shares: tuple[tuple[str, int | None], ...] = ()
    called_out: bool = False  # a big gift on a bare name, which may just have been a shout


class Naming(Act, frozen=True):
    """New names, for seats or for the player in `who`."""

    names: tuple[str, ...] = ()
    unnamed: int = 0  # further people: "me and three others" is four


class Start(Naming, frozen=True):
    """A game, which is the value, with its players and its mode if they were said."""

    mode: str | None = None


class Wish(StrEnum):
    """What care can be asked for, the lightest first."""

    LIMIT = "limit"  # It is the act's value.
    DARE = "dare"
    SOFT = "soft"
    NO_ALCOHOL = "no_alcohol"  # soft where the table drinks. Dares stay dares.
    CHILDREN = "children"
    CUT_OFF = "cut_off"
    ILL = "ill"
    EMERGENCY = "emergency"

    @property
    def cuts_off(self) -> bool:
        return self in (Wish.CUT_OFF, Wish.ILL, Wish.EMERGENCY)


class Care(Act, frozen=True):
    """A request for care. An act is one if it has this class, and in no other way."""

    wish: Wish = Wish.CUT_OFF


def care(wish: Wish, who: Who, limit: int | None = None) -> Care:
    if wish is Wish.LIMIT:
        return Care("own_limit", str(limit), who, wish)
    if wish.cuts_off:
        return Care("cut_off", None, who, wish)
    return Care("mode", "dare" if wish is Wish.DARE else "soft", who, wish)


def mode_change(mode: str, who: Who) -> Act:
    """Drinks are never care, and nor is the whole table's choice of dares."""
    if mode == "drinks" or (mode == "dare" and who.everyone):
        return Act("mode", mode, who)
    return care(Wish(mode), who)


def sharing(*shares: tuple[str, int | None], called_out: bool = False) -> Sharing:
    return Sharing("give", shares[0][0], NOBODY, shares, called_out)


AnyAct = Act | Sharing | Naming | Start | Care  # for files, which must tell them apart
