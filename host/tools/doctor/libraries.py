"""Tries each native library in a child process, since a broken one can abort its importer."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata

from host.mends import mend_for
from host.tools.doctor.finding import Finding

# Each module, and its distribution.
LIBRARIES = {
    "numpy": "numpy",
    "soxr": "soxr",
    "soundfile": "soundfile",
    "sounddevice": "sounddevice",
    "pywebrtc_audio": "pywebrtc-audio",
    "pyttsx3": "pyttsx3",
    "vosk": "vosk",
    "ctranslate2": "ctranslate2",
}
LOADING_SECONDS = 60


def check_libraries() -> list[Finding]:
    with ThreadPoolExecutor(2) as pool:
        problems = list(pool.map(_problem, LIBRARIES))
    faults = [
        Finding("libraries", "fault", f"{name} does not load ({problem})", mend_for(name))
        for name, problem in zip(LIBRARIES.values(), problems, strict=True)
        if problem
    ]
    if faults:
        return faults
    versions: dict[str, object] = {name: metadata.version(name) for name in LIBRARIES.values()}
    return [Finding("libraries", "ok", f"all {len(LIBRARIES)} load", figures=versions)]


def _problem(module: str) -> str | None:
    command = [sys.executable, "-P", "-c", f"import {module}"]
    try:
        child = subprocess.run(
            command, capture_output=True, errors="replace", timeout=LOADING_SECONDS
        )
    except subprocess.TimeoutExpired:
        return "it hangs"
    if child.returncode == 0:
        return None
    return (child.stderr.strip().splitlines() or ["it crashes"])[-1]
