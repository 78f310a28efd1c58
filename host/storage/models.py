"""The cache of speech models, in which a model is either whole or absent."""

import hashlib
import json
import shutil
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from host.errors import InputError
from host.paths import cache_folder

CONTENTS = "contents-1.json"  # the size of each file, written last


def models_folder() -> Path:
    return cache_folder() / "models"


def installed(name: str) -> Path | None:
    """The model's folder, if all of it is there."""
    folder = models_folder() / name
    try:
        recorded = json.loads((folder / CONTENTS).read_bytes())
        whole = all((folder / path).stat().st_size == size for path, size in recorded.items())
    except (OSError, ValueError, AttributeError):
        return None
    return folder if whole else None


def install(name: str, build: Callable[[Path, Path], None]) -> Path:
    """The model's folder. If it is absent, `build(folder, scratch)` fills it first."""
    if ready := installed(name):
        return ready
    folder = models_folder() / name
    work = folder.with_name(f"{name}.part")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{name}.lock")):
            if not installed(name):  # Another host may have built it while this one waited.
                _build(folder, work, build)
    except OSError as error:
        raise InputError(f"cannot store a model in {folder.parent}: {error}") from error
    return folder


def _build(folder: Path, work: Path, build: Callable[[Path, Path], None]) -> None:
    shutil.rmtree(work, ignore_errors=True)
    fresh, scratch = work / "model", work / "scratch"
    try:
        fresh.mkdir(parents=True)
        scratch.mkdir()
        build(fresh, scratch)
        sizes = {
            path.relative_to(fresh).as_posix(): path.stat().st_size for path in files_in(fresh)
        }
        (fresh / CONTENTS).write_text(json.dumps(sizes))
        shutil.rmtree(folder, ignore_errors=True)
        fresh.rename(folder)
    finally:
        shutil.rmtree(work, ignore_errors=True)


def fingerprint(path: Path) -> str:
    """A name for a user's file or folder that changes when it does."""
    files = files_in(path.resolve()) if path.is_dir() else [path.resolve()]
    state = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return hashlib.sha256(repr(state).encode()).hexdigest()[:16]


def unzip(archive: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(folder)  # It drops ".." and absolute parts from names.
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"cannot unpack {archive}: {error}") from error


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
