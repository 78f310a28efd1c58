"""Shows how each of the user's own files is read."""

import io
from collections.abc import Iterator
from contextlib import redirect_stderr
from pathlib import Path

from host.errors import InputError
from host.frontends.opening import load_grammar, load_lines
from host.paths import user_folder
from host.speech.profiles import load_profiles
from host.storage.decks import find_decks, own_cards
from host.storage.settings import Settings, load_settings
from host.storage.userfiles import find, user_entries
from host.tools.doctor.finding import Finding

CHECK = "own files"
NAMES = {"truth": "truth", "dare": "dare", "group": "group dare"}
MOST_RANGES = 8


def check_own_files() -> list[Finding]:
    folder, findings = user_folder(), []
    with redirect_stderr(io.StringIO()) as warnings:
        readings = [read(folder) for read in (_settings, _phrases, _lines, _voices)]
        readings += [_deck(path, named) for path, named in find_decks(folder).items()]
        for reading in readings:
            try:
                findings += [Finding(CHECK, "ok", detail) for detail in reading]
            except InputError as error:
                findings.append(Finding(CHECK, "fault", str(error)))
    lines = [line.removeprefix("party-host: ") for line in warnings.getvalue().splitlines()]
    return findings + [Finding(CHECK, "warning", line) for line in lines]


def _settings(folder: Path) -> Iterator[str]:
    if path := find(folder, "settings.toml"):
        given, usual = vars(load_settings(folder)), vars(Settings())
        keys = [key for key in given if given[key] != usual[key] and "rules" not in key]
        yield f"{path} changes {', '.join([*keys, *given['given_rules']]) or 'nothing'}"


def _phrases(folder: Path) -> Iterator[str]:
    if entries := user_entries(folder, "phrases"):
        load_grammar()
        keys = dict.fromkeys(".".join(entry.keys) for entry in entries)
        yield f"{entries[0].path} holds {_counted(len(entries), 'phrase')}, for {', '.join(keys)}"


def _lines(folder: Path) -> Iterator[str]:
    if entries := user_entries(folder, "lines"):
        yield f"{entries[0].path} replaces {', '.join(load_lines().replaced) or 'nothing'}"


def _voices(folder: Path) -> Iterator[str]:
    if (path := folder / "voices" / "profiles.yaml").is_file():
        yield f"with {path}, the voices are {', '.join(load_profiles())}"


def _deck(path: Path, named: str | None) -> Iterator[str]:
    cards = own_cards(path, named)
    for deck, name in NAMES.items():
        if found := [each for each in cards if each.deck == deck]:
            count, bold = _counted(len(found), name), sum(each.card.bold for each in found)
            where = _ranges([each.line for each in found])
            yield f'{path} holds {count} ({bold} bold) on {where}, first "{found[0].card.text}"'
    for line, _, card in cards:
        if card.drinking:
            yield f'{path.name}, line {line}, is a drinking card: "{card.text}"'


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _ranges(numbers: list[int]) -> str:
    """Such as "lines 2-4, 7"."""
    lines = set(numbers)
    firsts = sorted(line for line in lines if line - 1 not in lines)
    lasts = sorted(line for line in lines if line + 1 not in lines)
    ranges = [f"{a}-{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True)]
    more = f" and others up to {lasts[-1]}" if ranges[MOST_RANGES:] else ""
    return f"line{'s' if len(lines) > 1 else ''} {', '.join(ranges[:MOST_RANGES])}{more}"
