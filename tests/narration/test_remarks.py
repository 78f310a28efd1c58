"""Every remark is recomputed from the public events."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import msgspec
import pytest

from host.game import moves
from host.game.rules import CHOICES, PRESETS
from host.narration.remarks.commentary import WORTH
from host.narration.story import Story
from host.narration.wording import Wording
from host.storage.memory import Memory
from tests.support.listener import Listener
from tests.support.narrated import NAMES, SHIPPED, Narrated, lines_with
from tests.support.nights import stack
from tests.support.typed import Typed

WORDS = Wording(lines_with())
AWARDS = {
    entry.keys[0] for entry in SHIPPED if re.fullmatch(r"award_\w+(?<!_takes)", entry.keys[0])
}


def true_lines(kind, claims):
    """Every way of saying these."""
    lines, award = WORDS.lines, kind in AWARDS
    key = kind if award else f"remark_{kind}"
    wording = {
        "name": lambda names: names if isinstance(names, str) else lines.listed(names),
        "rank": WORDS.a_rank if award else WORDS.rank,
        "cards": lambda number: WORDS.counted(number, "card_count"),
        "percent": str,
        "colour": str,
    }
    wording["other"] = wording["name"]
    for claim in claims:
        values = {name: wording.get(name, WORDS.number)(value) for name, value in claim.items()}
        if award:
            values["title"] = lines.say(kind.replace("award", "title"))
        yield from (lines.nth(key, n, **values) for n in range(lines.variants(key)))


def checked(log, night, earlier=()):
    listener = Listener(night.names, night.rules, earlier)
    for each in log:
        if kind := each.get("remark"):
            assert each["text"] in list(true_lines(kind, getattr(listener, kind)())), kind
        listener.hear(each)
    return listener


@cache
def evening(seed):
    """Three games at one table, under rules drawn at random."""
    random, memory, games = Random(seed), Memory(), []
    players = random.choice([2, 4, 6, 6, 12])
    for number in range(3):
        rules = {
            name: random.choice(each) for name, each in CHOICES.items() if random.random() < 0.3
        }
        game = random.choice(["night", "night", "night", "bus", "river"])
        mode, stories = random.choice(["drinks", "soft", "dare"]), [each.story for each in games]
        table = Narrated(players, 3 * seed + number, game, mode, None, memory, stories, **rules)
        table.victim = 1 if random.random() < 0.3 else None
        games.append(table.play())
    return games


EVENINGS = range(40)


def test_every_remark_and_award_is_true_and_every_kind_is_made():
    kinds = set()
    for seed in EVENINGS:
        earlier = []
        for table in evening(seed):
            earlier.append(checked(table.log, table.night, earlier))
            assert [NAMES[seat] for seat in table.story.winners] == earlier[-1].winners
            kinds |= {each["remark"] for each in table.remarks}
    assert kinds == {*WORTH, *AWARDS}


def test_the_listener_catches_a_false_remark():
    table = Narrated(6, 4).play()
    safe_bet = next(each for each in table.remarks if each["remark"] == "safe_bet")
    safe_bet["text"] = re.sub(r"\d+", "99", safe_bet["text"])
    with pytest.raises(AssertionError, match="safe_bet"):
        checked(table.log, table.night)


def test_three_games_in_a_row_share_no_remark():
    for seed in EVENINGS:
        said = [e["text"] for game in evening(seed) for e in game.remarks if e["remark"] in WORTH]
        assert said and len(said) == len(set(said))


@pytest.mark.parametrize("rules", [{}, PRESETS["quick"], {"bus": "face_card"}], ids=str)
def test_a_six_player_night_has_a_dozen_remarks_and_most_turns_have_none(rules):
    for seed in range(15):
        table = Narrated(6, seed, **rules).play()
        kinds = Counter(each["remark"] for each in table.remarks if each["remark"] in WORTH)
        assert len(kinds) >= 6
        assert 12 <= kinds.total() < len(table.turns) / 3


def test_just_deal_makes_no_remark_and_changes_nothing_else():
    plain, usual = Narrated(memory=Memory(remarks=False)).play(), Narrated().play()
    assert not plain.remarks
    assert [e for e in plain.log if e["event"] != "say"] == [
        e for e in usual.log if e["event"] != "say"
    ]


def test_no_remark_speaks_of_drink():
    for entry in SHIPPED:
        if entry.keys[0].startswith(("remark_", "award_", "title_", "suggest_")):
            assert not re.search(r"\b(drink|drunk|sip|shot|sober|beer|glass)", entry.text, re.I)


def test_a_pile_on_is_noticed_and_the_host_takes_the_victims_side():
    for seed in range(5):
        table = Narrated(6, seed)
        table.victim = 1
        kinds = {each["remark"]: each["text"] for each in table.play().remarks}
        assert "pile_on" in kinds
        assert "Ben" in kinds["ganged_up"]


def test_a_game_resumed_without_its_story_has_only_true_remarks():
    made = 0
    for seed in range(12):
        table = Narrated(6, seed)
        for _ in range(3 + 4 * seed):
            table.move(table.likely_move())
        table.story, before = Story(), len(table.remarks)
        checked(table.play().log, table.night)
        made += len(table.remarks) - before
    assert made > 12


def test_nothing_that_is_said_depends_on_a_secret_card():
    """Two tables whose hands differ only in secret hear the same, until a card is laid."""
    for seed in range(6):
        seen, blind = (Narrated(4, seed, hands="secret") for _ in range(2))
        for table in seen, blind:
            table.play(lambda night: night.state == "phones")
        for player in blind.night.players:
            player.hand = ["2C"] * 4
        while len(seen.night.turned) < 14:
            assert seen.move(moves.Next()).turns[-1] == blind.move(moves.Next()).turns[-1]
        dealing = [each.get("text", "") for turn in seen.turns[:16] for each in turn]
        assert not re.search(r" of (hearts|clubs|spades|diamonds)|percent", " ".join(dealing))


def test_remarks_are_right_after_undo_and_resume():
    """Each answer comes after another that was taken back, and the host is often restarted."""
    table, random = Typed(",".join(NAMES[:4]), seed=4), Random(4)
    log = list(table.log)
    while table.night.state != "summary":
        ask = table.ask
        if ask["question"] == "confirm":
            answer = "get off the bus" if ask["about"] == "bus_offer" else "no"
        else:
            table.type(random.choice(ask["options"]), "undo")
            answer = random.choice(ask["options"])
        if random.random() < 0.06:
            table.close()
            table = Typed("", resume=True)
        log += table.type(answer).reply
    checked(log, table.night)
    assert sum("remark" in each for each in log) >= 10


def test_a_story_stays_small_and_survives_saving():
    story = Narrated(12).play().story
    saved = msgspec.json.encode(story)
    assert msgspec.convert(msgspec.json.decode(saved), Story) == story
    assert len(saved) < 4000


def test_the_lines_say_when_every_kind_is_made():
    folder = Path(__file__).parents[2] / "voices" / "lines"
    text = "".join((folder / name).read_text("utf-8") for name in ("remarks.yaml", "finale.yaml"))
    assert {*WORTH, *AWARDS} <= set(re.findall(r"(?m)^# .*\n(?:remark_)?(\w+):", text))


def test_a_card_dealt_to_someone_away_breaks_a_run_of_one_colour():
    for away, kinds in (((), ["colour_run"]), ((2,), [])):
        table = Narrated(6)
        stack(table.night, "2H 3H 4S 5H" if away else "2H 3H 5H")
        table.story.quiet = 20
        for seat in away:
            table.night.players[seat].status = "away"
        for _ in range(3):
            table.move(moves.Guess("red"))
        assert [each["remark"] for each in table.remarks] == kinds


def test_nobody_is_said_to_lead_while_a_latecomer_has_less():
    for seed in range(5):
        table = Narrated(4, seed).play(lambda night: night.rider is not None)
        table.move(moves.Join("Zak")).play()
        assert not {"leader", "close_race", "last_stretch"} & {e["remark"] for e in table.remarks}
