import pytest

from host.frontends.opening import load_grammar


def test_an_own_word_works_inside_a_sentence(home, taken):
    (home / "phrases.yaml").write_text('color:\n  red: [cherry, "ruby[s]"]\nrepeat: [encore]')
    assert load_grammar().warnings == []
    assert taken("rubys") == taken("black, no wait, cherry") == "color red"
    assert taken("um, encore please") == "repeat"


@pytest.mark.parametrize(
    ("phrases", "warning"),
    [
        ("color:\n  red: [black]", "line 2: 'black' already stands for color: black"),
        ('pause: ["[a] (red|blue)"]', "line 1: '[a] (red|blue)' already stands for color: red"),
        ("color:\n  red: [cut me off]", "already stands for cut_off, and the cut-off wins"),
        ('give:\n  all: ["cut {player} off"]', "already stands for cut_off, and the cut-off wins"),
    ],
)
def test_a_takeover_is_warned_of(home, phrases, warning):
    (home / "phrases.yaml").write_text(phrases)
    (line,) = load_grammar().warnings
    assert "phrases.yaml" in line and line.endswith(warning)


@pytest.mark.parametrize(
    ("phrases", "text"),
    [
        ("color:\n  red: [cut me off]", "cut me off"),
        ("color:\n  red: [I'm going to throw up]", "I'm going to throw up"),
        ('words:\n  filler: ["off"]', "cut me off"),
    ],
)
def test_nothing_takes_the_cut_off(home, read, phrases, text):
    (home / "phrases.yaml").write_text(phrases)
    assert read(text).intent == "cut_off"
