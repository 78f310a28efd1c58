"""One line, with its mend, for a library that cannot run on this machine."""

import re
import traceback
from contextlib import suppress
from pathlib import Path

from host.errors import InputError
from host.mends import mend_for

CPU_INFO = Path("/proc/cpuinfo")


def check_processor() -> None:
    """Without SSE4.2, numpy and CTranslate2 kill the interpreter and give no reason."""
    with suppress(OSError):
        flags = re.search(rb"(?m)^flags\s*:(.*)", CPU_INFO.read_bytes())  # Only x86 has this line.
        if flags and b"sse4_2" not in flags[1].split():
            raise InputError(
                "this processor lacks SSE4.2. To mend it in a virtual machine: "
                "set its processor type to host or x86-64-v2"
            )


def loading_fault(error: Exception) -> str | None:
    """What to say, if the error arose while a library was being imported."""
    importing = [
        frame.f_globals.get("__name__", "")
        for frame, _ in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_name == "<module>"
    ]
    if isinstance(error, ImportError) and error.name:
        importing.append(error.name)
    packages = (module.partition(".")[0] for module in importing)
    if not (library := next((name for name in packages if name != "host"), None)):
        return None
    cause = str(error).strip().rpartition("\n")[2].rstrip(".") or type(error).__name__
    return f"{library} does not load ({cause}). To mend it: {mend_for(library)}"
