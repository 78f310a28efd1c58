"""House rules, modes and the other choices that a table makes."""

import re
from dataclasses import dataclass, replace

from host.errors import InputError, suggestion

GAMES = ("night", "bus", "river")
MODES = ("drinks", "soft", "dare")
FEWEST_PLAYERS = 2
MOST_PLAYERS = 12
SHOT = 4
HIGHEST_NUMBER = 9999

# The default comes first.
CHOICES = {
    "reward": ("off", "on", "all"),
    "stakes": ("flat", "rising"),
    "suit_stake": ("1", "2", "shot"),
    "ties": ("lose", "safe", "double", "redraw"),
    "same": ("off", "on"),
    "pyramid": ("linear", "double"),
    "pyramid_rows": ("5", "4", "3"),
    "bus": ("classic", "face_card", "growing"),
    "flips": ("host", "rider"),
    "ride": ("10", "endless"),
    "bets": ("off", "on"),
    "face_values": ("flat", "rising", "shot"),
    "river_length": ("4", "5"),
    "counting": ("off", "on"),
    "hands": ("open", "secret"),
    "dares": ("paced", "every"),
    "heat": ("mild", "bold"),
    "limit": ("50", "off"),
}
LOWEST_NUMBER = {"ride": 1, "limit": 0}  # These also take a number.
# The rules that cannot change while this part of the game is under way.
SHAPES = {
    "hands": "hands",
    "pyramid": "pyramid",
    "pyramid_rows": "pyramid",
    "bus": "bus",
    "bets": "bets",
    "river_length": "river",
    "counting": "river",
}
PRESETS = {
    "classic": {name: values[0] for name, values in CHOICES.items() if name != "limit"},
    "quick": {"pyramid_rows": "4", "ride": "5"},
    "by_the_book": {"ride": "endless", "dares": "every", "flips": "rider"},
    "wild": {"reward": "all", "same": "on", "bets": "on", "heat": "bold"},
}


@dataclass(frozen=True)
class HouseRules:
    reward: str = "off"
    stakes: str = "flat"
    suit_stake: str = "1"
    ties: str = "lose"
    same: str = "off"
    pyramid: str = "linear"
    pyramid_rows: str = "5"
    bus: str = "classic"
    flips: str = "host"
    ride: str = "10"
    bets: str = "off"
    face_values: str = "flat"
    river_length: str = "4"
    counting: str = "off"
    hands: str = "open"
    dares: str = "paced"
    heat: str = "mild"
    limit: str = "50"

    def having(self, name: str, value: str) -> "HouseRules":
        return self.having_all({name: value})

    def having_all(self, rules: dict[str, str]) -> "HouseRules":
        return replace(self, **dict(checked_rule(*rule) for rule in rules.items()))

    @property
    def most_misses(self) -> int | None:
        """On a classic bus."""
        return None if self.ride == "endless" else int(self.ride)

    def unusual(self) -> dict[str, str]:
        """The rules that differ from the default."""
        return {name: value for name, value in vars(self).items() if value != CHOICES[name][0]}


def stricter_limit(one: str, other: str) -> str:
    return min(one, other, key=lambda limit: HIGHEST_NUMBER + 1 if limit == "off" else int(limit))


def checked_rule(name: str, value: str) -> tuple[str, str]:
    """The rule's name and value in their standard spelling."""
    name, value = _standard(name), value.strip().lower()
    if name not in CHOICES:
        raise InputError(f"unknown house rule {name!r}{suggestion(name, CHOICES)}")
    if _standard(value) in CHOICES[name]:
        return name, _standard(value)
    if name not in LOWEST_NUMBER:
        raise InputError(f"{name} must be one of {', '.join(CHOICES[name])}, not {value!r}")
    if re.fullmatch("[0-9]{1,4}", value) and int(value) >= LOWEST_NUMBER[name]:
        return name, str(int(value))
    numbers = f"a number from {LOWEST_NUMBER[name]} up to {HIGHEST_NUMBER}"
    raise InputError(f"{name} must be {CHOICES[name][-1]} or {numbers}, not {value!r}")


def checked_preset(name: str) -> str:
    """The preset's name in its standard spelling."""
    if _standard(name) not in PRESETS:
        raise InputError(f"preset must be one of {', '.join(PRESETS)}, not {name!r}")
    return _standard(name)


def _standard(word: str) -> str:
    return re.sub("[- ]", "_", word.strip().lower())
