import hashlib

import numpy as np
import psutil
import pytest

from host.audio.samples import VOICE_RATE, decibels
from host.errors import InputError
from host.speech.cache import SpeechCache
from host.speech.profiles import Profile, load_profile
from host.speech.synthesiser import SpeechError, Synthesiser
from host.speech.text import sentences
from host.speech.tones import SOUNDS, tone
from host.speech.voice import Voice
from tests.support.systems import WINE

LINE = "Ben, you have a four and a jack."


@pytest.fixture
def voice(tmp_path, monkeypatch):
    if WINE:
        pytest.skip("Wine's SAPI does not load")
    monkeypatch.setattr("host.speech.voice.cache_folder", lambda: tmp_path)
    voice = Voice(load_profile(None), print)
    yield voice
    voice.close()


def engine():
    family = psutil.Process().children(recursive=True)
    # On Windows a launcher with the same arguments stands between.
    [process] = [p for p in family if "host.speech.engines" in p.cmdline() and not p.children()]
    return process


def test_a_sentence_starts_at_once_and_is_whole(voice):
    for count in range(1, 30):  # pyttsx3 can return before it has written a long text.
        samples = voice.sentence("one " * count)
        assert np.abs(samples[: VOICE_RATE // 100]).max() > 0.004
        assert len(samples) / VOICE_RATE > 0.15 * count


def test_pace_and_volume(voice):
    usual = voice.sentence(LINE)
    voice.pace = 3
    assert len(voice.sentence(LINE)) < 0.8 * len(usual)
    voice.pace, voice.volume = 0, -2
    assert decibels(voice.sentence(LINE)) < decibels(usual) - 6
    voice.volume = 3
    assert decibels(voice.sentence(LINE)) > decibels(usual) + 5
    assert np.abs(voice.sentence(LINE)).max() < 1.01


def test_a_cached_sentence_needs_no_synthesiser(voice):
    first = voice.sentence(LINE)
    voice.close()
    assert np.allclose(voice.sentence(LINE), first, atol=1e-4)
    with pytest.raises(SpeechError):
        voice.sentence("Something new.")


@pytest.mark.parametrize("mishap", ["suspend", "kill"])
def test_a_synthesiser_that_hangs_or_dies_is_replaced(voice, mishap):
    voice.sentence("Hello.")
    old = engine()
    getattr(old, mishap)()
    assert len(voice.sentence(LINE)) > VOICE_RATE
    assert not old.is_running()


def test_a_wrong_system_voice_is_named():
    synthesiser = Synthesiser(Profile(voice="dalek"))
    with pytest.raises(SpeechError, match="no voice called 'dalek'"):
        synthesiser.wait_until_loaded()
    synthesiser.close()


def test_markup_in_a_name_stays_text(voice):
    assert sentences("[[h@l'oU]] <b>Ana</b>\x01, go! -v Ben? ...") == [
        "h@l'oU b Ana /b , go!",
        "v Ben?",
    ]
    [dashed] = sentences("--help")
    assert len(voice.sentence(dashed)) > VOICE_RATE / 10


def test_the_rivers_tones_rise_and_fall():
    def pitches(name):
        return [np.abs(np.fft.rfft(part)).argmax() for part in np.array_split(tone(name), 4)]

    assert np.all(np.diff(pitches("rising")) > 0)
    assert np.all(np.diff(pitches("falling")) < 0)


def test_every_sound_is_short_clean_and_its_own():
    sounds = [tone(name) for name in SOUNDS]
    assert {"card", "bus", "fanfare", "beat"} < set(SOUNDS)
    assert len({sound.tobytes() for sound in sounds}) == len(SOUNDS)
    for sound in sounds:
        assert sound.dtype == np.float32 and len(sound) < 1.3 * VOICE_RATE
        assert 0.05 < np.abs(sound).max() < 0.5
        assert sound[0] == sound[-1] == 0
    assert len(tone("card")) < VOICE_RATE / 10


def test_the_beat_swells_then_holds_its_breath():
    levels = [decibels(part) for part in np.array_split(tone("beat"), 4)]
    assert levels[0] < levels[1] < levels[2] and levels[3] < -100


def test_changes_go_through_the_voices_and_back_to_the_first(voice):
    heard = []
    while len(heard) < 2 or not np.array_equal(heard[-1], heard[0]):
        voice.sentence(LINE)
        heard.append(voice.sentence(LINE))  # as cached, so that the same voice is the same sound
        voice.changes += 1
        assert len(heard) < 60
    assert len({sound.tobytes() for sound in heard}) == len(heard) - 1 > 1
    assert engine()  # Only one is left running.


def test_a_name_is_spoken_as_the_table_says_it(voice):
    plainly = voice.sentence("Kwee, red or black?")
    voice.seat(["Cui", "Ben"], {"Cui": "Kwee"})
    assert np.allclose(voice.sentence("Cui, red or black?"), plainly, atol=1e-4)


def test_someone_who_has_left_is_still_named_properly(voice):
    plainly = voice.sentence("Goodbye, Olga.")
    voice.seat(["Ольга", "Ben", "Cy"], {})
    voice.seat(["Ben", "Cy"], {})
    assert np.allclose(voice.sentence("Goodbye, Ольга."), plainly, atol=1e-4)


def test_empty_sound_is_not_cached_and_an_earlier_releases_is_dropped(tmp_path):
    old = tmp_path / f"{hashlib.sha256(b'line').hexdigest()[:32]}.pcm"
    old.write_bytes(hashlib.blake2b(b"", digest_size=8).digest())
    cache = SpeechCache(tmp_path)
    cache.put("line", tone("right")[:0])
    assert cache.get("line") is None
    cache.put("another", tone("right"))
    assert not old.exists() and cache.get("another") is not None


def test_a_torn_cache_file_is_not_played(tmp_path):
    cache = SpeechCache(tmp_path)
    cache.put("line", tone("right"))
    [file] = tmp_path.iterdir()
    file.write_bytes(file.read_bytes()[:-101])
    assert cache.get("line") is None


def test_the_cache_keeps_to_its_limit(tmp_path):
    cache = SpeechCache(tmp_path, limit=200_000)
    for number in range(100):
        cache.put(str(number), tone("right"))
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 210_000
    assert cache.get("99") is not None


@pytest.fixture
def own_profiles(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_HOST_HOME", str(tmp_path))
    (tmp_path / "voices").mkdir()
    return tmp_path / "voices" / "profiles.yaml"


def test_a_users_profile_replaces_the_default(own_profiles):
    own_profiles.write_text("Default: {speed: 1.5}")
    assert load_profile(None) == Profile(speed=1.5)
    assert load_profile("piper").engine == "piper"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("mine: {sped: 1}", "'sped' is not one of"),
        ("mine: {speed: 9}", "speed must be"),
        ("mine: {engine: festival}", "engine must be"),
        ("- mine", "expected a name"),
        ("other: {}", "no voice is called 'mine'"),
    ],
)
def test_a_mistake_in_a_profile_is_named(own_profiles, text, cause):
    own_profiles.write_text(text)
    with pytest.raises(InputError, match=cause):
        load_profile("mine")


def test_piper_speaks():
    voice = Voice(load_profile("piper"), print)
    assert 1 < len(voice.synthesiser.render(LINE, 1)) / VOICE_RATE < 4
    assert voice.synthesiser.sound_of("Jon") == voice.synthesiser.sound_of("John") != "John"
    voice.close()
    with pytest.raises(InputError, match="not there"):
        Voice(Profile("piper", "/nowhere/voice.onnx"), print)


def test_a_piper_voice_that_is_here_is_the_first_change(voice):
    Voice(load_profile("piper"), print).close()
    voice.changes = 1
    assert len(voice.sentence(LINE)) > VOICE_RATE
    assert "john" in voice.synthesiser.voice
