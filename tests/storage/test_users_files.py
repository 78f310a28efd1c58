import re

import pytest

from host.errors import InputError
from host.frontends.opening import load_grammar, load_lines
from host.speech.profiles import load_profile
from host.storage.decks import load_decks
from host.storage.settings import load_settings
from tests.support.typed import Typed

DARES = ["Sing José's song, loudly; twice.", 'Say "hello" to the café.']
SHEET = ["Type,Text", f'dare,"{DARES[0]}"', 'dare,"Say ""hello"" to the café."']
SAVED_AS = {
    "clean": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows": lambda text: text.replace("'", "\u2019").replace("\n", "\r\n").encode("cp1252"),
    "blank lines": lambda text: f"\n{text}\n\n".replace("\n", "\n\n").encode(),
}
saved_any_way = pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)


def own(home, deck="dare"):
    return [card.text for card in load_decks(home, replace=True).cards[deck]]


@saved_any_way
@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("dares.txt", DARES),
        ("Dares.TXT", ["# Ours", "Dares:", *DARES, DARES[0]]),
        ("dares.csv", [line.removeprefix("dare,") for line in SHEET[1:]]),
        ("dares.csv", ["Our dares", "DARE", *DARES]),
        ("truth_or_dare.csv", SHEET),
        ("truth_or_dare.csv", SHEET[1:]),
        (
            "truth_or_dare.csv",
            ["Party;", ";", "TYPE;text", *(line.replace("dare,", "Dare;") for line in SHEET[1:])],
        ),
        (
            "truth_or_dare.csv",
            ["Truths,Dares", *(line.replace("dare,", "Why?,") for line in SHEET[1:])],
        ),
    ],
)
def test_dares_as_people_save_them(home, name, lines, save):
    (home / name).write_bytes(save("\n".join(lines)))
    assert own(home) == DARES


@saved_any_way
def test_settings_phrases_and_lines_as_people_save_them(home, save):
    (home / "Settings.toml").write_bytes(
        save(
            'Mode = \u201cSoft\u201d\nplayers = ["Zoë", "Ben"]\n'
            "[Rules]\nCounting = True\nlimit = 30"
        )
    )
    (home / "phrases.yaml").write_bytes(
        save("Color:\n  Red:\n    - \u201cIt's rosé\u201d\nconfirm:\n  yes: aye")
    )
    (home / "lines.yaml").write_bytes(save('Ask_Color: "{name}, what\'s it to be, chérie?"'))
    settings = load_settings()
    assert (settings.mode, settings.players) == ("soft", ("Zoë", "Ben"))
    assert settings.rules.unusual() == {"counting": "on", "limit": "30"}
    table = Typed().type("it's rosé")
    assert table.heard == ("color", "red")
    assert table.said.endswith("Ben, what's it to be, chérie?")
    assert "it's rosé" in table.conversation.expectation().phrases
    assert table.type("quit", "aye").conversation.finished


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("settings.toml", '\nmoed = "soft"', "line 2: unknown setting 'moed'; did you mean 'mode'"),
        (
            "settings.toml",
            '[rules]\n\ntise = "safe"',
            "line 3: unknown house rule 'tise'; did you mean 'ties'",
        ),
        ("settings.toml", "[rules]\nriver_length = 6", "line 2: river_length must be one of 4, 5"),
        ("settings.toml", "seed = 1\nmode = soft", "line 2: invalid value"),
        (
            "phrases.yaml",
            "colour:\n  red:\n    - rouge",
            "line 1: unknown name 'colour'; did you mean 'color'",
        ),
        ("phrases.yaml", "color: rouge", "line 1: put this under one of: red, black"),
        ("phrases.yaml", "repeat:\n  - (eh|what", "line 2: a closing ) is missing"),
        ("phrases.yaml", "repeat:\n  - [eh] what", "line 2: put this text in double quotes"),
        ("phrases.yaml", 'repeat: "eh {player}"', "line 1: {player} cannot be used here"),
        (
            "phrases.yaml",
            'give:\n  share: "{player} suffers"',
            "line 2: this phrase needs {number}",
        ),
        ("phrases.yaml", "repeat: " + "(a|b|c|d) " * 15, "line 1: this template makes more than"),
        (
            "phrases.yaml",
            "repeat: (a;b;c;d;e;f;g;h;i;j;k;l)",
            "line 1: this template makes more than",
        ),
        ("phrases.yaml", "parts:\n  loop: a <loop>", "line 2: a <part> refers to itself"),
        (
            "phrases.yaml",
            "repeat: &a [eh]\nhelp: *a",
            "line 2: nested too deeply, or uses a YAML alias",
        ),
        (
            "lines.yaml",
            "\nask_colour: Well?",
            "line 2: unknown line 'ask_colour'; did you mean 'ask_color'",
        ),
        (
            "lines.yaml",
            'ask_color: "{nam}?"',
            "line 1: ask_color has no placeholder {nam}; it takes {name}",
        ),
        (
            "truth_or_dare.csv",
            "type,text\ndare,Sing\ntruht,Why?",
            "line 3: the type must be truth, dare or group",
        ),
        ("dares.csv", 'Sing\n"Dance\nHum', "line 2: a quotation mark is never closed"),
        ("dares.txt", "Sing\n" + "la " * 200, "line 2: longer than the limit of 500 characters"),
        ("dares.txt", "Sing\n" * 300_000, "larger than the limit of 1 MB"),
        ("dares.txt", "PK\3\4\0\0\0", "not a text file"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_the_file_the_line_and_the_cause(home, name, text, message):
    (home / name).write_text(text)
    with pytest.raises(InputError, match=re.escape(name) + ".*" + re.escape(message)):
        load_settings(), load_grammar(), load_lines(), load_decks(home)


@saved_any_way
def test_voice_profiles_as_people_save_them(home, save):
    path = home / "voices" / "profiles.yaml"
    path.parent.mkdir()
    path.write_bytes(save("Zoë:\n  speed: 1.5"))
    assert load_profile("zoë").speed == 1.5
    path.write_bytes(save("Zoë:\n  speed: 1.5\n voice: x"))
    with pytest.raises(InputError, match=r"profiles\.yaml, line"):
        load_profile(None)
