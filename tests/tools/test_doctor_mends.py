import re
import sys

import pytest

from host.tools.doctor.libraries import LIBRARIES
from host.tools.doctor.mends import mend_for


@pytest.mark.parametrize("platform", ["darwin", "win32"])
def test_nobody_is_told_to_run_another_systems_commands(monkeypatch, platform):
    faults = ["device", "zeros", "voice", *LIBRARIES.values()]
    monkeypatch.setattr(sys, "platform", platform)
    mends = [mend_for(fault) for fault in faults]
    assert not re.search(r"\b(apt|pactl|sudo|PipeWire|eSpeak)\b", " ".join(mends))
    assert all("Settings" in mend for mend in mends[:3])
