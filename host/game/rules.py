"""House rules, modes and the other choices that a table makes."""

from dataclasses import dataclass, fields, replace

from host.errors import InputError, suggestion

GAMES = ("night", "bus", "river")
MODES = ("drinks", "soft", "dare")
FEWEST_PLAYERS = 2
MOST_PLAYERS = 12
SHOT = 4
HIGHEST_LIMIT = 9999

# The default comes first. `limit` also takes a number.
CHOICES = {
    "reward": ("off", "on"),
    "suit_stake": ("1", "2", "shot"),
    "ties": ("lose", "safe", "double"),
    "pyramid": ("linear", "double"),
    "bus": ("classic", "face_card"),
    "face_values": ("flat", "rising", "shot"),
    "river_length": ("4", "5"),
    "counting": ("off", "on"),
    "hands": ("open", "secret"),
    "dares": ("paced", "every"),
    "limit": ("off",),
}
RIVER_RULES = ("river_length", "counting")
PENALTY_RULES = ("dares", "limit")


@dataclass(frozen=True)
class HouseRules:
    reward: str = "off"
    suit_stake: str = "1"
    ties: str = "lose"
    pyramid: str = "linear"
    bus: str = "classic"
    face_values: str = "flat"
    river_length: str = "4"
    counting: str = "off"
    hands: str = "open"
    dares: str = "paced"
    limit: str = "off"

    def having(self, name: str, value: str) -> "HouseRules":
        name, value = checked_rule(name, value)
        return replace(self, **{name: value})

    def unusual(self) -> dict[str, str]:
        """The rules that differ from the default."""
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        return {name: value for name, value in values.items() if value != CHOICES[name][0]}


def checked_rule(name: str, value: str) -> tuple[str, str]:
    """The rule's name and value in their standard spelling."""
    name = name.strip().lower().replace("-", "_").replace(" ", "_")
    value = value.strip().lower()
    if name not in CHOICES:
        raise InputError(f"unknown house rule {name!r}{suggestion(name, CHOICES)}")
    if name == "limit":
        if value.isascii() and value.isdigit() and len(value) <= len(str(HIGHEST_LIMIT)):
            return name, str(int(value))
        if value != "off":
            raise InputError(f"limit must be off or a number up to {HIGHEST_LIMIT}, not {value!r}")
    if name == "bus":
        value = value.replace("-", "_").replace(" ", "_")
    if value not in CHOICES[name]:
        raise InputError(f"{name} must be one of {', '.join(CHOICES[name])}, not {value!r}")
    return name, value
