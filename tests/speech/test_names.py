import contextlib
import functools
import sys

import pytest

from host.speech.names import Names
from host.speech.profiles import Profile
from host.speech.synthesiser import Synthesiser
from host.speech.text import sentences

ALIKE = """Ana/Anna Ann/Anne Jon/John Sara/Sarah Kate/Cate Marc/Mark Geoff/Jeff Sean/Shaun
    Stephen/Steven Brian/Bryan Chris/Kris Zoe/Zoë Lee/Leigh Jean/Gene Zak/Zach Jesse/Jessie
    Eoin/Owen Niamh/Neve Tom/Thom Bo/Beau Hugh/Hew Olga/Ольга 李明/黎明"""


@pytest.fixture(scope="module")
def said():
    def said(line, seated, **pronunciations):
        return " ".join(map(Names(seated, pronunciations, sound_of).respelt, sentences(line)))

    with contextlib.closing(Synthesiser(Profile())) as synthesiser:
        sound_of = functools.cache(synthesiser.sound_of)
        yield said


@pytest.mark.parametrize(
    ("name", "spoken"),
    [
        ("Ben", "Ben"),
        ("Zoë", "Zoë"),
        ("O'Neil", "O'Neil"),
        ("Niamh", "Neev"),
        ("Róisín B", "Roe-sheen B"),
        ("Nguyễn", "Win"),
        ("Ольга", "Olga"),
        ("李明", "Li Ming"),
        ("王芳", "Wang Fang"),
        ("さくら", "sakura"),
        ("محمد", "Muhammad"),
        ("Lyla", "Lyla"),  # though the Arabic for Layla is transliterated so
        ("Ana🎉", "Ana tada"),
    ],
)
def test_a_name_is_said_in_letters_that_an_english_voice_knows(said, name, spoken):
    assert said(f"{name}, it is {name}'s go.", [name, "Cy"]) == f"{spoken}, it is {spoken}'s go."


def test_the_tables_own_pronunciation_comes_first(said):
    assert said("Niamh and Siobhan.", ["Niamh"], NIAMH="nee-uv", Siobhan="shi-VAWN") == (
        "nee-uv and shi-vawn."
    )


def test_only_the_name_is_respelt(said):
    line = "Jack, Jackie has the Jack of hearts and a jack. Mr. T will do."
    assert said(line, ["Jack", "Mr. T"], will="vill", Jack="Zhak", **{"Mr. T": "Tee"}) == (
        "Zhak, Jackie has the Jack of hearts and a jack. Tee will do."
    )


@pytest.mark.parametrize(
    "markup", ["[[h@l'oU]]", "<rate speed='9'/>", "\x01 9S", "\uff1cb\uff1e", r"\1"]
)
def test_a_pronunciation_stays_text(said, markup):
    assert not set(said("Ana, go.", ["Ana"], Ana=markup)) & set("[]<>\x01\\")


def test_a_pronunciation_with_nothing_to_say_is_passed_over(said):
    assert said("Ana, go.", ["Ana"], Ana="[...]") == "Ana, go."


@pytest.mark.skipif(sys.platform != "linux", reason="these are the pairs that eSpeak says alike")
@pytest.mark.parametrize("pair", ALIKE.split())
def test_two_who_would_sound_alike_get_their_seats(said, pair):
    seated = pair.replace("/", " Cy ").split()
    first, second, third = (said(name, seated) for name in seated)
    assert first.endswith(" in seat 1") and second == "Cy" and third.endswith(" in seat 3")


def test_a_pronunciation_cannot_make_two_sound_alike(said):
    assert said("Al and Bo.", ["Al", "Bo"], Bo="Al") == "Al in seat 1 and Al in seat 2."


def test_names_that_are_only_similar_are_left_alone(said):
    seated = ["Tim", "Tom", "Dan", "Dana", "Dean", "Ana", "Ann", "Sam 1", "Sam 2", "Emma", "Amy"]
    assert [said(name, seated) for name in seated] == seated
