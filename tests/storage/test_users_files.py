import re
import unicodedata

import pytest
from hypothesis import given, strategies

from host.errors import InputError
from host.frontends.opening import load_grammar, load_lines
from host.speech.profiles import load_profile
from host.storage.decks import DareCard, load_decks
from host.storage.settings import load_settings
from host.storage.userfiles import read_text, user_entries
from tests.support.typed import Typed

DARES = ["Sing José's song, loudly; twice.", 'Say "hello" to the café.']
SHEET = ["Type,Text", f'dare,"{DARES[0]}"', 'dare,"Say ""hello"" to the café."']
SAVED_AS = {
    "clean": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-le"),
    "windows": lambda text: text.replace("'", "\u2019").replace("\n", "\r\n").encode("cp1252"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text).encode(),
    "fenced": lambda text: f"```\n{text}\n```".encode(),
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
        ("phrases.yaml", "repeat:\n  - (eh|what", "line 2: a closing ) is missing"),
        ("phrases.yaml", "repeat:\n  - [eh] what", "line 2: put this text in double quotes"),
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
            "truth_or_dare.csv",
            "type,text\ndare,Sing\ntruht,Why?",
            "line 3: the type must be truth, dare or group",
        ),
        ("dares.csv", 'Sing\n"Dance\nHum', "line 2: a quotation mark is never closed"),
        ("dares.txt", "Sing\n" + "la " * 200, "line 2: longer than the limit of 500 characters"),
        ("dares.txt", "Sing\n" * 300_000, "larger than the limit of 1 MB"),
        ("dares.txt", r"{\rtf1\ansi Sing.\par}", "formatted text (RTF, HTML or PDF)"),
        ("dares.csv", "Ana,Sing.\nBen,Hum.", "line 1: several columns hold text"),
        ("dares.csv", "Sing.;Ana\nHum.;Ben", "line 1: several columns hold text"),
        ("dares.csv", "Date,Who,What\n1/2,Ana,Sing.", "line 1: several columns hold text"),
        ("truth_or_dare.csv", "Sing.\nWhy?", "line 1: is this a truth or a dare?"),
        ("truth_or_dare.txt", "Sing.", "line 1: is this a truth or a dare?"),
        ("truth_or_dare.csv", "type,text\ntruth,Why?\ndare,", "line 3: this dare has no text"),
        ("lines.yaml", "welcome: !Hola amigos", "line 1: put this text in double quotes"),
        ("lines.yaml", "welcome: &then hello", "line 1: put this text in double quotes"),
        ("lines.yaml", "ask_color: {name}", "line 1: put this text in double quotes"),
        ("settings.toml", 'seed = 1\npreset = "mad"', "line 2: preset must be one of classic"),
        ("settings.toml", "remarks = 3", "line 1: remarks must be true or false"),
        ("settings.toml", 'pronounce = "Neev"', "line 1: write [pronounce]"),
        ("dares.txt", '[\n  "Hum.",\n  "Bark."\n]', "line 1: this is JSON"),
        ("truth_or_dare.txt", "Friday\nTruths\nWhy?", "line 1: is this a truth or a dare?"),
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


@saved_any_way
@pytest.mark.parametrize("dare", ["Pay €2.", "Turn 360°", "Pay £1", "Sing to Zoë"])
def test_a_file_of_one_short_line(home, dare, save):
    (home / "dares.txt").write_bytes(save(dare))
    assert own(home) == [dare]


@given(strategies.text(strategies.characters(exclude_categories=("Cc", "Cs", "Cf", "Zl", "Zp"))))
def test_valid_utf_8_is_always_read_as_utf_8(home, text):
    (home / "dares.txt").write_text(text, encoding="utf-8")
    assert read_text(home / "dares.txt") == unicodedata.normalize("NFC", text)


HUM, SING, WHY = "Hum a tune.", "Sing, loudly.", "Why are you late?"


@pytest.mark.parametrize(
    ("name", "text", "cards"),
    [
        ("dares.csv", f"Card,Dare\n1,{HUM}", {"dare": [HUM]}),
        ("dares.csv", f"Card;Dare\nKing;{HUM}", {"dare": [HUM]}),
        ("dares.csv", f"Dare,Text\n1,{HUM}", {"dare": [HUM]}),
        ("dares.csv", f"Question,Dare\nQ1,{HUM}", {"dare": [HUM]}),
        ("dares.csv", f"Question,Dare\n{WHY},{HUM}", {"truth": [WHY], "dare": [HUM]}),
        ("dares.csv", f"Timestamp,Your dare\n1/2/2026 9:00 PM,{HUM}", {"dare": [HUM]}),
        ("dares.csv", f"Timestamp,Who?,Suggest a dare!\n9:00,Ana,{HUM}", {"dare": [HUM]}),
        ("dares.csv", f"Dare,Suggested by,Group\n{HUM},Ana,no", {"dare": [HUM]}),
        ("dares.csv", f"Dare,Suggested by\n{HUM},Ana", {"dare": [HUM]}),
        ("dares.csv", f"ID,Idee\n1,{HUM}", {"dare": [HUM]}),
        ("dares.csv", f',{HUM}\n,"{SING}"', {"dare": [HUM, SING]}),
        ("dares.csv", f";;{HUM};", {"dare": [HUM]}),
        ("dares.csv", f"Party list,\n,Dare\n,{HUM}", {"dare": [HUM]}),
        ("dares.csv", f"1,{HUM}\n2,{SING}", {"dare": [HUM, SING]}),
        ("dares.csv", "3, 2, 1, go!", {"dare": ["3, 2, 1, go!"]}),
        ("dares.csv", "Hop; then sit;\nMoo;", {"dare": ["Hop; then sit", "Moo"]}),
        ("dares.csv", "10,000 thanks", {"dare": ["10,000 thanks"]}),
        ("dares.csv", f"Name, loudly, a fruit\n{HUM}", {"dare": ["Name, loudly, a fruit", HUM]}),
        ("dares.csv", f"Tell the truth\n{HUM}", {"dare": ["Tell the truth", HUM]}),
        (
            "dares.csv",
            f"Hop\nBark\nMoo\nGroup dares\n{HUM}",
            {"dare": ["Hop", "Bark", "Moo"], "group": [HUM]},
        ),
        ("dares.csv", f"No,Dare\n1,Hop\nGroup dares,\n2,{HUM}", {"dare": ["Hop"], "group": [HUM]}),
        ("dares.csv", f"No,Dare\n1,Hop\nNo,Truth\n1,{WHY}", {"truth": [WHY], "dare": ["Hop"]}),
        (
            "truth_or_dare.csv",
            f"Category,Truth,Dare\nFunny,{WHY},{HUM}",
            {"truth": [WHY], "dare": [HUM]},
        ),
        ("truth_or_dare.csv", f"Category,Type,Text\nFunny,Dare,{HUM}", {"dare": [HUM]}),
        ("truth_or_dare.csv", f"dare,{SING}", {"dare": [SING]}),
        ("truth_or_dare.csv", f"{HUM},dare\n{WHY},truth", {"truth": [WHY], "dare": [HUM]}),
        (
            "truth_or_dare.csv",
            f"Ours\nTruths\n{WHY}\nDares\n{HUM}",
            {"truth": [WHY], "dare": [HUM]},
        ),
        ("Truth or dare.txt", f"Truth: {WHY}\nDare: {SING}", {"truth": [WHY], "dare": [SING]}),
        ("truth_or_dare.csv", "dare,Hop\ndare,Point", {"dare": ["Hop", "Point"]}),
        ("truth_or_dare.csv", "Truth,Dare\n,💃", {"dare": ["💃"]}),
        ("truth_or_dare.txt", f"dare,{HUM}", {"dare": [HUM]}),
        ("dares.txt", f"{HUM}\nTruths:\n{WHY}", {"truth": [WHY], "dare": [HUM]}),
        (
            "dares.txt",
            f"## TRUTHS\n----\n{WHY}\nSam's dares:\n{HUM}",
            {"truth": [WHY], "dare": [HUM]},
        ),
        ("dares.txt", f"1. {HUM}\n2) {SING}", {"dare": [HUM, SING]}),
        ("dares.txt", f"\u2022\t{HUM}", {"dare": [HUM]}),
        ("dares.txt", f"Card\tDare\n1\t{HUM}", {"dare": [HUM]}),
        (
            "truth_or_dare.txt",
            f"## Hard truths\n- {WHY}\n## Easy dares\n- {HUM}",
            {"truth": [WHY], "dare": [HUM]},
        ),
        (
            "truth_or_dare.txt",
            f"Friday\n# Office truths (1)\n1. {WHY}\n**Dares for two**\nSilly:\n1. {HUM}",
            {"truth": [WHY], "dare": [HUM]},
        ),
        ("truth_or_dare.txt", f"T: {WHY}\nD: {HUM}", {"truth": [WHY], "dare": [HUM]}),
        ("dares.txt", f"1. **Truth:** {WHY}\n2. Dare 2 - {HUM}", {"truth": [WHY], "dare": [HUM]}),
        ("truth_or_dare.csv", f"Type,Text\nT,{WHY}\nD,{HUM}", {"truth": [WHY], "dare": [HUM]}),
        (
            "truth_or_dare.txt",
            f"| Truth | Dare |\n|---|---|\n| {WHY} | {HUM} |",
            {"truth": [WHY], "dare": [HUM]},
        ),
        ("dares.txt", f"Friday night\n1. {HUM}\n2. Bark.", {"dare": [HUM, "Bark."]}),
        ("dares.csv", f"Friday night\n1. {HUM}\n2. Bark.", {"dare": [HUM, "Bark."]}),
        ("dares.txt", f"Hop\n- {HUM}\nMoo", {"dare": ["Hop", HUM, "Moo"]}),
        ("dares.txt", f"Dares\nHop\n- {HUM}", {"dare": ["Hop", HUM]}),
        ("dares.txt", f"Hop\n{HUM}", {"dare": ["Hop", HUM]}),
        ("dares.txt", f"{HUM}\n# tell the truth\nHop", {"dare": [HUM, "Hop"]}),
        ("group_dares.txt", f"# Dares for everyone\n{HUM}", {"group": [HUM]}),
        ("group_dares.csv", f"No,Dare\n1,{HUM}", {"group": [HUM]}),
        ("dares.csv", "Hop\nBark\n# note, to self\nMoo", {"dare": ["Hop", "Bark", "Moo"]}),
        (
            "dares.csv",
            f"Truth,Dare\n,Hop\nGroup dares,\n{WHY},{HUM}",
            {"truth": [WHY], "dare": ["Hop"], "group": [HUM]},
        ),
        ("truth_or_dare.txt", f"group,{HUM}", {"group": [HUM]}),
        ("dares.txt.txt", HUM, {"dare": [HUM]}),
        ("group-dares.csv.txt", f"Card,Text\n1,{HUM}", {"group": [HUM]}),
    ],
)
def test_each_card_is_found_and_goes_to_its_deck(home, name, text, cards):
    (home / name).write_text(text, encoding="utf-8")
    written = {deck: own(home, deck) for deck, found in load_decks(home).own.items() if found}
    assert written == cards


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("dares.txt", "Hum.\nBold dares:\nFlirt."),
        ("dares.csv", "Dare,Heat\nHum.,mild\nFlirt.,Bold"),
        ("dares.csv", "Bold?,Dare\n,Hum.\nx,Flirt."),
        ("dares.csv", "Dares,Bold dares\nHum.,Flirt."),
    ],
)
def test_a_heading_or_a_column_makes_cards_bold(home, name, text):
    (home / name).write_text(text)
    assert load_decks(home, replace=True).cards["dare"] == [
        DareCard("Hum."),
        DareCard("Flirt.", bold=True),
    ]


@pytest.mark.parametrize(
    ("line", "card"),
    [
        *((f"{mark}{HUM}", HUM) for mark in ("- ", "-", "* ", "- [ ] ", "7.", "12) ", "3 - ")),
        (f"\x1b[1;32m{HUM}\x1b[0m", HUM),
        ("**Hum** a *tune*.", HUM),
        ("__Hum__ a `tune`.", HUM),
        ("Hum a \u202etune\u2069.\x07", HUM),
        *((text, text) for text in ("Work out 2*3*4.", "Say f*** it.", "I love ___ and ___.")),
        *((text, text) for text in ("5-minute plank", "1.5 laps", "T - pose", "<b>Hum</b> \\o/")),
        ("Mime \U0001f469\u200d\U0001f680", "Mime \U0001f469\u200d\U0001f680"),
    ],
)
def test_marks_are_dropped_and_words_are_kept(home, line, card):
    (home / "dares.txt").write_text(line, encoding="utf-8")
    assert own(home) == [card]


def test_a_comment_that_may_be_a_heading_is_named(home, capsys):
    (home / "dares.txt").write_text(
        f"# Sam wrote these dares last year\n{HUM}\n# Truths we like\nHop"
    )
    assert own(home) == [HUM, "Hop"]
    [line] = capsys.readouterr().err.splitlines()
    assert line.endswith("line 3: this is read as a comment; for a heading, write Truths:")


def test_a_column_marks_drinking_cards(home):
    (home / "dares.csv").write_text("Dare,Drink?\nHum.,\nThe usual.,x")
    assert [card.drinking for card in load_decks(home).own["dare"]] == [False, True]


def test_settings_as_notepad_names_them(home, capsys):
    (home / "settings.toml.txt").write_text('mode = "soft"')
    assert (load_settings().mode, capsys.readouterr().err) == ("soft", "")
    (home / "settings.toml").write_text('mode = "dare"')
    assert load_settings().mode == "dare"
    assert "settings.toml.txt is not read, because settings.toml" in capsys.readouterr().err


@pytest.mark.parametrize(
    "name", ["settings.txt", "setting.toml", "dares.xlsx", "dare.txt", "truths - Sheet1.csv"]
)
def test_a_file_that_was_meant_to_be_read_is_named(home, capsys, name):
    for each in (name, "dares.txt.bak", "shopping.txt"):
        (home / each).write_text("x")
    load_settings(), load_decks(home)
    [line] = capsys.readouterr().err.splitlines()
    assert f"{name} is not read; save it as plain text, named" in line


@pytest.mark.parametrize(
    ("text", "texts", "warned"),
    [
        ("welcome: You are the #1 table", ["You are the #1 table"], False),
        ("welcome:\n  - #1 in Zoë's town # mine", ["#1 in Zoë's town"], False),
        ("welcome: Ça va, #1? # mine", ["Ça va, #1?"], False),
        ('welcome: "Hello" #1 of 2', ["Hello"], False),
        ("welcome: Hello # mine", ["Hello"], False),
        ("welcome: Hello #blessed", ["Hello"], True),
        ("welcome:\n  -Hello\n  \u2022 Hi\n  \u2013 Hey", ["Hello", "Hi", "Hey"], False),
    ],
)
def test_an_unquoted_line_is_read_whole(home, capsys, text, texts, warned):
    (home / "lines.yaml").write_text(text, encoding="utf-8")
    assert [entry.text for entry in user_entries(home, "lines")] == texts
    assert ("line 1: what follows # is left out" in capsys.readouterr().err) == warned


@pytest.mark.parametrize(
    ("text", "name", "value"),
    [
        ('players = "Ana,Ben,"', "players", ("Ana", "Ben")),
        ('players = ["Ana, Ben"]', "players", ("Ana", "Ben")),
        (r'voice = "C:\temp\new.onnx"', "voice", r"C:\temp\new.onnx"),
        (r'voice = "C:\\temp\\new.onnx"', "voice", r"C:\temp\new.onnx"),
        ("counting = false", "given_rules", {"counting": "off"}),
        ("remarks = false", "remarks", False),
        ('Remarks = "Off"', "remarks", False),
        ('[pronounce]\nZoë = "Zo-ee"', "pronunciations", {"Zoë": "Zo-ee"}),
        ('[pronounce]\nNiamh = "Neev"\nmode = "soft"', "mode", "soft"),
    ],
)
def test_a_setting_as_people_write_it(home, text, name, value):
    (home / "settings.toml").write_text(text, encoding="utf-8")
    assert getattr(load_settings(), name) == value


@pytest.mark.parametrize(
    "text",
    [
        'preset = "Quick"\n[rules]\nride = 8\nheat = "bold"',
        '[rules]\nride = 8\nheat = "bold"\npreset = "quick"',
    ],
)
def test_single_rules_override_a_preset(home, text):
    (home / "settings.toml").write_text(text)
    assert load_settings().rules.unusual() == {"pyramid_rows": "4", "ride": "8", "heat": "bold"}
