"""Makes a Vosk model fit to load: searching widely enough, and known not to be damaged."""

import shutil
import subprocess
import sys
import zlib
from pathlib import Path

from host.errors import InputError
from host.storage import models

NEEDED = ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst")
SETTINGS = "conf/model.conf"
# The small models prune every rival that is a little less likely, so that a lone alternative
# looks certain. Only this file can change that, and its last word on an option stands.
WIDER_SEARCH = b"\n--lattice-beam=6.0\n"
_LOAD = (
    "import vosk; vosk.SetLogLevel(-2); vosk.KaldiRecognizer(vosk.Model('.'), 16000).FinalResult()"
)


def prepared(source: Path, given: Path | None = None) -> Path:
    """A twin of the model in the cache. `source` may be the user's own, and is left as it is."""
    for needed in NEEDED:
        if not (source / needed).is_file():
            cause = f"lacks {needed}: use a whole, small model"
            raise InputError(f"the Vosk model {given or source} {cause}")

    def build(folder: Path, _: Path) -> None:
        for file in models.files_in(source):
            twin = folder / file.relative_to(source)
            twin.parent.mkdir(parents=True, exist_ok=True)
            if twin == folder / SETTINGS:
                twin.write_bytes(file.read_bytes() + WIDER_SEARCH)
            elif file.name != models.CONTENTS:
                _link(file, twin)
        # In a child, because a damaged model kills the interpreter that loads it.
        tried = subprocess.run([sys.executable, "-Pc", _LOAD], cwd=folder, capture_output=True)
        if tried.returncode:
            raise InputError(f"the Vosk model {given or source} is damaged: it does not load")

    return models.install(f"vosk-{models.fingerprint(source)}-{zlib.crc32(WIDER_SEARCH):x}", build)


def _link(file: Path, twin: Path) -> None:
    try:
        twin.hardlink_to(file.resolve())
    except OSError:  # another disk, or one with no links
        shutil.copyfile(file, twin)
