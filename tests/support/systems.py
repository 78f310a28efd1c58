"""A pytest plugin that skips, with the reason, the tests that cannot hold on this system."""

import ctypes
import sys

import pytest

WINDOWS = sys.platform == "win32"
WINE = WINDOWS and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")
# Whether it applies, why, and parts of the tests' ids.
LIMITS = [
    (
        sys.platform != "linux",
        "it expects Linux's libraries",
        ["test_a_library_that_aborts_its_importer", "test_it_loads_no_audio_library_or_model"],
    ),
    (
        WINDOWS,
        "Windows has no signals to send; scripts/emulated/wine presses Ctrl-C at a console",
        ["test_ctrl_c_leaves_no_traceback", "test_it_stops_cleanly"],
    ),
    (WINDOWS, "it expects a path with forward slashes", ["no/such/model"]),
    (WINE, "Wine's SAPI does not load", ["test_a_whole_night_is_spoken", "system_voice_is_named"]),
    (
        WINDOWS,
        "it counts tasks, and Windows' server keeps one more",
        ["test_a_client_that_stops_sending_or_reading"],
    ),
]


def pytest_runtest_setup(item):
    for applies, reason, tests in LIMITS:
        if applies and any(part in item.nodeid for part in tests):
            pytest.skip(reason)
