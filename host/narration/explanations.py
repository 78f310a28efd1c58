"""How each phase is played, under the rules in force."""

from host.game.night import Night
from host.game.rules import HouseRules
from host.narration.wording import Wording, shared_mode
from host.storage.memory import Memory

# The rules that each explanation leaves out, and that a table has to know.
RULES_OF = {
    "dealing": ("stakes", "reward", "suit_stake", "ties", "same", "dares"),
    "pyramid": ("pyramid_rows",),
    "secret_pyramid": ("pyramid_rows",),
    "bus": ("ride",),
    "face_bus": ("face_values",),
    "growing_bus": ("face_values",),
    "river": ("river_length", "counting"),
}


def topic_of(rules: HouseRules, phase: str) -> str:
    if phase == "bus":
        return {"face_card": "face_bus", "growing": "growing_bus"}.get(rules.bus, phase)
    return "secret_pyramid" if phase == "pyramid" and rules.hands == "secret" else phase


def needs_explaining(night: Night, memory: Memory, phase: str) -> bool:
    """It does if it is new to anyone, and always or never if the table has asked for that."""
    heard = memory.explained.get(topic_of(night.rules, phase), [])
    return memory.wordiness + any(name.casefold() not in heard for name in night.names) > 0


def explanation(night: Night, words: Wording, phase: str, basics: bool = True) -> list[str]:
    """The house rules are told even to a table that knows the `basics`."""
    topic, mode, told = topic_of(night.rules, phase), shared_mode(night), night.rules.unusual()
    if basics:
        told["ride"] = night.rules.ride
    if mode != "dare":
        told.pop("dares", None)
    house = [name for name in RULES_OF.get(topic, ()) if name in told]
    key = words.lines.narrowed(f"explain_{topic}", "rising" if "stakes" in house else "")
    said = [words.lines.say(key, mode)] if basics else []
    return said + [rule_line(words, name, told[name], mode) for name in house]


def rule_line(words: Wording, name: str, value: str, mode: str = "") -> str:
    key = f"rule_{name}_{value}"
    if key in words.lines:
        return words.lines.say(key, mode, limit=value)
    misses = words.counted(int(value), "miss_count")
    return words.lines.say(f"rule_{name}", mode, limit=value, misses=misses)
