import numpy as np
import pytest

from host.audio.samples import RATE, Downmix, History, StreamResampler, decibels


def streamed(pitch, rate):
    tone = np.sin(2 * np.pi * pitch * np.arange(rate) / rate).astype(np.float32)
    resample = StreamResampler(rate)
    return np.concatenate([resample(block) for block in np.array_split(tone, 100)])


@pytest.mark.parametrize("rate", [8000, 16000, 44100, 48000, 96000])
def test_a_stream_keeps_its_pitch_level_and_length(rate):
    samples = streamed(1000, rate)
    assert abs(len(samples) - RATE) < 10
    assert abs(np.abs(np.fft.rfft(samples, RATE)).argmax() - 1000) <= 1
    assert decibels(samples) == pytest.approx(-3, abs=0.3)


def test_what_is_too_high_for_the_new_rate_is_removed():
    assert decibels(streamed(11000, 48000)[200:]) < -55


@pytest.mark.parametrize(
    ("gains", "level"), [((1, 1), 1), ((1, -1), 1), ((-0.5, 1), 0.75), ((0, 1), 0.5), ((1,), 1)]
)
def test_channels_never_cancel_when_mixed_down(gains, level):
    noise = np.random.default_rng(1).standard_normal((RATE, len(gains)), np.float32) / 1000
    voice = np.sin(np.arange(RATE, dtype=np.float32) / 3) * (np.arange(RATE) >= RATE // 2) / 4
    frames = (np.outer(voice, gains) + noise + 0.01).astype(np.float32)
    downmix = Downmix()
    mono = np.concatenate([downmix(block) for block in np.array_split(frames, 100)])
    assert abs(np.dot(mono, voice) / np.dot(voice, voice)) == pytest.approx(level, abs=0.01)


def test_history_reads_silence_outside_what_it_holds():
    history = History(seconds=4 / RATE)
    history.append(np.array([1, 2, 3], np.float32))
    history.append(np.array([4, 5, 6], np.float32))
    assert history.read(0, 8).tolist() == [0, 0, 3, 4, 5, 6, 0, 0]
    assert history.last(2, delay=1).tolist() == [4, 5]
