"""Chooses a recogniser, and fetches its model if need be."""

from collections.abc import Callable
from pathlib import Path

from host.errors import InputError, suggestion
from host.hearing import model_files
from host.hearing.protocol import Recogniser
from host.storage.download import DownloadError

ENGINES = ("vosk", "whisper")  # in order of preference
Report = Callable[[str], None]


def present_engine(engine: str | None, model: str | Path | None) -> str | None:
    """The engine that would be used, or None if its model must first be downloaded."""
    found = _present(engine or "auto", model)
    return found[0] if found else None


def open_recogniser(engine: str | None, model: str | Path | None, report: Report) -> Recogniser:
    engine = engine or "auto"
    name, folder = _present(engine, model) or _fetch(engine, report)
    # Each library is slow to import and large in memory, so only one is.
    if name == "vosk":
        from host.hearing.vosk import Vosk

        return Vosk(folder)
    from host.hearing.whisper import Whisper

    return Whisper(folder)


def _present(engine: str, model: str | Path | None) -> tuple[str, Path] | None:
    if engine not in ("auto", *ENGINES):
        raise InputError(f"no engine is called {engine!r}{suggestion(engine, ENGINES)}")
    if model:
        name, own = model_files.own_model(Path(model).expanduser())
        if engine not in ("auto", name):
            raise InputError(f"{model} is a model for {name}, not for {engine}")
        return name, own
    for name in ENGINES:
        if engine in ("auto", name) and (folder := model_files.cached(name)):
            return name, folder
    return None


def _fetch(engine: str, report: Report) -> tuple[str, Path]:
    if engine != "auto":
        return engine, model_files.fetch(engine)
    try:
        return "vosk", model_files.fetch("vosk")
    except DownloadError as error:
        report(f"The Vosk model cannot be had ({error}), so Whisper tiny will listen instead.")
    return "whisper", model_files.fetch("whisper")
