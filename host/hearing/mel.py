"""The log-mel spectrogram that Whisper was trained on."""

import numpy as np
import numpy.typing as npt

from host.audio.samples import RATE, Samples

BANDS = 80
HOP = 160
WINDOW = 400
PEAK = 0.5
DECADES = 8  # the range kept below the loudest point


def _filters() -> npt.NDArray[np.float32]:
    """Triangles of equal area on Slaney's mel scale: linear to 1 kHz, then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    triangles = [np.interp(hertz, edges[i : i + 3], [0, 1, 0]) for i in range(BANDS)]
    return np.asarray(triangles * (2 / (edges[2:] - edges[:-2]))[:, None], np.float32)


_FILTERS = _filters()
_HANN = np.hanning(WINDOW + 1)[:-1].astype(np.float32)


def at_one_level(samples: Samples) -> Samples:
    return samples * (PEAK / max(float(np.abs(samples).max(initial=0)), 1e-5))


def log_mel(samples: Samples, frames: int) -> npt.NDArray[np.float32]:
    """Bands by frames, for the samples followed by silence."""
    padded = np.pad(samples, (WINDOW // 2, WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[::HOP][:frames]
    power = np.zeros((BANDS, frames), np.float32)
    # einsum, because a matrix product would wake a BLAS thread on every core.
    spectra = np.abs(np.fft.rfft(windows * _HANN)) ** 2
    power[:, : len(windows)] = np.einsum("bf,tf->bt", _FILTERS, spectra)
    logs = np.log10(np.maximum(power, 1e-10))
    return np.asarray((np.maximum(logs, logs.max() - DECADES) + 4) / 4, np.float32)
