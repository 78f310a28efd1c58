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


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test reads or writes the real settings and saved games."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PARTY_HOST_HOME", str(folder))
    yield folder
    while typed.OPEN:
        typed.OPEN.pop().close()
