"""Fetch one file from the model hub, and keep it only if it is the expected one."""

import hashlib
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import requests
from tqdm import tqdm

from host.errors import InputError

CONNECT_SECONDS = 10
STALL_SECONDS = 120


class DownloadError(InputError):
    """A file could not be had. The message says which, and why."""


@dataclass(frozen=True)
class HubFile:
    repository: str
    path: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def url(self) -> str:
        hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
        return f"{hub.rstrip('/')}/{self.repository}/resolve/main/{self.path}"


def download(file: HubFile, folder: Path) -> Path:
    """Put the file in `folder`. It gets its name only once its checksum is right."""
    partial = folder / f"{file.name}.part"
    try:
        if _copy(file, partial) != file.sha256:
            raise DownloadError(f"{file.name} arrived damaged (wrong checksum)")
        return partial.replace(folder / file.name)
    except requests.HTTPError as error:
        status = getattr(error.response, "status_code", "an error")
        raise DownloadError(f"the hub answered {status} for {file.name}") from error
    except requests.RequestException as error:
        cause = type(error).__name__
        raise DownloadError(f"the connection for {file.name} failed ({cause})") from error
    finally:
        partial.unlink(missing_ok=True)


def _copy(file: HubFile, target: Path) -> str:
    """Returns the checksum of what came."""
    digest = hashlib.sha256()
    with requests.get(file.url, stream=True, timeout=(CONNECT_SECONDS, STALL_SECONDS)) as response:
        response.raise_for_status()
        with target.open("wb") as out, _progress(file) as progress:
            for block in response.iter_content(1 << 18):
                digest.update(block)
                progress.update(out.write(block))
                if out.tell() > file.size:
                    break
    return digest.hexdigest()


def _progress(file: HubFile) -> tqdm:
    # A log file gets a line now and then, not ten a second.
    interval = 0.5 if sys.stderr.isatty() else 10
    return tqdm(
        desc=f"Downloading {file.name}",
        total=file.size,
        unit="B",
        unit_scale=True,
        ascii=True,
        mininterval=interval,
        disable=file.size < 100_000,
    )
