import json

import numpy as np
import pytest
import soundfile

from host.audio.samples import RATE, resample
from host.cli import main
from tests.support.talkers import spoken


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("PARTY_HOST_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def record(name, text, rate=RATE, subtype="PCM_16", channels=1):
    samples = resample(np.pad(spoken(text, "flite:slt"), RATE), RATE, rate)
    soundfile.write(name, np.tile(samples[:, None], channels), rate, subtype)
    return name


def hear(capsys, *arguments):
    status = main(["hear", "--engine", "whisper", "--json", *arguments])
    printed = capsys.readouterr()
    return status, [json.loads(line) for line in printed.out.splitlines()], printed.err


def test_any_ordinary_recording(capsys):
    files = [
        record("phone.wav", "black", 8000),
        record("studio.flac", "black", 96000, "PCM_24", 2),
        record("float.wav", "black", 44100, "FLOAT", 2),
        record("bytes.wav", "black", 22050, "PCM_U8"),
    ]
    status, lines, _ = hear(capsys, "--question", "color", *files)
    end = 1 + len(spoken("black", "flite:slt")) / RATE
    at = pytest.approx(end + 0.15, abs=0.3)
    assert status == 0
    assert lines == [{"file": f, "intent": "color", "value": "black", "at": at} for f in files]


def test_opposed_channels_do_not_cancel(capsys):
    word = np.pad(spoken("black", "flite:slt"), RATE)
    soundfile.write("opposed.wav", np.stack([word, -word], axis=1), RATE)
    assert [line["value"] for line in hear(capsys, "opposed.wav")[1]] == ["black"]


def test_names_commands_and_chatter(capsys):
    files = [record(f"{n}.wav", text) for n, text in enumerate(["Sheila", "nice one", "repeat"])]
    _, lines, _ = hear(capsys, "--question", "give", "--players", "Ana,Sheila,Tom", *files)
    assert [(line["file"], line["intent"], line["value"]) for line in lines] == [
        ("0.wav", "give", "Sheila"),
        ("2.wav", "repeat", None),
    ]


def test_each_unreadable_file_costs_one_line_and_the_rest_are_heard(capsys, tmp_path):
    (tmp_path / "notes.wav").write_text("not sound")
    (tmp_path / "folder").mkdir()
    cut = tmp_path / record("cut.flac", "what a lovely evening")
    cut.write_bytes(cut.read_bytes()[:9000])
    bad = {
        "absent.wav": "No such",
        "notes.wav": "not a WAV",
        "folder": "directory",
        "cut.flac": "cut",
    }
    status, lines, errors = hear(capsys, *bad, record("good.wav", "red"))
    assert status == 2
    assert [line["value"] for line in lines] == ["red"]
    complaints = [line for line in errors.splitlines() if line.startswith("party-host")]
    for line, (file, cause) in zip(complaints, bad.items(), strict=True):
        assert cause in line.partition(file)[2]


def test_empty_and_nonsensical_samples_hold_nothing(capsys):
    soundfile.write("empty.wav", np.zeros(0), RATE)
    soundfile.write("nan.wav", np.resize([np.nan, np.inf, -1e30], RATE), RATE, "FLOAT")
    assert hear(capsys, "empty.wav", "nan.wav")[:2] == (0, [])


@pytest.mark.parametrize(
    ("flags", "cause"), [(["--question", "colour"], "color"), (["--players", "Ana,ana"], "Ana")]
)
def test_wrong_flags(capsys, flags, cause):
    status, lines, errors = hear(capsys, *flags, record("a.wav", "red"))
    assert (status, lines) == (2, [])
    [line] = errors.splitlines()
    assert cause in line
