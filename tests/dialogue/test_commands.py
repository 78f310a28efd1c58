import re

import pytest

from host.acts.intents import ALWAYS, INTENTS
from host.frontends.opening import load_grammar, load_lines
from host.narration.wording import Wording
from tests.support.typed import Typed, spoken_lines


def words():
    return Wording(load_lines())


def test_a_guess_is_heard_shown_paid_and_followed_by_a_question():
    table = Typed().miss()
    assert [e["event"] for e in table.reply if e["event"] != "say"] == [
        "heard",
        "card",
        "penalty",
        "ask",
    ]
    assert table.events("say")[0]["tone"] == "wrong"
    assert table.ask == {
        "event": "ask",
        "question": "color",
        "options": ["red", "black"],
        "player": "Ben",
    }


@pytest.mark.parametrize("seed", range(3))
def test_every_card_and_penalty_of_a_night_is_said(seed):
    table, say = Typed(seed=seed, counting="on").play_until(), words()
    for at, each in enumerate(table.log):
        line = next(iter(spoken_lines(table.log[at:])), "").lower()
        if each["event"] == "card":
            assert say.rank(each["card"]) in line
        if each["event"] == "penalty":
            assert each["player"].lower() in line or "everyone" in line
            assert say.number(each["amount"]) in line
    assert [each["phase"] for each in table.all_events("phase")] == [
        "dealing",
        "pyramid",
        "bus",
        "river",
        "summary",
    ]
    assert {"rising", "falling"} <= {each.get("tone") for each in table.log}


def test_chatter_gets_silence_and_a_typed_mistake_a_hint():
    table = Typed()
    ask = table.ask
    assert table.speak("what a lovely red jumper").reply == []
    for line in ("purple", "", "red " * 100_000):
        assert (table.type(line).heard, table.reply[-1]) == (None, ask)
    assert "too long" in table.said
    assert "red or black" in table.speak("dealer, purple").said


def test_everything_can_be_asked_without_sight():
    table = Typed().type("red", "black")
    ask, (ana, ben) = table.ask, (words().card(each.hand[0]) for each in table.night.players[:2])
    for line, answer in {
        "Ana's cards": ana,
        "my cards": "Cy has no cards",
        "whose turn is it": "It's Cy's turn",
        "what was the last card": ben,
        "where are we": "round one of four",
        "what are the odds": "Red 52 percent, black 48 percent",
        "what's the score": "Ana 1",
        "what can I say": "Say red or black",
        "how does this round work": "aces high",
        "what are the rules": "standard rules",
    }.items():
        assert answer in table.type(line).said
        assert table.heard and table.ask == ask


def test_repeat_says_the_result_and_the_question_again():
    table = Typed().type("red")
    assert table.said == table.type("repeat", "repeat").said


def test_a_pause_takes_no_answer():
    table = Typed()
    ask = table.ask
    assert table.type("hold on").ask["question"] == "ready"
    assert not table.type("red").heard and "Say next" not in table.said
    assert table.conversation.nudge() == []
    assert table.type("carry on").ask == ask


def test_quitting_is_confirmed():
    table = Typed().miss().type("quit")
    assert table.ask["about"] == "quit"
    assert table.type("no").ask["question"] == "color"
    assert table.type("quit", "yes").reply[-1] == {
        "event": "end",
        "totals": {"Ana": 1, "Ben": 0, "Cy": 0},
    }


def test_a_doubt_can_be_confirmed_denied_or_answered_over():
    for answer, cards in (("yes", 1), ("no", 0), ("black", 1)):
        table = Typed()
        assert table.mumble("red").said == "Was that red?"
        assert len(table.speak(answer).events("card")) == cards


def test_a_near_miss_of_an_open_recogniser_is_asked_about():
    assert Typed().speak("Bred.").said == "Was that red?"
    assert Typed().speak("Cut Ben of.").heard == ("cut_off", "Ben")


def test_a_mode_applies_from_the_next_penalty():
    table = Typed()
    assert table.type("soft mode").miss().paid == [("Ana", 1, "soft")]
    assert table.type("dare mode for me").miss().paid == [("Ben", 1, "dare")]
    assert table.type("pass", "drinks mode", "yes").miss().paid == [("Cy", 1, "drinks")]


def test_the_rider_can_swap_to_dares_at_any_time():
    table = Typed().play_until(phase="bus").type("truth or dare")
    assert [table.night.mode_of(seat) == "dare" for seat in range(3)].count(True) == 1
    assert f"{table.ask['player']} is on truth or dare" in table.type("which mode").said


def test_me_is_the_player_being_asked_and_can_be_moved():
    table = Typed().type("cut me off")
    assert "Ana is in soft mode" in table.said
    assert table.type("no, Cy").ask["about"] == "back_on_drinks"
    assert [player.cut_off for player in table.night.players] == [True, False, True]
    assert [player.cut_off for player in table.type("yes").night.players] == [False, False, True]


def test_with_nobody_being_asked_the_host_asks_who():
    table = Typed(game="river").type("cut me off")
    assert (table.ask["about"], table.ask["options"]) == ("who", ["Ana", "Ben", "Cy", "nobody"])
    assert table.type("Ben").night.players[1].cut_off
    assert table.ask["question"] == "ready"


def test_during_a_dare_people_talk_freely():
    table = Typed(mode="dare").miss().type("truth")
    assert not any(table.speak(line).reply for line in ("stop", "undo", "score", "go on", "red"))
    assert table.speak("dealer, score").heard == ("score", None)
    assert table.speak("cut Ben off").heard == ("cut_off", "Ben")
    assert table.speak("done").ask["question"] == "color"


def test_dealer_mode_needs_the_word_except_for_a_cut_off():
    table = Typed().speak("dealer mode")
    assert "dealer red" in table.conversation.expectation().phrases
    assert not table.speak("red").reply
    assert table.speak("dealer red").heard and table.speak("cut me off").heard
    assert table.speak("dealer, listen freely", "red").heard


def test_the_rules_in_force_are_read_out():
    said = Typed("").speak("ties are safe", "set the limit to 30", "what are the rules?").said
    assert said.startswith("Ties are safe. The limit is 30 each, and soft after that. The rest is")


def test_in_mid_game_only_a_higher_limit_is_refused():
    table = Typed().type("red", "ties are safe", "no limit")
    assert (table.heard, table.night.rules.ties, table.night.rules.limit) == (None, "safe", "50")
    assert table.type("long river").night.rules.river_length == "5"
    assert "phones" in Typed().type("secret hands").said


@pytest.mark.parametrize(
    ("phrase", "reason"),
    [
        ("give on the way up and take on the way down", "prohibited"),
        ("play with bluffing", "different game"),
    ],
)
def test_two_variations_are_turned_down(phrase, reason):
    assert reason in Typed("").speak(phrase).said


def test_a_new_table_hears_each_phase_explained_once():
    assert "aces high" in Typed().said
    assert "aces high" not in Typed().said
    table = Typed("Ana,Zoe")
    assert "aces high" in table.said
    assert "Most cards left" not in " ".join(spoken_lines(table.type("shorter").play_until().log))


def test_the_way_of_speaking_is_remembered():
    Typed().type("faster", "faster", "slower", "quieter")
    assert Typed().conversation.preferences[:2] == (1, -1)


def test_the_voice_and_pronunciations_are_remembered():
    Typed("Niamh,Ben").type("change your voice", "Niamh is pronounced Neev")
    preferences = Typed().conversation.preferences
    assert (preferences.voice, preferences.pronunciations) == (1, {"Niamh": "Neev"})


def test_just_deal_turns_the_commentary_off():
    def remarks(*lines):
        said = Typed("Ana,Ben,Cy,Dee").type(*lines).play_until().all_events("say")
        return [each for each in said if "remark" in each]

    assert not remarks("just deal") and remarks("remarks on")


@pytest.mark.parametrize("phase", ["lobby", "dealing", "pyramid", "bus", "river", "summary"])
def test_every_phrase_that_the_host_listens_for_gets_a_reply(phase):
    table = Typed("" if phase == "lobby" else "Ana,Ben", stays=True)
    table.play_until(phase=None if phase == "summary" else phase)
    for phrase, meaning in table.conversation.expectation().phrases.items():
        assert table.conversation.rehearse(meaning, spoken=False), phrase


def test_help_reaches_every_command():
    table = Typed()
    groups = re.findall(r"help with (?:the )?\w+", table.type("help").said)
    taught = " ".join(table.type(group).said for group in groups) + table.type("help").said
    taught += table.type("what house rules are there").said + table.type("presets").said
    usual = load_grammar().usual
    untaught = {
        name
        for name, intent in INTENTS.items()
        if intent.when == ALWAYS
        and not any(
            phrase.format(player="Ben", owner="Ben's", number="") in taught
            for value in load_grammar().templates[name]
            for phrase in usual(name, value)
        )
    }
    # These are taught in other words, or are not for teaching.
    assert untaught <= {"rule", "pronounce", "start", "wake", "refused_rule", "unable", "own_limit"}


def test_stepping_away_coming_back_and_joining():
    table = Typed().type("I'm away")
    assert table.ask["player"] == "Ben"
    table.type("red", "I'm back", "add Zoe", "red", "red")
    assert table.ask["player"] == "Ana"
    table.play_until(phase="river")
    assert [len(player.hand) for player in table.night.players] == [4, 4, 4, 4]


def test_several_players_step_away_and_come_back_at_once():
    table = Typed("Ana,Ben,Cy,Dee").type("Ben and Cy are away")
    assert "Ben and Cy are away" in table.said and table.night.seats_here() == [0, 3]
    assert table.type("Ben and Cy are back").night.seats_here() == [0, 1, 2, 3]


def test_joining_between_the_two_games():
    table = Typed().play_until(phase="river").speak("add a player", "Zoe", "yes")
    assert [each["player"] for each in table.events("card")] == ["Zoe"] * 4
    assert "next river round" in table.type("next", "add Kim").said


def test_a_spoken_leaving_that_would_end_the_night_is_confirmed():
    table = Typed("Ana,Ben").speak("Ben is leaving")
    assert table.ask["about"] == "leave"
    assert table.speak("yes").conversation.finished


def test_secret_cards_are_neither_said_nor_shown():
    table = Typed(hands="secret")
    while table.night.phase.name == "dealing":
        table.type("my cards", "what are the odds", "last card", table.ask["options"][0])
    told = str(table.log).lower()
    held = [card for player in table.night.players for card in player.hand]
    assert not [card for card in held if f"'{card.lower()}'" in told or words().card(card) in told]
    while not table.night.pyramid.holders:
        table.type("next")
    assert not table.type("play").heard
    assert table.type("play", sender=table.night.names[table.night.pyramid.holders[0]]).events(
        "match"
    )


def test_rehearsed_lines_are_the_real_ones_and_change_nothing():
    table = Typed()
    for _ in range(20):
        before = table.night
        openings = table.conversation.openings()
        assert table.night == before
        assert spoken_lines(table.type(table.ask["options"][0]).reply)[0] in openings
