"""Which systems and Pythons can install party-host without a compiler, and what the others lack.

Usage, after `scripts/setup platforms`: .venv/bin/python scripts/check_wheels.py
It fails if a system that the project claims to support lacks a wheel.
"""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())["project"]
SUPPORTED = {
    "Linux, x86-64, glibc 2.35": "x86_64-manylinux_2_35",
    "Linux, 64-bit ARM, glibc 2.36": "aarch64-manylinux_2_36",
    "macOS, Apple silicon": "aarch64-apple-darwin",
    "Windows, x64": "x86_64-pc-windows-msvc",
}
OTHERS = {
    "macOS, Intel": "x86_64-apple-darwin",
    "Windows, ARM Python": "aarch64-pc-windows-msvc",
}
PYTHONS, NEXT_PYTHON = ("3.11", "3.12", "3.13", "3.14"), "3.15"
OLDEST_MACOS = "14.0"
NEEDS_NO_COMPILER = ("srt",)  # plain Python, published only as source
WANTED = PROJECT["dependencies"] + [
    needed
    for extra in ("piper", "test")
    for needed in PROJECT["optional-dependencies"][extra]
    if not needed.startswith(PROJECT["name"])  # one extra that names another
]


def first_lacking(requirements: list[str], platform: str, python: str, *flags: str) -> str | None:
    """By uv, because pip would judge each dependency's markers by the system that it runs on."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--only-binary=:all:", *flags]
    command += [f"--no-binary={name}" for name in NEEDS_NO_COMPILER]
    command += [f"--python-platform={platform}", f"--python-version={python}"]
    command += ["--no-python-downloads"]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    text = "\n".join(requirements)
    done = subprocess.run(command, input=text, env=env, capture_output=True, text=True)
    if not done.returncode:
        return None
    if named := re.search(
        r"(?:Wheels are required for|wheels for|available for) `([\w-]+)`", done.stderr
    ):
        return named[1]
    sys.exit(done.stderr)


def lacking(platform: str, python: str) -> list[str]:
    # Our own requirements first: with theirs too, one that is lacking makes for a long search.
    names, rest = [], WANTED
    while name := first_lacking(rest, platform, python, "--no-deps"):
        names.append(name)
        rest = [needed for needed in rest if not needed.lower().startswith(name)]
    if not names and (name := first_lacking(WANTED, platform, python)):
        names.append(name)
    return names


def main() -> int:
    failed = False
    for system, platform in (SUPPORTED | OTHERS).items():
        for python in (*PYTHONS, NEXT_PYTHON) if system in SUPPORTED else PYTHONS:
            missing = lacking(platform, python)
            verdict = f"lacks {', '.join(missing)}" if missing else "all there"
            print(f"{system}, Python {python}: {verdict}", flush=True)
            failed |= bool(missing) and system in SUPPORTED and python in PYTHONS
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
