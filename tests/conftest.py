import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support import typed

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would every host that a test starts from it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test reads or writes the real settings and saved games."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PARTY_HOST_HOME", str(folder))
    yield folder
    while typed.OPEN:
        typed.OPEN.pop().close()
