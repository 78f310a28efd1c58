"""Fetch one file from the model hub, and keep it only if it is the expected one."""

import hashlib
import logging
import math
import os
import sys
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from host.errors import InputError

# The hub's client reads these when it is imported. Xet would add a native library with its own log.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_XET", "1")
TIMEOUTS = ("HF_HUB_DOWNLOAD_TIMEOUT", "HF_HUB_ETAG_TIMEOUT")

# The checksums were taken at these commits. An upstream edit of `main` then breaks nothing.
COMMITS = {
    "openai/whisper-tiny.en": "87c7102498dcde7456f24cfd30239ca606ed9063",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
}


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


def download(file: HubFile, folder: Path) -> Path:
    """Put the file in `folder`, once its checksum is right."""
    with TemporaryDirectory(dir=folder) as scratch:
        arrived = _fetch(file, scratch)
        with arrived.open("rb") as content:
            if hashlib.file_digest(content, "sha256").hexdigest() != file.sha256:
                raise _damaged(file)
        return arrived.replace(folder / file.name)


def _fetch(file: HubFile, folder: str) -> Path:
    """The hub's client retries, waits as long as `Retry-After` says, and resumes."""
    _round_timeouts_up()
    # These are slow to import, and most starts download nothing.
    import httpx2
    from huggingface_hub import errors, get_session, hf_hub_download
    from socksio import SOCKSError

    # It would log each attempt on a broken connection. A wait that the hub asks for is still shown.
    logging.getLogger("huggingface_hub.file_download").setLevel(logging.ERROR)
    try:
        get_session()
    except (ValueError, OSError, httpx2.InvalidURL) as error:
        raise DownloadError(
            f"a proxy or certificate variable cannot be used ({error}); "
            "a proxy must begin with http://, https:// or socks5://"
        ) from error
    try:
        return Path(
            hf_hub_download(
                file.repository,
                file.path,
                revision=_revision(file),
                local_dir=folder,
                cache_dir=folder,
                token=False,
                tqdm_class=_progress_bar(file),
            )
        )
    except (
        *(httpx2.HTTPError, httpx2.InvalidURL, SOCKSError),
        *(errors.LocalEntryNotFoundError, errors.OfflineModeIsEnabled),
    ) as error:
        wrapped = isinstance(error, errors.LocalEntryNotFoundError)
        cause = error.__cause__ if wrapped else error
        if isinstance(cause, errors.HfHubHTTPError):
            status = cause.response.status_code
            raise DownloadError(f"the hub answered {status} for {file.name}") from error
        kind = type(cause).__name__
        raise DownloadError(f"the connection for {file.name} failed ({kind})") from error


def _round_timeouts_up() -> None:
    """The hub's client cannot be imported unless they are whole numbers."""
    for name in filter(os.environ.__contains__, TIMEOUTS):
        try:
            os.environ[name] = str(max(math.ceil(float(os.environ[name] or 0)), 0))
        except (ValueError, OverflowError):
            raise InputError(f"{name} must be a number, not {os.environ[name]!r}") from None


def _revision(file: HubFile) -> str | None:
    """The pinned commit, unless the hub or mirror lacks it. With no network this fails at once."""
    from huggingface_hub import errors, get_hf_file_metadata, hf_hub_url

    commit = COMMITS.get(file.repository)
    try:
        get_hf_file_metadata(hf_hub_url(file.repository, file.path, revision=commit), token=False)
    except errors.HfHubHTTPError as error:
        answer = error.response
        if answer.is_client_error and answer.status_code != HTTPStatus.TOO_MANY_REQUESTS:
            return None
    return commit


def _progress_bar(file: HubFile) -> Any:
    from tqdm import tqdm

    class ProgressBar(tqdm):  # type: ignore[misc]
        def __init__(self, **_: object) -> None:
            super().__init__(
                desc=f"Downloading {file.name}",
                total=file.size,
                unit="B",
                unit_scale=True,
                ascii=True,
                # A log file gets a line now and then, not ten a second.
                mininterval=0.5 if sys.stderr.isatty() else 10,
                disable=file.size < 100_000,
            )
            self._arrived = 0  # A disabled bar keeps no count.

        def update(self, size: int) -> None:
            self._arrived += size
            if self._arrived > file.size:  # or a faulty server could fill the disk
                raise _damaged(file)
            super().update(size)

    return ProgressBar


def _damaged(file: HubFile) -> DownloadError:
    return DownloadError(f"{file.name} arrived damaged (wrong checksum)")
