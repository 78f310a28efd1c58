"""Whole nights under random rules, with commands, undo and chatter thrown in anywhere."""

import re
from random import Random

import pytest

from host.events import as_json
from host.game.rules import CHOICES, GAMES, MODES
from tests.support.nights import NAMES
from tests.support.typed import Typed, spoken_lines

COMMANDS = [
    *("undo", "undo", "undo", "repeat", "help", "pause", "my cards", "everyone's cards", "score"),
    *("whose turn", "last card", "where are we", "what are the odds", "how does this round work"),
    *(
        "what are the rules",
        "shorter",
        "longer",
        "I'm away",
        "I'm back",
        "{0} is away",
        "{0} is back",
    ),
    *(
        "{0} is back",
        "{0} is leaving",
        "add Zoe",
        "add a player",
        "get off the bus",
        "no, {0}",
        "quit",
    ),
    *(
        "soft mode",
        "dare mode",
        "dare mode for me",
        "soft mode for {0}",
        "{0}'s cards",
        "long river",
    ),
    *(
        "play with the counting round",
        "set the limit to five",
        "let's play the river",
        "banana",
        "",
    ),
    *(
        "nine to {0}",
        "one to {0}",
        "to {0}",
        "hey dealer",
        "no, Gemma",
        "wrong name",
        "I'm leaving",
    ),
]
ABOUT_DRINKS = [
    "cut me off",
    "cut {0} off",
    "drinks mode",
    "put {0} back on drinks",
    "drinks mode for me",
]
ALCOHOL = re.compile(
    r"(?i)\b(drink\w*|drunk|alcohol\w*|shots?|beer|wine|booze|tipsy|sober|cheers|chug)\b"
)


def play(table, random, commands):
    for _ in range(4000):
        if table.conversation.finished:
            return
        ask, before = table.ask, table.night
        if random.random() < 0.25 or table.night.state == "deserted":
            line = random.choice(commands).format(random.choice(table.night.names or ["Ana"]))
            table.type(line, spoken=random.random() < 0.5)
        elif random.random() < 0.06:
            table.mumble(random.choice([*ask["options"], *commands]).format("Ana"))
            continue
        else:
            line = "no" if ask.get("about") == "quit" else random.choice(ask["options"])
            table.type(line)
            # The request that waited on this answer may itself be refused.
            waiting = ask.get("about") in ("who", "unsure", "newcomer")
            assert table.heard or waiting, f"{line!r} was offered at {ask}"
        names = [each["event"] for each in table.reply]
        if table.heard:
            assert names[0] == "heard" and names.count("heard") == 1
        else:
            assert table.night == before
        if names:
            assert names[-1] in ("ask", "end") and names.count("ask") + names.count("end") == 1
    raise AssertionError("the night never ended")


def random_table(seed, **fixed):
    random = Random(seed)
    rules = {name: random.choice(values) for name, values in CHOICES.items()}
    players = ",".join(NAMES[: random.randint(2, 12)]) if seed % 3 else ""
    choices = {"game": random.choice(GAMES), "mode": random.choice(MODES), "seed": seed}
    return Typed(players, **rules | choices | fixed), random


def open_tables(seed, steps):
    """For each step, a table that is still playing. A new one follows a night that has ended."""
    table, random = random_table(seed, stays=True, ride="3")
    for _ in range(steps):
        if table.conversation.finished:
            table.close()
            table, _ = random_table(seed + random.randrange(999), stays=True)
        else:
            yield table, random


@pytest.mark.parametrize("seed", range(16))
def test_every_reply_is_well_formed_and_every_night_ends(seed):
    table, random = random_table(seed)
    play(table, random, COMMANDS + ABOUT_DRINKS)
    assert table.all_events("end") == [{"event": "end", "totals": table.night.totals()}]


@pytest.mark.parametrize("seed", range(100, 106))
def test_nothing_said_at_a_soft_table_suggests_alcohol(seed):
    table, random = random_table(seed, mode="soft", suit_stake="shot", face_values="shot")
    play(table, random, COMMANDS)
    assert not ALCOHOL.findall(" ".join(spoken_lines(table.log)))


@pytest.mark.parametrize("seed", range(4))
def test_nothing_said_to_the_one_soft_player_suggests_alcohol(seed):
    table = Typed(seed=seed, suit_stake="shot", bus="face_card", face_values="shot")
    table.type("cut Ana off", "drinks mode", "help", "what are the rules").play_until()
    assert {each["kind"] for each in table.all_events("penalty") if each["player"] == "Ana"} == {
        "soft"
    }
    assert not [line for line in spoken_lines(table.log) if "Ana" in line and ALCOHOL.search(line)]


@pytest.mark.parametrize("seed", range(200, 206))
def test_undo_retraces_every_step_of_a_night(seed):
    table, random = random_table(seed, mode="soft")
    steps = []
    while table.night.state != "again" and len(steps) < 120:
        steps.append((table.ask, table.night))
        table.type(
            "no" if table.ask["question"] == "confirm" else random.choice(table.ask["options"])
        )
        if table.conversation.finished:
            table.close()
            table, _ = random_table(seed, mode="soft", game="night")
            steps = []
    for ask, night in reversed(steps):
        table.type("undo")
        assert (table.ask["question"], table.ask.get("player")) == (
            ask["question"],
            ask.get("player"),
        )
        assert table.night == night
    assert not table.type("undo").heard


@pytest.mark.parametrize("seed", range(300, 304))
def test_any_phrase_that_counts_can_be_said_at_any_moment(seed):
    for table, random in open_tables(seed, steps=250):
        conversation = table.conversation
        phrases = [*conversation.expectation().phrases, *COMMANDS, "call {0} Tiger"]
        words = random.choice(random.choice([phrases, table.ask["options"]]))
        words = words.format(random.choice(table.night.names or ["Ana"]))
        sender = random.choice([None, None, *table.night.names[:1]])
        spoken = random.random() < 0.5
        mumbled = spoken and random.random() < 0.2
        reply = (
            table.mumble(words) if mumbled else table.type(words, spoken=spoken, sender=sender)
        ).reply
        assert reply or spoken, f"{words!r} was typed, and met with silence"
        assert conversation.finished or reply[-1:] in ([], [table.ask])


@pytest.mark.parametrize("seed", range(400, 408))
def test_every_option_makes_progress_and_no_placeholder_is_said(seed):
    commands = [
        *COMMANDS,
        *ABOUT_DRINKS,
        "new game",
        "he's had enough",
        "skip",
        "{0} has passed out",
    ]
    for table, random in open_tables(seed, steps=120):
        conversation = table.conversation
        ask = table.ask
        for phrase in ask["options"]:
            meaning = conversation.reader.read(phrase, conversation.scope)
            heard, *rest = map(as_json, conversation.rehearse(meaning, spoken=False))
            assert heard["event"] == "heard", f"{phrase!r} was offered at {ask}"
            news = [each for each in rest if each != ask and each.get("role") != "question"]
            assert news, f"{phrase!r} changed nothing at {ask}"
        words = random.choice(commands if random.random() < 0.4 else ask["options"])
        table.type(words.format(random.choice(table.night.names or ["Ana"])))
        assert not re.search(r"[{}]|\bNone\b(?! (out )?of)", table.said), table.said


def test_a_bad_answer_at_a_bet_gets_a_hint_in_words():
    assert "like five" in Typed(bets="on").play_until("bet").type("banana").said


def test_when_everyone_is_away_the_options_bring_them_back():
    table = Typed("Ana,Ben").type("Ana and Ben are away")
    assert table.ask["options"] == ["Ana is back", "Ben is back"]
    assert table.type("Ben is back").ask["player"] == "Ben"
