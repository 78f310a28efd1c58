"""pyttsx3's real macOS and Windows drivers, over stand-ins for their systems."""

import io
import sys

import pytest
import pyttsx3
import soundfile

from host.speech.system_engine import SystemEngine
from host.speech.voice import PACE_STEP
from tests.speech import stand_ins

ANNA = "com.apple.voice.compact.de-DE.Anna"
BELLS = "com.apple.speech.synthesis.voice.Bells"
GRANDPA = "com.apple.eloquence.en-US.Grandpa"
SAMANTHA = "com.apple.voice.compact.en-US.Samantha"
DANIEL = "com.apple.voice.enhanced.en-GB.Daniel"
GERMAN = {
    "darwin": {ANNA: "de_DE", BELLS: "en_US", GRANDPA: "en_US", SAMANTHA: "en_US", DANIEL: "en_GB"},
    "win32": {"Hedda": "407", "Zira": "409", "Hazel": "809"},
}
BOTH = pytest.mark.parametrize("platform", GERMAN)


@pytest.fixture
def start(monkeypatch):
    def forget_drivers():
        pyttsx3._activeEngines.clear()
        for driver in ("nsss", "sapi5"):
            sys.modules.pop(f"pyttsx3.drivers.{driver}", None)

    def start(platform, voices=None, voice=""):
        system = stand_ins.System(voices or GERMAN[platform])
        modules = stand_ins.macos if platform == "darwin" else stand_ins.windows
        for name, module in modules(system).items():
            monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setattr(sys, "platform", platform)
        return SystemEngine(voice), system

    yield start
    forget_drivers()


@BOTH
def test_every_sentence_is_rendered_and_not_only_the_first(start, platform):
    engine, _ = start(platform)
    for text in ("Welcome!", "Here come the cards.", "Emma, red or black?"):
        assert soundfile.info(io.BytesIO(engine.render(text, 1))).duration == 1


@BOTH
def test_each_step_of_pace_changes_the_rate(start, platform):
    engine, system = start(platform)
    for pace in range(-3, 4):
        engine.render("Red or black?", PACE_STEP**pace)
    rates = [rate for _, rate in system.spoken]
    assert rates == sorted(set(rates)) and len(rates) == 7


@pytest.mark.parametrize(
    ("platform", "english"),
    [("darwin", [DANIEL, SAMANTHA, GRANDPA]), ("win32", ["Zira", "Hazel"])],
)
def test_a_german_system_speaks_in_its_best_english_voice(start, platform, english):
    engine, system = start(platform)
    engine.render("Red or black?", 1)
    assert engine.english_voices == english
    assert system.spoken[0][0] == english[0]


@pytest.mark.parametrize(
    ("platform", "voices", "wanted", "used"),
    [
        ("darwin", {SAMANTHA: "en_US", DANIEL: "en_GB"}, "", SAMANTHA),
        ("darwin", None, "grandpa", GRANDPA),
        ("win32", {"Hedda": "407"}, "", "Hedda"),
        ("win32", {"David": "409", "Odd": "409;9"}, "", "David"),
    ],
    ids=["the user's own", "one named", "none is English", "the list is unreadable"],
)
def test_which_voice_speaks(start, platform, voices, wanted, used):
    engine, system = start(platform, voices, wanted)
    engine.render("Red or black?", 1)
    assert system.spoken[0][0] == used


@BOTH
def test_a_drivers_error_is_raised(start, platform):
    engine, system = start(platform)
    system.fault = OSError("class not registered")
    with pytest.raises(OSError, match="class not registered"):
        engine.render("Red or black?", 1)
