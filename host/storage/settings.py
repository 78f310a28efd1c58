"""settings.toml: what a table wants every time, unless a flag says otherwise."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from host.errors import FileMistake, InputError, suggestion
from host.game.names import checked_name, checked_names
from host.game.rules import CHOICES, GAMES, MODES, PRESETS, HouseRules, checked_preset, checked_rule
from host.paths import user_folder
from host.storage.userfiles import find, key_form, read_text, straighten_quoting

ENGINES = ("auto", "vosk", "whisper")
CHOSEN_FROM = {"game": GAMES, "mode": MODES, "engine": ENGINES, "decks": ("add", "replace")}
LONGEST_LINE = 1000
ASSIGNMENT = re.compile(r"\s*(\w[\w' -]*+)\s*=(.*)")
SWITCH = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


@dataclass(frozen=True)
class Settings:
    players: tuple[str, ...] = ()
    game: str | None = None
    mode: str | None = None
    rules: HouseRules = field(default_factory=HouseRules)
    seed: int | None = None
    engine: str = "auto"
    model: Path | None = None
    voice: str | None = None
    microphone: str | None = None
    speaker: str | None = None
    decks: str = "add"
    preset: str | None = None  # already applied to `rules`
    remarks: bool = True
    pronunciations: dict[str, str] = field(default_factory=dict, hash=False)
    # The rules that the file or its preset names, which may be defaults.
    given_rules: dict[str, str] = field(default_factory=dict, hash=False)


_NOT_KEYS = ("pronunciations", "given_rules")
KEYS = (*(it.name for it in fields(Settings) if it.name not in _NOT_KEYS), "pronounce", *CHOICES)


def load_settings(folder: Path | None = None) -> Settings:
    path = find(folder or user_folder(), "settings.toml")
    settings = Settings()
    if path is None:
        return settings
    lines = straighten_quoting(read_text(path)).split("\n")
    for key, value, is_rule in _flattened(_parsed(path, lines)):
        try:
            settings = _having(settings, key_form(key), value, is_rule, path)
        except InputError as error:
            raise FileMistake(path, _line_of(key, lines), str(error)) from error
    # Wherever the preset stands in the file, a single rule overrides it.
    given = PRESETS.get(settings.preset or "", {}) | settings.given_rules
    return replace(settings, rules=settings.rules.having_all(given), given_rules=given)


def _parsed(path: Path, lines: list[str]) -> dict[str, Any]:
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE and not line.lstrip().startswith("#"):
            raise FileMistake(path, number, f"longer than the limit of {LONGEST_LINE:,} characters")
    text = "\n".join(line and _as_toml(line) for line in lines)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).partition(" (at ")
        found = re.match(r"line (\d+)", place)
        number = int(found[1]) if found else len(text.rstrip().split("\n"))
        raise FileMistake(path, number, f'{cause.lower()}; write it as name = "value"') from error
    except (RecursionError, ValueError) as error:
        raise FileMistake(path, None, "holds a value that is too large to be a setting") from error


def _as_toml(line: str) -> str:
    """People write True, a name such as Zoë without quotes, and "C:\\temp" with one backslash."""
    line = re.sub(r"(?i)=\s*(true|false)\s*$", lambda found: found[0].lower(), line)
    if not (found := ASSIGNMENT.fullmatch(line)):
        return line
    key, value = found[1].strip(), found[2].strip()
    is_path = key.lower() in ("model", "voice") and value.startswith('"')
    if is_path and "\\" in value.replace("\\\\", "").split('"')[1]:
        value = value.replace("\\", "\\\\")
    return f'"{key}" = {value}'


def _line_of(key: str, lines: list[str]) -> int:
    """The last line that sets this key."""
    names = {n: line.partition("=")[0].split(".")[-1] for n, line in enumerate(lines, 1) if line}
    setting = (n for n in names if key_form(names[n].strip("[]\"' \t")) == key_form(key))
    return max(setting, default=1)


def _flattened(table: dict[str, Any]) -> Iterator[tuple[str, Any, bool]]:
    for key, value in table.items():
        if key_form(key) in ("rules", "house_rules") and isinstance(value, dict):
            yield from ((name, each, True) for name, each in value.items())
        elif key_form(key) == "pronounce" and isinstance(value, dict):
            # A setting added last falls under this table too, and is no one's name.
            strays = {name: each for name, each in value.items() if key_form(name) in KEYS}
            yield from ((name, each, False) for name, each in strays.items())
            yield key, {name: value[name] for name in value if name not in strays}, False
        else:
            yield key, value, False


def _having(settings: Settings, key: str, value: Any, is_rule: bool, path: Path) -> Settings:
    # Either kind of key is taken in either place: a line added last falls under [rules].
    if key in CHOICES or (is_rule and key not in KEYS):
        word = {True: "on", False: "off"}[value] if isinstance(value, bool) else str(value)
        name, word = checked_rule(key, word)
        return replace(settings, given_rules=settings.given_rules | {name: word})
    if key == "pronounce":
        return replace(settings, pronunciations=_pronunciations(value))
    if key not in KEYS:
        raise InputError(f"unknown setting {key!r}{suggestion(key, KEYS)}")
    return replace(settings, **{key: _checked(key, value, path)})


def _checked(key: str, value: Any, path: Path) -> Any:
    if key == "rules":
        raise InputError("write [rules] on a line of its own, with one rule on each line below")
    if key == "seed":
        if not re.fullmatch(r"-?[0-9]{1,40}", str(value)):
            raise InputError(f"seed must be a whole number, not {value!r}")
        return int(value)
    if key == "remarks":
        if str(value).strip().lower() not in SWITCH:
            raise InputError(f"remarks must be true or false, not {value!r}")
        return SWITCH[str(value).strip().lower()]
    if key == "players" and isinstance(value, list):
        if len(value) != 1:
            return checked_names([str(name) for name in value])
        [value] = value  # ["Ana, Ben"]
    if not isinstance(value, str):
        raise InputError(f"{key} must be text in double quotes")
    if key == "players":
        return checked_names(re.split("[,;]", value))
    if key == "preset":
        return checked_preset(value)
    if key == "model":
        return path.parent / Path(value).expanduser()
    if key not in CHOSEN_FROM:
        return value.strip()
    if value.strip().lower() not in CHOSEN_FROM[key]:
        raise InputError(f"{key} must be one of {', '.join(CHOSEN_FROM[key])}, not {value!r}")
    return value.strip().lower()


def _pronunciations(value: Any) -> dict[str, str]:
    if not isinstance(value, dict) or not all(isinstance(each, str) for each in value.values()):
        raise InputError('write [pronounce], and below it lines such as Niamh = "Neev"')
    return {checked_name(name): checked_name(said) for name, said in value.items()}
