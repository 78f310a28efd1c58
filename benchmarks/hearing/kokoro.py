"""Natural synthetic voices, from Kokoro. It is slow, so whatever it has said is kept on disk."""

import functools
import hashlib
import json
import os
import re
import subprocess
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.hearing.corpus import Clip
from benchmarks.hearing.rooms import sounding
from host.audio.samples import RATE, Samples, resample
from host.errors import InputError

FOLDER = Path(__file__).parents[2] / "build" / "kokoro"
MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
OWN_RATE = 24000
# Nothing is learnt from the reporting voices, and only the judge from the tuning ones.
VOICES = {
    "reporting": "af_bella af_nova af_sarah am_fenrir am_michael am_puck "
    "bf_emma bf_lily bm_george bm_lewis hf_alpha hm_omega",
    "tuning": "af_kore af_river am_eric am_liam bf_alice bm_daniel ef_dora hm_psi",
}


def voices(split: str) -> list[str]:
    return VOICES[split].split()


def other_voices() -> list[str]:
    kept = {voice for split in VOICES for voice in voices(split)}
    return sorted({path.stem for path in _voice_folder().glob("*.bin")} - kept)


def say(text: str, voice: str, pace: float = 1, stop: str = ".") -> Clip:
    """`voice` may be a blend, as in "af_sky+am_adam". Its first letter chooses the accent."""
    name = hashlib.sha1(f"{text}{stop} {voice} {pace}".encode()).hexdigest()
    path = FOLDER / "said" / f"{name}.flac"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}")
        soundfile.write(unfinished, _render(text + stop, voice, pace), RATE, format="FLAC")
        unfinished.replace(path)
    return Clip(text, voice, soundfile.read(path, dtype="float32")[0])


def _render(text: str, voice: str, pace: float) -> Samples:
    session, vocabulary = _model()
    accent = "en-gb" if voice.startswith("b") else "en-us"
    tokens = [vocabulary[sign] for sign in _phonemes(text, accent) if sign in vocabulary]
    styles = [np.fromfile(_voice_folder() / f"{each}.bin", np.float32) for each in voice.split("+")]
    style = np.mean(styles, axis=0).reshape(-1, 1, 256)[len(tokens)]
    inputs = {"input_ids": [[0, *tokens, 0]], "style": style, "speed": np.float32([pace])}
    [[sound]] = session.run(None, inputs)
    sound = resample(sound * (0.5 / np.abs(sound).max()), OWN_RATE, RATE)
    first, last = sounding(sound)
    return sound[max(first - RATE // 16, 0) : last + RATE // 10]


def _phonemes(text: str, accent: str) -> str:
    """eSpeak NG drops the stops, which Kokoro needs."""
    parts = []
    for words, stop in re.findall(r"([^,.?!]+)([,.?!]?)", text):
        command = ["espeak-ng", "-q", "--ipa", "-v", accent, "--", words]
        said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        parts.append(" ".join(said.split()) + stop)
    return " ".join(parts)


def _voice_folder() -> Path:
    folder = FOLDER / "package" / "voices"
    if not folder.is_dir():
        raise InputError(f"{folder} lacks Kokoro's voices: see docs/hearing.md")
    return folder


@functools.cache
def _model():
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from huggingface_hub import hf_hub_download

    model, tokenizer = (
        Path(hf_hub_download(MODEL, name, local_dir=FOLDER))
        for name in ("onnx/model.onnx", "tokenizer.json")
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options)
    return session, json.loads(tokenizer.read_bytes())["model"]["vocab"]
