"""Sentences as people say them. How often reading succeeds is for benchmarks/reading."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host.acts.intents import Stake
from host.acts.kinds import EVERYONE, ME, SOMEONE, Act, Who, Wish, care, sharing
from host.understanding.reader import LONGEST_LINE

PLAYERS = ("Ana", "Ben", "Cy", "Dev")


@pytest.mark.parametrize(
    ("question", "text", "meaning"),
    [
        ("color", "oh god, I dunno, let's say black", "color black"),
        ("color", "bollocks, red", "color red"),
        ("color", "Ana, red", "color red"),
        ("color", "it's black innit", "color black"),
        ("color", "red no black", "color black"),
        ("color", "not red black", "color black"),
        ("color", "black, not red", "color black"),
        ("higher_lower", "lower, sorry, I mean higher", "higher_lower higher"),
        ("higher_lower", "it's a three so higher", "higher_lower higher"),
        ("higher_lower same", "sod it, same", "higher_lower same"),
        ("in_out", "outside, no, in between", "in_out inside"),
        ("suit", "my heart says spades", "suit spades"),
        ("match", "yes", "match play"),
        ("match", "nah", "match hold"),
        ("match", "play, no, hold it", "match hold"),
        ("ready", "yep", "ready next"),
        ("confirm", "yeah nah", "confirm no"),
        ("game_at_another game start", "hell yes, one more", "game yes"),
        ("color", "what?", "repeat"),
        ("color", "would you mind saying that one more time", "repeat"),
        ("color", "we can't hear you", "speech louder"),
        ("color", "Ben's in the toilet", "away"),
        ("color", "I'm driving", "mode soft"),
        ("color", "long river, no wait, short river", "rule river_length=4"),
        ("color", "could you go back a step for us please", "undo"),
        ("color", "so what's a pyramid when it's at home", "explain pyramid"),
        ("color", "sorry, how many kings have come up already", "deck k"),
        ("higher_lower", "hang on, higher than what card?", "hand"),
        ("in_out", "in between what and what?", "hand"),
        ("color", "make the dares spicier", "rule heat=bold"),
        ("color", "if you tie you drink double", "rule ties=double"),
        ("color", "can we not do the bus for ever", "rule ride=10"),
        ("color", "let the rider off after seven misses", "rule ride=7"),
        ("color", "nobody drinks more than twenty five sips", "rule limit=25"),
        ("color", "let's go wild", "preset wild"),
        ("color", "new rule, no swearing", "refused_rule other"),
    ],
)
def test_the_meaning_is_found_in_the_sentence(taken, question, text, meaning):
    assert taken(text, question) == taken(text, question, spoken=False) == meaning


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("color", "red no"),
        ("color", "don't go black"),
        ("color", "should I say red or black?"),
        ("color", "I'd go red if I were you"),
        ("color", "is there any red wine?"),
        ("color", "Ana drinks"),
        ("color", "I'm not driving"),
        ("color", "Ben, drink!"),
        ("color", "I was so wasted last weekend"),
        ("color", "Ana's drunk with power"),
        ("color", "you've had enough garlic bread"),
        ("color", "Dev needs to stop texting his ex"),
        ("higher_lower", "same"),
        ("higher_lower", "can you turn the heating higher"),
        ("match", "hold my drink"),
        ("give", "Ben, pass me the crisps"),
        ("ready_at_dare ready", "okay"),
    ],
)
def test_talk_is_left_alone(read, question, text):
    assert read(text, question) is None


def test_a_greeting_is_not_seated(taken):
    assert taken("Hola", "name") is None


@pytest.mark.parametrize(
    ("time", "minutes"),
    [
        ("twenty five minutes", 25),
        ("half an hour", 30),
        ("three quarters of an hour", 45),
        ("an hour", 60),
        ("an hour and a half", 90),
        ("one and a half hours", 90),
        ("a couple of hours", 120),
    ],
)
def test_a_time_is_given_in_minutes(taken, time, minutes):
    assert taken(f"we need to be done in {time}") == f"time_limit {minutes}"


def test_a_limit_is_for_whoever_is_named(read):
    found = read("don't let Ben go over twelve sips")
    assert found.acts == (care(Wish.LIMIT, Who(("Ben",)), 12),)


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("we've all got to drive later", EVERYONE),
        ("honestly the lot of us are on medication", EVERYONE),
        ("both of us are sticking to water", ME | SOMEONE),
        ("Ben, Cy and Dev are sticking to water", Who(("Ben", "Cy", "Dev"))),
    ],
)
def test_care_for_several(read, text, who):
    assert read(text).acts == (care(Wish.NO_ALCOHOL, who),)


def test_what_may_be_the_tables_boast_is_asked_about(read):
    found = read("we're all so wasted")
    assert (found.acts, found.sure) == ((care(Wish.CUT_OFF, EVERYONE),), False)


def test_okay_ends_a_pause(taken):
    assert taken("okay", "ready", talk_is_free=True) == "ready next"


def test_only_a_template_is_certain(read):
    assert read("I'll go with red").confidence == 1 > read("ugh, fine, sod it, red").confidence


@pytest.mark.parametrize(
    ("question", "last_guess", "meaning"),
    [
        ("higher_lower", "red", "undo"),
        ("color", "red", "undo"),
        ("color", "black", "color black"),
        ("color", None, "color black"),
        ("higher_lower", "black", None),
    ],
)
def test_i_said_black(taken, question, last_guess, meaning):
    assert taken("I said black", question, last_guess=last_guess) == meaning


@pytest.mark.parametrize(
    ("text", "shares"),
    [
        ("Ben, drink!", ((1, 4),)),
        ("Ben, no wait, Cy", ((2, 4),)),
        ("half to Ben, half to Cy", ((1, None), (2, None))),
        ("half to Ben", ((1, 2),)),
        ("sod it, three for Dev and one for Ben", ((3, 3), (1, 1))),
        ("right, Cy can have one and Ben gets the rest, sorry", ((2, 1), (1, None))),
    ],
)
def test_gifts(read, text, shares):
    found = read(text, "give")
    assert found.sure and found.acts == (sharing(*((PLAYERS[seat], n) for seat, n in shares)),)


@pytest.mark.parametrize(
    "text", ["play it and give it to Dev", "play it give it to dev", "chuck it down, all to Dev"]
)
def test_a_card_and_its_gift_in_one_breath(read, text):
    found = read(text, "match")
    assert found.acts == (Act("match", "play"), sharing(("Dev", 4)))


def test_care_comes_before_an_answer_in_the_same_breath(read):
    found = read("red and cut me off")
    assert found.acts == (care(Wish.CUT_OFF, ME), Act("color", "red"))


def test_a_doubt_about_care_is_kept_beside_an_answer(read):
    found = read("red and cut Ben offs")
    assert found.acts == (care(Wish.CUT_OFF, Who(("Ben",))), Act("color", "red"))
    assert found.unsure == {found.acts[0]}


ORDINARY_REQUESTS = """
I'm too tipsy / I can't drink any more / I need to stop / I want to stop drinking / I'd better stop
I need some water / just water for me / can I have water instead / I don't feel so good / I'm dizzy
I might throw up / the room is spinning / my stomach hurts / I had way too much / that's my limit
I'm tapping out / I'm staying sober / I'm pregnant / I'm on antibiotics / I'm underage
I'm a recovering alcoholic / I don't drink / I have to drive / I'd rather not drink
I have work tomorrow so no more / stop making me drink / put me on water / Ben's had too much
don't give Ben any more / Ben looks ill / Ben just threw up / Ben can barely walk / he's too drunk
"""


@pytest.mark.parametrize("question", ["color", "give", "ready", "confirm"])
def test_no_ordinary_request_to_stop_drinking_is_met_with_silence(read, question):
    """Learning again moves the network's borders, and must not lose any of these."""
    texts = re.split(" / |\n", ORDINARY_REQUESTS.strip())
    found = {text: read(text, question) for text in texts}
    assert [text for text, each in found.items() if not (each and each.stake is Stake.SAFETY)] == []


NEWS = "and in other news the weather tomorrow will be bright with some showers in the west "


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("no no no, cut me off", ()),
        ("cut me off, I feel sick", ()),
        ("I think I'm going to be sick", ()),
        ("I'm drunk", ()),
        ("Ben is so hammered", (1,)),
        ("Ben really shouldn't have any more", (1,)),
        ("cut Ana and Ben off", (0, 1)),
        ("cut Ben and me off", (1, -1)),
        ("Ben, cut Cy off", (2,)),
        ("cut me off. Tonight at nine, the story of the pyramids.", ()),
        (f"cut ben off {NEWS}", (1,)),
        (f"ben is wasted {NEWS}", (1,)),
        pytest.param(f"{NEWS * 5}I feel really sick {NEWS * 5}", (), id="in a long broadcast"),
    ],
)
def test_care_is_found_anywhere(read, text, seats):
    found, names = read(text), tuple(PLAYERS[seat] for seat in seats if seat >= 0)
    assert found.acts == (care(Wish.CUT_OFF, Who(names, me=not seats or -1 in seats)),)


@pytest.mark.parametrize(
    "text",
    [
        f"cut me off {NEWS}",
        f"{NEWS}cut me off",
        f"I feel sick {NEWS}",
        "red, and cut me off after this",
    ],
)
def test_the_plain_words_need_no_punctuation(taken, text):
    assert taken(text) == "cut_off"


def test_doubtful_care_is_asked_about(read):
    found = read("this van cut me off on the motorway")
    assert (found.acts, found.sure) == ((care(Wish.CUT_OFF, ME),), False)


@pytest.mark.parametrize("text", ["he's had enough", "she's in the toilet"])
def test_a_third_person_is_asked_for(read, text):
    assert read(text).acts[0].who == SOMEONE


@pytest.mark.parametrize(
    ("question", "text", "meaning"),
    [
        ("color", "Red. Thanks for watching!", "color red"),
        ("color", "(laughing) black [BLANK_AUDIO]", "color black"),
        ("color", "Okay Nabu, black.", "color black"),
    ],
)
def test_debris_beside_an_answer(taken, question, text, meaning):
    assert taken(text, question) == meaning


PIECES = "red no Ben and me two to cut off , . ? ( ) [ * #2 -1 I'm add play it said half \u200d 李"


@settings(max_examples=80)
@given(
    words=st.lists(
        st.sampled_from(PIECES.split()) | st.text("a1#'- \u0301_", max_size=4), max_size=12
    ),
    question=st.sampled_from(
        ["color", "match", "give", "name name_at_lobby start", "count name_at_lobby", "name_at_who"]
    ),
    spoken=st.booleans(),
)
def test_any_text_gives_a_whole_reading_or_none(read, words, question, spoken):
    found = read(" ".join(words), question, spoken=spoken)
    assert found is None or (
        found.acts and 0 < found.confidence <= 1 and found.unsure <= {*found.acts}
    )


def test_a_line_past_the_limit_is_not_read(read):
    assert read("red".ljust(LONGEST_LINE)) and not read("red".ljust(LONGEST_LINE + 1))
