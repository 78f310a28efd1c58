"""Chooses a recogniser, and fetches its model if need be."""

from collections.abc import Callable
from pathlib import Path

from host.errors import InputError, suggestion
from host.hearing import model_files
from host.hearing.protocol import Recogniser
from host.libraries import loading_fault
from host.storage.download import DownloadError

ENGINES = ("whisper", "vosk")  # in order of preference
Report = Callable[[str], None]


def present_engines(preferred: str | None = None) -> list[str]:
    """The engines whose models are here, in the order that `auto` tries them."""
    return [name for name in _in_order(preferred) if model_files.cached(name)]


def present_engine(
    engine: str | None, model: str | Path | None, preferred: str | None = None
) -> str | None:
    """The engine that would be tried first, or None if its model must first be downloaded."""
    engine = _checked(engine)
    if model:
        return _own(engine, model)[0]
    return next((name for name in present_engines(preferred) if engine in ("auto", name)), None)


def open_recogniser(
    engine: str | None, model: str | Path | None, report: Report, preferred: str | None = None
) -> Recogniser:
    """`preferred` is the engine that did best in this room. Only `auto` heeds it."""
    engine = _checked(engine)
    if model:
        name, folder = _own(engine, model)
        return _loader(name)(folder)
    if engine != "auto":
        return _loader(engine)(model_files.fetch(engine))
    failures: list[InputError] = []
    for name in dict.fromkeys([*present_engines(preferred), *ENGINES]):
        try:
            load = _loader(name)  # First, so that no model is fetched for a missing library.
            recogniser = load(model_files.fetch(name))
        except InputError as error:
            failures.append(error)
            continue
        if failures:
            report(f"{name.title()} will listen instead, because {failures[0]}.")
        return recogniser
    # A download is worth trying again later, and the caller can tell by the kind.
    kind = DownloadError if any(isinstance(e, DownloadError) for e in failures) else InputError
    raise kind(", and ".join(map(str, failures)))


def _checked(engine: str | None) -> str:
    if engine and engine not in ("auto", *ENGINES):
        raise InputError(f"no engine is called {engine!r}{suggestion(engine, ENGINES)}")
    return engine or "auto"


def _in_order(preferred: str | None) -> list[str]:
    return sorted(ENGINES, key=lambda name: name != preferred)


def _own(engine: str, model: str | Path) -> tuple[str, Path]:
    name, folder = model_files.own_model(Path(model).expanduser())
    if engine not in ("auto", name):
        raise InputError(f"{model} is a model for {name}, not for {engine}")
    return name, folder


def _loader(engine: str) -> Callable[[Path], Recogniser]:
    """Each library is slow to import and large in memory, so only the one in use is."""
    try:
        if engine == "vosk":
            from host.hearing.vosk import Vosk

            return Vosk
        from host.hearing.whisper import Whisper

        return Whisper
    except (ImportError, OSError) as error:
        raise InputError(loading_fault(error) or str(error)) from error
