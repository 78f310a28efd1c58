import numpy as np
import pytest

from host.audio.samples import RATE, History, StreamResampler, decibels, from_pcm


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


def test_stereo_is_mixed_down():
    assert from_pcm(np.array([16384, 0, 0, -8192], np.int16).tobytes(), 2).tolist() == [
        0.25,
        -0.125,
    ]


def test_history_reads_silence_outside_what_it_holds():
    history = History(seconds=4 / RATE)
    history.append(np.array([1, 2, 3], np.float32))
    history.append(np.array([4, 5, 6], np.float32))
    assert history.read(0, 8).tolist() == [0, 0, 3, 4, 5, 6, 0, 0]
    assert history.last(2, delay=1).tolist() == [4, 5]
