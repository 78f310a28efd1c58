"""The manual's examples, run."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest

from host.acts.intents import INTENTS
from host.game.rules import CHOICES, PRESETS
from host.storage.decks import load_decks
from scripts.draw_machine import diagram
from tests.support.typed import Typed
from tests.test_cli import COMMAND

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SESSION = re.compile(r"(?s)```console\n\$ party-host (--text.*?)\n(.*?)```")


def page(name):
    return (ROOT / "docs" / name).read_text()


def house_rules():
    return page("reference.md").split("\n## House rules\n")[1]


def write_files(text, home):
    for name, content in re.findall(r'(?s)```\w+ title="(.*?)"\n(.*?)```', text):
        (home / name).write_text(content)


@pytest.mark.parametrize(
    "path", [p for p in PAGES if SESSION.search(p.read_text())], ids=lambda p: p.name
)
def test_transcripts(path, home):
    write_files(path.read_text(), home)
    for flags, shown in SESSION.findall(path.read_text()):
        typed = "".join(re.findall(r"(?m)^> (.*\n)", shown))
        done = subprocess.run(
            [*COMMAND, *shlex.split(flags)], input=typed, capture_output=True, text=True
        )
        assert done.stdout == re.sub(r"(?m)^> .*\n", "", shown)


def test_the_example_decks(home):
    write_files(page("own-files.md"), home)
    decks = load_decks(home, replace=True).cards
    assert {deck: [card.text for card in cards] for deck, cards in decks.items()} == {
        "truth": ["Who here is always late?", "Who ate the cake, really?"],
        "dare": [
            "Sing the theme of our old school.",
            "Tell {other} what you first thought of them.",
            "Be a goose until your next turn.",
        ],
        "group": ["Sing our song."],
    }


def test_every_house_rule_is_listed_with_a_phrase_that_sets_it():
    table_rows = re.findall(r"(?m)^\| `(\w+)` \| (`.*`) \| [^|]* \| ([^|]*) \|$", house_rules())
    rows = [
        (name, value.strip("`"), phrase)
        for name, values, phrases in table_rows
        for value, phrase in zip(values.split(", "), phrases.split("; "), strict=True)
    ]
    assert {(name, value) for name in CHOICES for value in CHOICES[name]} <= {
        row[:2] for row in rows
    }
    table = Typed("", hands="secret")
    for name, value, phrase in reversed(rows):
        assert table.speak(phrase).heard == ("rule", f"{name}={value}")
        table.speak(*["yes, everyone"] * (table.ask.get("about") == "looser_limit"))
        assert getattr(table.night.rules, name) == value


def test_every_preset_is_listed_with_a_phrase_that_sets_it():
    rows = re.findall(r"(?m)^\| `(\w+)` \| [^|]* \| ([^|]*) \|$", house_rules())
    assert [name for name, _ in rows] == list(PRESETS)
    for name, phrase in rows:
        rules = Typed("", ties="safe").speak(phrase).night.rules
        assert PRESETS[name].items() <= vars(rules).items()


def test_every_command_is_named_among_the_events():
    listed = set(re.findall(r"`(\w+)`", page("events.md")))
    assert set(INTENTS) <= listed


def test_the_diagram_is_the_machines():
    assert diagram() in page("architecture.md")


@pytest.mark.parametrize("path", PAGES, ids=lambda p: p.name)
def test_links_lead_somewhere(path):
    for name, section in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text()):
        target = path.parent / name if name else path
        assert target.exists(), name
        if section:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text().lower())
            assert section in [re.sub(r"[^\w -]", "", it).replace(" ", "-") for it in headings]
