"""A user's lines and phrases, once the host's own have been renamed or removed."""

import pytest

from host.frontends.opening import load_grammar, load_lines
from host.narration import lines
from host.paths import shipped
from host.storage import own_phrases
from host.storage.outdated import read_renames, renamed
from host.storage.userfiles import Entry, shipped_entries
from tests.support.typed import Typed

GRAMMAR = {
    ("color", "red"): ["red"],
    ("give", "share"): ["{number} to {player}"],
    ("repeat",): ["repeat"],
    ("parts", "pick"): ["say"],
}


@pytest.fixture
def renames(home, monkeypatch):
    path = home / "renames"
    for module in (lines, own_phrases):
        monkeypatch.setattr(module, "RENAMES", path)
    return path


def test_a_renamed_line_is_still_said(home, renames, capsys):
    renames.write_text("first_ask: second_ask\nsecond_ask: ask_color\nask_suit: ask_color")
    (home / "lines.yaml").write_text(
        'first_ask: "{name}?"\nfirst_ask_dare: "Dare, {name}?"\nask_suit: "Suit, {name}?"'
    )
    own = load_lines()
    assert own.say("ask_color", name="Ana") == "Ana?"
    assert own.say("ask_color", "dare", name="Ana") == "Dare, Ana?"
    assert own.say("ask_suit", name="Ana") == "Suit, Ana?"
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("table", "keys", "text", "now"),
    [
        ("colour: color", ("colour", "red"), "ruby", (("color", "red"), "ruby")),
        ("color.rouge: color.red", ("color", "rouge"), "ruby", (("color", "red"), "ruby")),
        ("a.b: c\nc: repeat", ("a", "b"), "eh", (("repeat",), "eh")),
        ("color: repeat", ("color", "red"), "ruby", (("color", "red"), "ruby")),
        ("parts.go: parts.pick", ("repeat",), "<go> eh", (("repeat",), "<pick> eh")),
        ("parts.go: parts.pick", ("parts", "go"), "try", (("parts", "pick"), "try")),
    ],
)
def test_a_renamed_phrase_is_moved(renames, capsys, table, keys, text, now):
    renames.write_text(table)
    grammar = {keys: list(texts) for keys, texts in GRAMMAR.items()}
    own_phrases.add_own(grammar, [Entry(keys, text, renames, 1)])
    assert (grammar.keys(), grammar[now[0]][-1]) == (GRAMMAR.keys(), now[1])
    assert capsys.readouterr().err == ""


def test_each_shipped_rename_leads_to_a_key_of_today():
    table = read_renames(lines.RENAMES)
    assert [old for old in table if renamed(old, table)[0] not in load_lines()] == []
    table = read_renames(own_phrases.RENAMES)
    entries = shipped_entries(shipped("grammars") / "en.yaml")
    known = {entry.keys[: n + 1] for entry in entries for n in range(len(entry.keys))}
    assert [old for old in table if renamed(old, table) not in known] == []


@pytest.mark.parametrize(
    ("name", "text", "warning"),
    [
        ("lines", "ask_colour:\n- A\n- B", "2: left out: unknown line 'ask_colour'; did you mean"),
        ("lines", "ask_colour_dare: Well?", "2: left out: unknown line 'ask_colour_dare'"),
        ("lines", 'ask_suit: "{nam}?"', "2: left out: ask_suit has no placeholder {nam}; it takes"),
        ("lines", 'ask_suit_dare: "{x}"', "2: left out: ask_suit_dare has no placeholder {x}"),
        ("lines", 'list_or: "{first} or { {last}"', "2: left out: a brace is not part of"),
        ("lines", 'list_or: "{first} {} {last}"', "2: left out: a brace is not part of"),
        ("phrases", "colour:\n red:\n - a\n - b", "2: left out: unknown name 'colour'; did you me"),
        ("phrases", "color:\n rde: [a, b]", "3: left out: unknown name 'rde'; did you mean 'red'"),
        ("phrases", "color: rouge", "2: left out: put this under one of: red, black"),
        ("phrases", 'help: "eh {player}"', "2: left out: {player} cannot be used here"),
        ("phrases", 'give:\n share: "{player} suffers"', "3: left out: this phrase needs {number}"),
        ("phrases", 'help: "<gone> me"', "2: left out: unknown part <gone>"),
    ],
)
def test_what_no_longer_fits_costs_one_warning_and_the_rest_works(
    home, capsys, name, text, warning
):
    files = {"lines": 'ask_color: "Well, {name}?"\n', "phrases": "repeat: [encore]\n"}
    for each, good in files.items():
        (home / f"{each}.yaml").write_text(good + text * (each == name))
    assert Typed().type("encore").said.endswith("Well, Ana?")
    [line] = capsys.readouterr().err.splitlines()
    assert f"{name}.yaml, line {warning}" in line


def test_a_part_that_is_left_out_takes_its_phrases_with_it(home, capsys):
    (home / "phrases.yaml").write_text('parts:\n  mine: "<gone> x"\nrepeat: "<mine> y"')
    load_grammar()
    first, second = capsys.readouterr().err.splitlines()
    assert "unknown part <gone>" in first and "unknown part <mine>" in second


def test_a_users_line_that_lacks_a_value_gives_way_to_the_hosts(home):
    def entries(**texts):
        return [Entry((key,), text, home, 1) for key, text in texts.items()]

    host = entries(hit="Sip.", hit_dare="Dare.", hit_takes="{rank}")
    own = lines.Lines(host, entries(hit="A {rank}!", hit_dare="{rank}?", hit_soft="{rank}."))
    assert own.say("hit", rank="two") == "A two!"
    assert own.say("hit") == own.say_unaddressed("hit", "soft") == own.nth("hit", 1) == "Sip."
    assert own.say("hit", "dare") == "Dare."
