"""The part of set-up that is the same on every system: .venv, and the packages in it.

scripts/setup and scripts/setup.cmd find a Python and run this with the extras wanted. With nothing
missing it says nothing and uses no network.
"""

import compileall
import hashlib
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / "python"
EXTRAS = ("test", "piper", "benchmarks", "platforms")


def main(extras: list[str]) -> None:
    if unknown := [extra for extra in extras if extra not in EXTRAS]:
        sys.exit(f"party-host: no extra is called {unknown[0]}: use {', '.join(EXTRAS)}.")
    if Path(sys.prefix).resolve() != VENV.resolve():
        print(f"Creating a virtual environment in {VENV}")
        venv.create(VENV, clear=True, symlinks=sys.platform != "win32", with_pip=True)
    install(extras)
    # Where PYTHONDONTWRITEBYTECODE is set, every start would otherwise compile all of it.
    compileall.compile_dir(ROOT / "host", quiet=2)
    if "test" in extras:
        sys.exit(subprocess.call([PYTHON, "-m", "scripts.fetch_test_models"], cwd=ROOT))


def install(extras: list[str]) -> None:
    # A stamp for each extra holds what it was installed from, and where.
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamps = [VENV / f"installed-{extra}" for extra in ("core", *extras)]
    if all(stamp.exists() and stamp.read_bytes() == state.encode() for stamp in stamps):
        return
    wanted = f"[{','.join(extras)}]" if extras else ""
    print(f"Installing party-host{wanted} and its Python packages into {VENV}")
    print("The speech model (151 MB) is fetched once, when first needed.", flush=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # An older release with a wheel is better than a newer one that needs a compiler.
    if subprocess.call([*pip, "--prefer-binary", "--editable", f".{wanted}"], cwd=ROOT):
        sys.exit(
            f"party-host: pip could not install for {sysconfig.get_platform()}. It needs the "
            "network, and a system that docs/laptop.md lists."
        )
    # Older Pythons on Windows misread this file if it names a folder such as Zoë.
    for link in VENV.glob("Lib/site-packages/*party_host*.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent))
    for stamp in stamps:
        stamp.write_bytes(state.encode())


if __name__ == "__main__":
    main(sys.argv[1:])
