"""Human recordings, measured rooms and noise from a corpus folder, in two halves."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile

from host.audio.samples import RATE, Samples, resample
from host.errors import InputError

SPLITS = ("tuning", "reporting")
# There are too few recordings of each kind of noise to leave their sharing to a hash.
REPORTING_NOISES = {"crowd_openrct2", "music_vocal_on_the_run", "laugh_female", "laugh_male2"}
NOISES = {
    "crowd": ("crowd", "cafe", "partynoise"),
    "song": ("music_vocal", "music_song"),
    "laughter": ("laugh", "sfx_evil_laughter"),
    "other": ("cough", "dishes", "music_jazz", "sfx", "table"),
}


@dataclass(frozen=True, eq=False)
class Clip:
    text: str
    speaker: str
    samples: Samples


def split_of(name: str) -> str:
    return SPLITS[zlib.crc32(name.encode()) % 2]


class Corpus:
    """One half of a corpus folder.

    It holds manifest.tsv (columns path, text, speaker), rooms.tsv (path, C50_dB), and recordings
    under words/, words_cut/, talk/, readings/, rooms/ and noise/. The noises are named above.
    """

    def __init__(self, folder: Path, split: str) -> None:
        self.folder, self.split = folder, split
        self._rows = self._table("manifest.tsv")

    def speech(self, part: str) -> list[Clip]:
        # A meeting lists several speakers, in any order.
        return [
            Clip(row["text"], row["speaker"], self._read(row["path"]))
            for row in self._rows
            if row["path"].startswith(f"{part}/")
            and split_of(min(row["speaker"].split("+"))) == self.split
        ]

    def noises(self, kind: str) -> list[Samples]:
        paths = [Path(row["path"]) for row in self._rows if row["path"].startswith("noise/")]
        return [
            self._read(path)
            for path in paths
            if path.stem.startswith(NOISES[kind])
            and (path.stem in REPORTING_NOISES) == (self.split == "reporting")
        ]

    def rooms(self, lowest: float = -np.inf, highest: float = np.inf) -> list[Samples]:
        """Responses with a C50 in this range, from their direct sound on. Split by place."""
        responses = [
            self._read(row["path"])
            for row in self._table("rooms.tsv")
            if lowest <= float(row["C50_dB"]) < highest
            and split_of(Path(row["path"]).stem.split("_")[1]) == self.split
        ]
        starts = [int(np.argmax(np.abs(each) > np.abs(each).max() / 10)) for each in responses]
        return [each[max(at - 16, 0) :] for each, at in zip(responses, starts, strict=True)]

    def _table(self, name: str) -> list[dict[str, str]]:
        try:
            with (self.folder / name).open(encoding="utf-8") as table:
                return list(csv.DictReader(table, delimiter="\t"))
        except OSError as error:
            raise InputError(f"{self.folder} is not a corpus: {error}") from error

    def _read(self, path: str | Path) -> Samples:
        samples, rate = soundfile.read(self.folder / path, dtype="float32", always_2d=True)
        return resample(samples.mean(axis=1), rate, RATE)
