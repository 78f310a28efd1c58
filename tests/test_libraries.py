"""Machines on which a library cannot run get one line with the mend."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from host import libraries
from host.cli import main

COMMAND = Path(sys.executable).with_name("party-host")
# What Windows raises without the Visual C++ runtime: from an extension, and from ctypes.
NO_DLL = 'raise ImportError("DLL load failed while importing _ext: not found.", name="_ext")'
NO_MODULE = "raise FileNotFoundError('Could not find module ctranslate2.dll')"


@pytest.mark.parametrize(
    ("library", "failure", "arguments", "cause"),
    [
        ("soxr", NO_DLL, "", "DLL load failed"),
        ("pywebrtc_audio", NO_DLL, "demo", "DLL load failed"),
        ("soundfile", "raise OSError('Advice\\n\\nno libsndfile')", "hear a.wav", "no libsndfile"),
        ("ctranslate2", NO_MODULE, "demo --engine whisper", "ctranslate2.dll"),
    ],
)
def test_a_library_that_does_not_load(tmp_path, monkeypatch, library, failure, arguments, cause):
    (tmp_path / f"{library}.py").write_text(failure)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    done = subprocess.run([COMMAND, *arguments.split()], input="", capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert line.startswith(f"party-host: {library} does not load")
    assert cause in line and "To mend it" in line
    assert done.returncode == 2


def test_a_mistake_of_the_hosts_own_keeps_its_traceback(monkeypatch):
    monkeypatch.setitem(sys.modules, "host.tools.hear", None)
    with pytest.raises(ImportError):
        main(["hear"])


@pytest.mark.parametrize(
    ("line", "refused"),
    [
        ("flags\t\t: fpu sse sse2 pni cx16 hypervisor", True),
        ("flags\t\t: fpu sse sse2 pni sse4_1 sse4_2 popcnt", False),
        ("Features\t: fp asimd evtstrm crc32 cpuid", False),
    ],
    ids=["qemu64", "nehalem", "pi"],
)
def test_a_processor_too_old_for_numpy(tmp_path, monkeypatch, capsys, line, refused):
    (tmp_path / "cpuinfo").write_text(f"processor\t: 0\n{line}\n")
    monkeypatch.setattr(libraries, "CPU_INFO", tmp_path / "cpuinfo")
    main(["no-such-command"])
    assert ("SSE4.2" in capsys.readouterr().err) == refused
