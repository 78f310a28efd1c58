"""Fetch one file from the model hub, and keep it only if it is the expected one."""

import hashlib
import io
import logging
import os
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock

from host.errors import InputError
from host.storage.models import models_folder

# The checksums were taken at these commits. An upstream edit of `main` then breaks nothing.
COMMITS = {
    "openai/whisper-tiny.en": "87c7102498dcde7456f24cfd30239ca606ed9063",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
}
BLOCK = 1 << 18  # the most that a broken connection loses
WAIT_SECONDS = 10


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

    def url(self, revision: str) -> str:
        hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
        return f"{hub.rstrip('/')}/{self.repository}/resolve/{revision}/{self.path}"


class _Capped(io.BufferedWriter):
    """Appends to a file, and stops a server that would send until the disk is full."""

    def __init__(self, path: Path, size: int) -> None:
        super().__init__(io.FileIO(path, "a"))
        self._size = size

    def write(self, block: Any, /) -> int:
        if self.tell() >= self._size:
            raise EOFError
        return super().write(block)


def download(file: HubFile, folder: Path) -> Path:
    """Put the file in `folder`, once its checksum is right. An earlier attempt is carried on."""
    partial = models_folder() / "downloads" / file.sha256[:16]
    partial.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(partial.with_suffix(".lock")):
        if not partial.exists() or partial.stat().st_size < file.size:
            _fetch_rest(file, partial)
        with partial.open("rb") as arrived:
            is_right = hashlib.file_digest(arrived, "sha256").hexdigest() == file.sha256
        if not is_right:
            partial.unlink()
            raise DownloadError(f"{file.name} arrived damaged (wrong checksum)")
        return Path(shutil.move(partial, folder / file.name))


def _fetch_rest(file: HubFile, partial: Path) -> None:
    """The hub's library retries, waits as long as `Retry-After` says, and resumes.

    Its usual call, `hf_hub_download`, would drop a part-fetched file at exit and send telemetry.
    """
    # These are slow to import, and most starts download nothing.
    import httpx2
    from huggingface_hub import constants, errors
    from huggingface_hub.file_download import http_get

    constants.DOWNLOAD_CHUNK_SIZE = BLOCK
    # With no network it would log each attempt. A wait that the hub asks for is still shown.
    logging.getLogger("huggingface_hub.file_download").setLevel(logging.ERROR)
    try:
        url = _address(file)
        with _Capped(partial, file.size) as out, suppress(EOFError):
            http_get(url, out, resume_size=out.tell(), tqdm_class=_progress_bar(file))
    except errors.HfHubHTTPError as error:
        raise DownloadError(
            f"the hub answered {error.response.status_code} for {file.name}"
        ) from error
    except (httpx2.HTTPError, httpx2.InvalidURL, errors.OfflineModeIsEnabled) as error:
        cause = type(error).__name__
        raise DownloadError(f"the connection for {file.name} failed ({cause})") from error


def _address(file: HubFile) -> str:
    """The pinned commit's, unless the hub or mirror lacks it. This waits out a busy hub too."""
    from huggingface_hub.utils import http_backoff  # type: ignore[attr-defined]

    url = file.url(COMMITS.get(file.repository, "main"))
    answer = http_backoff("HEAD", url, retry_on_exceptions=(), timeout=WAIT_SECONDS)
    return file.url("main") if answer.is_client_error else url


def _progress_bar(file: HubFile) -> Any:
    from tqdm import tqdm

    return lambda initial, **_: tqdm(
        desc=f"Downloading {file.name}",
        initial=initial,
        total=file.size,
        unit="B",
        unit_scale=True,
        ascii=True,
        # A log file gets a line now and then, not ten a second.
        mininterval=0.5 if sys.stderr.isatty() else 10,
        disable=file.size < 100_000,
    )
