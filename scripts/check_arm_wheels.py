"""Check that a 64-bit Raspberry Pi can install every dependency without a compiler.

Usage, after `scripts/setup test piper`: .venv/bin/python scripts/check_arm_wheels.py [3.13]
For each installed dependency that is not pure Python, pip must find an aarch64 wheel.
"""

import subprocess
import sys
import tempfile
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

PI = {"platform_machine": "aarch64", "platform_system": "Linux", "sys_platform": "linux"}
# Raspberry Pi OS 12 has glibc 2.36.
PLATFORMS = ["manylinux2014_aarch64", *(f"manylinux_2_{n}_aarch64" for n in range(17, 37))]


def dependencies(name: str, extras: set[str], found: set[str]) -> set[str]:
    for text in metadata.requires(name) or []:
        needed = Requirement(text)
        marker = needed.marker
        applies = not marker or any(marker.evaluate(PI | {"extra": e}) for e in extras | {""})
        if applies and canonicalize_name(needed.name) not in found:
            found.add(canonicalize_name(needed.name))
            dependencies(needed.name, needed.extras, found)
    return found


def is_pure(name: str) -> bool:
    return "Root-Is-Purelib: true" in (metadata.distribution(name).read_text("WHEEL") or "") and (
        not any(".so" in file.suffixes for file in metadata.files(name) or [])
    )


def has_arm_wheel(name: str, python: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        command += [f"--platform={platform}" for platform in PLATFORMS]
        command += [f"--python-version={python}", f"--dest={folder}"]
        command += [f"{name}=={metadata.version(name)}"]
        return subprocess.run(command, capture_output=True).returncode == 0


def main() -> int:
    python = sys.argv[1] if len(sys.argv) > 1 else "3.11"
    lacking = 0
    for name in sorted(dependencies("party-host", {"piper"}, set())):
        if is_pure(name):
            verdict = "pure Python"
        elif has_arm_wheel(name, python):
            verdict = "aarch64 wheel"
        else:
            verdict = "NO AARCH64 WHEEL"
            lacking += 1
        print(f"{name} {metadata.version(name)}: {verdict}", flush=True)
    return 1 if lacking else 0


if __name__ == "__main__":
    sys.exit(main())
