"""Human recordings from a corpus folder, split by speaker."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

import soundfile

from host.audio.samples import RATE, Samples, resample
from host.errors import InputError

SPLITS = ("tuning", "reporting")


@dataclass(frozen=True, eq=False)
class Clip:
    text: str
    speaker: str
    samples: Samples


def split_of(speaker: str) -> str:
    return SPLITS[zlib.crc32(speaker.encode()) % 2]


class Corpus:
    """One split of a folder that holds manifest.tsv, words/, words_cut/, talk/ and noise/."""

    def __init__(self, folder: Path, split: str) -> None:
        self.folder, self.split = folder, split
        try:
            with (folder / "manifest.tsv").open(encoding="utf-8") as manifest:
                self._rows = list(csv.DictReader(manifest, delimiter="\t"))
        except OSError as error:
            raise InputError(f"{folder} is not a corpus: {error}") from error

    def speech(self, part: str) -> list[Clip]:
        return [
            Clip(row["text"], row["speaker"], self._read(row["path"]))
            for row in self._rows
            if row["path"].startswith(f"{part}/") and self._split(row) == self.split
        ]

    def noises(self, prefix: str) -> list[Samples]:
        """Each split has its own half of every recording."""
        paths = [row["path"] for row in self._rows if row["path"].startswith(f"noise/{prefix}")]
        halves = [
            (whole[: len(whole) // 2], whole[len(whole) // 2 :]) for whole in map(self._read, paths)
        ]
        return [pair[SPLITS.index(self.split)] for pair in halves]

    def _split(self, row: dict[str, str]) -> str:
        # A meeting lists several speakers. Its first stands for it.
        return split_of(row["speaker"].split("+")[0])

    def _read(self, path: str) -> Samples:
        samples, rate = soundfile.read(self.folder / path, dtype="float32", always_2d=True)
        return resample(samples.mean(axis=1), rate, RATE)
