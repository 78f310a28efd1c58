"""What a listener hears of the game, the finale and the reports."""

import re
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from host.game import moves, rider
from host.game.rules import CHOICES, MODES
from host.narration import finale, reports
from host.narration.explanations import rule_line
from host.narration.wording import Wording
from host.speech.tones import SOUNDS
from host.storage.decks import DareCard
from tests.support.narrated import Narrated, every_report, lines_with
from tests.support.nights import stack
from tests.support.typed import Typed, spoken_lines


@cache
def nights():
    tables = []
    for seed in range(18):
        random = Random(seed)
        rules = {name: random.choice(each) for name, each in CHOICES.items() if seed % 2}
        tables.append(Narrated([2, 6, 12][seed // 6], seed, mode=MODES[seed % 3], **rules).play())
    return tables


def guessing(hand, card, **options):
    table = Narrated(3, **options)
    table.night.dealing.round = len(hand.split())
    for player in table.night.players:
        player.hand = hand.split()
    stack(table.night, card)
    return table


def riding(cards, **options):
    table = Narrated(3, **options).play(lambda night: night.rider is not None)
    stack(table.night, cards)
    return table


def test_each_result_is_named_by_the_very_next_line():
    words = Wording(lines_with())
    for table in nights():
        waiting = []
        for each in table.log:
            if each["event"] == "card":
                waiting.append(words.rank(each["card"]))
            elif each["event"] in ("penalty", "match", "rider"):
                waiting.append(f"{each['player']}|everyone")
            elif each["event"] == "say" and waiting:
                assert each["role"] == "result"
                assert all(re.search(word, each["text"], re.I) for word in waiting), each
                waiting = []
        assert not waiting


def test_a_guess_is_said_back_first_and_ends_in_its_tone():
    for table in nights():
        guesses = [turn for turn in table.turns if turn[0]["intent"] == "guess"]
        assert guesses
        for heard, *reply in guesses:
            says = [each for each in reply if each["event"] == "say"]
            assert says[0]["text"].lower().startswith(f"{table.words.guess(heard['value'])}?")
            assert "sound" not in says[0]
            assert sum(each.get("tone") in ("right", "wrong") for each in says) == 1


def test_lines_are_whole_sentences_and_only_known_sounds_are_played():
    for table in nights():
        for each in table.log:
            if each["event"] == "say":
                assert re.fullmatch(r"[A-Z0-9][^{}]*[.?!\"]", each["text"]), each
                assert each.get("sound", "card") in SOUNDS


def test_nobody_is_called_twice_running():
    for table in nights():
        for turn in table.turns:
            for one, other in pairwise(spoken_lines(turn)):
                assert not re.search(r", (\w+)\. \1, ", f"{one} {other}"), (one, other)


def test_the_same_seed_gives_the_same_words():
    assert Narrated(seed=9).play().log == Narrated(seed=9).play().log


def test_a_guess_that_could_hardly_lose_earns_no_praise():
    assert (
        guessing("2C", "9H")
        .move(moves.Guess("higher"))
        .said.startswith("Higher? Nine of hearts. Yes. ")
    )


def test_a_tie_that_is_redrawn_is_shown_and_said():
    table = guessing("7C", "7H 9S", ties="redraw").move(moves.Guess("higher"))
    cards = [(each["card"], each["to"]) for each in table.turns[-1] if each["event"] == "card"]
    assert cards == [("7H", "redraw"), ("9S", "hand")]
    assert table.said.startswith("Higher? Seven of hearts. A tie, so I draw again. Nine of spades")


def test_a_right_call_of_same_says_who_pays():
    table = guessing("7C", "7H", same="on").move(moves.Guess("same"))
    assert "Everyone else pays. Ben and Cy, one sip each." in table.said
    assert table.said.endswith("Higher, lower or same?")


def test_a_shot_is_only_called_one_in_drinks_mode():
    for mode in MODES:
        table = guessing("2C 5C 9C", "KH", suit_stake="shot", mode=mode).move(moves.Guess("clubs"))
        penalty = next(each for each in table.turns[-1] if each["event"] == "penalty")
        assert penalty.get("shot", False) == ("shot" in table.said) == (mode == "drinks")


def test_the_last_card_of_the_bus_has_a_beat_and_the_end_knows_how_long_it_took():
    endings = []
    for misses in (0, 2, 19):
        table = riding("5H 9S 7D KC", ride="endless")
        table.night.bus.misses = misses
        for answer in ("red", "higher", "inside", "clubs"):
            table.move(moves.Guess(answer))
        says = [each for each in table.turns[-1] if each["event"] == "say"]
        assert [each.get("sound") for each in says[:3]] == [None, "beat", "fanfare"]
        endings.append(says[2]["text"])
    assert "first time" in endings[0]
    assert "two misses" in endings[1]
    assert "At last" in endings[2]


@pytest.mark.parametrize("own", [{}, {"unit": "one gulp", "units": "{number} gulps"}])
@pytest.mark.parametrize("care", [{"mode": "soft"}, {"cut_off": True}])
def test_among_drinkers_every_soft_penalty_says_so(care, own):
    table = Narrated(4, lines=lines_with(**own), limit="9")
    vars(table.night.players[1]).update(care)
    table.victim, soft = 1, 0
    for each, then in pairwise(table.play().log):
        if each.get("kind") == "soft" and then["event"] == "say":
            soft += 1
            assert "soft" in then["text"]
    assert soft > 10


def test_a_soft_table_hears_nothing_of_alcohol():
    for table in nights():
        if table.night.mode == "soft":
            said = " ".join(spoken_lines(table.log) + every_report(table.scene(0)))
            assert not re.search(r"\b(drink|drunk|shot|sober)", said, re.I)


def test_a_truth_is_thanked_and_a_dare_applauded():
    replies = {}
    for deck in ("truth", "dare"):
        table = Narrated(mode="dare").play(lambda night: night.state == "truth_or_dare")
        assert "another one" in table.move(moves.Choose(deck)).said
        assert "another one" not in table.move(moves.SwapDare()).said
        replies[deck] = spoken_lines(table.move(moves.Next()).turns[-1])[0]
    assert replies == {"truth": "Thank you.", "dare": "Bravo!"}


def test_a_dare_names_another_player_who_is_here_and_the_same_one_when_repeated():
    table = Narrated(3, mode="dare").play(lambda night: night.state == "truth_or_dare")
    table.move(moves.Choose("dare"))
    away, other = table.night.left_of(table.night.dares[0].seats[0], [0, 1, 2])[:2]
    table.night.players[away].status = "away"
    said = {table.dare(DareCard("Praise {other}."))["text"] for _ in range(3)}
    assert [text.split(". ")[1] for text in said] == [f"Praise {table.night.names[other]}."]


def test_every_house_rule_has_a_line():
    words = Wording(lines_with())
    for name, values in (CHOICES | {"ride": ("endless", "1", "5"), "limit": ("off", "0")}).items():
        assert len({rule_line(words, name, value, "drinks") for value in values}) == len(values)


def test_a_finale_has_a_winner_and_two_or_three_awards():
    for table in nights():
        said = table.words.lines.said.copy()
        end = finale.finale(table.night, table.words, table.story, [])
        assert table.words.lines.said == said
        totals = table.night.totals()
        assert {totals[name] for name in end.winners} == {min(totals.values())}
        assert 2 <= len(end.awards) <= 3
        assert all(award.line in table.said for award in end.awards)
        assert all(name in table.said for name in end.winners)


def test_nobody_wins_by_staying_away():
    table = Narrated(4, game="bus").move(moves.SetStatus((3,), "away")).play()
    assert table.night.players[3].total == 0
    assert 3 not in table.story.winners
    assert "dealt the whole game" in table.said


def test_the_standings_follow_people_from_game_to_game():
    first = Narrated(("Zoë", "Ben", "Cy"), seed=1).play()
    second = Narrated(("Cy", "zoe", "Dee"), seed=2, earlier=[first.story]).play()
    end = finale.finale(second.night, second.words, second.story, [first.story])
    totals = {each.name: each.total for each in end.standings}
    assert totals["zoe"] == first.night.players[0].total + second.night.players[1].total
    assert len(totals) == 4
    assert sum(each.wins for each in end.standings) == 2
    assert "This evening" in second.said


@pytest.mark.parametrize("rule", [*finale.WORTH_TRYING, "quick"])
def test_what_a_suggestion_says_to_say_does_it(rule):
    text = lines_with().say(f"suggest_{rule.replace('=', '_')}")
    table = Typed(stays=True).type("new game", "yes", text.split(" say ")[-1])
    rules = [f"{name}={value}" for name, value in table.night.rules.unusual().items()]
    assert rules == (["pyramid_rows=4", "ride=5"] if rule == "quick" else [rule])


def test_a_rule_that_has_been_tried_is_not_suggested():
    earlier, rules, suggested = [], {}, []
    while len(suggested) < 2:
        table = Narrated(3, game="river", earlier=earlier, **rules).play()
        suggested.append(finale.finale(table.night, table.words, table.story, earlier).suggestion)
        rules = dict([suggested[-1].rule.split("=")])
        earlier.append(table.story)
    assert suggested[0] != suggested[1]


def test_reports_answer_at_every_question_and_keep_secrets():
    for seed in range(4):
        table = Narrated(3, seed, hands="secret", bus=CHOICES["bus"][seed % 3], ride="3")
        while table.night.state != "summary":
            said = " ".join(every_report(table.scene(1)))
            if table.night.secret:
                hands = [card for player in table.night.players for card in player.hand]
                assert not any(table.words.card(card) in said.lower() for card in hands)
            table.move(table.rough_move())
        assert every_report(table.scene(1))


def test_a_game_that_is_ended_early_keeps_its_secrets():
    table = Narrated(3, hands="secret").play(lambda night: night.state == "phones")
    assert " of " not in " ".join(reports.hands(table.move(moves.Finish()).scene()))


def test_who_has_to_drink_follows_a_cut_off():
    table = guessing("", "2C").move(moves.Guess("red"))
    assert reports.owed(table.scene()) == ["That was one sip for Ana."]
    table.night.players[0].cut_off = True
    assert "soft" in reports.owed(table.scene())[0]


def test_what_someone_has_had_counts_the_evening_in_each_mode():
    first = Narrated(2, mode="soft").play()
    table = guessing("", "2C", earlier=[first.story])
    table.night.players[0].earlier_drinks = 2
    soft = table.words.number(first.night.players[0].total)
    assert reports.drunk(table.move(moves.Guess("red")).scene(0)) == [
        f"Ana has had three sips and {soft} soft sips this evening."
    ]


def test_who_is_heading_for_the_bus_agrees_with_who_rides():
    for seed in range(8):
        table = Narrated(4, seed).play(lambda night: night.state == "match")
        (heading,) = reports.heading(table.scene())
        assert table.night.names[rider.choose(table.night)] in heading
